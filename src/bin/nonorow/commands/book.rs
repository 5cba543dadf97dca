//! `nonorow book`: pages of puzzles and their answers, for a browser to print.

use std::path::PathBuf;

use nonorow::{Book, BookOptions, Paper, printable};

use crate::batch::Batch;
use crate::exit::{Exit, Failure, Result};
use crate::input::Input;
use crate::limits::Limits;
use crate::output::Output;
use crate::values::one_of;
use crate::wording::counted;
use crate::{console, files};

#[derive(clap::Args)]
pub struct Args {
    /// The puzzles in order, or folders of them; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Write the book here; - is standard output
    #[arg(short, long, value_name = "BOOK.html")]
    output: PathBuf,
    /// The most puzzles on a page [default: up to 4, as their size allows]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,
    /// The size of the pages
    #[arg(long, value_name = "NAME", default_value = "a4", ignore_case = true)]
    #[arg(value_parser = one_of::<Paper>(Paper::ALL.iter().map(|paper| paper.name())))]
    paper: Paper,
    /// The title at the foot of each page
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Leave out the answers
    #[arg(long)]
    no_answers: bool,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: Args) -> Result<Exit> {
    let listed = files::list(&args.files);
    let output = Output::new(Some(&args.output), files::inputs(&listed))?;
    if args.output.extension().is_some_and(|suffix| suffix.eq_ignore_ascii_case("pdf")) {
        let cause = "a book is HTML, which a browser saves as PDF: end its name in .html";
        return Err(Failure::at(&args.output, cause));
    }
    let (puzzles, reading) = Batch::read_whole(listed, &args.input, &args.limits.for_reading())?;
    let options = args.limits.start(reading);
    let book = Book::new(&puzzles, &layout(&args), &options)?;
    output.stream(&options, &|out| book.write_to(out))?;
    console::warn(None, book.warnings());
    if output.is_file() {
        let name = printable(&args.output.to_string_lossy());
        let (puzzles, pages) =
            (counted(puzzles.len(), "puzzle"), counted(book.page_count(), "page"));
        console::print(format!("{name}: {puzzles} on {pages}\n"))?;
    }
    Ok(Exit::Success)
}

fn layout(args: &Args) -> BookOptions {
    let mut layout = BookOptions::default().with_paper(args.paper);
    if let Some(count) = args.per_page {
        layout = layout.with_per_page(count);
    }
    if let Some(title) = &args.title {
        layout = layout.with_title(title);
    }
    if args.no_answers { layout.without_answers() } else { layout }
}

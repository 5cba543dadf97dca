//! `nonorow book`: pages of puzzles and their answers, for a browser to print.

use std::path::PathBuf;

use nonorow::{Book, BookOptions, Paper, printable};

use crate::batch::Batch;
use crate::exit::{Exit, Failure, Result};
use crate::input::Input;
use crate::limits::Limits;
use crate::output::Output;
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
    /// The size of the pages: a4, a5, letter, 6x9, or such as 170x240mm or 8x10in
    #[arg(long, value_name = "SIZE", default_value = "a4")]
    paper: Paper,
    /// Widen the margin at the binding, left on odd pages and right on even, by this much
    #[arg(long, value_name = "MM", default_value_t = 0.0, allow_negative_numbers = true)]
    gutter: f64,
    /// The title at the foot of each page, and on the title page
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Open with a title page
    #[arg(long)]
    title_page: bool,
    /// The author on the title page
    #[arg(long, value_name = "TEXT", requires = "title_page")]
    author: Option<String>,
    /// Add a page of rules, with a worked example
    #[arg(long)]
    rules: bool,
    /// Show each puzzle's title above it, and not only above its answer
    #[arg(long)]
    puzzle_titles: bool,
    /// Leave out the answers
    #[arg(long)]
    no_answers: bool,
    /// Leave out the symbols that tell colours apart in greyscale
    #[arg(long)]
    no_symbols: bool,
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
    let mut layout = BookOptions::default()
        .with_paper(args.paper)
        .with_gutter(args.gutter)
        .with_title(args.title.as_deref().unwrap_or_default())
        .with_author(args.author.as_deref().unwrap_or_default());
    if let Some(count) = args.per_page {
        layout = layout.with_per_page(count);
    }
    type Switch = fn(BookOptions) -> BookOptions;
    let switches: [(bool, Switch); 5] = [
        (args.title_page, BookOptions::with_title_page),
        (args.rules, BookOptions::with_rules),
        (args.puzzle_titles, BookOptions::with_puzzle_titles),
        (args.no_answers, BookOptions::without_answers),
        (args.no_symbols, BookOptions::without_symbols),
    ];
    switches.into_iter().filter(|&(is_on, _)| is_on).fold(layout, |layout, (_, set)| set(layout))
}

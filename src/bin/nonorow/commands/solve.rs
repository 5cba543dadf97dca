//! `nonorow solve`: verdicts and solutions, as drawings, JSON or a tournament's answer file.

use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use nonorow::{Drawing, Outcome, Puzzle, Strategy, Style, Verdict, solve_each, tournament_answer};

use crate::batch::{Batch, Origin};
use crate::exit::{Exit, Failure, Result};
use crate::input::Input;
use crate::limits::Limits;
use crate::output::{Output, screen_style};
use crate::values::{one_of, style_names};
use crate::{console, outcome};

const ANSWERS: &str = "tournament";
const STRATEGIES: [&str; 6] = ["auto", "line", "probe", "backtrack", "belief", "clauses"];

#[derive(clap::Args)]
pub struct Args {
    /// The puzzles; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Stop at the first solution, as --max-solutions 1
    #[arg(long, conflicts_with = "max_solutions")]
    first: bool,
    /// Stop at this many solutions; 0 asks for all of them
    #[arg(long, value_name = "N", default_value_t = 2)]
    max_solutions: usize,
    /// The techniques to use
    #[arg(long, value_name = "NAME", default_value = "auto")]
    #[arg(value_parser = one_of::<Strategy>(STRATEGIES))]
    strategy: Strategy,
    /// Print one line of JSON for each puzzle
    #[arg(long)]
    json: bool,
    /// Print the verdicts without the pictures
    #[arg(short, long)]
    quiet: bool,
    /// Draw the first solution here or, for a file of many puzzles, write a tournament's answers
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// What to write, in place of what the suffix of -o suggests
    #[arg(long, value_name = "NAME")]
    #[arg(value_parser = PossibleValuesParser::new(style_names().chain([ANSWERS])))]
    to: Option<String>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    limits: Limits,
}

/// What `-o` and `--to` ask for.
enum Product {
    Picture(Style),
    Answers(String),
}

pub fn run(args: Args) -> Result<Exit> {
    let output = Output::new(args.output.clone(), &args.files)?;
    let has_product = args.output.is_some() || args.to.is_some();
    if has_product && args.files.len() > 1 {
        return Err(Failure::usage("several files cannot share one output: solve them in turn"));
    }
    // Standard output carries either the product or the reports.
    let reports = !has_product || output.is_file();
    if args.json && !reports {
        return Err(Failure::usage("--json takes standard output, so use -o FILE"));
    }
    let (puzzles, mut batch) = Batch::read(&args.files, &args.input, args.json)?;
    let wanted = has_product && !puzzles.is_empty();
    let mut product = wanted.then(|| choose_product(&args, &output, &puzzles)).transpose()?;
    let screen = (!has_product && !args.quiet).then(screen_style);

    let max_solutions = if args.first { 1 } else { args.max_solutions };
    let options = args.limits.start().with_max_solutions(max_solutions);
    let mut going = Ok(true);
    solve_each(&puzzles, &options.with_strategy(args.strategy), |index, outcome| {
        going = batch.report(|origin| {
            let (puzzle, exit) = (&puzzles[index], exit(outcome.verdict, max_solutions));
            if args.json {
                let json = outcome::json(origin, puzzle, &outcome, outcome.stopped_by);
                console::print(json.into_line())?;
            } else if reports {
                console::print(text(origin, puzzle, &outcome, screen)?)?;
            } else if exit != Exit::Success {
                console::tell(&format!("{origin}: {}", outcome::verdict(&outcome)));
            }
            if let Some(product) = &mut product {
                add_to(product, &output, origin, puzzle, &outcome)?;
            }
            Ok(exit)
        });
        if matches!(going, Ok(true)) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    going?;
    if let Some(Product::Answers(answers)) = product
        && !answers.is_empty()
    {
        output.write(answers.as_bytes())?;
    }
    batch.finish()
}

fn exit(verdict: Verdict, max_solutions: usize) -> Exit {
    match verdict {
        Verdict::Unique | Verdict::Multiple => Exit::Success,
        Verdict::Solved if max_solutions == 1 => Exit::Success,
        Verdict::Solved | Verdict::Unknown => Exit::Unsettled,
        Verdict::None => Exit::No,
    }
}

fn choose_product(args: &Args, output: &Output, puzzles: &[Puzzle]) -> Result<Product> {
    let is_image = matches!(output.suffix_style(), Some(Style::Svg | Style::Png));
    let is_many = puzzles.len() > 1;
    if args.to.as_ref().map_or(is_many && !is_image, |name| name == ANSWERS) {
        if !puzzles.iter().all(Puzzle::is_plain) {
            let cause = "a tournament's answer file holds no colours: use --json, or --index";
            return Err(Failure::usage(cause));
        }
        return Ok(Product::Answers(String::new()));
    }
    if is_many {
        let cause = format!("a picture shows one puzzle, not {}: use --index", puzzles.len());
        return Err(Failure::usage(cause));
    }
    Ok(Product::Picture(output.style(args.to.as_deref().map(str::parse).transpose()?)?))
}

fn add_to(
    product: &mut Product,
    output: &Output,
    origin: &Origin,
    puzzle: &Puzzle,
    outcome: &Outcome,
) -> Result<()> {
    match product {
        Product::Picture(style) => {
            drawings(puzzle, outcome).take(1).try_for_each(|first| output.draw(&first?, *style))
        }
        Product::Answers(answers) => {
            let id = puzzle.metadata().get("id").and_then(|id| id.parse().ok());
            let number = id.unwrap_or(origin.index + 1);
            answers.extend(outcome.solutions.first().map(|first| tournament_answer(number, first)));
            Ok(())
        }
    }
}

/// Each solution, or else the cells deduced so far.
fn drawings<'a>(
    puzzle: &'a Puzzle,
    outcome: &'a Outcome,
) -> impl Iterator<Item = nonorow::Result<Drawing<'a>>> {
    let solved = outcome.solutions.iter().map(|picture| Drawing::new(puzzle).with_picture(picture));
    solved.chain(outcome.deduced.iter().map(|marks| Drawing::new(puzzle).with_marks(marks)))
}

fn text(
    origin: &Origin,
    puzzle: &Puzzle,
    outcome: &Outcome,
    screen: Option<Style>,
) -> Result<Vec<u8>> {
    let mut text = format!("{origin}: {}\n", outcome::verdict(outcome)).into_bytes();
    let Some(style) = screen else { return Ok(text) };
    for (index, drawing) in drawings(puzzle, outcome).enumerate() {
        if index > 0 {
            text.push(b'\n');
        }
        text.extend(drawing?.without_clues().render(style)?);
    }
    Ok(text)
}

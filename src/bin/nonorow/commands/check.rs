//! `nonorow check`: the verdict, the difficulty, and where a puzzle goes wrong.

use std::fmt::Write;
use std::path::PathBuf;

use nonorow::{Difficulty, Drawing, Puzzle, Report, Style, Verdict, printable};
use serde_json::{Value, json};

use crate::batch::{Batch, Origin};
use crate::exit::{Exit, Failure, Result};
use crate::input::Input;
use crate::limits::Limits;
use crate::output::{Output, screen_style};
use crate::values::{DIFFICULTIES, one_of};
use crate::{console, json, outcome};

#[derive(clap::Args)]
pub struct Args {
    /// The puzzles; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Fail a puzzle that is harder than this
    #[arg(long, value_name = "DIFFICULTY", value_parser = one_of::<Difficulty>(DIFFICULTIES))]
    require: Option<Difficulty>,
    /// Print one line of JSON for each puzzle
    #[arg(long)]
    json: bool,
    /// Print the findings without the pictures
    #[arg(short, long)]
    quiet: bool,
    /// Draw a solution, with the ambiguous cells marked, into this file: .svg, .png or .txt
    #[arg(short, long, value_name = "PICTURE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: Args) -> Result<Exit> {
    let output = Output::new(args.output.clone(), &args.files)?;
    let style = output.is_file().then(|| output.style(None)).transpose()?;
    let (puzzles, mut batch) = Batch::read(&args.files, &args.input, args.json)?;
    if style.is_some() && puzzles.len().max(args.files.len()) > 1 {
        return Err(Failure::usage("a picture shows one puzzle: name one file, and use --index"));
    }
    let screen = (style.is_none() && !args.quiet).then(screen_style);
    let options = args.limits.start();
    for puzzle in &puzzles {
        let report = puzzle.check(&options);
        let go_on = batch.report(|origin| {
            let exit = exit(&report, args.require);
            if args.json {
                console::print(to_json(origin, puzzle, &report, exit))?;
            } else {
                console::print(text(origin, puzzle, &report, args.require, screen)?)?;
            }
            if let (Some(style), Some(drawing)) = (style, drawing(puzzle, &report)?) {
                output.draw(&drawing, style)?;
            }
            Ok(exit)
        })?;
        if !go_on {
            break;
        }
    }
    batch.finish()
}

fn exit(report: &Report, required: Option<Difficulty>) -> Exit {
    match report.outcome.verdict {
        Verdict::Unique if required.is_none_or(|most| report.meets(most)) => Exit::Success,
        Verdict::Unique if report.difficulty.is_none() => Exit::Unsettled,
        Verdict::Unique | Verdict::Multiple | Verdict::None => Exit::No,
        Verdict::Solved | Verdict::Unknown => Exit::Unsettled,
    }
}

fn drawing<'a>(puzzle: &'a Puzzle, report: &Report) -> Result<Option<Drawing<'a>>> {
    let Some(solution) = report.outcome.solutions.first() else { return Ok(None) };
    let solved = Drawing::new(puzzle).with_picture(solution)?;
    Ok(Some(solved.with_highlights(report.ambiguous.iter().copied())?))
}

fn text(
    origin: &Origin,
    puzzle: &Puzzle,
    report: &Report,
    required: Option<Difficulty>,
    screen: Option<Style>,
) -> Result<Vec<u8>> {
    let mut text = format!("{origin}: {}", outcome::verdict(&report.outcome));
    if let Some(difficulty) = report.difficulty {
        let _ = write!(text, ", difficulty {difficulty}");
    }
    if let Some(effort) = report.effort {
        let _ = write!(text, ", effort {effort}");
    }
    if !report.ambiguous.is_empty() {
        let bound = if report.ambiguous_complete { "" } else { "at least " };
        let _ = write!(text, ", {bound}{} ambiguous", outcome::cells(report.ambiguous.len()));
    }
    if let Some(stop) = report.stopped_by.filter(|&stop| report.outcome.stopped_by != Some(stop)) {
        let _ = write!(text, "\n  the check is partial: {}", outcome::stopped(stop));
    }
    if let Some(most) = required.filter(|_| report.difficulty > required) {
        let _ = write!(text, "\n  it is harder than --require {most}");
    }
    if !report.conflict.is_empty() {
        let _ = write!(text, "\n  the conflict lies within {}", outcome::lines(&report.conflict));
    }
    if !report.suspects.is_empty() {
        let lines = outcome::lines(&report.suspects);
        let _ = write!(text, "\n  one mistyped clue would explain it: look at {lines}");
    }
    if let Some(fault) = &report.goal_fault {
        let _ = write!(text, "\n  {}", printable(fault));
    }
    let mut text = (text + "\n").into_bytes();
    if let Some(style) = screen.filter(|_| !report.ambiguous.is_empty())
        && let Some(drawing) = drawing(puzzle, report)?
    {
        text.extend(drawing.without_clues().render(style)?);
    }
    Ok(text)
}

fn to_json(origin: &Origin, puzzle: &Puzzle, report: &Report, exit: Exit) -> Vec<u8> {
    let stop = report.stopped_by.or(report.outcome.stopped_by);
    let mut object = outcome::json(origin, puzzle, &report.outcome, stop);
    object
        .field("difficulty", report.difficulty.map(Difficulty::name))
        .field("effort", report.effort)
        .field("ambiguous", Value::from_iter(report.ambiguous.iter().map(|cell| json!(cell))))
        .field("ambiguous_complete", report.ambiguous_complete)
        .field("conflict", json::lines(&report.conflict))
        .field("suspects", json::lines(&report.suspects))
        .field("goal_fault", report.goal_fault.as_deref())
        .field("passed", exit == Exit::Success);
    object.into_line()
}

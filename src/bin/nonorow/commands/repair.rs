//! `nonorow repair`: a copy of a puzzle that has one solution.

use std::fmt::Write;
use std::path::PathBuf;
use std::slice;

use nonorow::{Change, Format, Repair, RepairGoal, RepairMethod, Stop, printable};
use serde_json::{Value, json};

use crate::batch::Origin;
use crate::exit::{Exit, Failure, Result};
use crate::input::Input;
use crate::limits::Limits;
use crate::output::Output;
use crate::values::{self, one_of};
use crate::{console, json, outcome};

#[derive(clap::Args)]
pub struct Args {
    /// The puzzle, which is never changed; - is standard input
    file: PathBuf,
    /// Write the repaired puzzle here; - is standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The format to write [default: from the suffix of -o, or else json]
    #[arg(long, value_name = "FORMAT", value_parser = values::formats(), ignore_case = true)]
    to: Option<Format>,
    /// Make it unique, or also solvable by line logic alone
    #[arg(long, value_name = "NAME", default_value = "unique")]
    #[arg(value_parser = one_of::<RepairGoal>(["unique", "line"]))]
    goal: RepairGoal,
    /// Change cells of the picture, or leave it alone and give a few cells away
    #[arg(long, value_name = "NAME", default_value = "picture")]
    #[arg(value_parser = one_of::<RepairMethod>(["picture", "givens"]))]
    method: RepairMethod,
    /// Print the changes as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: Args) -> Result<Exit> {
    let output = Output::new(Some(args.output), slice::from_ref(&args.file))?;
    let format = output.format(args.to, Format::Json)?;
    if args.json && !output.is_file() {
        return Err(Failure::usage("--json takes standard output, so use -o FILE"));
    }
    let puzzle = args.input.one(&args.file)?;
    let options = args.limits.start();
    let repair = puzzle.repair(args.goal, args.method, &options)?;
    output.save(slice::from_ref(&repair.puzzle), format, &options)?;

    let origin = Origin::new(&args.file, args.input.index);
    if args.json {
        console::print(to_json(&origin, &repair))?;
    } else if output.is_file() {
        console::print(text(&origin, &repair, args.method))?;
    } else {
        text(&origin, &repair, args.method).lines().for_each(console::tell);
    }
    Ok(Exit::Success)
}

fn text(origin: &Origin, repair: &Repair, method: RepairMethod) -> String {
    let gives = method == RepairMethod::Givens;
    let mut text = match repair.changes.len() {
        0 if repair.changed_clues.is_empty() => {
            format!("{origin}: already good, so written unchanged")
        }
        count if gives => format!("{origin}: {} given", outcome::cells(count)),
        count => format!("{origin}: {} changed", outcome::cells(count)),
    };
    if let Some(stop) = repair.stopped_by {
        let _ = write!(text, " ({}, so fewer may do)", outcome::stopped(stop));
    }
    let name = |color: u8| printable(&repair.puzzle.palette()[usize::from(color)].name);
    for &Change { row, column, before, after, .. } in &repair.changes {
        let was = if gives { String::new() } else { format!("{} becomes ", name(before)) };
        let _ = write!(text, "\nrow {}, column {}: {was}{}", row + 1, column + 1, name(after));
    }
    if !repair.changed_clues.is_empty() {
        let _ = write!(text, "\nnew clues for {}", outcome::lines(&repair.changed_clues));
    }
    text + "\n"
}

fn to_json(origin: &Origin, repair: &Repair) -> Vec<u8> {
    let changes = repair.changes.iter().map(|Change { row, column, before, after, .. }| {
        json!({"row": row, "column": column, "before": before, "after": after})
    });
    let mut object = origin.json(&repair.puzzle);
    object
        .field("changes", Value::from_iter(changes))
        .field("changed_clues", json::lines(&repair.changed_clues))
        .field("stopped_by", repair.stopped_by.map(Stop::name))
        .palette(repair.puzzle.palette());
    object.into_line()
}

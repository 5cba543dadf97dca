//! A solve's outcome, as `solve` and `check` both report it.

use nonorow::{LineId, Outcome, Puzzle, Stop, Verdict};

use crate::batch::Origin;
use crate::json::Object;

pub fn json(origin: &Origin, puzzle: &Puzzle, outcome: &Outcome, stop: Option<Stop>) -> Object {
    let mut object = origin.json(puzzle);
    object
        .field("verdict", outcome.verdict.name())
        .field("seconds", outcome.elapsed.as_secs_f64())
        .field("work", outcome.work)
        .field("complete", outcome.complete)
        .field("stopped_by", stop.map(Stop::name))
        .palette(puzzle.palette())
        .grids("solutions", &outcome.solutions);
    if let Some(deduced) = &outcome.deduced {
        object.grid("deduced", deduced);
    }
    if let Some(reason) = &outcome.reason {
        object.field("reason", &**reason);
    }
    object
}

/// The verdict, and what a person needs to know beside it.
pub fn verdict(outcome: &Outcome) -> String {
    let count = outcome.solutions.len();
    let mut notes = Vec::from_iter(outcome.reason.as_deref().map(nonorow::printable));
    if outcome.verdict == Verdict::Multiple {
        let bound = if outcome.complete { "exactly" } else { "at least" };
        notes.push(format!("{bound} {count} solutions"));
    }
    match outcome.stopped_by {
        Some(Stop::MaxSolutions) => {}
        Some(stop) => notes.push(stopped(stop)),
        None if outcome.complete => {}
        None => notes.push("the strategy can go no further".into()),
    }
    match &notes[..] {
        [] => outcome.verdict.to_string(),
        notes => format!("{} ({})", outcome.verdict, notes.join("; ")),
    }
}

pub fn stopped(stop: Stop) -> String {
    match stop {
        Stop::Cancelled => "interrupted".into(),
        _ => format!("stopped by --{}", stop.name().replace('_', "-")),
    }
}

/// Such as `1 cell` or `2 cells`.
pub fn cells(count: usize) -> String {
    format!("{count} cell{}", if count == 1 { "" } else { "s" })
}

/// Such as `row 1, column 3`.
pub fn lines(lines: &[LineId]) -> String {
    Vec::from_iter(lines.iter().map(ToString::to_string)).join(", ")
}

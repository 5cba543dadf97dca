//! The records of solving and counting.

use super::Record;
use crate::format::support::json::{self, Fields};
use crate::puzzle::Puzzle;
use crate::solve::{Count, Engine, Outcome, Stop};

impl<'a> Record<'a> {
    /// The record of a solve, or of a proof.
    pub fn solve(puzzle: &'a Puzzle, outcome: &'a Outcome) -> Self {
        Self::new(Some(puzzle), |fields| add_outcome(fields, outcome, outcome.stopped_by))
    }

    /// The record of a count, which is a string since no JSON reader need keep all its digits.
    pub fn count(puzzle: &'a Puzzle, count: &'a Count) -> Self {
        Self::new(Some(puzzle), |fields| {
            fields
                .field("count", json::string(&count.count))
                .field("exact", count.exact)
                .field("seconds", count.elapsed.as_secs_f64())
                .field("work", count.work)
                .field("stopped_by", count.stopped_by.map(Stop::name));
        })
    }
}

pub(super) fn add_outcome(fields: &mut Fields, outcome: &Outcome, stopped_by: Option<Stop>) {
    fields
        .field("verdict", outcome.verdict.name())
        .field("seconds", outcome.elapsed.as_secs_f64())
        .field("work", outcome.work)
        .field("work_by", json::map(outcome.work_by.iter().map(|&(by, work)| (by.name(), work))))
        .field("settled_by", outcome.settled_by.map(Engine::name))
        .field("complete", outcome.complete)
        .field("stopped_by", stopped_by.map(Stop::name))
        .field("solutions", json::list(&outcome.solutions));
    if let Some(deduced) = &outcome.deduced {
        fields.field("deduced", deduced);
    }
    if let Some(reason) = &outcome.reason {
        fields.field("reason", reason);
    }
}

//! The records of solving and counting.

use super::Record;
use crate::format::support::json::{self, Fields};
use crate::puzzle::Puzzle;
use crate::solve::{Outcome, Stop};

impl<'a> Record<'a> {
    /// The record of a solve, or of a proof.
    pub fn solve(puzzle: &'a Puzzle, outcome: &'a Outcome) -> Self {
        Self::new(Some(puzzle), |fields| add_outcome(fields, outcome, outcome.stopped_by))
    }
}

pub(super) fn add_outcome(fields: &mut Fields, outcome: &Outcome, stopped_by: Option<Stop>) {
    fields
        .field("verdict", outcome.verdict.name())
        .field("seconds", outcome.elapsed.as_secs_f64())
        .field("work", outcome.work)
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

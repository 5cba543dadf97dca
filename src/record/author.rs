//! The records of checking, repairing and importing.

use super::solve::add_outcome;
use super::{Record, lines, places};
use crate::author::{Change, Difficulty, Repair, Report, Suggestion, Suggestions};
use crate::format::support::json::{self, Fields, Value};
use crate::image::Imported;
use crate::puzzle::Puzzle;
use crate::solve::Stop;

impl<'a> Record<'a> {
    /// The record of a check. It has `passed` if the puzzle is unique and no harder than `most`.
    pub fn check(puzzle: &'a Puzzle, report: &'a Report, most: Difficulty) -> Self {
        Self::new(Some(puzzle), move |fields| {
            add_outcome(fields, &report.outcome, report.stopped_by.or(report.outcome.stopped_by));
            fields
                .field("difficulty", report.difficulty.map(Difficulty::name))
                .field("effort", report.effort)
                .field("rating", report.rating)
                .field("level", report.level)
                .field(
                    "rules",
                    json::map(report.rules.iter().map(|&(rule, uses)| (rule.name(), uses))),
                )
                .field("line_stall", places(&report.line_stall))
                .field("probe_stall", places(&report.probe_stall))
                .field("ambiguous", places(&report.ambiguous))
                .field("ambiguous_complete", report.ambiguous_complete)
                .field("conflict", lines(&report.conflict))
                .field("suspects", lines(&report.suspects))
                .field("goal_fault", report.goal_fault.as_deref())
                .field("passed", report.meets(most));
        })
    }

    /// The record of a repair.
    pub fn repair(repair: &'a Repair) -> Self {
        Self::new(Some(&repair.puzzle), |fields| {
            fields
                .field("changes", changes(&repair.changes))
                .field("changed_clues", lines(&repair.changed_clues))
                .field("stopped_by", repair.stopped_by.map(Stop::name));
        })
    }

    /// The record of single changes to choose from.
    pub fn suggestions(puzzle: &'a Puzzle, found: &'a Suggestions) -> Self {
        Self::new(Some(puzzle), |fields| {
            fields
                .field("ambiguous", found.ambiguous)
                .field("changes", json::list(found.changes.iter().map(suggestion)))
                .field("stopped_by", found.stopped_by.map(Stop::name));
        })
    }

    /// The record of a puzzle that was made from an image.
    pub fn import(imported: &'a Imported) -> Self {
        Self::new(Some(&imported.puzzle), |fields| {
            fields
                .field("changes", changes(&imported.changes))
                .field("stopped_by", imported.stopped_by.map(Stop::name));
        })
    }
}

fn suggestion(suggestion: &Suggestion) -> impl Value {
    json::object(|fields| {
        add_change(fields, &suggestion.change);
        fields
            .field("removes", suggestion.removes)
            .field("remaining", suggestion.remaining)
            .field("harms_picture", suggestion.harms_picture);
    })
}

fn changes(changes: &[Change]) -> impl Value {
    json::list(changes.iter().map(|change| json::object(|fields| add_change(fields, change))))
}

fn add_change(fields: &mut Fields, change: &Change) {
    fields.field("row", change.row).field("column", change.column);
    fields.field("before", change.before).field("after", change.after);
}

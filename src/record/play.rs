//! The records of boards, hints and explanations.

use super::{Record, line, lines};
use crate::explain::{Hint, HintKind, Rule, Technique};
use crate::format::support::json::{self, Fields, Sink, Value};
use crate::play::Board;
use crate::puzzle::{Mark, Puzzle};
use crate::solve::Stop;

impl<'a> Record<'a> {
    /// The record of a hint.
    pub fn hint(puzzle: &'a Puzzle, hint: &'a Hint) -> Self {
        Self::new(Some(puzzle), |fields| add_hint(fields, hint))
    }

    /// The record of all that [`Board::explain`] gave. A last step that only says "stopped"
    /// becomes `stopped_by`.
    pub fn explain(puzzle: &'a Puzzle, steps: &'a [Hint]) -> Self {
        let (steps, stopped_by) = match steps {
            [before @ .., last] if last.kind == HintKind::Unknown => (before, last.stopped_by),
            _ => (steps, None),
        };
        Self::new(Some(puzzle), move |fields| {
            fields
                .field("steps", json::list(steps))
                .field("stopped_by", stopped_by.map(Stop::name));
        })
    }

    /// The record of how a game stands.
    pub fn board(board: &'a Board) -> Self {
        Self::new(Some(board.puzzle()), |fields| {
            fields
                .field("marks", board.marks())
                .field("pencil_marks", board.pencil_marks())
                .field("won", board.is_won())
                .field("undo_count", board.undo_count())
                .field("redo_count", board.redo_count())
                .field("hints_used", board.hints_used())
                .field("lines_with_progress", lines(&board.lines_with_progress()));
        })
    }
}

impl Value for &Hint {
    fn write(self, out: &mut Sink) {
        json::object(|fields| add_hint(fields, self)).write(out);
    }
}

fn add_hint(fields: &mut Fields, hint: &Hint) {
    let stretch =
        hint.stretch.as_ref().map(|range| json::map([("start", range.start), ("end", range.end)]));
    fields
        .field("kind", hint.kind.name())
        .field("technique", hint.technique.map(Technique::name))
        .field("rule", hint.rule.map(Rule::name))
        .field("cells", marks(&hint.cells))
        .field("reason", &hint.reason)
        .field("line", hint.line.map(line))
        .field("numbers", json::list(hint.numbers.iter().copied()))
        .field("stretch", stretch)
        .field("wall", hint.wall)
        .field("excluded", marks(&hint.excluded))
        .field("chain", json::list(&hint.chain))
        .field("needs", json::list(&hint.needs))
        .field("assumes_marks", hint.assumes_marks)
        .field("stopped_by", hint.stopped_by.map(Stop::name));
}

fn marks(marks: &[Mark]) -> impl Value {
    json::list(marks.iter().map(|mark| {
        json::object(|fields| {
            fields.field("row", mark.row).field("column", mark.column).field("color", mark.color);
        })
    }))
}

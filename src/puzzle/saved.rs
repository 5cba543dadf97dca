//! A game in progress, as files hold it.

use std::collections::BTreeSet;

use super::history::{CROSSED, History, Slot};
use super::transpose::transposed_grid;
use super::{LineId, Marks, Puzzle};

/// A player's guesses. They travel with a puzzle and never bind the solver.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    /// The player's cells: undecided, ruled out (the background) or a colour.
    pub marks: Marks,
    /// The clue numbers crossed off by hand: a line, and an index into its clue.
    pub crossed_off: BTreeSet<(LineId, usize)>,
}

/// The rest of a game. Callers build a [`SavedGame`] from its fields, so that cannot gain any.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PlayRecord {
    /// `None` if there are no pencil marks.
    pub pencil: Option<Marks>,
    pub hints_used: u32,
    /// It leads to and from the puzzle's [`Position`].
    pub history: History,
}

impl PlayRecord {
    pub fn is_empty(&self) -> bool {
        self.pencil.is_none() && self.hints_used == 0 && self.history.is_empty()
    }

    pub(super) fn transposed(&self) -> Self {
        let pencil = self.pencil.as_ref().map(transposed_grid);
        Self { pencil, hints_used: self.hints_used, history: self.history.transposed() }
    }
}

/// All that a move can change.
#[derive(Clone, Debug)]
pub(crate) struct Position {
    /// Its marks include the given cells.
    pub game: SavedGame,
    pub pencil: Marks,
}

impl Position {
    /// Where a board starts. A given cell overrules a saved mark, and a mark a pencil mark.
    pub fn of(puzzle: &Puzzle) -> Self {
        let blank = || Marks::filled(puzzle.width(), puzzle.height(), None);
        let unplayed = || SavedGame { marks: blank(), crossed_off: BTreeSet::new() };
        let mut game = puzzle.saved().cloned().unwrap_or_else(unplayed);
        if let Some(givens) = puzzle.givens() {
            for (mark, given) in game.marks.cells_mut().iter_mut().zip(givens.cells()) {
                *mark = given.or(*mark);
            }
        }
        let mut pencil = puzzle.pencil_marks().cloned().unwrap_or_else(blank);
        for (pencil, mark) in pencil.cells_mut().iter_mut().zip(game.marks.cells()) {
            *pencil = pencil.filter(|_| mark.is_none());
        }
        Self { game, pencil }
    }

    /// Puts `value` in `slot`, which must exist, and returns what was there.
    pub fn replace(&mut self, slot: Slot, value: Option<u8>) -> Option<u8> {
        let (grid, row, column) = match slot {
            Slot::Cell(row, column) => (&mut self.game.marks, row, column),
            Slot::Pencil(row, column) => (&mut self.pencil, row, column),
            Slot::Number(axis, index, number) => {
                let number = (LineId { axis, index: index.into() }, number as usize);
                let was_crossed = match value {
                    Some(_) => !self.game.crossed_off.insert(number),
                    None => self.game.crossed_off.remove(&number),
                };
                return CROSSED.filter(|_| was_crossed);
            }
        };
        std::mem::replace(&mut grid[(row.into(), column.into())], value)
    }

    /// The pencil marks, if there are any.
    pub fn pencil_marks(&self) -> Option<Marks> {
        self.pencil.cells().iter().any(Option::is_some).then(|| self.pencil.clone())
    }
}

impl Puzzle {
    /// The pencil marks of the game in progress, if there are any.
    pub fn pencil_marks(&self) -> Option<&Marks> {
        self.play.pencil.as_ref()
    }

    pub(crate) fn play(&self) -> &PlayRecord {
        &self.play
    }

    /// `play` must belong to the saved game.
    pub(crate) fn with_play(self, play: PlayRecord) -> Self {
        Self { play, ..self }
    }

    /// Parts the puzzle from its game, of which the marks are in a [`Position`].
    pub(crate) fn take_game(&mut self) -> PlayRecord {
        self.saved = None;
        std::mem::take(&mut self.play)
    }
}

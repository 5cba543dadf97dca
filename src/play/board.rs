//! The board, and the moves that change it.

use std::sync::OnceLock;

use crate::puzzle::{BACKGROUND, Grid, LineId, Marks, Picture, Puzzle, SavedGame};
use crate::{Error, Result};

/// A value in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mark {
    /// Counting from 0.
    pub row: usize,
    /// Counting from 0.
    pub column: usize,
    /// A palette index. The background stands for a cell that is ruled out.
    pub color: u8,
}

impl Mark {
    pub(super) fn new((row, column): (usize, usize), color: u8) -> Self {
        Self { row, column, color }
    }
}

/// A game in progress. Each cell is undecided, ruled out, or filled with a colour.
///
/// ```
/// use nonorow::{Board, LineId, LineStatus, Puzzle};
///
/// let mut board = Board::new(Puzzle::plain(&[[1], [1]], &[[1], [1]])?);
/// board.mark_spot(0, 1)?;
/// assert_eq!(board.line_status(LineId::row(0))?, LineStatus::Satisfied);
/// board.mark_spot(1, 0)?;
/// assert!(board.is_won());
/// assert!(board.mark_spot(2, 0).is_err());
/// # Ok::<(), nonorow::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Board {
    /// Without a saved game: that is in `game`.
    puzzle: Puzzle,
    /// Its marks include the given cells.
    game: SavedGame,
    /// The first solution found. While the marks agree with it, no search is needed to judge them.
    pub(super) witness: OnceLock<Picture>,
}

impl Board {
    /// A board with the puzzle's given cells and, if it has one, its saved game.
    /// Where the two disagree, the given cell stands.
    pub fn new(puzzle: Puzzle) -> Self {
        let blank = game_with(Grid::filled(puzzle.width(), puzzle.height(), None));
        let mut game = puzzle.saved().unwrap_or(&blank).clone();
        if let Some(givens) = puzzle.givens() {
            for (mark, given) in game.marks.cells_mut().iter_mut().zip(givens.cells()) {
                *mark = given.or(*mark);
            }
        }
        let puzzle = puzzle.with_saved(blank).expect("an empty game fits its puzzle");
        Self { puzzle, game, witness: OnceLock::new() }
    }

    /// The puzzle being played, without the game.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The puzzle with this board as its saved game: what is saved to a file, or drawn.
    pub fn to_puzzle(&self) -> Puzzle {
        if self.game.crossed_off.is_empty() && Some(self.marks()) == self.puzzle.givens() {
            return self.puzzle.clone();
        }
        self.puzzle.clone().with_saved(self.game.clone()).expect("every move was checked")
    }

    /// Every cell, the given ones too.
    pub fn marks(&self) -> &Marks {
        &self.game.marks
    }

    /// One cell: `None` if it is undecided, the background if it is ruled out, or else its colour.
    pub fn get(&self, row: usize, column: usize) -> Result<Option<u8>> {
        self.puzzle.clue(LineId::row(row))?;
        self.puzzle.clue(LineId::column(column))?;
        Ok(self.game.marks[(row, column)])
    }

    /// Sets one cell, to a value as from [`get`](Self::get). A cell outside the grid, a colour
    /// outside the palette and a change to a given cell are errors that change nothing.
    pub fn set(&mut self, row: usize, column: usize, mark: Option<u8>) -> Result<()> {
        let present = self.get(row, column)?;
        self.puzzle.palette().check_index(mark.unwrap_or(BACKGROUND))?;
        let given = self.puzzle.givens().is_some_and(|givens| givens[(row, column)].is_some());
        if given && mark != present {
            let cell = super::wording::cell((row, column));
            return Err(Error::invalid(format!("the cell at {cell} is given, and cannot change")));
        }
        self.game.marks[(row, column)] = mark;
        Ok(())
    }

    /// Fills a cell with the first colour after the background.
    pub fn mark_spot(&mut self, row: usize, column: usize) -> Result<()> {
        self.set(row, column, Some(1))
    }

    /// Makes a cell undecided.
    pub fn erase_spot(&mut self, row: usize, column: usize) -> Result<()> {
        self.set(row, column, None)
    }

    /// Starts again, with the given cells alone and no clue number crossed off.
    pub fn clear(&mut self) {
        let marks = self.puzzle.givens().cloned().unwrap_or_else(|| self.marks().map(|_| None));
        self.game = game_with(marks);
    }

    /// For each number of a line's clue, whether the player has crossed it off.
    pub fn crossed_off(&self, line: LineId) -> Result<Vec<bool>> {
        let numbers = 0..self.puzzle.clue(line)?.len();
        Ok(numbers.map(|number| self.game.crossed_off.contains(&(line, number))).collect())
    }

    /// Crosses off the clue number with index `number`, or restores it. This is the player's own
    /// note: nothing is judged by it.
    pub fn set_crossed_off(&mut self, line: LineId, number: usize, crossed: bool) -> Result<()> {
        self.puzzle.check_clue_number(line, number)?;
        if crossed {
            self.game.crossed_off.insert((line, number));
        } else {
            self.game.crossed_off.remove(&(line, number));
        }
        Ok(())
    }

    /// Whether the filled cells meet every clue. The others need not be ruled out.
    pub fn is_won(&self) -> bool {
        (0..self.puzzle.clues().line_count()).all(|line| self.is_satisfied(line))
    }

    pub(super) fn show(&mut self, solution: &Picture) {
        self.game.marks = solution.map(Some);
    }
}

fn game_with(marks: Marks) -> SavedGame {
    SavedGame { marks, crossed_off: Default::default() }
}

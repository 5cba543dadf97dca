//! What a file grows to in memory. A byte of a picture can stand for sixteen bytes of clues.

use super::{check_puzzle_count, over_limit};
use crate::error::Result;
use crate::puzzle::limits::MAX_SIDE;
use crate::puzzle::{Color, Puzzle, Run};

/// As many as the largest grid has when no two neighbours are alike.
const MAX_RUNS: usize = 2 * MAX_SIDE * MAX_SIDE;
const MAX_UNPACKED_BYTES: usize = 192 << 20;

/// Each takes some fifty bytes, and a file can name one in a single byte.
const MAX_CROSSED_OFF: usize = 1_000_000;

pub fn check_crossed_off(count: usize) -> Result<()> {
    if count > MAX_CROSSED_OFF {
        return Err(over_limit(format!("over the limit of {MAX_CROSSED_OFF} crossed-off numbers")));
    }
    Ok(())
}

/// Counts the clue numbers of one puzzle.
#[derive(Default)]
pub struct RunTally(usize);

impl RunTally {
    pub fn push(&mut self, clue: &mut Vec<Run>, run: Run) -> Result<()> {
        self.0 += 1;
        if self.0 > MAX_RUNS {
            return Err(over_limit(format!("over the limit of {MAX_RUNS} clue numbers a puzzle")));
        }
        clue.push(run);
        Ok(())
    }
}

/// The puzzles of one file.
#[derive(Default)]
pub struct Pack {
    pub puzzles: Vec<Puzzle>,
    bytes: usize,
}

impl Pack {
    pub fn push(&mut self, puzzle: Puzzle) -> Result<()> {
        check_puzzle_count(self.puzzles.len() + 1)?;
        self.bytes += unpacked_bytes(&puzzle);
        if self.bytes > MAX_UNPACKED_BYTES {
            let most = MAX_UNPACKED_BYTES >> 20;
            return Err(over_limit(format!("once unpacked, over the limit of {most} MiB a file")));
        }
        self.puzzles.push(puzzle);
        Ok(())
    }
}

/// About the memory that a puzzle's clues, grids and colours take.
pub fn unpacked_bytes(puzzle: &Puzzle) -> usize {
    let clues = puzzle.rows().chain(puzzle.columns());
    clues.map(|clue| size_of_val(clue) + size_of::<usize>()).sum::<usize>()
        + puzzle.goal().map_or(0, |goal| size_of_val(goal.cells()))
        + puzzle.givens().map_or(0, |givens| size_of_val(givens.cells()))
        + puzzle.saved().map_or(0, |game| size_of_val(game.marks.cells()))
        // A name takes a block of its own, however short it is.
        + puzzle.palette().len() * 2 * size_of::<Color>()
}

//! Tells whether two puzzles are one, turned, mirrored or recoloured.

use std::hash::{DefaultHasher, Hasher};

use crate::puzzle::limits::MAX_COLORS;
use crate::puzzle::{Clues, Puzzle};

/// The least hash of a puzzle's clues in their eight positions. The clues settle a unique puzzle,
/// so nothing has to be solved. Two puzzles that share one by chance only cost a pack a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Likeness(u64);

impl Likeness {
    pub fn of(clues: &Clues) -> Self {
        let hashes = (0..8).map(|turn| hash(clues, [turn & 1 != 0, turn & 2 != 0], turn & 4 != 0));
        Self(hashes.fold(u64::MAX, u64::min))
    }

    /// A puzzle that hides numbers counts as the whole one, if it stores that one's picture.
    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        let whole = puzzle.goal().and_then(|goal| puzzle.filled_from(goal).ok());
        Self::of(whole.as_ref().unwrap_or(puzzle).clues())
    }
}

fn hash(clues: &Clues, [is_flipped, is_mirrored]: [bool; 2], is_transposed: bool) -> u64 {
    let rows = (0, clues.height, is_flipped, is_mirrored);
    let columns = (clues.height, clues.width, is_mirrored, is_flipped);
    let nth = |index, count, is_reversed| if is_reversed { count - 1 - index } else { index };
    // Colours are numbered as they are met.
    let (mut hasher, mut numbers, mut met) = (DefaultHasher::new(), [0; MAX_COLORS], 0);
    for (first, count, lines_reversed, runs_reversed) in
        if is_transposed { [columns, rows] } else { [rows, columns] }
    {
        hasher.write_usize(count);
        for clue in (0..count).map(|line| clues.clue(first + nth(line, count, lines_reversed))) {
            hasher.write_usize(clue.len());
            for run in (0..clue.len()).map(|run| clue[nth(run, clue.len(), runs_reversed)]) {
                let number = &mut numbers[usize::from(run.color)];
                if *number == 0 {
                    met += 1;
                    *number = met;
                }
                hasher.write_u64(u64::from(run.length) << 8 | *number);
            }
        }
    }
    hasher.finish()
}

//! The warning for pixel art that is kept as it is, though it is not unique.

use crate::puzzle::{Puzzle, Warning};
use crate::solve::{Budget, Strategy, Verdict};

/// A second or so. A warning is not worth a long search.
const MOST_WORK: u64 = 50_000_000;

pub fn warn_if_ambiguous(puzzle: Puzzle, budget: &Budget) -> Puzzle {
    let mut options = budget.options().clone().with_max_solutions(2).with_strategy(Strategy::Auto);
    options.work_limit = options.work_limit.saturating_sub(budget.spent()).min(MOST_WORK);
    options.timeout = options.timeout.map(|timeout| timeout.saturating_sub(budget.elapsed()));
    let has = match puzzle.solve(&options).verdict {
        Verdict::Unique => return puzzle,
        Verdict::Multiple => "has",
        _ => "may have",
    };
    puzzle.with_warning(Warning::new(format!(
        "each pixel is kept as a cell, and the puzzle {has} several solutions: repair it, or \
         import it at a smaller size or with the goal \"unique\""
    )))
}

//! Timed solves, whose answers are verified once the clock has stopped.

use std::collections::HashSet;
use std::time::Instant;

use nonorow::{Options, Outcome, Puzzle, Verdict, solve_all};

use crate::common::meets_clues;

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64())
}

/// The value that this share of the others are below: 0.5 gives the median.
pub fn quantile(mut values: Vec<f64>, share: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    values[((values.len() - 1) as f64 * share).round() as usize]
}

pub fn verify(puzzle: &Puzzle, outcome: &Outcome) {
    let solutions = &outcome.solutions;
    assert!(solutions.iter().all(|solution| meets_clues(puzzle, solution)), "a wrong solution");
    assert_eq!(solutions.iter().collect::<HashSet<_>>().len(), solutions.len(), "a repeat");
    if let Some(goal) = puzzle.goal().filter(|goal| outcome.complete && meets_clues(puzzle, goal)) {
        assert!(solutions.contains(goal), "the known solution was ruled out");
    }
}

pub fn solve_set(puzzles: &[Puzzle], options: &Options) -> (Vec<Outcome>, f64) {
    let (outcomes, seconds) = timed(|| solve_all(puzzles, options));
    puzzles.iter().zip(&outcomes).for_each(|(puzzle, outcome)| verify(puzzle, outcome));
    (outcomes, seconds)
}

/// Such as "3 unique, 997 multiple".
pub fn tally(outcomes: &[Outcome]) -> String {
    let verdicts =
        [Verdict::Unique, Verdict::Multiple, Verdict::Solved, Verdict::None, Verdict::Unknown];
    let counts = verdicts.iter().filter_map(|verdict| {
        let count = outcomes.iter().filter(|outcome| outcome.verdict == *verdict).count();
        (count > 0).then(|| format!("{count} {verdict}"))
    });
    Vec::from_iter(counts).join(", ")
}

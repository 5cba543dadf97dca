//! Timed solves, whose answers are verified once the clock has stopped.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use nonorow::{Options, Outcome, Puzzle, Strategy, Verdict, solve_all};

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

/// How `auto`, which took `seconds`, compares with the best strategy that runs one engine.
pub fn against_strategies(puzzles: &[Puzzle], options: &Options, seconds: f64) -> String {
    // A strategy is dropped once it is clear that it does not win by much.
    let limit = seconds / 1.5;
    let whole_time = |strategy| {
        puzzles.iter().try_fold(0.0, |spent: f64, puzzle| {
            let left = Duration::try_from_secs_f64(limit - spent).ok()?;
            let outcome = puzzle.solve(&options.clone().with_strategy(strategy).with_timeout(left));
            verify(puzzle, &outcome);
            outcome.settled_by.map(|_| spent + outcome.elapsed.as_secs_f64())
        })
    };
    let singles = [Strategy::Probe, Strategy::Backtrack, Strategy::Belief, Strategy::Clauses];
    let times = singles.into_iter().filter_map(|strategy| Some((whole_time(strategy)?, strategy)));
    match times.min_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((best, strategy)) => format!("{:.1} times `{strategy}`", seconds / best),
        None => "under 1.5 times any one strategy".into(),
    }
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

//! Batches, and threads that race on one puzzle.

use std::collections::HashSet;
use std::ops::ControlFlow;

use nonorow::{Options, Picture, Puzzle, Strategy, Verdict, solve_all, solve_each};

use crate::common::{Random, clues_alone, dominoes, doubtful_puzzle, random_puzzle};

fn batch() -> Vec<Puzzle> {
    let random = &mut Random::new(1);
    (0..60).map(|index| random_puzzle(random, 5 + index % 20, 18, 1 + index % 2, 45)).collect()
}

#[test]
fn a_batch_gives_what_solving_one_by_one_does() {
    let (puzzles, options) = (batch(), Options::default().with_seed(5));
    for threads in [1, 2, 7] {
        let outcomes = solve_all(&puzzles, &options.clone().with_threads(threads));
        assert_eq!(outcomes.len(), puzzles.len());
        for (puzzle, outcome) in puzzles.iter().zip(outcomes) {
            let alone = puzzle.solve(&options);
            assert_eq!((outcome.solutions, outcome.work), (alone.solutions, alone.work));
        }
        assert!(solve_all(&[], &options.clone().with_threads(threads)).is_empty());
    }
}

#[test]
fn breaking_ends_a_batch_even_with_an_endless_puzzle_under_way() {
    let mut puzzles = batch();
    puzzles[3] = clues_alone(&random_puzzle(&mut Random::new(2), 200, 200, 1, 35));
    for threads in [1, 4] {
        let mut received = Vec::new();
        solve_each(&puzzles, &Options::default().with_threads(threads), |index, _| {
            received.push(index);
            if index == 2 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        assert_eq!(received, [0, 1, 2]);
    }
}

#[test]
fn a_race_finds_the_solutions_that_backtracking_does() {
    let (random, mut races) = (&mut Random::new(3), 0);
    let all = Options::default().with_max_solutions(0);
    for round in 0..120 {
        let make = if round % 4 == 0 { doubtful_puzzle } else { random_puzzle };
        let puzzle = make(random, 16, 16, 1, 36);
        let alone = all.clone().with_strategy(Strategy::Backtrack).with_work_limit(2_000_000);
        let expected = puzzle.solve(&alone);
        if expected.complete {
            let raced = puzzle.solve(&all.clone().with_threads(3));
            assert!(raced.complete && raced.solutions.len() == expected.solutions.len());
            let set = HashSet::<Picture>::from_iter;
            assert_eq!(set(raced.solutions), set(expected.solutions), "{puzzle:?}");
            // Threads start only after half a million units of work.
            races += usize::from(raced.work > 600_000);
        }
    }
    assert!(races > 10, "{races}");
}

#[test]
fn racing_learners_prove_what_one_does() {
    let options = Options::default().with_strategy(Strategy::Clauses);
    for threads in [2, 8] {
        let outcome = dominoes(9).solve(&options.clone().with_threads(threads));
        assert_eq!(outcome.verdict, Verdict::Unique);
        let all_threads: u64 = outcome.work_by.iter().map(|(_, work)| work).sum();
        assert!(outcome.work > 600_000 && all_threads > outcome.work);
    }
}

#[test]
fn more_threads_leave_the_learner_its_memory() {
    let (puzzle, options) = (dominoes(8), Options::default().with_strategy(Strategy::Clauses));
    let is_proved = |bytes, threads| {
        puzzle.solve(&options.clone().with_memory_limit(bytes).with_threads(threads)).complete
    };
    let least = (10..).map(|power| 1 << power).find(|&bytes| is_proved(bytes, 1)).unwrap();
    assert!(is_proved(least, 8));
}

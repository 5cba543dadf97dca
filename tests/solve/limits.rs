//! Stopping, progress and repeating.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use nonorow::{CancelToken, Options, Outcome, Puzzle, Stop, Strategy, Verdict};

use crate::common::{Random, brute_force, doubtful_puzzle, meets_clues, random_puzzle};

const SEARCHES: [Strategy; 4] =
    [Strategy::Auto, Strategy::Backtrack, Strategy::Belief, Strategy::Clauses];

/// Far beyond any limit used here.
fn hard_puzzle() -> Puzzle {
    random_puzzle(&mut Random::new(1), 120, 120, 1, 45)
}

fn assert_stopped(puzzle: &Puzzle, outcome: &Outcome, stop: Stop) {
    assert_eq!((outcome.verdict, outcome.stopped_by), (Verdict::Unknown, Some(stop)));
    let (deduced, goal) = (outcome.deduced.as_ref().unwrap(), puzzle.goal().unwrap());
    let mut cells = deduced.cells().iter().zip(goal.cells());
    assert!(cells.all(|(mark, &cell)| mark.is_none_or(|mark| mark == cell)));
}

#[test]
fn each_limit_stops_each_technique() {
    let puzzle = hard_puzzle();
    for (strategy, threads) in SEARCHES.into_iter().zip([3, 1, 2, 1]) {
        let options = Options::default().with_strategy(strategy).with_threads(threads);
        let outcome = puzzle.solve(&options.clone().with_work_limit(1_000_000));
        assert_stopped(&puzzle, &outcome, Stop::WorkLimit);
        assert!((1_000_000..1_200_000).contains(&outcome.work), "{strategy}: {}", outcome.work);

        let outcome = puzzle.solve(&options.clone().with_timeout(Duration::from_millis(20)));
        assert_stopped(&puzzle, &outcome, Stop::Timeout);

        let token = CancelToken::new();
        let options = options.with_cancel(token.clone()).with_progress(move |progress| {
            if progress.work > 600_000 {
                token.cancel();
            }
        });
        assert_stopped(&puzzle, &puzzle.solve(&options), Stop::Cancelled);
    }
}

#[test]
fn a_stop_at_any_point_claims_nothing_false() {
    let random = &mut Random::new(2);
    let mut stops = 0;
    for round in 0..400 {
        let make = if round % 3 == 0 { doubtful_puzzle } else { random_puzzle };
        let puzzle = make(random, 8, 7, 1 + round % 2, 35);
        let expected = brute_force(&puzzle);
        for strategy in SEARCHES {
            let options = Options::default().with_strategy(strategy).with_max_solutions(0);
            let whole = puzzle.solve(&options.clone().with_work_limit(200_000)).work;
            let limit = random.below(whole as usize + 1) as u64;
            let outcome = puzzle.solve(&options.with_work_limit(limit));
            assert!(outcome.solutions.iter().all(|found| expected.contains(found)), "{puzzle:?}");
            assert!(!outcome.complete || outcome.solutions.len() == expected.len(), "{puzzle:?}");
            stops += usize::from(outcome.stopped_by == Some(Stop::WorkLimit));
        }
    }
    assert!(stops > 1000, "{stops}");
}

#[test]
fn a_seed_repeats_a_run_and_another_changes_it() {
    let puzzle = random_puzzle(&mut Random::new(3), 30, 30, 1, 42);
    let run = |strategy, seed| {
        let options = Options::default().with_strategy(strategy).with_seed(seed);
        let outcome = puzzle.solve(&options.with_max_solutions(5).with_work_limit(5_000_000));
        (outcome.solutions, outcome.deduced, outcome.work)
    };
    for strategy in SEARCHES {
        assert_eq!(run(strategy, 7), run(strategy, 7), "{strategy}");
    }
    assert_ne!(run(Strategy::Auto, 7), run(Strategy::Auto, 8));
}

#[test]
fn progress_comes_on_the_calling_thread_and_never_goes_back() {
    let (reports, token) = (Arc::new(Mutex::new(Vec::new())), CancelToken::new());
    let (seen, caller) = (reports.clone(), std::thread::current().id());
    let options = Options::default().with_threads(2).with_cancel(token.clone());
    hard_puzzle().solve(&options.with_progress(move |progress| {
        assert_eq!(std::thread::current().id(), caller);
        let mut seen = seen.lock().unwrap();
        seen.push(*progress);
        if seen.len() == 4 {
            token.cancel();
        }
    }));
    let reports = reports.lock().unwrap();
    assert!(reports.len() >= 4 && reports.iter().all(|report| report.total == 120 * 120));
    assert!(reports.is_sorted_by(|a, b| a.done <= b.done && a.work < b.work));
}

#[test]
fn without_memory_for_the_heavy_techniques_the_rest_go_on() {
    let puzzle = random_puzzle(&mut Random::new(4), 16, 16, 1, 40);
    let starved = Options::default().with_memory_limit(0);
    let outcome = puzzle.solve(&starved);
    assert_eq!(outcome.verdict, Verdict::Multiple);
    assert!(outcome.solutions.iter().all(|solution| meets_clues(&puzzle, solution)));
    for strategy in [Strategy::Belief, Strategy::Clauses] {
        let outcome = puzzle.solve(&starved.clone().with_strategy(strategy));
        assert_eq!((outcome.verdict, outcome.stopped_by), (Verdict::Unknown, None));
    }
}

//! Stopping, progress and repeating.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use nonorow::{CancelToken, Engine, Options, Outcome, Puzzle, Stop, Strategy, Verdict};

use crate::common::{
    Random, brute_force, clues_alone, doubtful_puzzle, meets_clues, random_picture, random_puzzle,
};

const SEARCHES: [Strategy; 4] =
    [Strategy::Auto, Strategy::Backtrack, Strategy::Belief, Strategy::Clauses];

/// Far beyond any limit used here.
fn hard_puzzle() -> Puzzle {
    clues_alone(&hard_picture())
}

fn hard_picture() -> Puzzle {
    random_puzzle(&mut Random::new(1), 120, 120, 1, 45)
}

fn assert_stopped(outcome: &Outcome, stop: Stop) {
    assert_eq!((outcome.verdict, outcome.stopped_by), (Verdict::Unknown, Some(stop)));
    let puzzle = hard_picture();
    let (deduced, goal) = (outcome.deduced.as_ref().unwrap(), puzzle.goal().unwrap());
    let mut cells = deduced.cells().iter().zip(goal.cells());
    assert!(cells.all(|(mark, &cell)| mark.is_none_or(|mark| mark == cell)));
}

#[test]
fn each_limit_stops_each_engine() {
    let puzzle = hard_puzzle();
    for (strategy, threads) in SEARCHES.into_iter().zip([3, 1, 2, 1]) {
        let options = Options::default().with_strategy(strategy).with_threads(threads);
        let outcome = puzzle.solve(&options.clone().with_work_limit(1_000_000));
        assert_stopped(&outcome, Stop::WorkLimit);
        assert!((1_000_000..1_200_000).contains(&outcome.work), "{strategy}: {}", outcome.work);

        let outcome = puzzle.solve(&options.clone().with_timeout(Duration::from_millis(20)));
        assert_stopped(&outcome, Stop::Timeout);

        let token = CancelToken::new();
        let options = options.with_cancel(token.clone()).with_progress(move |progress| {
            if progress.work > 600_000 {
                token.cancel();
            }
        });
        assert_stopped(&puzzle.solve(&options), Stop::Cancelled);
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
    let puzzle = clues_alone(&random_puzzle(&mut Random::new(3), 30, 30, 1, 42));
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
fn without_memory_for_the_heavy_engines_the_rest_go_on() {
    let puzzle = clues_alone(&random_puzzle(&mut Random::new(4), 16, 16, 1, 40));
    let starved = Options::default().with_memory_limit(0);
    let outcome = puzzle.solve(&starved);
    assert_eq!(outcome.verdict, Verdict::Multiple);
    assert!(outcome.solutions.iter().all(|solution| meets_clues(&puzzle, solution)));
    for strategy in [Strategy::Belief, Strategy::Clauses] {
        let outcome = puzzle.solve(&starved.clone().with_strategy(strategy));
        assert_eq!((outcome.verdict, outcome.stopped_by), (Verdict::Unknown, None));
    }
}

#[test]
fn solutions_that_fill_the_memory_say_so() {
    let rooks = Puzzle::plain(&[[1]; 9], &[[1]; 9]).unwrap();
    let all = Options::default().with_max_solutions(0);
    let outcome = rooks.solve(&all.with_memory_limit(100_000));
    assert_eq!((outcome.stopped_by, outcome.complete), (Some(Stop::MemoryLimit), false));
    assert!((200..100_000 / 81).contains(&outcome.solutions.len()));
    assert_eq!(outcome.settled_by, None);
}

#[test]
fn an_outcome_accounts_for_its_work_and_names_who_settled_it() {
    let drawn = random_puzzle(&mut Random::new(4), 16, 16, 1, 40);
    let (puzzle, first) = (clues_alone(&drawn), Options::default().with_max_solutions(1));
    let engines = [Engine::Backtrack, Engine::Belief, Engine::Clauses];
    for (strategy, engine) in SEARCHES[1..].iter().zip(engines) {
        let outcome = puzzle.solve(&first.clone().with_strategy(*strategy));
        assert_eq!(outcome.settled_by, Some(engine));
        assert_eq!(outcome.work_by.iter().map(|(_, work)| work).sum::<u64>(), outcome.work);
        assert_eq!(outcome.work_by.last().unwrap().0, engine);
    }
    assert_eq!(drawn.solve(&first).settled_by, Some(Engine::Stored));
    assert_eq!(Puzzle::plain(&[[1]], &[[1]]).unwrap().solve(&first).settled_by, Some(Engine::Line));
    assert_eq!(puzzle.solve(&first.with_work_limit(10)).settled_by, None);
}

#[test]
fn a_stored_picture_that_is_no_solution_is_not_believed() {
    let random = &mut Random::new(5);
    for _ in 0..200 {
        let puzzle = doubtful_puzzle(random, 7, 7, 1, 35);
        let expected = brute_force(&puzzle).len();
        let misled = puzzle.with_goal(random_picture(random, 7, 7, 1, 35)).unwrap();
        assert_eq!(misled.solve(&Options::default()).solutions.len(), expected.min(2));
    }
}

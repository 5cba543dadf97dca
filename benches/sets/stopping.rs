//! How long a solve goes on after it is cancelled.

use std::thread;
use std::time::{Duration, Instant};

use nonorow::{CancelToken, Options, Puzzle, Stop, Strategy};

use crate::common::{Random, clues_alone, random_puzzle};
use crate::table::{Table, time};
use crate::timing::verify;

const STRATEGIES: [Strategy; 4] =
    [Strategy::Auto, Strategy::Backtrack, Strategy::Belief, Strategy::Clauses];

pub fn run(table: &Table, seed: u64) {
    for side in [120, 180, 500, 2000] {
        let puzzle = clues_alone(&random_puzzle(&mut Random::new(seed), side, side, 1, 45));
        let worst = STRATEGIES.into_iter().filter_map(|strategy| {
            let delays = [20, 300, 2000].into_iter().filter_map(|ms| delay(&puzzle, strategy, ms));
            Some((strategy, delays.reduce(f64::max)?))
        });
        let worst = Vec::from_iter(worst);
        let notes = worst.iter().map(|&(strategy, delay)| format!("{strategy} {}", time(delay)));
        let work = format!("Cancel a hard {side}×{side}, the longest delay");
        let longest = worst.iter().map(|&(_, delay)| delay).fold(0.0, f64::max);
        table.row(&work, longest, &Vec::from_iter(notes).join(", "));
    }
}

/// `None` if the solve ended by itself.
fn delay(puzzle: &Puzzle, strategy: Strategy, after_ms: u64) -> Option<f64> {
    let token = CancelToken::new();
    let options = Options::default().with_strategy(strategy).with_cancel(token.clone());
    let canceller = thread::spawn(move || {
        thread::sleep(Duration::from_millis(after_ms));
        let now = Instant::now();
        token.cancel();
        now
    });
    let outcome = puzzle.solve(&options);
    let delay = Instant::now().saturating_duration_since(canceller.join().unwrap());
    verify(puzzle, &outcome);
    (outcome.stopped_by == Some(Stop::Cancelled)).then_some(delay.as_secs_f64())
}

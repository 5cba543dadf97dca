//! Whole sets of puzzles.

#[path = "../../tests/common/mod.rs"]
mod common;

use nonorow::{Options, solve_all};

fn main() {
    let random = &mut common::Random::new(0);
    let puzzles: Vec<_> = (0..100).map(|_| common::random_puzzle(random, 25, 25, 1, 40)).collect();
    let outcomes = solve_all(&puzzles, &Options::default().with_max_solutions(1));
    println!("{:?}", outcomes.iter().map(|outcome| outcome.elapsed).sum::<std::time::Duration>());
}

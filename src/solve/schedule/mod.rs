//! Who runs when: the engines' turns, the threads, and the limits of a call.

mod batch;
mod budget;
mod exchange;
mod progress;
mod quota;
mod race;
mod roster;
mod scheduler;
mod shares;
mod threads;

pub use batch::{solve_all, solve_each};
pub(crate) use budget::Budget;
pub(crate) use race::search;

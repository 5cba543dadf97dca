//! The line solver and the grid solver, held against independent oracles.

#[path = "../common/mod.rs"]
mod common;

mod counting;
mod formula;
mod grids;
mod limits;
mod lines;
mod public_puzzles;
mod threads;

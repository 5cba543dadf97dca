//! The line solver and the grid solver, held against independent oracles.

#[path = "../common/mod.rs"]
mod common;

mod grids;

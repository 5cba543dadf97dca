//! Solve, play, check and generate nonograms, plain and colour.
//!
//! Make a [`Puzzle`] from clues or a picture, or [`load`] one. Then [`solve`](Puzzle::solve),
//! [`check`](Puzzle::check) or [`repair`](Puzzle::repair) it, play it on a [`Board`], or make a
//! [`Drawing`] of it. Every call that may search takes [`Options`], which hold its limits.

#[macro_use]
mod named;

mod author;
mod error;
mod explain;
#[cfg(not(target_family = "wasm"))]
mod ffi;
mod format;
mod image;
mod line;
mod play;
mod puzzle;
pub mod record;
mod render;
mod solve;

pub use author::*;
pub use error::*;
pub use explain::*;
pub use format::*;
pub use self::image::*;
pub use line::{ColorSet, line_fits, line_overlap, line_solve, write_row};
pub use play::*;
pub use puzzle::*;
pub use render::*;
pub use solve::*;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

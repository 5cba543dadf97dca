//! Solve, play, check and generate nonograms, plain and colour.

#[macro_use]
mod named;

mod author;
mod error;
mod ffi;
mod format;
mod line;
mod play;
mod puzzle;
mod render;
mod solve;

pub use author::*;
pub use error::{Error, ErrorKind, Result};
pub use format::*;
pub use line::{ColorSet, line_fits, line_overlap, line_solve, write_row};
pub use play::*;
pub use puzzle::{
    Axis, BACKGROUND, Color, Grid, LineId, Marks, Metadata, Palette, Picture, Puzzle, Rgb, Run,
    SavedGame, limits,
};
pub use render::*;
pub use solve::{
    CancelToken, Options, Outcome, Progress, Stop, Strategy, Verdict, solve_all, solve_each,
};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

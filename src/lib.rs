//! Solve, play, check and generate nonograms, plain and colour.
//!
//! Make a [`Puzzle`] from clues or a picture, or [`load`] one. Then [`solve`](Puzzle::solve),
//! [`check`](Puzzle::check) or [`repair`](Puzzle::repair) it, play it on a [`Board`], or make a
//! [`Drawing`] of it. Every call that may search takes [`Options`], which hold its limits.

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

pub use author::{Change, Difficulty, Recipe, Repair, RepairGoal, RepairMethod, Report};
pub use error::{Error, ErrorKind, Result};
pub use format::{
    Encoded, Format, encode, import_image, load, load_all, parse, parse_all, printable, save,
    tournament_answer, write_atomically,
};
pub use line::{ColorSet, line_fits, line_overlap, line_solve, write_row};
pub use play::{Board, Hint, HintKind, LineStatus, Mark, Technique};
pub use puzzle::{
    Axis, BACKGROUND, Color, Grid, LineId, Marks, Metadata, Palette, Picture, Puzzle, Rgb, Run,
    SavedGame, limits,
};
pub use render::{Drawing, Style};
pub use solve::{
    CancelToken, Options, Outcome, Progress, Stop, Strategy, Verdict, solve_all, solve_each,
};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

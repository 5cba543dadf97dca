//! Solve, play, check and generate nonograms, plain and colour.

mod error;
mod puzzle;

pub use error::{Error, ErrorKind, Result};
pub use puzzle::{
    Axis, BACKGROUND, Color, Grid, LineId, Marks, Metadata, Palette, Picture, Puzzle, Rgb, Run,
    SavedGame, limits,
};

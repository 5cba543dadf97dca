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
mod scan;
mod sheet_or_pixels;
mod solve;

pub use self::image::{ImageImport, ImportGoal, Imported, import_image};
pub use author::{
    Change, Difficulty, Generator, PictureStyle, Recipe, Repair, RepairGoal, RepairMethod,
    RepairRules, Report, Suggestion, Suggestions, Symmetry,
};
pub use error::{Error, ErrorKind, Remedy, Result};
pub use explain::{Hint, HintKind, HintRequest, Rule, Technique};
pub use format::{
    Encoded, Feature, Format, Reader, clue_words, encode, is_image, load, load_all, parse,
    parse_all, parse_clue, printable, save, tournament_answer, write_file, write_file_with,
};
pub use line::{ColorSet, line_fits, line_overlap, line_solve, write_row};
pub use play::{Board, Explanation, LineStatus};
pub use puzzle::{
    Axis, BACKGROUND, Color, Grid, LineId, Mark, Marks, Metadata, Palette, Picture, Puzzle, Rgb,
    Run, SavedGame, Warning, limits, parse_mark,
};
pub use render::{Book, BookOptions, Drawing, Paper, Style};
pub use scan::{Scan, scan, scan_pixels};
pub use sheet_or_pixels::{FromImage, scan_if_sheet, scan_or_import};
pub use solve::{
    BigUint, CancelToken, Count, Engine, Options, Outcome, Progress, Stop, Strategy, Verdict,
    solve_all, solve_each,
};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

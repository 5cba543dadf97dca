//! A player's board: moves, mistakes, hints and crossed-off clue numbers.
//!
//! Everything is judged by the clues, never by the stored picture.

mod aids;
mod board;
mod deep_hints;
mod hint;
mod line_hints;
mod line_status;
mod mistakes;
mod moves;
mod wording;

pub use board::{Board, Mark};
pub use hint::{Hint, HintKind, Technique};
pub use line_status::LineStatus;

//! A player's board: moves, mistakes, hints and crossed-off clue numbers.
//!
//! Everything is judged by the clues, never by the stored picture.

mod aids;
mod board;
mod evident;
mod explanation;
mod hint;
mod line_status;
mod mistakes;
mod moves;

pub use board::Board;
pub use explanation::Explanation;
pub use line_status::LineStatus;

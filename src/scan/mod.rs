//! From a screenshot or a photograph of a puzzle to its clues and the player's marks.
//!
//! | Where | Job |
//! |---|---|
//! | `search` | Tries each lattice of the `photo`, and keeps the best `result` |
//! | `lattice` | Finds the cells |
//! | `sheet` | Holds one board with its clues, which `judge` takes through the steps below |
//! | `clues` | Gives each line its likeliest readings, by the odds that the `network` gives `digits` |
//! | `colors` | Finds which colours the numbers stand for |
//! | `decode` | Has the solver choose among the readings of a `draft` that `balance`, or else `recover` a line |
//! | `marks` | Tells the filled and the crossed by the looks of the `cells`, and their `signs` |

mod balance;
mod cells;
mod clues;
mod colors;
mod decode;
mod digits;
mod draft;
mod judge;
mod lattice;
mod marks;
mod measures;
mod network;
mod patch;
mod photo;
mod point;
mod recover;
mod result;
mod search;
mod sheet;
mod signs;
mod trial;

pub(crate) use point::Point;
pub use result::Scan;

use crate::error::Result;
use crate::image::{decode as decode_image, from_pixels};
use crate::solve::{Budget, Options};

/// A large JPEG is reduced as it is decoded, but not to fewer pixels a side than this.
const ENOUGH_PIXELS: usize = 1200;

/// Reads the puzzle in a PNG, JPEG, GIF, BMP or WebP image, and the marks on it.
///
/// An image without a puzzle is an error of the kind [`NoPuzzle`](crate::ErrorKind::NoPuzzle). One
/// that is hard to read gives a scan that is not [confirmed](Scan::confirmed).
///
/// ```
/// use nonorow::{Drawing, Options, Style, load, scan};
///
/// let puzzle = load("examples/puzzles/sailboat.non", None, None)?;
/// let scan = scan(&Drawing::new(&puzzle).render(Style::Png)?, &Options::default())?;
/// assert!(scan.confirmed && scan.puzzle.width() == puzzle.width());
/// # Ok::<(), nonorow::Error>(())
/// ```
pub fn scan(bytes: &[u8], options: &Options) -> Result<Scan> {
    let mut budget = Budget::new(options);
    let bitmap = decode_image(bytes, None, (ENOUGH_PIXELS, ENOUGH_PIXELS), &budget)?;
    search::best_puzzle(bitmap, &mut budget)
}

/// As [`scan`], for `width` by `height` pixels, row by row and without padding. Their number of
/// bytes tells whether each is grey, grey and alpha, RGB or RGBA.
pub fn scan_pixels(pixels: &[u8], width: usize, height: usize, options: &Options) -> Result<Scan> {
    let mut budget = Budget::new(options);
    search::best_puzzle(from_pixels(pixels, (width, height))?, &mut budget)
}

//! Making new puzzles.

use std::ffi::c_char;

use super::error::{guard, nonorow_error};
use super::options::{nonorow_options, read_options};
use super::pointers::{OutHandle, text};
use super::puzzle::nonorow_puzzle;
use crate::{Puzzle, Recipe};

/// Makes a unique puzzle of exactly this `difficulty`: "line", "probe" or "search".
///
/// `colors` counts the colours beside the background, so 1 is plain. `density` is the share of
/// filled cells, such as 0.5. Within a release, the options' seed gives the same puzzle on every
/// machine. Fails with NONOROW_ERROR_IMPOSSIBLE if no such puzzle can be made, and with
/// NONOROW_ERROR_STOPPED if a limit comes first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_puzzle_generate(
    width: usize,
    height: usize,
    colors: usize,
    density: f64,
    difficulty: *const c_char,
    options: *const nonorow_options,
    puzzle: *mut *mut nonorow_puzzle,
    error: *mut *mut nonorow_error,
) -> i32 {
    guard(error, || {
        let puzzle = OutHandle::new(puzzle, "puzzle")?;
        let recipe = Recipe::new(width, height).with_colors(colors).with_density(density);
        let recipe = recipe.with_difficulty(text(difficulty, "difficulty")?.parse()?);
        puzzle.give(Puzzle::generate(&recipe, &read_options(options))?);
        Ok(())
    })
}

//! Pictures of puzzles and boards.

use std::ffi::c_char;

use super::board::{nonorow_board, read_board};
use super::buffer::nonorow_buffer;
use super::error::{guard, nonorow_error};
use super::outcome::nonorow_outcome;
use super::pointers::{OutHandle, shared, text};
use super::puzzle::{nonorow_puzzle, read_puzzle, size};
use super::values::{nonorow_cell, read_marks, read_places};
use crate::error::{Error, Result};
use crate::format::printable;
use crate::puzzle::Puzzle;
use crate::render::Drawing;

/// A flag of nonorow_puzzle_draw: leave out the clues.
pub const NONOROW_DRAW_WITHOUT_CLUES: u32 = 1;
/// A flag of nonorow_puzzle_draw: show the game in progress, with its pencil marks and
/// crossed-off numbers.
pub const NONOROW_DRAW_SAVED_GAME: u32 = 2;
/// A flag of nonorow_puzzle_draw: in SVG and PNG, give each colour a symbol, and add a legend.
pub const NONOROW_DRAW_SYMBOLS: u32 = 4;

pub fn drawing_of(puzzle: &Puzzle, flags: u32) -> Result<Drawing<'_>> {
    if flags & !(NONOROW_DRAW_WITHOUT_CLUES | NONOROW_DRAW_SAVED_GAME | NONOROW_DRAW_SYMBOLS) != 0 {
        return Err(Error::invalid(format!("{flags:#x} is not a set of NONOROW_DRAW_* flags")));
    }
    let mut drawing = Drawing::new(puzzle);
    if flags & NONOROW_DRAW_WITHOUT_CLUES != 0 {
        drawing = drawing.without_clues();
    }
    if flags & NONOROW_DRAW_SYMBOLS != 0 {
        drawing = drawing.with_symbols();
    }
    if flags & NONOROW_DRAW_SAVED_GAME != 0 {
        drawing = puzzle.saved().into_iter().try_fold(drawing, Drawing::with_saved_game)?;
        drawing =
            puzzle.pencil_marks().into_iter().try_fold(drawing, Drawing::with_pencil_marks)?;
    }
    Ok(drawing)
}

/// Draws a puzzle with a solution or a grid of marks on it or, if `cell_count` is 0, blank.
///
/// `highlights` are cells to draw attention to, such as the ambiguous ones. `flags` is 0 or any of
/// NONOROW_DRAW_*. `style` is "text", "ansi" (text in a terminal's colours), "svg" or "png".
/// A drawing over NONOROW_MAX_FILE_BYTES fails with NONOROW_ERROR_LIMIT: see nonorow_drawing_save.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_puzzle_draw(
    puzzle: *const nonorow_puzzle,
    cells: *const u8,
    cell_count: usize,
    highlights: *const nonorow_cell,
    highlight_count: usize,
    flags: u32,
    style: *const c_char,
    drawing: *mut *mut nonorow_buffer,
    error: *mut *mut nonorow_error,
) -> i32 {
    guard(error, || {
        let buffer = OutHandle::new(drawing, "drawing")?;
        let puzzle = read_puzzle(puzzle)?;
        let mut drawing = drawing_of(puzzle, flags)?;
        if cell_count > 0 {
            drawing = drawing.with_marks(&read_marks(cells, cell_count, size(puzzle))?)?;
        }
        let highlights = read_places(highlights, highlight_count, "highlights")?;
        let drawing = drawing.with_highlights(highlights)?;
        buffer.give(drawing.render(text(style, "style")?.parse()?)?);
        Ok(())
    })
}

/// Draws the first solution or, without one, what was deduced, in a style of nonorow_puzzle_draw.
/// `puzzle` is the one that was solved.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_outcome_draw(
    outcome: *const nonorow_outcome,
    puzzle: *const nonorow_puzzle,
    style: *const c_char,
    drawing: *mut *mut nonorow_buffer,
    error: *mut *mut nonorow_error,
) -> i32 {
    guard(error, || {
        let buffer = OutHandle::new(drawing, "drawing")?;
        let outcome = &shared(outcome, "outcome")?.0.value;
        let blank = Drawing::new(read_puzzle(puzzle)?);
        let drawing = match (outcome.solutions.first(), &outcome.deduced) {
            (Some(solution), _) => blank.with_picture(solution)?,
            (None, Some(deduced)) => blank.with_marks(deduced)?,
            (None, None) => blank,
        };
        buffer.give(drawing.render(text(style, "style")?.parse()?)?);
        Ok(())
    })
}

/// Draws a board with its clues, in a style of nonorow_puzzle_draw. For a plain puzzle, "text"
/// shows a filled cell as *, a ruled-out one as . and an undecided one as a space.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_board_draw(
    board: *const nonorow_board,
    style: *const c_char,
    drawing: *mut *mut nonorow_buffer,
    error: *mut *mut nonorow_error,
) -> i32 {
    guard(error, || {
        let buffer = OutHandle::new(drawing, "drawing")?;
        let (puzzle, style) = (read_board(board)?.to_puzzle(), text(style, "style")?.parse()?);
        buffer.give(drawing_of(&puzzle, NONOROW_DRAW_SAVED_GAME)?.render(style)?);
        Ok(())
    })
}

/// Text from a file, such as a title, with its control codes spelled out: safe for a terminal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_text_printable(
    raw: *const c_char,
    safe: *mut *mut nonorow_buffer,
    error: *mut *mut nonorow_error,
) -> i32 {
    guard(error, || {
        OutHandle::new(safe, "safe")?.give(printable(text(raw, "raw")?));
        Ok(())
    })
}

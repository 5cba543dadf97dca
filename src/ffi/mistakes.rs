//! The marks that a player must take back.

use super::board::{nonorow_board, read_board};
use super::error::{guard, nonorow_error};
use super::options::{nonorow_options, read_options};
use super::pointers::{OutHandle, free};
use super::values::{lend_cells, nonorow_mark};
use super::view::{Viewed, lend};
use crate::puzzle::Mark;

/// The marks that a player must take back. It never changes.
pub struct nonorow_mistakes(Viewed<Vec<Mark>, nonorow_mistakes_view>);

/// The marks that a player must take back.
#[repr(C)]
pub struct nonorow_mistakes_view {
    /// Without these, some solution agrees with the board.
    pub cells: *const nonorow_mark,
    /// The length of `cells`: 0 if some solution agrees with the board as it is.
    pub cell_count: usize,
}

/// Finds the marks to take back. A mark is a mistake only if no solution agrees with the board.
///
/// Fails with NONOROW_ERROR_IMPOSSIBLE if the puzzle has no solution, and with
/// NONOROW_ERROR_STOPPED if a limit comes first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_board_mistakes(
    board: *const nonorow_board,
    options: *const nonorow_options,
    mistakes: *mut *mut nonorow_mistakes,
    error: *mut *mut nonorow_error,
) -> i32 {
    guard(error, || {
        let mistakes = OutHandle::new(mistakes, "mistakes")?;
        let marks = read_board(board)?.mistakes(&read_options(options))?;
        mistakes.give(nonorow_mistakes(Viewed::new(marks)));
        Ok(())
    })
}

/// The marks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_mistakes_get_view(
    mistakes: *const nonorow_mistakes,
) -> *const nonorow_mistakes_view {
    lend(
        mistakes,
        |mistakes| &mistakes.0,
        |marks, storage| nonorow_mistakes_view {
            cells: lend_cells(marks, storage),
            cell_count: marks.len(),
        },
    )
}

/// Frees mistakes and their view.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_mistakes_free(mistakes: *mut nonorow_mistakes) {
    free(mistakes);
}

//! The easiest next step for a player.

use std::ffi::c_char;

use super::board::{nonorow_board, read_board};
use super::error::{guard, nonorow_error};
use super::mistakes::{lend_cells, nonorow_mark};
use super::options::{nonorow_options, read_options};
use super::outcome::stop_number;
use super::pointers::{OutHandle, free};
use super::values::{lend_lines, nonorow_line};
use super::view::{Storage, Viewed, lend};
use crate::{Hint, HintKind, Stop, Technique};

/// A limit came before the hint.
pub const NONOROW_HINT_UNKNOWN: i32 = 0;
/// The hint's cells follow from the clues and the marks.
pub const NONOROW_HINT_DEDUCTION: i32 = 1;
/// No solution agrees with the board. The hint's cells are the marks to take back.
pub const NONOROW_HINT_MISTAKE: i32 = 2;
/// No undecided cell is forced. The hint's cell is one choice that leads to a solution.
pub const NONOROW_HINT_AMBIGUOUS: i32 = 3;
/// The board is won.
pub const NONOROW_HINT_DONE: i32 = 4;
/// The line that was asked for tells nothing new.
pub const NONOROW_HINT_STUCK: i32 = 5;
/// The first link of a chain. Its cell is the value that is tried.
pub const NONOROW_HINT_ASSUMPTION: i32 = 6;
/// The last link of a chain. Its line can no longer meet its clue.
pub const NONOROW_HINT_CONTRADICTION: i32 = 7;

/// The hint is not a deduction.
pub const NONOROW_TECHNIQUE_NONE: i32 = 0;
/// From one clue alone: its runs cover the cells when packed to either end.
pub const NONOROW_TECHNIQUE_OVERLAP: i32 = 1;
/// From one clue and what is known of its line.
pub const NONOROW_TECHNIQUE_LINE: i32 = 2;
/// Any other value makes some line impossible, by line logic.
pub const NONOROW_TECHNIQUE_PROBE: i32 = 3;
/// A revealed cell: a search shows that it has this value in every solution.
pub const NONOROW_TECHNIQUE_SEARCH: i32 = 4;

/// One step for a player. It never changes.
pub struct nonorow_hint(Viewed<Hint, nonorow_hint_view>);

/// One step for a player, as data and in words.
#[repr(C)]
pub struct nonorow_hint_view {
    /// A NONOROW_HINT_*.
    pub kind: i32,
    /// The kind as a word, such as "deduction".
    pub kind_name: *const c_char,
    /// A NONOROW_TECHNIQUE_*.
    pub technique: i32,
    /// The technique as a word, such as "overlap", or NULL.
    pub technique_name: *const c_char,
    /// The values to mark or, for a mistake, the marks to take back.
    pub cells: *const nonorow_mark,
    /// The length of `cells`.
    pub cell_count: usize,
    /// The line to look at, or NULL. For a probe or a mistake, one that cannot meet its clue.
    pub line: *const nonorow_line,
    /// The numbers of that line's clue that matter, as indexes into it.
    pub numbers: *const usize,
    /// The length of `numbers`.
    pub number_count: usize,
    /// A sentence for the player. It counts from 1.
    pub reason: *const c_char,
    /// Under NONOROW_HINT_UNKNOWN, the NONOROW_STOP_* that was reached.
    pub stopped_by: i32,
    /// The same as a word, or NULL.
    pub stopped_by_name: *const c_char,
}

fn view_of(hint: &Hint, storage: &mut Storage) -> nonorow_hint_view {
    nonorow_hint_view {
        kind: match hint.kind {
            HintKind::Unknown => NONOROW_HINT_UNKNOWN,
            HintKind::Deduction => NONOROW_HINT_DEDUCTION,
            HintKind::Mistake => NONOROW_HINT_MISTAKE,
            HintKind::Ambiguous => NONOROW_HINT_AMBIGUOUS,
            HintKind::Done => NONOROW_HINT_DONE,
            HintKind::Stuck => NONOROW_HINT_STUCK,
            HintKind::Assumption => NONOROW_HINT_ASSUMPTION,
            HintKind::Contradiction => NONOROW_HINT_CONTRADICTION,
        },
        kind_name: storage.text(hint.kind.name()),
        technique: match hint.technique {
            None => NONOROW_TECHNIQUE_NONE,
            Some(Technique::Overlap) => NONOROW_TECHNIQUE_OVERLAP,
            Some(Technique::Line) => NONOROW_TECHNIQUE_LINE,
            Some(Technique::Probe) => NONOROW_TECHNIQUE_PROBE,
            Some(Technique::Search) => NONOROW_TECHNIQUE_SEARCH,
        },
        technique_name: storage.optional_text(hint.technique.map(Technique::name)),
        cells: lend_cells(&hint.cells, storage),
        cell_count: hint.cells.len(),
        line: lend_lines(hint.line.as_slice(), storage),
        numbers: storage.array(hint.numbers.clone()),
        number_count: hint.numbers.len(),
        reason: storage.text(&hint.reason),
        stopped_by: stop_number(hint.stopped_by),
        stopped_by_name: storage.optional_text(hint.stopped_by.map(Stop::name)),
    }
}

/// The easiest next step, with mistakes first. Reaching a limit gives NONOROW_HINT_UNKNOWN.
/// Fails with NONOROW_ERROR_IMPOSSIBLE if the puzzle has no solution.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_board_hint(
    board: *const nonorow_board,
    options: *const nonorow_options,
    hint: *mut *mut nonorow_hint,
    error: *mut *mut nonorow_error,
) -> i32 {
    guard(error, || {
        let hint = OutHandle::new(hint, "hint")?;
        hint.give(nonorow_hint(Viewed::new(read_board(board)?.hint(&read_options(options))?)));
        Ok(())
    })
}

/// The kind, the cells, the sentence and the rest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_hint_get_view(
    hint: *const nonorow_hint,
) -> *const nonorow_hint_view {
    lend(hint, |hint| &hint.0, view_of)
}

/// Frees a hint and its view.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_hint_free(hint: *mut nonorow_hint) {
    free(hint);
}

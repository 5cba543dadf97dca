//! Single changes for an author to choose from.

use std::ffi::c_char;

use super::error::{guard, nonorow_error};
use super::options::{nonorow_options, read_options};
use super::outcome::stop_number;
use super::pointers::{OutHandle, free, shared};
use super::puzzle::{derive, nonorow_puzzle, read_puzzle};
use super::repair::{nonorow_change, read_rules};
use super::values::nonorow_cell;
use super::view::{Storage, Viewed, lend};
use crate::author::{Change, Suggestions};
use crate::solve::Stop;

/// Single changes for an author to choose from. It never changes.
pub struct nonorow_suggestions(Viewed<Suggestions, nonorow_suggestions_view>);

/// One change that makes a puzzle less ambiguous.
#[repr(C)]
pub struct nonorow_suggestion {
    /// What nonorow_puzzle_apply_change takes.
    pub change: nonorow_change,
    /// By how many it lessens the ambiguous cells.
    pub removes: usize,
    /// How many are left. At 0, this change alone meets the goal.
    pub remaining: usize,
    /// Whether it breaks a line or leaves a lone cell.
    pub harms_picture: i32,
}

/// How ambiguous a puzzle is, and what would lessen that.
#[repr(C)]
pub struct nonorow_suggestions_view {
    /// The number of cells that differ between solutions or, for the goal "line", that line logic
    /// leaves open.
    pub ambiguous: usize,
    /// The best first.
    pub changes: *const nonorow_suggestion,
    /// The length of `changes`.
    pub change_count: usize,
    /// The NONOROW_STOP_* that ended the search for better ones. The counts are still exact.
    pub stopped_by: i32,
    /// The same as a word, or NULL.
    pub stopped_by_name: *const c_char,
}

fn view_of(suggestions: &Suggestions, storage: &mut Storage) -> nonorow_suggestions_view {
    let changes = suggestions.changes.iter().map(|suggestion| nonorow_suggestion {
        change: suggestion.change.into(),
        removes: suggestion.removes,
        remaining: suggestion.remaining,
        harms_picture: suggestion.harms_picture.into(),
    });
    nonorow_suggestions_view {
        ambiguous: suggestions.ambiguous,
        changes: storage.array(changes.collect()),
        change_count: suggestions.changes.len(),
        stopped_by: stop_number(suggestions.stopped_by),
        stopped_by_name: storage.optional_text(suggestions.stopped_by.map(Stop::name)),
    }
}

/// Ranks at most `count` single changes. The other inputs, and the errors, are those of
/// nonorow_puzzle_repair_with.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_puzzle_suggest_changes(
    puzzle: *const nonorow_puzzle,
    goal: *const c_char,
    method: *const c_char,
    locked: *const nonorow_cell,
    locked_count: usize,
    count: usize,
    options: *const nonorow_options,
    suggestions: *mut *mut nonorow_suggestions,
    error: *mut *mut nonorow_error,
) -> i32 {
    guard(error, || {
        let suggestions = OutHandle::new(suggestions, "suggestions")?;
        let rules = read_rules(goal, method, locked, locked_count)?;
        let found = read_puzzle(puzzle)?.suggest_changes(&rules, count, &read_options(options))?;
        suggestions.give(nonorow_suggestions(Viewed::new(found)));
        Ok(())
    })
}

/// The ambiguity and the changes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_suggestions_get_view(
    suggestions: *const nonorow_suggestions,
) -> *const nonorow_suggestions_view {
    lend(suggestions, |suggestions| &suggestions.0, view_of)
}

/// Frees suggestions and their view.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_suggestions_free(suggestions: *mut nonorow_suggestions) {
    free(suggestions);
}

/// A copy with one change made to the picture that a repair would start from, and so to the clues.
/// It fails as nonorow_puzzle_repair does if there is no such picture.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_puzzle_apply_change(
    puzzle: *const nonorow_puzzle,
    change: *const nonorow_change,
    options: *const nonorow_options,
    copy: *mut *mut nonorow_puzzle,
    error: *mut *mut nonorow_error,
) -> i32 {
    derive(puzzle, copy, error, |puzzle| {
        let &nonorow_change { row, column, before, after } = shared(change, "change")?;
        puzzle.apply_change(Change::new(row, column, before, after), &read_options(options))
    })
}

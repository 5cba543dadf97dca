//! Making a puzzle unique.

use std::ffi::c_char;

use super::error::{guard, nonorow_error};
use super::options::{nonorow_options, read_options};
use super::outcome::stop_number;
use super::pointers::{OutHandle, free, text};
use super::puzzle::{nonorow_puzzle, read_puzzle};
use super::values::{lend_lines, nonorow_cell, nonorow_line, read_places};
use super::view::{Storage, Viewed, lend};
use crate::author::{Change, Repair, RepairRules};
use crate::error::Result;
use crate::solve::Stop;

/// The result of a repair, or of importing an image. It never changes.
pub struct nonorow_repair(Viewed<Repair, nonorow_repair_view>);

impl From<Repair> for nonorow_repair {
    fn from(repair: Repair) -> Self {
        Self(Viewed::new(repair))
    }
}

/// A cell that a repair repainted or, if `before` equals `after`, made a given.
#[repr(C)]
pub struct nonorow_change {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub column: usize,
    /// A palette index.
    pub before: u8,
    /// A palette index.
    pub after: u8,
}

impl From<Change> for nonorow_change {
    fn from(Change { row, column, before, after }: Change) -> Self {
        Self { row, column, before, after }
    }
}

/// A repaired puzzle, and how it differs.
#[repr(C)]
pub struct nonorow_repair_view {
    /// To keep it after the repair is freed, use nonorow_puzzle_clone.
    pub puzzle: *const nonorow_puzzle,
    /// The cells that changed.
    pub changes: *const nonorow_change,
    /// The length of `changes`.
    pub change_count: usize,
    /// The lines whose clues changed.
    pub changed_clues: *const nonorow_line,
    /// The length of `changed_clues`.
    pub changed_clue_count: usize,
    /// The NONOROW_STOP_* that ended the search for fewer changes. The puzzle is good all the same.
    pub stopped_by: i32,
    /// The same as a word, or NULL.
    pub stopped_by_name: *const c_char,
}

fn view_of(repair: &Repair, storage: &mut Storage) -> nonorow_repair_view {
    nonorow_repair_view {
        puzzle: storage.array(vec![nonorow_puzzle::from(repair.puzzle.clone())]),
        changes: storage.array(repair.changes.iter().copied().map(nonorow_change::from).collect()),
        change_count: repair.changes.len(),
        changed_clues: lend_lines(&repair.changed_clues, storage),
        changed_clue_count: repair.changed_clues.len(),
        stopped_by: stop_number(repair.stopped_by),
        stopped_by_name: storage.optional_text(repair.stopped_by.map(Stop::name)),
    }
}

pub unsafe fn read_rules(
    goal: *const c_char,
    method: *const c_char,
    locked: *const nonorow_cell,
    locked_count: usize,
) -> Result<RepairRules> {
    let rules = RepairRules::new(text(goal, "goal")?.parse()?, text(method, "method")?.parse()?);
    Ok(rules.with_locked(read_places(locked, locked_count, "locked")?))
}

/// Changes as little as it can find to reach `goal`: "unique", or "line" for solvable by line
/// logic. `method` is "picture" to repaint cells, or "givens" to give cells from the start.
///
/// Fails with NONOROW_ERROR_IMPOSSIBLE if there is neither a stored picture nor a solution to
/// start from, and with NONOROW_ERROR_STOPPED if a limit comes before any repair.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_puzzle_repair(
    puzzle: *const nonorow_puzzle,
    goal: *const c_char,
    method: *const c_char,
    options: *const nonorow_options,
    repair: *mut *mut nonorow_repair,
    error: *mut *mut nonorow_error,
) -> i32 {
    nonorow_puzzle_repair_with(puzzle, goal, method, std::ptr::null(), 0, options, repair, error)
}

/// As nonorow_puzzle_repair, with `locked` cells that are neither repainted nor given. It also
/// fails with NONOROW_ERROR_IMPOSSIBLE if it finds no repair that spares them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_puzzle_repair_with(
    puzzle: *const nonorow_puzzle,
    goal: *const c_char,
    method: *const c_char,
    locked: *const nonorow_cell,
    locked_count: usize,
    options: *const nonorow_options,
    repair: *mut *mut nonorow_repair,
    error: *mut *mut nonorow_error,
) -> i32 {
    guard(error, || {
        let repair = OutHandle::new(repair, "repair")?;
        let rules = read_rules(goal, method, locked, locked_count)?;
        repair.give(read_puzzle(puzzle)?.repair_with(&rules, &read_options(options))?);
        Ok(())
    })
}

/// The puzzle and the changes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_repair_get_view(
    repair: *const nonorow_repair,
) -> *const nonorow_repair_view {
    lend(repair, |repair| &repair.0, view_of)
}

/// Frees a repair, its view and its puzzle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_repair_free(repair: *mut nonorow_repair) {
    free(repair);
}

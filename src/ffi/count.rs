//! The number of solutions.

use std::ffi::c_char;

use super::error::{guard, nonorow_error};
use super::options::{nonorow_options, read_options};
use super::outcome::stop_number;
use super::pointers::{OutHandle, free};
use super::puzzle::{nonorow_puzzle, read_puzzle};
use super::view::{Storage, Viewed, lend};
use crate::solve::{Count, Stop};

/// The result of counting. It never changes.
pub struct nonorow_count(Viewed<Count, nonorow_count_view>);

/// How many solutions a puzzle has.
#[repr(C)]
pub struct nonorow_count_view {
    /// In decimal digits, since it may pass any integer type.
    pub count: *const c_char,
    /// Whether that is all of them. Otherwise it is a lower bound.
    pub exact: i32,
    /// The NONOROW_STOP_* that left it a lower bound.
    pub stopped_by: i32,
    /// The same as a word, or NULL.
    pub stopped_by_name: *const c_char,
    /// The work counted on the calling thread.
    pub work: u64,
    /// The time taken.
    pub seconds: f64,
}

fn view_of(count: &Count, storage: &mut Storage) -> nonorow_count_view {
    nonorow_count_view {
        count: storage.text(&count.count.to_string()),
        exact: count.exact.into(),
        stopped_by: stop_number(count.stopped_by),
        stopped_by_name: storage.optional_text(count.stopped_by.map(Stop::name)),
        work: count.work,
        seconds: count.elapsed.as_secs_f64(),
    }
}

/// Counts the solutions without keeping them. Reaching a limit is not an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_puzzle_count(
    puzzle: *const nonorow_puzzle,
    options: *const nonorow_options,
    count: *mut *mut nonorow_count,
    error: *mut *mut nonorow_error,
) -> i32 {
    guard(error, || {
        let count = OutHandle::new(count, "count")?;
        count.give(nonorow_count(Viewed::new(read_puzzle(puzzle)?.count(&read_options(options)))));
        Ok(())
    })
}

/// The number, and whether it is exact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_count_get_view(
    count: *const nonorow_count,
) -> *const nonorow_count_view {
    lend(count, |count| &count.0, view_of)
}

/// Frees a count and its view.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_count_free(count: *mut nonorow_count) {
    free(count);
}

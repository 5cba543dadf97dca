//! All the puzzles of a file.

use std::ffi::{c_char, c_void};

use super::error::{guard, nonorow_error};
use super::pointers::{OutHandle, bytes, choice, file_path, free, optional_text};
use super::puzzle::nonorow_puzzle;
use super::view::{Viewed, lend};
use crate::{Puzzle, load_all, parse_all};

/// All the puzzles of a file. It never changes.
pub struct nonorow_list(Viewed<Vec<nonorow_puzzle>, nonorow_list_view>);

impl From<Vec<Puzzle>> for nonorow_list {
    fn from(puzzles: Vec<Puzzle>) -> Self {
        Self(Viewed::new(puzzles.into_iter().map(nonorow_puzzle::from).collect()))
    }
}

/// All the puzzles of a file.
#[repr(C)]
pub struct nonorow_list_view {
    /// In the file's order. To keep one after the list is freed, use nonorow_puzzle_clone.
    pub puzzles: *const *const nonorow_puzzle,
    /// The length of `puzzles`: at least 1.
    pub puzzle_count: usize,
}

/// As nonorow_puzzle_load, for every puzzle in the file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_puzzle_load_all(
    path: *const c_char,
    format: *const c_char,
    list: *mut *mut nonorow_list,
    error: *mut *mut nonorow_error,
) -> i32 {
    guard(error, || {
        OutHandle::new(list, "list")?.give(load_all(file_path(path)?, choice(format, "format")?)?);
        Ok(())
    })
}

/// As nonorow_puzzle_parse, for every puzzle in the data.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_puzzle_parse_all(
    data: *const c_void,
    size: usize,
    name: *const c_char,
    format: *const c_char,
    list: *mut *mut nonorow_list,
    error: *mut *mut nonorow_error,
) -> i32 {
    guard(error, || {
        let list = OutHandle::new(list, "list")?;
        let (name, format) = (optional_text(name, "name")?, choice(format, "format")?);
        list.give(parse_all(bytes(data, size)?, name, format)?);
        Ok(())
    })
}

/// The puzzles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_list_get_view(
    list: *const nonorow_list,
) -> *const nonorow_list_view {
    lend(
        list,
        |list| &list.0,
        |puzzles, storage| nonorow_list_view {
            puzzles: storage.array(puzzles.iter().map(std::ptr::from_ref).collect()),
            puzzle_count: puzzles.len(),
        },
    )
}

/// Frees a list, its view and its puzzles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_list_free(list: *mut nonorow_list) {
    free(list);
}

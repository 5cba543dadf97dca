//! Reading puzzles from files and from memory.

use std::ffi::{c_char, c_void};

use super::error::{guard, nonorow_error};
use super::pointers::{OutHandle, bytes, choice, file_path, optional_text};
use super::puzzle::nonorow_puzzle;
use crate::format::{load, parse};

/// As an index: the file must hold just one puzzle.
pub const NONOROW_ONLY_PUZZLE: usize = u64::MAX as usize;

pub fn wanted(index: usize) -> Option<usize> {
    (index != NONOROW_ONLY_PUZZLE).then_some(index)
}

/// Reads the puzzle at `index` of a file, or its NONOROW_ONLY_PUZZLE.
///
/// `format` is a name from nonorow_format_list. If it is NULL, the content decides, and the suffix
/// breaks ties. When no such file exists, `path` may be a Pattern game ID or a puzz.link address.
/// Fails with NONOROW_ERROR_IO, _PARSE, _UNSUPPORTED or _LIMIT for a file that cannot be read.
/// What had to be assumed is in the `warnings` of the puzzle's view.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_puzzle_load(
    path: *const c_char,
    format: *const c_char,
    index: usize,
    puzzle: *mut *mut nonorow_puzzle,
    error: *mut *mut nonorow_error,
) -> i32 {
    guard(error, || {
        let puzzle = OutHandle::new(puzzle, "puzzle")?;
        puzzle.give(load(file_path(path)?, choice(format, "format")?, wanted(index))?);
        Ok(())
    })
}

/// As nonorow_puzzle_load, from `size` bytes in memory. `name` may be NULL; otherwise it appears
/// in errors, and its suffix breaks ties.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_puzzle_parse(
    data: *const c_void,
    size: usize,
    name: *const c_char,
    format: *const c_char,
    index: usize,
    puzzle: *mut *mut nonorow_puzzle,
    error: *mut *mut nonorow_error,
) -> i32 {
    guard(error, || {
        let puzzle = OutHandle::new(puzzle, "puzzle")?;
        let (name, format) = (optional_text(name, "name")?, choice(format, "format")?);
        puzzle.give(parse(bytes(data, size)?, name, format, wanted(index))?);
        Ok(())
    })
}

//! Making puzzles. They never change: each `with` call gives a new one.

use std::ffi::{c_char, c_void};
use std::ptr;

use super::error::{guard, nonorow_error};
use super::pointers::{Out, OutHandle, array, bytes, copy_out, free, optional, shared, text};
use super::puzzle_view::{nonorow_puzzle_view, view_of};
use super::values::{
    line_id, nonorow_clue, nonorow_clue_number, nonorow_color, read_marks, read_palette,
    read_picture,
};
use super::view::{Viewed, lend};
use crate::error::Result;
use crate::puzzle::limits::{MAX_FILE_BYTES, MAX_SIDE};
use crate::puzzle::{Puzzle, Run, SavedGame};

/// The most puzzles that one call takes.
pub const NONOROW_MAX_PUZZLES: usize = 16777216;

/// Clues, a palette, and whatever else a file says about them. It never changes.
pub struct nonorow_puzzle(pub(super) Viewed<Puzzle, nonorow_puzzle_view>);

impl From<Puzzle> for nonorow_puzzle {
    fn from(puzzle: Puzzle) -> Self {
        Self(Viewed::new(puzzle))
    }
}

pub unsafe fn read_puzzle<'a>(puzzle: *const nonorow_puzzle) -> Result<&'a Puzzle> {
    Ok(&shared(puzzle, "puzzle")?.0.value)
}

pub unsafe fn read_puzzles(
    puzzles: *const *const nonorow_puzzle,
    puzzle_count: usize,
) -> Result<Vec<Puzzle>> {
    let handles = array(puzzles, puzzle_count, NONOROW_MAX_PUZZLES, "puzzles")?;
    handles.iter().map(|&puzzle| read_puzzle(puzzle).cloned()).collect()
}

pub fn size(puzzle: &Puzzle) -> (usize, usize) {
    (puzzle.width(), puzzle.height())
}

unsafe fn read_clues(
    clues: *const nonorow_clue,
    count: usize,
    name: &str,
) -> Result<Vec<Vec<Run>>> {
    array(clues, count, MAX_SIDE, name)?.iter().map(|clue| clue.runs()).collect()
}

/// The body of an export that gives a changed copy of a puzzle.
pub unsafe fn derive(
    puzzle: *const nonorow_puzzle,
    copy: *mut *mut nonorow_puzzle,
    error: *mut *mut nonorow_error,
    change: impl Fn(Puzzle) -> Result<Puzzle>,
) -> i32 {
    guard(error, || {
        OutHandle::new(copy, "copy")?.give(change(read_puzzle(puzzle)?.clone())?);
        Ok(())
    })
}

/// A puzzle from `height` row clues and `width` column clues.
///
/// The palette has the background first. With a `color_count` of 0, it is black on white, then as
/// many distinct colours as the clues use. Clues that cannot be met still make a puzzle: its
/// verdict is NONOROW_VERDICT_NONE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_puzzle_new(
    rows: *const nonorow_clue,
    height: usize,
    columns: *const nonorow_clue,
    width: usize,
    palette: *const nonorow_color,
    color_count: usize,
    puzzle: *mut *mut nonorow_puzzle,
    error: *mut *mut nonorow_error,
) -> i32 {
    guard(error, || {
        let puzzle = OutHandle::new(puzzle, "puzzle")?;
        let rows = read_clues(rows, height, "rows")?;
        let columns = read_clues(columns, width, "columns")?;
        let runs =
            rows.iter().chain(&columns).flatten().filter(|run| run.length > 0 && !run.is_missing());
        let palette = read_palette(palette, color_count, runs.map(|run| run.color))?;
        puzzle.give(Puzzle::new(&rows, &columns, palette)?);
        Ok(())
    })
}

/// The puzzle whose clues describe a picture, which it keeps as its goal.
///
/// `cell_count` must be width * height. The palette is as in nonorow_puzzle_new.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_puzzle_from_picture(
    cells: *const u8,
    cell_count: usize,
    width: usize,
    height: usize,
    palette: *const nonorow_color,
    color_count: usize,
    puzzle: *mut *mut nonorow_puzzle,
    error: *mut *mut nonorow_error,
) -> i32 {
    guard(error, || {
        let puzzle = OutHandle::new(puzzle, "puzzle")?;
        let picture = read_picture(cells, cell_count, (width, height))?;
        let palette = read_palette(palette, color_count, picture.cells().iter().copied())?;
        puzzle.give(Puzzle::from_picture(picture, palette)?);
        Ok(())
    })
}

/// A copy of your own, such as of a puzzle that was only lent. The clues are shared, not copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_puzzle_clone(
    puzzle: *const nonorow_puzzle,
    copy: *mut *mut nonorow_puzzle,
    error: *mut *mut nonorow_error,
) -> i32 {
    derive(puzzle, copy, error, Ok)
}

/// A copy whose given cells are this grid of marks. They bind the solver.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_puzzle_with_givens(
    puzzle: *const nonorow_puzzle,
    cells: *const u8,
    cell_count: usize,
    copy: *mut *mut nonorow_puzzle,
    error: *mut *mut nonorow_error,
) -> i32 {
    derive(puzzle, copy, error, |puzzle| {
        let givens = read_marks(cells, cell_count, size(&puzzle))?;
        puzzle.with_givens(givens)
    })
}

/// A copy that stores this picture. It need not meet the clues, and nothing is judged by it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_puzzle_with_goal(
    puzzle: *const nonorow_puzzle,
    cells: *const u8,
    cell_count: usize,
    copy: *mut *mut nonorow_puzzle,
    error: *mut *mut nonorow_error,
) -> i32 {
    derive(puzzle, copy, error, |puzzle| {
        let goal = read_picture(cells, cell_count, size(&puzzle))?;
        puzzle.with_goal(goal)
    })
}

/// As nonorow_puzzle_with_goal, for saving a solved puzzle: a picture that is not a solution is
/// an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_puzzle_with_solution(
    puzzle: *const nonorow_puzzle,
    cells: *const u8,
    cell_count: usize,
    copy: *mut *mut nonorow_puzzle,
    error: *mut *mut nonorow_error,
) -> i32 {
    derive(puzzle, copy, error, |puzzle| {
        let solution = read_picture(cells, cell_count, size(&puzzle))?;
        puzzle.with_solution(solution)
    })
}

/// A copy with the whole clues that a solution shows. Any other picture is an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_puzzle_filled_from(
    puzzle: *const nonorow_puzzle,
    cells: *const u8,
    cell_count: usize,
    copy: *mut *mut nonorow_puzzle,
    error: *mut *mut nonorow_error,
) -> i32 {
    derive(puzzle, copy, error, |puzzle| {
        puzzle.filled_from(&read_picture(cells, cell_count, size(&puzzle))?)
    })
}

/// A copy with a game in progress: a grid of marks, and the clue numbers crossed off by hand.
/// They never bind the solver. The game has no pencil marks and no history.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_puzzle_with_saved(
    puzzle: *const nonorow_puzzle,
    cells: *const u8,
    cell_count: usize,
    crossed_off: *const nonorow_clue_number,
    crossed_off_count: usize,
    copy: *mut *mut nonorow_puzzle,
    error: *mut *mut nonorow_error,
) -> i32 {
    derive(puzzle, copy, error, |puzzle| {
        let marks = read_marks(cells, cell_count, size(&puzzle))?;
        let numbers = array(crossed_off, crossed_off_count, MAX_FILE_BYTES, "crossed_off")?.iter();
        let numbers = numbers.map(|at| Ok((line_id(at.line.axis, at.line.index)?, at.number)));
        puzzle.with_saved(SavedGame { marks, crossed_off: numbers.collect::<Result<_>>()? })
    })
}

/// A copy with `value` under `key` in its metadata. Files know the keys "title", "author",
/// "copyright", "license", "description", "notes", "source" and "id".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_puzzle_with_metadata(
    puzzle: *const nonorow_puzzle,
    key: *const c_char,
    value: *const c_char,
    copy: *mut *mut nonorow_puzzle,
    error: *mut *mut nonorow_error,
) -> i32 {
    derive(puzzle, copy, error, |puzzle| {
        let mut metadata = puzzle.metadata().clone();
        metadata.set(text(key, "key")?, text(value, "value")?);
        Ok(puzzle.with_metadata(metadata))
    })
}

/// A copy with its rows and columns swapped, in the clues and in every grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_puzzle_transposed(
    puzzle: *const nonorow_puzzle,
    copy: *mut *mut nonorow_puzzle,
    error: *mut *mut nonorow_error,
) -> i32 {
    derive(puzzle, copy, error, |puzzle| Ok(puzzle.transposed()))
}

/// Whether a picture of the puzzle's size meets every clue and keeps every given cell.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_puzzle_is_solution(
    puzzle: *const nonorow_puzzle,
    cells: *const u8,
    cell_count: usize,
    is_solution: *mut i32,
    error: *mut *mut nonorow_error,
) -> i32 {
    guard(error, || {
        let puzzle = read_puzzle(puzzle)?;
        let picture = read_picture(cells, cell_count, size(puzzle))?;
        Out::new(is_solution, "is_solution")?.set(puzzle.is_solution(&picture).into());
        Ok(())
    })
}

/// Reads an answer for nonorow_puzzle_is_solution into `cells`, which has room for the whole grid.
///
/// It takes rows such as "#.#", "1 0 1" or "[1, 0, 1]", and our own text drawing, amid any other
/// text. Fails with NONOROW_ERROR_PARSE unless there is exactly one grid of the puzzle's size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_puzzle_parse_picture(
    puzzle: *const nonorow_puzzle,
    data: *const c_void,
    size: usize,
    cells: *mut u8,
    capacity: usize,
    error: *mut *mut nonorow_error,
) -> i32 {
    guard(error, || {
        let picture = read_puzzle(puzzle)?.parse_picture(bytes(data, size)?)?;
        copy_out(picture.cells(), cells, capacity, ptr::null_mut())
    })
}

/// Whether two puzzles agree in everything: clues, palette, grids and metadata.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_puzzle_equals(
    puzzle: *const nonorow_puzzle,
    other: *const nonorow_puzzle,
    equal: *mut i32,
    error: *mut *mut nonorow_error,
) -> i32 {
    guard(error, || {
        let same = *read_puzzle(puzzle)? == shared(other, "other")?.0.value;
        Out::new(equal, "equal")?.set(same.into());
        Ok(())
    })
}

/// The size, clues, palette, grids and metadata. Only the first call on a puzzle does any work.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_puzzle_get_view(
    puzzle: *const nonorow_puzzle,
) -> *const nonorow_puzzle_view {
    lend(puzzle, |puzzle| &puzzle.0, view_of)
}

/// The text under one `key` of the metadata, such as "title", or NULL if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_puzzle_get_metadata(
    puzzle: *const nonorow_puzzle,
    key: *const c_char,
) -> *const c_char {
    let find = || {
        let (key, metadata) = (text(key, "key").ok()?, read_puzzle(puzzle).ok()?.metadata());
        let index = metadata.iter().position(|(other, _)| other == key)?;
        let view = optional(nonorow_puzzle_get_view(puzzle))?;
        Some(optional(view.metadata.wrapping_add(index))?.value)
    };
    find().unwrap_or(std::ptr::null())
}

/// Frees a puzzle and its view.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_puzzle_free(puzzle: *mut nonorow_puzzle) {
    free(puzzle);
}

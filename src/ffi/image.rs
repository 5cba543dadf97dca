//! From an ordinary image to a puzzle.

use std::ffi::{c_char, c_void};

use super::error::{guard, nonorow_error, update};
use super::options::{nonorow_options, read_options};
use super::pointers::{OutHandle, array, bytes, free, optional, text};
use super::puzzle::nonorow_puzzle;
use super::repair::nonorow_repair;
use super::values::unpacked;
use crate::author::Repair;
use crate::error::Result;
use crate::image::{ImageImport, ImportGoal, Imported, import_image};
use crate::puzzle::limits::{MAX_COLORS, MAX_FILE_BYTES};

/// How an image becomes a puzzle. Its numbers are checked by nonorow_image_import_run.
#[derive(Default)]
pub struct nonorow_image_import(ImageImport);

unsafe fn set(
    settings: *mut nonorow_image_import,
    error: *mut *mut nonorow_error,
    change: impl Fn(ImageImport) -> Result<ImageImport>,
) -> i32 {
    update((settings, "settings"), |settings| &mut settings.0, error, change)
}

/// Makes a puzzle of a PNG, JPEG, GIF, BMP or WebP image in memory, without its margins, and with
/// the reduced image as its goal. It is unique, unless each pixel is a cell: then no cell is
/// changed, and several solutions get a warning. For limits, use nonorow_image_import_run.
///
/// A `width` or `height` of 0 follows the subject's proportions; with both 0, a size is chosen.
/// `colors` is the most colours beside the background; 1 is black on white.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_puzzle_import_image(
    data: *const c_void,
    size: usize,
    width: usize,
    height: usize,
    colors: usize,
    puzzle: *mut *mut nonorow_puzzle,
    error: *mut *mut nonorow_error,
) -> i32 {
    guard(error, || {
        let puzzle = OutHandle::new(puzzle, "puzzle")?;
        puzzle.give(import_image(bytes(data, size)?, (width, height), colors)?);
        Ok(())
    })
}

/// The defaults: a plain puzzle of the image without its margins, at a size that is chosen, and
/// unique as in nonorow_puzzle_import_image.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_image_import_new(
    settings: *mut *mut nonorow_image_import,
    error: *mut *mut nonorow_error,
) -> i32 {
    guard(error, || {
        OutHandle::new(settings, "settings")?.give(nonorow_image_import::default());
        Ok(())
    })
}

/// Sets the size in cells, as in nonorow_puzzle_import_image.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_image_import_set_size(
    settings: *mut nonorow_image_import,
    width: usize,
    height: usize,
    error: *mut *mut nonorow_error,
) -> i32 {
    set(settings, error, |settings| Ok(settings.with_size(width, height)))
}

/// Gives enlarged pixel art a cell for each of its own pixels.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_image_import_set_auto_size(
    settings: *mut nonorow_image_import,
    error: *mut *mut nonorow_error,
) -> i32 {
    set(settings, error, |settings| Ok(settings.with_auto_size()))
}

/// Uses at most `count` colours beside the background.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_image_import_set_colors(
    settings: *mut nonorow_image_import,
    count: usize,
    error: *mut *mut nonorow_error,
) -> i32 {
    set(settings, error, |settings| Ok(settings.with_colors(count)))
}

/// Uses just these colours, each 0xRRGGBB, on white.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_image_import_set_palette(
    settings: *mut nonorow_image_import,
    inks: *const u32,
    ink_count: usize,
    error: *mut *mut nonorow_error,
) -> i32 {
    set(settings, error, |settings| {
        let inks = array(inks, ink_count, MAX_COLORS, "inks")?.iter().copied().map(unpacked);
        Ok(settings.with_palette(&inks.collect::<Result<Vec<_>>>()?))
    })
}

/// In a plain puzzle, fills just what is no brighter than this, where white is 255.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_image_import_set_threshold(
    settings: *mut nonorow_image_import,
    brightness: u8,
    error: *mut *mut nonorow_error,
) -> i32 {
    set(settings, error, |settings| Ok(settings.with_threshold(brightness)))
}

/// In a plain puzzle, whether to swap the filled and the blank cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_image_import_set_invert(
    settings: *mut nonorow_image_import,
    inverts: i32,
    error: *mut *mut nonorow_error,
) -> i32 {
    set(settings, error, |settings| Ok(settings.with_invert(inverts != 0)))
}

/// In a plain puzzle, whether to fill the whole subject and all that it encloses.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_image_import_set_silhouette(
    settings: *mut nonorow_image_import,
    is_silhouette: i32,
    error: *mut *mut nonorow_error,
) -> i32 {
    set(settings, error, |settings| Ok(settings.with_silhouette(is_silhouette != 0)))
}

/// Uses only this part, in pixels of the upright image.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_image_import_set_crop(
    settings: *mut nonorow_image_import,
    left: usize,
    top: usize,
    width: usize,
    height: usize,
    error: *mut *mut nonorow_error,
) -> i32 {
    set(settings, error, |settings| Ok(settings.with_crop(left, top, width, height)))
}

/// Whether to trim the margins around the subject, as is the default.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_image_import_set_trim(
    settings: *mut nonorow_image_import,
    trims: i32,
    error: *mut *mut nonorow_error,
) -> i32 {
    set(settings, error, |settings| Ok(settings.with_trim(trims != 0)))
}

/// Repairs the picture until it is "unique" or solvable by "line" logic, first where the image is
/// least sure. "none" changes no cell.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_image_import_set_goal(
    settings: *mut nonorow_image_import,
    goal: *const c_char,
    error: *mut *mut nonorow_error,
) -> i32 {
    set(settings, error, |settings| {
        Ok(settings.with_goal(text(goal, "goal")?.parse::<ImportGoal>()?))
    })
}

/// Asks for a puzzle of this level, from 1 to 5, that line logic solves. Unless a size is set, the
/// level picks one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_image_import_set_level(
    settings: *mut nonorow_image_import,
    level: u8,
    error: *mut *mut nonorow_error,
) -> i32 {
    set(settings, error, |settings| Ok(settings.with_level(level)))
}

/// Makes the puzzle of an image in memory. NULL `settings` are the defaults.
///
/// *imported has the puzzle and the cells that were changed; it lists no changed clues. Fails
/// with NONOROW_ERROR_IMPOSSIBLE if the level is out of reach, and with NONOROW_ERROR_STOPPED if a
/// limit comes before a puzzle that meets the goal and the level.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_image_import_run(
    settings: *const nonorow_image_import,
    data: *const c_void,
    size: usize,
    options: *const nonorow_options,
    imported: *mut *mut nonorow_repair,
    error: *mut *mut nonorow_error,
) -> i32 {
    run(settings, imported, error, |settings| {
        settings.run(bytes(data, size)?, &read_options(options))
    })
}

/// As nonorow_image_import_run, for `width` by `height` pixels, row by row and without padding.
/// Their `size` in bytes tells whether each is grey, grey and alpha, RGB or RGBA.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_image_import_run_pixels(
    settings: *const nonorow_image_import,
    pixels: *const c_void,
    size: usize,
    width: usize,
    height: usize,
    options: *const nonorow_options,
    imported: *mut *mut nonorow_repair,
    error: *mut *mut nonorow_error,
) -> i32 {
    run(settings, imported, error, |settings| {
        let pixels = array(pixels.cast(), size, MAX_FILE_BYTES, "pixels")?;
        settings.run_pixels(pixels, width, height, &read_options(options))
    })
}

unsafe fn run(
    settings: *const nonorow_image_import,
    imported: *mut *mut nonorow_repair,
    error: *mut *mut nonorow_error,
    import: impl Fn(ImageImport) -> Result<Imported>,
) -> i32 {
    guard(error, || {
        let imported = OutHandle::new(imported, "imported")?;
        let settings = optional(settings).map(|settings| settings.0.clone()).unwrap_or_default();
        let Imported { puzzle, changes, stopped_by } = import(settings)?;
        imported.give(Repair { puzzle, changes, changed_clues: Vec::new(), stopped_by });
        Ok(())
    })
}

/// Frees the settings.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_image_import_free(settings: *mut nonorow_image_import) {
    free(settings);
}

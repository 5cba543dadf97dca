//! Making new puzzles.

use std::ffi::c_char;

use super::error::{guard, nonorow_error, update};
use super::list::nonorow_list;
use super::options::{nonorow_options, read_options};
use super::pointers::{OutHandle, exclusive, free, shared, text};
use super::puzzle::{nonorow_puzzle, read_puzzles};
use crate::author::{Generator, Recipe};
use crate::error::Result;
use crate::puzzle::Puzzle;

/// What to generate. Its numbers are checked by nonorow_puzzle_generate_pack.
pub struct nonorow_recipe(Recipe);

/// Makes the puzzles of a pack one at a time. One thread may use it at a time.
pub struct nonorow_generator(Generator);

unsafe fn set(
    recipe: *mut nonorow_recipe,
    error: *mut *mut nonorow_error,
    change: impl Fn(Recipe) -> Result<Recipe>,
) -> i32 {
    update((recipe, "recipe"), |recipe| &mut recipe.0, error, change)
}

/// Makes a unique puzzle of exactly this `difficulty`: "line", "probe" or "search".
///
/// `colors` counts the colours beside the background, so 1 is plain. `density` is the share of
/// filled cells, such as 0.5. The options' seed gives the same puzzle on every platform, within
/// one version. Fails with NONOROW_ERROR_IMPOSSIBLE if no such puzzle can be made, and with
/// NONOROW_ERROR_STOPPED if a limit comes first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_puzzle_generate(
    width: usize,
    height: usize,
    colors: usize,
    density: f64,
    difficulty: *const c_char,
    options: *const nonorow_options,
    puzzle: *mut *mut nonorow_puzzle,
    error: *mut *mut nonorow_error,
) -> i32 {
    guard(error, || {
        let puzzle = OutHandle::new(puzzle, "puzzle")?;
        let recipe = Recipe::new(width, height).with_colors(colors).with_density(density);
        let recipe = recipe.with_difficulty(text(difficulty, "difficulty")?.parse()?);
        puzzle.give(Puzzle::generate(&recipe, &read_options(options))?);
        Ok(())
    })
}

/// A plain picture, about half filled, that line logic solves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_recipe_new(
    width: usize,
    height: usize,
    recipe: *mut *mut nonorow_recipe,
    error: *mut *mut nonorow_error,
) -> i32 {
    guard(error, || {
        OutHandle::new(recipe, "recipe")?.give(nonorow_recipe(Recipe::new(width, height)));
        Ok(())
    })
}

/// Asks for "picture", the default, or for "random" cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_recipe_set_style(
    recipe: *mut nonorow_recipe,
    style: *const c_char,
    error: *mut *mut nonorow_error,
) -> i32 {
    set(recipe, error, |recipe| Ok(recipe.with_style(text(style, "style")?.parse()?)))
}

/// Keeps out these puzzles too, however they are turned, mirrored or recoloured.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_recipe_exclude(
    recipe: *mut nonorow_recipe,
    puzzles: *const *const nonorow_puzzle,
    puzzle_count: usize,
    error: *mut *mut nonorow_error,
) -> i32 {
    set(recipe, error, |recipe| Ok(recipe.with_exclude(&read_puzzles(puzzles, puzzle_count)?)))
}

/// Uses exactly `count` colours beside the background.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_recipe_set_colors(
    recipe: *mut nonorow_recipe,
    count: usize,
    error: *mut *mut nonorow_error,
) -> i32 {
    set(recipe, error, |recipe| Ok(recipe.with_colors(count)))
}

/// Fills about this share of the cells, above 0 and below 1. Without it, a drawing fills what suits
/// it, from 0.3 to 0.7.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_recipe_set_density(
    recipe: *mut nonorow_recipe,
    density: f64,
    error: *mut *mut nonorow_error,
) -> i32 {
    set(recipe, error, |recipe| Ok(recipe.with_density(density)))
}

/// Asks for exactly this difficulty: "line", "probe" or "search".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_recipe_set_difficulty(
    recipe: *mut nonorow_recipe,
    difficulty: *const c_char,
    error: *mut *mut nonorow_error,
) -> i32 {
    set(
        recipe,
        error,
        |recipe| Ok(recipe.with_difficulty(text(difficulty, "difficulty")?.parse()?)),
    )
}

/// Asks for exactly this level, from 1 to 5. Unless a difficulty is set too, the puzzle has
/// whichever the level takes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_recipe_set_level(
    recipe: *mut nonorow_recipe,
    level: u8,
    error: *mut *mut nonorow_error,
) -> i32 {
    set(recipe, error, |recipe| Ok(recipe.with_level(level)))
}

/// Asks for a symmetry: "none", "mirror" (left and right), "flip" (top and bottom), "rotate" (a
/// half turn), "quad" (mirror and flip) or, in a square, "diagonal" or "kaleidoscope" (all eight).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_recipe_set_symmetry(
    recipe: *mut nonorow_recipe,
    symmetry: *const c_char,
    error: *mut *mut nonorow_error,
) -> i32 {
    set(recipe, error, |recipe| Ok(recipe.with_symmetry(text(symmetry, "symmetry")?.parse()?)))
}

/// Frees a recipe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_recipe_free(recipe: *mut nonorow_recipe) {
    free(recipe);
}

/// As nonorow_puzzle_generate, for `count` puzzles of a recipe. No two are the same when turned,
/// mirrored or recoloured, and a longer pack begins with the shorter.
/// The limits of the options cover the whole pack.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_puzzle_generate_pack(
    recipe: *const nonorow_recipe,
    count: usize,
    options: *const nonorow_options,
    list: *mut *mut nonorow_list,
    error: *mut *mut nonorow_error,
) -> i32 {
    guard(error, || {
        let list = OutHandle::new(list, "list")?;
        let recipe = shared(recipe, "recipe")?.0.clone();
        list.give(Puzzle::generate_pack(&recipe, count, &read_options(options))?);
        Ok(())
    })
}

/// Begins the pack of nonorow_puzzle_generate_pack, so that a limit loses nothing. With a `count` of
/// 0 it goes on for as long as new puzzles are found. Of the options, only the seed is used.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_puzzle_generate_each(
    recipe: *const nonorow_recipe,
    count: usize,
    options: *const nonorow_options,
    generator: *mut *mut nonorow_generator,
    error: *mut *mut nonorow_error,
) -> i32 {
    guard(error, || {
        let (generator, recipe) =
            (OutHandle::new(generator, "generator")?, shared(recipe, "recipe")?);
        let count = (count > 0).then_some(count);
        generator.give(nonorow_generator(Puzzle::generate_each(
            &recipe.0,
            count,
            &read_options(options),
        )?));
        Ok(())
    })
}

/// Makes the next puzzle within the limits of the options, or gives NULL after the last. It fails as
/// nonorow_puzzle_generate does, and after a limit the next call starts on the same puzzle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_generator_next(
    generator: *mut nonorow_generator,
    options: *const nonorow_options,
    puzzle: *mut *mut nonorow_puzzle,
    error: *mut *mut nonorow_error,
) -> i32 {
    guard(error, || {
        let (puzzle, generator) =
            (OutHandle::new(puzzle, "puzzle")?, exclusive(generator, "generator")?);
        generator.0.renew(&read_options(options));
        if let Some(next) = generator.0.next() {
            puzzle.give(next?);
        }
        Ok(())
    })
}

/// Frees a generator.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_generator_free(generator: *mut nonorow_generator) {
    free(generator);
}

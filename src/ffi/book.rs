//! Puzzles on pages, to print.

use std::ffi::c_char;

use super::buffer::nonorow_buffer;
use super::error::{guard, nonorow_error, update};
use super::options::{nonorow_options, read_options};
use super::pointers::{OutHandle, free, offer, optional, text};
use super::puzzle::{nonorow_puzzle, read_puzzles};
use super::save::one_a_line;
use crate::error::Result;
use crate::render::{Book, BookOptions};

/// How a book is laid out.
#[derive(Default)]
pub struct nonorow_book_options(BookOptions);

unsafe fn set(
    layout: *mut nonorow_book_options,
    error: *mut *mut nonorow_error,
    change: impl Fn(BookOptions) -> Result<BookOptions>,
) -> i32 {
    update((layout, "layout"), |layout| &mut layout.0, error, change)
}

/// The defaults: A4, up to four puzzles a page, no title, and the answers at the back.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_book_options_new(
    layout: *mut *mut nonorow_book_options,
    error: *mut *mut nonorow_error,
) -> i32 {
    guard(error, || {
        OutHandle::new(layout, "layout")?.give(nonorow_book_options::default());
        Ok(())
    })
}

/// Sets the paper: "a4", "a5", "letter", "6x9", or a size such as "170x240mm" or "8x10in".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_book_options_set_paper(
    layout: *mut nonorow_book_options,
    paper: *const c_char,
    error: *mut *mut nonorow_error,
) -> i32 {
    set(layout, error, |layout| Ok(layout.with_paper(text(paper, "paper")?.parse()?)))
}

/// Widens the margin at the binding: the left one of odd pages, and the right one of even pages.
/// nonorow_book_render refuses a gutter that is negative, or leaves too little of the page.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_book_options_set_gutter(
    layout: *mut nonorow_book_options,
    millimetres: f64,
    error: *mut *mut nonorow_error,
) -> i32 {
    set(layout, error, |layout| Ok(layout.with_gutter(millimetres)))
}

/// Puts up to `count` puzzles on a page. nonorow_book_render refuses any but 1 to 24.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_book_options_set_per_page(
    layout: *mut nonorow_book_options,
    count: usize,
    error: *mut *mut nonorow_error,
) -> i32 {
    set(layout, error, |layout| Ok(layout.with_per_page(count)))
}

/// Names the book, at the foot of each page and on its title page.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_book_options_set_title(
    layout: *mut nonorow_book_options,
    title: *const c_char,
    error: *mut *mut nonorow_error,
) -> i32 {
    set(layout, error, |layout| Ok(layout.with_title(text(title, "title")?)))
}

/// Names its author, on the title page.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_book_options_set_author(
    layout: *mut nonorow_book_options,
    author: *const c_char,
    error: *mut *mut nonorow_error,
) -> i32 {
    set(layout, error, |layout| Ok(layout.with_author(text(author, "author")?)))
}

/// Opens the book with a title page.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_book_options_set_title_page(
    layout: *mut nonorow_book_options,
    error: *mut *mut nonorow_error,
) -> i32 {
    set(layout, error, |layout| Ok(layout.with_title_page()))
}

/// Puts a page of rules, with a worked example, before the puzzles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_book_options_set_rules(
    layout: *mut nonorow_book_options,
    error: *mut *mut nonorow_error,
) -> i32 {
    set(layout, error, |layout| Ok(layout.with_rules()))
}

/// Shows each puzzle's title above it, and not only above its answer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_book_options_set_puzzle_titles(
    layout: *mut nonorow_book_options,
    error: *mut *mut nonorow_error,
) -> i32 {
    set(layout, error, |layout| Ok(layout.with_puzzle_titles()))
}

/// Leaves out the symbols that tell colours apart in greyscale, and their legend.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_book_options_set_without_symbols(
    layout: *mut nonorow_book_options,
    error: *mut *mut nonorow_error,
) -> i32 {
    set(layout, error, |layout| Ok(layout.without_symbols()))
}

/// Leaves out the answer section.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_book_options_set_without_answers(
    layout: *mut nonorow_book_options,
    error: *mut *mut nonorow_error,
) -> i32 {
    set(layout, error, |layout| Ok(layout.without_answers()))
}

/// Frees book options.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_book_options_free(layout: *mut nonorow_book_options) {
    free(layout);
}

/// Solves and rates the puzzles, and gives one self-contained HTML file for a browser to print.
///
/// A NULL `layout` is the defaults. The limits of the options cover the whole book. Puzzles with
/// several solutions or very small cells go to *warnings, one a line; `warnings` may be NULL.
/// Fails with NONOROW_ERROR_IMPOSSIBLE if a puzzle has no solution, with NONOROW_ERROR_STOPPED if
/// a limit comes first, and with NONOROW_ERROR_LIMIT past NONOROW_MAX_FILE_BYTES.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_book_render(
    puzzles: *const *const nonorow_puzzle,
    puzzle_count: usize,
    layout: *const nonorow_book_options,
    options: *const nonorow_options,
    html: *mut *mut nonorow_buffer,
    page_count: *mut usize,
    warnings: *mut *mut nonorow_buffer,
    error: *mut *mut nonorow_error,
) -> i32 {
    guard(error, || {
        let warnings = OutHandle::optional(warnings);
        let html = OutHandle::new(html, "html")?;
        let layout = optional(layout).map(|layout| layout.0.clone()).unwrap_or_default();
        let puzzles = read_puzzles(puzzles, puzzle_count)?;
        let book = Book::new(&puzzles, &layout, &read_options(options))?;
        html.give(book.render()?);
        offer(page_count, book.page_count());
        warnings.give(one_a_line(book.warnings()));
        Ok(())
    })
}

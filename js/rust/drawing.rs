//! Drawings and books.

use nonorow::record::javascript::blank_hint;
use nonorow::{Book, BookOptions, Drawing, Hint};
use wasm_bindgen::prelude::*;

use crate::host::Result;
use crate::puzzle::{Puzzle, unwrapped};
use crate::settings::{Given, Settings, named};
use crate::values;

#[wasm_bindgen]
pub fn draw(
    puzzle: &Puzzle,
    cells: Option<Vec<u8>>,
    style: &str,
    look: &Settings,
) -> Result<Vec<u8>> {
    let mut drawing = Drawing::new(&puzzle.0)
        .given(look.title().as_deref(), Drawing::with_title)
        .given(look.clues().filter(|&shown| !shown), |drawing, _| drawing.without_clues())
        .given(look.symbols().filter(|&shown| shown), |drawing, _| drawing.with_symbols());
    if look.saved_game() == Some(true) {
        drawing = puzzle.0.saved().into_iter().try_fold(drawing, Drawing::with_saved_game)?;
        drawing =
            puzzle.0.pencil_marks().into_iter().try_fold(drawing, Drawing::with_pencil_marks)?;
    }
    if let Some(cells) = cells {
        drawing = drawing.with_marks(&puzzle.marks(&cells)?)?;
    }
    drawing = drawing.with_highlights(values::places(&look.highlights().unwrap_or_default()))?;
    drawing = look.cell_size().into_iter().try_fold(drawing, Drawing::with_cell_size)?;
    if let Some(line) = look.line() {
        drawing = drawing.with_line(values::line(&line))?;
    }
    if let Some(parts) = look.hint() {
        drawing = drawing.with_hint(&hint(&parts))?;
    }
    Ok(drawing.render(style.parse()?)?)
}

fn hint(parts: &Settings) -> Hint {
    let mut hint = blank_hint();
    hint.line = parts.line().as_deref().map(values::line);
    hint.numbers = parts.numbers().unwrap_or_default();
    hint.cells = values::mark_list(&parts.cells().unwrap_or_default());
    hint.excluded = values::mark_list(&parts.excluded().unwrap_or_default());
    hint
}

/// The HTML, the number of pages, and the warnings.
#[wasm_bindgen(unchecked_return_type = "[Uint8Array, number, string[]]")]
pub fn book(puzzles: Vec<Puzzle>, settings: &Settings) -> Result<Vec<JsValue>> {
    let layout = BookOptions::default()
        .given(named(settings.paper())?, BookOptions::with_paper)
        .given(settings.per_page(), BookOptions::with_per_page)
        .given(settings.title().as_deref(), BookOptions::with_title)
        .given(settings.answers().filter(|&shown| !shown), |layout, _| layout.without_answers());
    let puzzles = unwrapped(puzzles);
    let book = Book::new(&puzzles, &layout, &settings.options())?;
    Ok(vec![book.render()?.into(), book.page_count().into(), book.warnings().to_vec().into()])
}

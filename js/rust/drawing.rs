//! Drawings and books.

use nonorow::record::javascript::blank_hint;
use nonorow::{Book, BookOptions, Drawing, Hint, LineId, Mark};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::host::Result;
use crate::puzzle::{Puzzle, unwrapped};
use crate::settings::{Given, Settings};

#[wasm_bindgen]
pub fn draw(
    puzzle: &Puzzle,
    cells: Option<Vec<u8>>,
    style: &str,
    look: &Settings,
) -> Result<Vec<u8>> {
    let mut drawing = Drawing::new(&puzzle.0)
        .given(look.get::<String>("title").as_deref(), Drawing::with_title)
        .given(only(false, look.get("clues")), |drawing, ()| drawing.without_clues())
        .given(only(true, look.get("symbols")), |drawing, ()| drawing.with_symbols());
    if look.get("savedGame") == Some(true) {
        drawing = puzzle.0.saved().into_iter().try_fold(drawing, Drawing::with_saved_game)?;
        drawing =
            puzzle.0.pencil_marks().into_iter().try_fold(drawing, Drawing::with_pencil_marks)?;
    }
    if let Some(cells) = cells {
        drawing = drawing.with_marks(&puzzle.marks(&cells)?)?;
    }
    drawing = drawing.with_highlights(look.get::<Vec<_>>("highlights").unwrap_or_default())?;
    drawing = look.get("cellSize").into_iter().try_fold(drawing, Drawing::with_cell_size)?;
    drawing = look.get("line").into_iter().try_fold(drawing, Drawing::with_line)?;
    if let Some(shown) = look.get::<ShownHint>("hint") {
        drawing = drawing.with_hint(&shown.into())?;
    }
    Ok(drawing.render(style.parse()?)?)
}

/// Counts a flag as given only if it has this `value`, which is not its default.
fn only(value: bool, flag: Option<bool>) -> Option<()> {
    (flag == Some(value)).then_some(())
}

/// What a drawing shows of a hint.
#[derive(Default, Deserialize)]
#[serde(default)]
struct ShownHint {
    line: Option<LineId>,
    numbers: Vec<usize>,
    cells: Vec<Mark>,
    excluded: Vec<Mark>,
    chain: Vec<ShownHint>,
}

impl From<ShownHint> for Hint {
    fn from(ShownHint { line, numbers, cells, excluded, chain }: ShownHint) -> Self {
        let mut hint = blank_hint();
        (hint.line, hint.numbers, hint.cells, hint.excluded) = (line, numbers, cells, excluded);
        hint.chain = chain.into_iter().map(Self::from).collect();
        hint
    }
}

/// The HTML, the number of pages, and the warnings.
#[wasm_bindgen(unchecked_return_type = "[Uint8Array, number, string[]]")]
pub fn book(puzzles: Vec<Puzzle>, settings: &Settings) -> Result<Vec<JsValue>> {
    let layout = BookOptions::default()
        .given(settings.named("paper")?, BookOptions::with_paper)
        .given(settings.get("gutter"), BookOptions::with_gutter)
        .given(settings.get("perPage"), BookOptions::with_per_page)
        .given(settings.get::<String>("title").as_deref(), BookOptions::with_title)
        .given(settings.get::<String>("author").as_deref(), BookOptions::with_author)
        .given(only(true, settings.get("titlePage")), |layout, ()| layout.with_title_page())
        .given(only(true, settings.get("rules")), |layout, ()| layout.with_rules())
        .given(only(true, settings.get("puzzleTitles")), |layout, ()| layout.with_puzzle_titles())
        .given(only(false, settings.get("answers")), |layout, ()| layout.without_answers())
        .given(only(false, settings.get("symbols")), |layout, ()| layout.without_symbols());
    let puzzles = unwrapped(puzzles);
    let book = Book::new(&puzzles, &layout, &settings.options())?;
    Ok(vec![book.render()?.into(), book.page_count().into(), book.warnings().to_vec().into()])
}

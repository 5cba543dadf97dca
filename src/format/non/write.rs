//! Writing `non`, with colour as a suffix.

use std::fmt::Write;

use super::METADATA;
use crate::format::support::colors::{is_black_on_white, symbols};
use crate::format::support::entities::escape;
use crate::format::support::numbers::ClueStyle;
use crate::{Puzzle, Result, Rgb};

pub fn write(puzzles: &[Puzzle]) -> Result<Vec<u8>> {
    Ok(puzzles.iter().map(puzzle_text).collect::<Vec<_>>().join("====\n").into_bytes())
}

fn puzzle_text(puzzle: &Puzzle) -> String {
    let mut text = String::new();
    for (key, ours) in METADATA {
        if let Some(value) = puzzle.metadata().get(ours) {
            let _ = writeln!(text, "{key} \"{}\"", escape(value));
        }
    }
    let _ = writeln!(text, "width {}\nheight {}", puzzle.width(), puzzle.height());

    let palette = puzzle.palette();
    let plain = is_black_on_white(palette);
    let symbols = if plain { vec!['0', '1'] } else { symbols(palette, '0') };
    if !plain {
        if palette[0].rgb != Rgb::WHITE {
            let _ = writeln!(text, "color background {}", palette[0].rgb);
        }
        for (symbol, color) in symbols.iter().zip(palette.iter()).skip(1) {
            let _ = writeln!(text, "color {symbol} {}", color.rgb);
        }
    }
    let unnamed = |index: usize| match index {
        0 if palette[0].rgb != Rgb::WHITE => "background".into(),
        0 => "white".into(),
        _ if plain => "black".into(),
        _ => symbols[index].to_string(),
    };
    for (index, color) in palette.iter().enumerate().filter(|(i, color)| color.name != unnamed(*i))
    {
        let _ = writeln!(text, "colorname {} \"{}\"", symbols[index], escape(&color.name));
    }
    let style =
        ClueStyle { separator: ",", empty: "0", suffixes: if plain { &[] } else { &symbols } };
    let (rows, columns) = (style.lines(puzzle.rows()), style.lines(puzzle.columns()));
    let _ = write!(text, "\nrows\n{rows}\ncolumns\n{columns}");

    let goal = puzzle.goal().map(|goal| goal.map(Some));
    for (key, grid) in [("goal", goal.as_ref()), ("saved", puzzle.saved().map(|game| &game.marks))]
    {
        if let Some(grid) = grid {
            let symbol = |cell: &Option<u8>| cell.map_or('?', |index| symbols[usize::from(index)]);
            let cells: String = grid.cells().iter().map(symbol).collect();
            let _ = writeln!(text, "\n{key} \"{cells}\"");
        }
    }
    text
}

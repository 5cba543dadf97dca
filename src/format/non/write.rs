//! Writing `non`, with colour as a suffix.

use super::strings::{Quoted, is_license_id};
use super::{METADATA, SEPARATOR};
use crate::error::Result;
use crate::format::sink::Sink;
use crate::format::support::colors::{is_black_on_white, symbols};
use crate::format::support::numbers::ClueStyle;
use crate::puzzle::{Puzzle, Rgb, Run};

pub fn write(puzzles: &[Puzzle], out: &mut Sink) -> Result<()> {
    for (index, puzzle) in puzzles.iter().enumerate() {
        out.push(if index > 0 { SEPARATOR } else { "" });
        write_puzzle(puzzle, out);
        out.check()?;
    }
    Ok(())
}

fn write_puzzle(puzzle: &Puzzle, out: &mut Sink) {
    for (key, ours) in METADATA {
        match puzzle.metadata().get(ours) {
            Some(id) if key == "license" && is_license_id(id) => writeln!(out, "{key} {id}"),
            Some(text) => writeln!(out, "{key} {}", Quoted(text)),
            None => {}
        }
    }
    writeln!(out, "width {}\nheight {}", puzzle.width(), puzzle.height());

    let palette = puzzle.palette();
    let plain = is_black_on_white(palette);
    let symbols = if plain { vec!['0', '1'] } else { symbols(palette, '0') };
    if !plain {
        if palette[0].rgb != Rgb::WHITE {
            writeln!(out, "color background {}", palette[0].rgb);
        }
        for (symbol, color) in symbols.iter().zip(palette.iter()).skip(1) {
            writeln!(out, "color {symbol} {}", color.rgb);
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
        writeln!(out, "colorname {} {}", symbols[index], Quoted(&color.name));
    }
    let style =
        ClueStyle { separator: ",", empty: "0", suffixes: if plain { &[] } else { &symbols } };
    out.push("\nrows\n");
    style.write_lines(puzzle.rows(), out);
    out.push("\ncolumns\n");
    style.write_lines(puzzle.columns(), out);

    // A reader that skips every line, for its `?` or `*`, would make other clues of the picture.
    let opens_with_number = |clue: &[Run]| clue.first().is_none_or(|run| run.is_known());
    let has_clear_clue = puzzle.rows().chain(puzzle.columns()).any(opens_with_number);
    let goal = puzzle.goal().filter(|_| has_clear_clue).map(|goal| goal.map(Some));
    for (key, grid) in [("goal", goal.as_ref()), ("saved", puzzle.saved().map(|game| &game.marks))]
    {
        if let Some(grid) = grid.filter(|_| out.is_open()) {
            let symbol = |cell: &Option<u8>| cell.map_or('?', |index| symbols[usize::from(index)]);
            let cells: String = grid.cells().iter().map(symbol).collect();
            writeln!(out, "\n{key} \"{cells}\"");
        }
    }
}

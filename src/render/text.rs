//! Plain characters: the display of the Nonogrid exercise, or the bare cells.

use std::fmt::Write;

use super::{Drawing, shown, stacked, widest};
use crate::format::text_symbols;
use crate::{BACKGROUND, Run, printable};

pub fn render(drawing: &Drawing) -> String {
    let puzzle = drawing.puzzle;
    let mut symbols = text_symbols(puzzle.palette());
    if !drawing.has_clues {
        return (0..puzzle.height())
            .map(|row| cells(drawing, row, &symbols, '?', 1) + "\n")
            .collect();
    }
    if puzzle.is_plain() {
        symbols[1] = '*';
    }
    let label = |run: &Run| match run.color {
        color if color == BACKGROUND || puzzle.is_plain() => run.length.to_string(),
        color => format!("{}{}", run.length, symbols[usize::from(color)]),
    };
    let labels = |clue| shown(clue).iter().map(label).collect::<Vec<_>>().join(" ");
    let rows: Vec<String> = puzzle.rows().map(labels).collect();
    let margin = rows.iter().map(String::len).max().unwrap_or(0);
    // Numbers of more than one character would run together without a space.
    let step = match widest(puzzle.columns()) + usize::from(!puzzle.is_plain()) {
        1 => 1,
        characters => characters + 1,
    };

    let (mut text, indent) = (String::new(), " ".repeat(margin + 1));
    let (_, depth) = drawing.clue_depths();
    for level in 0..depth {
        let mut line = indent.clone();
        for clue in puzzle.columns() {
            let number = stacked(clue, level, depth).map(|(_, run)| label(&run));
            let _ = write!(line, "{:>step$}", number.unwrap_or_default());
        }
        text.extend([line.trim_end(), "\n"]);
    }
    let rule = format!("{indent}{}\n", "-".repeat(step * puzzle.width()));
    text += &rule;
    for (row, clue) in rows.iter().enumerate() {
        let _ = writeln!(text, "{clue:>margin$}|{}|", cells(drawing, row, &symbols, ' ', step));
    }
    text += &rule;
    if !puzzle.is_plain() {
        for (symbol, color) in symbols.iter().zip(puzzle.palette().iter()).skip(1) {
            let _ = writeln!(text, "{symbol} = {} {}", printable(&color.name), color.rgb);
        }
    }
    text
}

fn cells(drawing: &Drawing, row: usize, symbols: &[char], undecided: char, step: usize) -> String {
    let mut text = String::new();
    for place in (0..drawing.marks.width()).map(|column| (row, column)) {
        text.extend(std::iter::repeat_n(' ', step - 1));
        text.push(match drawing.marks[place] {
            _ if drawing.highlights[place] => '?',
            Some(color) => symbols[usize::from(color)],
            None => undecided,
        });
    }
    text
}

//! Writing webpbn's XML.

use std::fmt::Write;

use super::METADATA;
use crate::format::support::colors::symbols;
use crate::format::support::entities::escape_xml;
use crate::{Marks, Puzzle, Result, Run};

pub fn write(puzzles: &[Puzzle]) -> Result<Vec<u8>> {
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<puzzleset>\n");
    for puzzle in puzzles {
        write_puzzle(&mut xml, puzzle);
    }
    Ok((xml + "</puzzleset>\n").into_bytes())
}

fn write_puzzle(xml: &mut String, puzzle: &Puzzle) {
    let palette = puzzle.palette();
    let mut names: Vec<String> = Vec::new();
    for color in palette.iter() {
        // Names that differ only in what XML forbids must stay apart.
        let mut name = escape_xml(&color.name);
        while names.contains(&name) {
            name.push('_');
        }
        names.push(name);
    }
    let symbols = if puzzle.is_plain() { vec!['.', 'X'] } else { symbols(palette, '.') };

    let (background, default) = (&names[0], &names[1]);
    let _ = writeln!(
        xml,
        r#"<puzzle type="grid" backgroundcolor="{background}" defaultcolor="{default}">"#
    );
    let [heading @ .., note] = METADATA;
    heading.into_iter().for_each(|element| write_text(xml, puzzle, element));
    for ((name, symbol), color) in names.iter().zip(&symbols).zip(palette.iter()) {
        let digits = &color.rgb.to_string()[1..];
        let _ = writeln!(xml, r#"<color name="{name}" char="{symbol}">{digits}</color>"#);
    }
    write_clues(xml, "columns", puzzle.columns(), &names);
    write_clues(xml, "rows", puzzle.rows(), &names);
    if let Some(goal) = puzzle.goal() {
        write_image(xml, "goal", &goal.map(Some), &symbols);
    }
    if let Some(game) = puzzle.saved() {
        write_image(xml, "saved", &game.marks, &symbols);
    }
    write_text(xml, puzzle, note);
    *xml += "</puzzle>\n";
}

fn write_text(xml: &mut String, puzzle: &Puzzle, (element, key): (&str, &str)) {
    if let Some(text) = puzzle.metadata().get(key) {
        let _ = writeln!(xml, "<{element}>{}</{element}>", escape_xml(text));
    }
}

fn write_clues<'a>(
    xml: &mut String,
    kind: &str,
    clues: impl Iterator<Item = &'a [Run]>,
    names: &[String],
) {
    let _ = writeln!(xml, r#"<clues type="{kind}">"#);
    for clue in clues {
        *xml += "<line>";
        for &Run { length, color } in clue {
            let name = &names[usize::from(color)];
            let _ = match color {
                1 => write!(xml, "<count>{length}</count>"),
                _ => write!(xml, r#"<count color="{name}">{length}</count>"#),
            };
        }
        *xml += "</line>\n";
    }
    *xml += "</clues>\n";
}

fn write_image(xml: &mut String, kind: &str, marks: &Marks, symbols: &[char]) {
    let _ = writeln!(xml, "<solution type=\"{kind}\">\n<image>");
    for row in marks.rows() {
        let symbol = |cell: &Option<u8>| cell.map_or('?', |index| symbols[usize::from(index)]);
        let _ = writeln!(xml, "|{}|", row.iter().map(symbol).collect::<String>());
    }
    *xml += "</image>\n</solution>\n";
}

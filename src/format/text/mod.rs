//! A picture typed as characters.

mod guess;
mod rows;

pub(super) use guess::check_guess;

use super::sink::Sink;
use super::support::colors::{PaletteBuilder, symbols};
use super::support::malformed;
use super::support::quote::{is_unprintable, quoted};
use super::support::source::Source;
use super::{Evidence, Feature, Spec, Writer};
use crate::{BACKGROUND, Palette, Picture, Puzzle, Result, Rgb};

pub(super) const SPEC: Spec = Spec {
    name: "text",
    suffixes: &["txt", "text"],
    evidence: Evidence::LastResort,
    recognises: guess::recognises,
    read,
    write: Writer::Picture(write),
    holds: &[Feature::Colors],
};

const BLANKS: [char; 4] = ['.', '0', '_', '-'];
/// The look of the characters that suggest one.
const SUGGESTED: [(char, u32); 8] = [
    ('#', 0x000000),
    ('k', 0x000000),
    ('r', 0xd62728),
    ('g', 0x2ca02c),
    ('b', 0x1f77b4),
    ('y', 0xf2d010),
    ('o', 0xff8c0e),
    ('p', 0x9467bd),
];

fn is_space(symbol: char) -> bool {
    matches!(symbol, ' ' | '\u{a0}')
}

fn is_ink(symbol: char) -> bool {
    !is_space(symbol) && !BLANKS.contains(&symbol)
}

fn read(source: &Source) -> Result<Vec<Puzzle>> {
    let rows = rows::rows(source)?;
    let (mut inks, mut cells) = (Vec::new(), Vec::new());
    for (line, row) in &rows {
        for &symbol in row {
            if is_ink(symbol) && !inks.contains(&symbol) {
                check_ink(symbol, inks.len()).map_err(|error| error.at_line(*line))?;
                inks.push(symbol);
            }
            let index = inks.iter().position(|&ink| ink == symbol);
            cells.push(index.map_or(BACKGROUND, |index| index as u8 + 1));
        }
    }
    let picture = Picture::new(rows[0].1.len(), rows.len(), cells)?;
    Ok(vec![Puzzle::from_picture(picture, palette(&inks)?)?])
}

fn check_ink(symbol: char, earlier: usize) -> Result<()> {
    if is_unprintable(symbol) || symbol.is_whitespace() {
        return Err(malformed(format!("{} cannot be a cell", quoted(&symbol.to_string()))));
    }
    crate::limits::check_colors(earlier + 2)
}

/// The look that a character suggests, as `r` does red.
pub(super) fn suggested_rgb(symbol: char) -> Option<Rgb> {
    let entry = SUGGESTED.iter().find(|entry| entry.0 == symbol.to_ascii_lowercase());
    entry.map(|entry| Rgb::from_u32(entry.1))
}

fn palette(inks: &[char]) -> Result<Palette> {
    if inks.len() < 2 {
        return Ok(Palette::plain());
    }
    let (mut palette, mut taken) = (PaletteBuilder::new(), Vec::new());
    for ink in inks {
        let rgb = suggested_rgb(*ink).filter(|rgb| !taken.contains(rgb));
        taken.extend(rgb);
        palette.declare(&ink.to_string(), rgb)?;
    }
    palette.finish()
}

/// The character that stands for each colour in a typed picture.
pub(crate) fn text_symbols(palette: &Palette) -> Vec<char> {
    if palette.len() == 2 { vec!['.', '#'] } else { symbols(palette, '.') }
}

fn write(puzzle: &Puzzle, picture: &Picture, out: &mut Sink) -> Result<()> {
    let symbols = text_symbols(puzzle.palette());
    for row in picture.rows() {
        writeln!(out, "{}", String::from_iter(row.iter().map(|&cell| symbols[usize::from(cell)])));
    }
    Ok(())
}

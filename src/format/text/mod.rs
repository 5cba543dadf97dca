//! A picture typed as characters.

mod guess;
mod rows;
mod surround;
mod symbols;

pub(super) use guess::read_guess;
pub(super) use symbols::suggested_rgb;

use super::sink::Sink;
use super::support::colors::{self, PaletteBuilder};
use super::support::malformed;
use super::support::quote::{is_unprintable, quoted};
use super::support::source::Source;
use super::{Evidence, Feature, Spec, Writer};
use crate::error::Result;
use crate::puzzle::{BACKGROUND, Palette, Picture, Puzzle, Warning, limits};
use surround::Typed;
use symbols::{is_ink, pale_ink};

pub(super) const SPEC: Spec = Spec {
    name: "text",
    suffixes: &["txt", "text"],
    evidence: Evidence::LastResort,
    recognises: guess::recognises,
    read,
    write: Writer::Picture(write),
    holds: &[Feature::Colors],
};

fn read(source: &Source) -> Result<Vec<Puzzle>> {
    puzzle_of(&Typed::find(source)?, source).map(|puzzle| vec![puzzle])
}

fn puzzle_of(typed: &Typed, source: &Source) -> Result<Puzzle> {
    let symbols = typed.symbols();
    let pale = pale_ink(&symbols);
    let inks = Vec::from_iter(symbols.iter().copied().filter(|&s| is_ink(s) || Some(s) == pale));
    for (earlier, &ink) in inks.iter().enumerate() {
        check_ink(ink, earlier).map_err(|error| error.at_line(typed.line_of(ink)))?;
    }
    let mut cells = Vec::new();
    for (_, row) in &typed.rows {
        source.watch.heed(row.len())?;
        let index = |symbol| inks.iter().position(|ink| ink == symbol);
        cells.extend(row.iter().map(|symbol| index(symbol).map_or(BACKGROUND, |at| at as u8 + 1)));
    }
    let picture = Picture::new(typed.rows[0].1.len(), typed.rows.len(), cells)?;
    let puzzle = Puzzle::from_picture(picture, palette(&inks)?)?;
    Ok(typed.guess.iter().map(Warning::new).fold(puzzle, Puzzle::with_warning))
}

fn check_ink(symbol: char, earlier: usize) -> Result<()> {
    if is_unprintable(symbol) || symbol.is_whitespace() {
        return Err(malformed(format!("{} cannot be a cell", quoted(&symbol.to_string()))));
    }
    limits::check_colors(earlier + 2)
}

fn palette(inks: &[char]) -> Result<Palette> {
    if inks.len() < 2 {
        return Ok(Palette::plain());
    }
    let mut palette = PaletteBuilder::new();
    for ink in inks {
        palette.declare(&ink.to_string(), None)?;
    }
    palette.suggest(|key| key.chars().next().and_then(suggested_rgb));
    palette.finish()
}

/// The character that stands for each colour in a typed picture.
pub(crate) fn text_symbols(palette: &Palette) -> Vec<char> {
    if palette.len() == 2 { vec!['.', '#'] } else { colors::symbols(palette, '.') }
}

fn write(puzzle: &Puzzle, picture: &Picture, out: &mut Sink) -> Result<()> {
    let symbols = text_symbols(puzzle.palette());
    for row in picture.rows() {
        writeln!(out, "{}", String::from_iter(row.iter().map(|&cell| symbols[usize::from(cell)])));
    }
    Ok(())
}

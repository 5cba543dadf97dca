//! `nin`: the width and the height, the row clues, then the column clues.

use super::sink::Sink;
use super::support::numbers::{ClueStyle, Section, below_title, count_numbers, sizes};
use super::support::source::Source;
use super::{Evidence, Spec, Writer};
use crate::error::Result;
use crate::puzzle::{Palette, Puzzle};

pub(super) const SPEC: Spec = Spec {
    name: "nin",
    suffixes: &["nin"],
    evidence: Evidence::Layout,
    recognises: |source| count_numbers(below_title(source).next()) == 2,
    read,
    write: Writer::One(write),
    holds: &[],
};

fn read(source: &Source) -> Result<Vec<Puzzle>> {
    let mut lines = below_title(source);
    let header = lines.next();
    let [width, height] = sizes(header, "the width and the height")?;
    let clues = Section::read(header, lines, height + width)?.fitted(height + width, "clues")?;
    let (rows, columns) = clues.split_at(height);
    Ok(vec![Puzzle::new(rows, columns, Palette::plain())?])
}

fn write(puzzle: &Puzzle, out: &mut Sink) -> Result<()> {
    writeln!(out, "{} {}", puzzle.width(), puzzle.height());
    ClueStyle::SPACED.write_lines(puzzle.rows().chain(puzzle.columns()), out);
    Ok(())
}

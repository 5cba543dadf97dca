//! The Nonogrid exercise: a size, the column clues, then the row clues.

use super::sink::Sink;
use super::support::numbers::{ClueStyle, Section, below_title, count_numbers, sizes};
use super::support::source::Source;
use super::support::unsupported;
use super::{Evidence, Spec, Writer};
use crate::error::Result;
use crate::puzzle::{Palette, Puzzle};

pub(super) const SPEC: Spec = Spec {
    name: "nonogrid",
    suffixes: &["nonogrid"],
    evidence: Evidence::Layout,
    // With two numbers on top it would be a transposed `nin`, so that form must be asked for.
    recognises: |source| count_numbers(below_title(source).next()) == 1,
    read,
    write: Writer::One(write),
    holds: &[],
};

fn read(source: &Source) -> Result<Vec<Puzzle>> {
    let mut lines = below_title(source);
    let header = lines.next();
    let [height, width] = match count_numbers(header) {
        2 => sizes(header, "the numbers of rows and columns")?,
        _ => [sizes::<1>(header, "the size")?[0]; 2],
    };
    let section = Section::read(header, lines, width + height)?;
    let clues = section.fitted(width + height, "clues")?;
    let (columns, rows) = clues.split_at(width);
    Ok(vec![Puzzle::new(rows, columns, Palette::plain())?])
}

fn write(puzzle: &Puzzle, out: &mut Sink) -> Result<()> {
    require_square(SPEC.name, puzzle)?;
    writeln!(out, "{}", puzzle.width());
    ClueStyle::SPACED.write_lines(puzzle.columns().chain(puzzle.rows()), out);
    Ok(())
}

pub(super) fn require_square(format: &str, puzzle: &Puzzle) -> Result<()> {
    let (width, height) = (puzzle.width(), puzzle.height());
    if width != height {
        return Err(unsupported(format!(
            "{format} holds only square puzzles, not {width}x{height}"
        )));
    }
    Ok(())
}

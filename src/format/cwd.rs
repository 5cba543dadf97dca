//! `cwd`: the height, the width, the row clues, a blank line, then the column clues.

use super::sink::Sink;
use super::support::malformed;
use super::support::numbers::{ClueStyle, Section, below_title, count_numbers, is_blank, sizes};
use super::support::source::{Line, Source};
use super::{Evidence, Spec, Writer};
use crate::error::Result;
use crate::puzzle::{Palette, Puzzle};

pub(super) const SPEC: Spec = Spec {
    name: "cwd",
    suffixes: &["cwd"],
    evidence: Evidence::Layout,
    recognises,
    read,
    write: Writer::One(write),
    holds: &[],
};

fn next_written<'a>(lines: &mut impl Iterator<Item = Line<'a>>) -> Option<Line<'a>> {
    lines.find(|line| !is_blank(line.text))
}

fn recognises(source: &Source) -> bool {
    let mut lines = below_title(source).take_while(Line::is_in_head);
    (0..2).all(|_| count_numbers(next_written(&mut lines)) == 1)
        && lines.any(|line| is_blank(line.text))
        && next_written(&mut lines).is_some()
}

fn read(source: &Source) -> Result<Vec<Puzzle>> {
    let mut lines = below_title(source);
    let [height] = sizes(lines.next(), "the height")?;
    let header = next_written(&mut lines);
    let [width] = sizes(header, "the width")?;
    let section = Section::read(header, lines, height + width)?;
    // A blank line elsewhere means that the two sizes are the wrong way round.
    let misplaced = (1..section.len()).find(|&index| section.has_blank_before(index));
    let misplaced = misplaced.filter(|_| !section.has_blank_before(height));
    let clues = section.without_blanks(height + width, "clues")?;
    if let Some(rows) = misplaced {
        let cause = format!("the height is {height}, but the blank line follows {rows} row clues");
        return Err(malformed(cause).at_line(header.map_or(1, |line| line.number)));
    }
    let (rows, columns) = clues.split_at(height);
    Ok(vec![Puzzle::new(rows, columns, Palette::plain())?])
}

fn write(puzzle: &Puzzle, out: &mut Sink) -> Result<()> {
    writeln!(out, "{}\n{}", puzzle.height(), puzzle.width());
    ClueStyle::SPACED.write_lines(puzzle.rows(), out);
    out.push("\n");
    ClueStyle::SPACED.write_lines(puzzle.columns(), out);
    Ok(())
}

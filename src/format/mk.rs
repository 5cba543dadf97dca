//! `mk`: the height and the width, the row clues, a line `#`, then the column clues.

use super::sink::Sink;
use super::support::malformed;
use super::support::numbers::{
    ClueStyle, Section, below_title, count_numbers, is_blank, is_comment, is_separator, sizes,
};
use super::support::source::{Line, Source};
use super::{Evidence, Spec, Writer};
use crate::error::Result;
use crate::puzzle::{Palette, Puzzle};

pub(super) const SPEC: Spec = Spec {
    name: "mk",
    suffixes: &["mk"],
    evidence: Evidence::Layout,
    recognises: |source| {
        let mut lines = below_title(source).take_while(Line::is_in_head);
        count_numbers(lines.next()) == 2 && lines.any(|line| bare(line).starts_with('#'))
    },
    read,
    write: Writer::One(write),
    holds: &[],
};

fn bare(line: Line<'_>) -> &str {
    line.text.trim_matches(is_separator)
}

fn read(source: &Source) -> Result<Vec<Puzzle>> {
    let mut lines = below_title(source);
    let header = lines.next();
    let [height, width] = sizes(header, "the height and the width")?;
    let Some(divider) = find_divider(lines.clone(), height) else {
        let cause = format!("no line # follows the {height} row clues");
        return Err(malformed(cause).at_line(header.map_or(1, |line| line.number)));
    };
    let above = lines.by_ref().take_while(|line| line.number < divider.number);
    let rows = Section::read(header, above, height)?.fitted(height, "row clues")?;
    let columns = Section::read(Some(divider), lines, width)?.fitted(width, "column clues")?;
    Ok(vec![Puzzle::new(&rows, &columns, Palette::plain())?])
}

/// A bare `#`, or else a comment such as `# columns` in just the right place.
fn find_divider<'a>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
    height: usize,
) -> Option<Line<'a>> {
    lines.clone().find(|&line| bare(line) == "#").or_else(|| {
        let mut written = lines.filter(|line| !is_blank(line.text));
        written.by_ref().filter(|line| !is_comment(line.text)).nth(height - 1)?;
        written.next().filter(|line| line.text.starts_with('#'))
    })
}

fn write(puzzle: &Puzzle, out: &mut Sink) -> Result<()> {
    writeln!(out, "{} {}", puzzle.height(), puzzle.width());
    ClueStyle::SPACED.write_lines(puzzle.rows(), out);
    out.push("#\n");
    ClueStyle::SPACED.write_lines(puzzle.columns(), out);
    Ok(())
}

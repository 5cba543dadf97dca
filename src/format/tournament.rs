//! Tournament files: each puzzle is `$n`, its column clues, then its row clues.

use super::nonogrid::require_square;
use super::sink::Sink;
use super::support::numbers::{
    ClueStyle, is_blank, is_comment, is_digits, is_separator, is_title, push_clue, totals_agree,
};
use super::support::quote::quoted;
use super::support::source::{Line, Source};
use super::support::{check_line_count, check_puzzle_count, malformed};
use super::{Evidence, Spec, Writer};
use crate::limits::MAX_SIDE;
use crate::{BACKGROUND, Metadata, Palette, Picture, Puzzle, Result, Run};

pub(super) const SPEC: Spec = Spec {
    name: "tournament",
    suffixes: &["tournament"],
    evidence: Evidence::Signature,
    recognises: |source| below_title(source).next().is_some_and(|line| is_heading(line.text)),
    read,
    write: Writer::Many(write),
    holds: &[],
};

fn heading_number(text: &str) -> Option<&str> {
    text.trim_matches(is_separator).strip_prefix('$').filter(|number| is_digits(number))
}

fn is_heading(text: &str) -> bool {
    heading_number(text).is_some()
}

fn below_title<'a>(source: &'a Source) -> impl Iterator<Item = Line<'a>> {
    source
        .raw_lines()
        .skip_while(|line| line.is_in_head() && !is_heading(line.text) && is_title(line.text))
}

fn read(source: &Source) -> Result<Vec<Puzzle>> {
    let mut lines = below_title(source);
    let first = lines.next().ok_or_else(|| malformed("there is no line such as $1"))?;
    if !is_heading(first.text) {
        let cause = format!("expected a line such as $1, found {}", quoted(first.text));
        return Err(malformed(cause).at_line(first.number));
    }
    let mut puzzles = Vec::new();
    let mut entry = Entry { heading: first, runs: Vec::new(), ends: Vec::new(), written: 0 };
    for line in lines {
        let usual = line.text.starts_with(|c: char| c.is_ascii_digit());
        if !usual && is_heading(line.text) {
            puzzles.push(entry.finish(puzzles.len() + 1, false)?);
            entry.heading = line;
            check_puzzle_count(puzzles.len() + 1).map_err(|error| error.at_line(line.number))?;
        } else if usual || !is_comment(line.text.trim_start()) {
            entry.push(line)?;
        }
    }
    puzzles.push(entry.finish(puzzles.len() + 1, true)?);
    Ok(puzzles)
}

/// The lines below one heading. Its buffers serve every puzzle of a file.
struct Entry<'a> {
    heading: Line<'a>,
    runs: Vec<Run>,
    /// Where each line's runs end.
    ends: Vec<usize>,
    /// The number of lines up to the last that is not blank.
    written: usize,
}

impl Entry<'_> {
    fn push(&mut self, line: Line) -> Result<()> {
        if !is_blank(line.text) {
            self.written = self.ends.len() + 1;
            check_line_count(self.written.div_ceil(2))
                .map_err(|error| error.at_line(line.number))?;
            push_clue(line, &mut self.runs)?;
        }
        if self.ends.len() < 2 * MAX_SIDE {
            self.ends.push(self.runs.len());
        }
        Ok(())
    }

    /// A number that is not the puzzle's `place` in the file is kept as its `id`.
    fn finish(&mut self, place: usize, ends_file: bool) -> Result<Puzzle> {
        let size = self.size(ends_file).map_err(|error| error.at_line(self.heading.number))?;
        self.ends.resize(2 * size, self.runs.len());
        let mut start = 0;
        let clue = |&end: &usize| &self.runs[std::mem::replace(&mut start, end)..end];
        let clues: Vec<&[Run]> = self.ends.iter().map(clue).collect();
        let puzzle = Puzzle::new(&clues[size..], &clues[..size], Palette::plain());
        self.runs.clear();
        self.ends.clear();
        self.written = 0;
        let mut metadata = Metadata::default();
        if let Some(id) = heading_number(self.heading.text).filter(|id| id.parse() != Ok(place)) {
            metadata.set("id", id);
        }
        Ok(puzzle?.with_metadata(metadata))
    }

    /// Blank lines at the end may be empty rows or spacing, and an editor may have dropped the
    /// file's last. The totals of the two halves tell which.
    fn size(&self, ends_file: bool) -> Result<usize> {
        let lines = self.ends.len();
        let exact = (lines > 0 && lines.is_multiple_of(2)).then_some(lines / 2);
        if let Some(size) = exact.filter(|_| self.written + 1 >= lines) {
            return Ok(size);
        }
        let mut totals = vec![0];
        for run in &self.runs {
            totals.push(totals[totals.len() - 1] + u64::from(run.length));
        }
        let balanced = |&size: &usize| 2 * totals[self.ends[size - 1]] == totals[self.runs.len()];
        let whole = (self.written.div_ceil(2).max(1)..=lines / 2).rev();
        let padded = (ends_file && lines > 0).then_some(lines.div_ceil(2));
        whole.clone().chain(padded).find(balanced).or(whole.clone().next()).ok_or_else(|| {
            malformed(format!("this puzzle has {lines} clues, which do not make a square"))
        })
    }
}

fn write(puzzles: &[Puzzle], out: &mut Sink) -> Result<()> {
    for (puzzle, place) in puzzles.iter().zip(1usize..) {
        require_square(SPEC.name, puzzle)?;
        // Only equal totals tell empty rows at the end from spacing.
        let empty = if totals_agree(puzzle) { "" } else { "0" };
        let style = ClueStyle { separator: "\t", empty, suffixes: &[] };
        let number = puzzle.metadata().get("id").and_then(|id| id.parse().ok()).unwrap_or(place);
        writeln!(out, "${number}");
        style.write_lines(puzzle.columns().chain(puzzle.rows()), out);
    }
    Ok(())
}

/// One entry of a tournament's answer file: `$number`, then rows of 0 and 1 with tabs between.
pub fn tournament_answer(number: usize, picture: &Picture) -> String {
    let mut text = format!("${number}\n");
    for row in picture.rows() {
        text.extend(row.iter().map(|&cell| if cell == BACKGROUND { "0\t" } else { "1\t" }));
        text.pop();
        text.push('\n');
    }
    text
}

//! Formats that spell a whole puzzle on one line.

use super::numbers::{is_blank, is_comment, is_separator, is_title};
use super::source::{Line, Source};
use super::{check_file_size, check_puzzle_count, malformed, over_limit};
use crate::format::sink::Sink;
use crate::{Puzzle, Result};

/// The lines from the first that `is_address` or is no title, without blanks and comments.
fn below_title<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    is_address: fn(&str) -> bool,
) -> impl Iterator<Item = Line<'a>> {
    let lines = lines.filter(|line| !is_blank(line.text) && !is_comment(line.text));
    let lines = lines.map(|line| Line { text: line.text.trim_matches(is_separator), ..line });
    lines.skip_while(move |line| !is_address(line.text) && is_title(line.text))
}

pub fn starts_with_address(source: &Source, is_address: fn(&str) -> bool) -> bool {
    below_title(source.head(), is_address).next().is_some_and(|line| is_address(line.text))
}

/// Reads a puzzle from each line.
pub fn read_addresses(
    source: &Source,
    is_address: fn(&str) -> bool,
    read: fn(&str) -> Result<Puzzle>,
) -> Result<Vec<Puzzle>> {
    let (mut puzzles, mut unpacked) = (Vec::new(), 0);
    for line in below_title(source.lines(), is_address) {
        let mut add = || {
            check_puzzle_count(puzzles.len() + 1)?;
            let puzzle = read(line.text)?;
            // One letter can stand for many cells, or for many empty clues.
            unpacked += puzzle.givens().map_or(0, |givens| size_of_val(givens.cells()));
            unpacked += (puzzle.width() + puzzle.height()) * size_of::<usize>();
            puzzles.push(puzzle);
            check_file_size(unpacked as u64)
                .map_err(|error| over_limit(format!("once unpacked, {error}")))
        };
        add().map_err(|error| error.at_line(line.number))?;
    }
    if puzzles.is_empty() {
        return Err(malformed("no line holds a game ID or an address").at_line(1));
    }
    Ok(puzzles)
}

pub fn write_addresses(
    puzzles: &[Puzzle],
    write: fn(&Puzzle) -> Result<String>,
    out: &mut Sink,
) -> Result<()> {
    puzzles.iter().try_for_each(|puzzle| {
        writeln!(out, "{}", write(puzzle)?);
        out.check()
    })
}

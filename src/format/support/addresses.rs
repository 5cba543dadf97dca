//! Formats that spell a whole puzzle on one line.

use super::malformed;
use super::numbers::{is_blank, is_comment, is_separator, is_title};
use super::source::{Line, Source};
use super::tally::Pack;
use crate::error::Result;
use crate::format::sink::Sink;
use crate::puzzle::Puzzle;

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
    let mut pack = Pack::default();
    for line in below_title(source.lines(), is_address) {
        source.watch.start_puzzle();
        let pushed = read(line.text).and_then(|puzzle| pack.push(puzzle));
        pushed.map_err(|error| error.at_line(line.number))?;
    }
    if pack.puzzles.is_empty() {
        return Err(malformed("no line holds a game ID or an address").at_line(1));
    }
    Ok(pack.puzzles)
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

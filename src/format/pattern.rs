//! The game IDs of Simon Tatham's Pattern: `WxH:`, the column clues, the row clues, given cells.

use super::support::addresses::{read_addresses, starts_with_address, write_addresses};
use super::support::numbers::{ClueStyle, is_digits, number, side};
use super::support::quote::quoted;
use super::support::{malformed, unsupported};
use super::{Evidence, Feature, Spec, Writer};
use crate::{BACKGROUND, Marks, Palette, Puzzle, Result, Run};

pub(super) const SPEC: Spec = Spec {
    name: "pattern",
    suffixes: &["pattern"],
    evidence: Evidence::Address,
    recognises: |source| starts_with_address(source, is_id),
    read: |source| read_addresses(source, is_id, read),
    write: Writer::Many(|puzzles, out| write_addresses(puzzles, write, out)),
    holds: &[Feature::Givens],
};

/// The cells that `z` skips. It alone fixes none.
const LONGEST_SKIP: usize = 25;

/// The width, the height, and the rest from its `:` or `#`. The game's own links hold an ID too.
fn split(text: &str) -> Option<(&str, &str, &str)> {
    let id = text.split_once("pattern.html#").map_or(text, |(_, id)| id);
    let (size, rest) = id.split_at(id.find([':', '#'])?);
    let (width, height) = size.split_once(['x', 'X'])?;
    (is_digits(width) && is_digits(height)).then_some((width, height, rest))
}

fn is_id(text: &str) -> bool {
    // A title may start as `5x5: a boat`.
    let is_prose = |rest: &str| rest[1..].trim_start().starts_with(char::is_alphabetic);
    split(text).is_some_and(|(_, _, rest)| rest.starts_with('#') || !is_prose(rest))
}

fn read(text: &str) -> Result<Puzzle> {
    let (width, height, rest) = split(text).ok_or_else(|| {
        malformed(format!("expected a game ID such as 2x1:1//1, found {}", quoted(text)))
    })?;
    let (width, height) = (side(width)?, side(height)?);
    let Some(body) = rest.strip_prefix(':') else {
        return Err(unsupported("a random seed (WxH#seed) holds no clues: copy the game ID"));
    };
    let (clues, givens) = body.split_once(',').map_or((body, None), |(a, b)| (a, Some(b)));
    let (wanted, found) = (width + height, clues.split('/').count());
    if found != wanted {
        return Err(malformed(format!("{width}x{height} needs {wanted} clues, not {found}")));
    }
    let clues: Vec<_> = clues.split('/').map(read_clue).collect::<Result<_>>()?;
    let puzzle = Puzzle::new(&clues[width..], &clues[..width], Palette::plain())?;
    match givens {
        Some(letters) => puzzle.with_givens(read_givens(letters.trim(), width, height)?),
        None => Ok(puzzle),
    }
}

fn read_clue(field: &str) -> Result<Vec<Run>> {
    if field.trim().is_empty() {
        return Ok(Vec::new());
    }
    field.split('.').map(|word| number(word.trim()).map(Run::plain)).collect()
}

fn read_givens(letters: &str, width: usize, height: usize) -> Result<Marks> {
    let (mut fixed, mut next, total) = (Vec::new(), 0, width * height);
    for letter in letters.chars() {
        if !letter.is_ascii_alphabetic() {
            let found = quoted(&letter.to_string());
            return Err(malformed(format!("expected a letter for the given cells, found {found}")));
        }
        if next >= total && letter != 'a' {
            return Err(malformed(format!("the given cells go on past all {total} cells")));
        }
        let skip = usize::from(letter.to_ascii_lowercase() as u8 - b'a');
        next += skip;
        if skip < LONGEST_SKIP && next < total {
            fixed.push((next, u8::from(letter.is_ascii_uppercase())));
            next += 1;
        }
    }
    if next != total {
        return Err(malformed(format!("the given cells cover {next} cells, not {total}")));
    }
    let mut givens = Marks::filled(width, height, None);
    for (place, color) in fixed {
        givens.cells_mut()[place] = Some(color);
    }
    Ok(givens)
}

fn write(puzzle: &Puzzle) -> Result<String> {
    let style = ClueStyle { separator: ".", empty: "", suffixes: &[] };
    let clues: Vec<_> = puzzle.columns().chain(puzzle.rows()).map(|c| style.clue(c)).collect();
    let mut id = format!("{}x{}:{}", puzzle.width(), puzzle.height(), clues.join("/"));
    let Some(givens) = puzzle.givens() else { return Ok(id) };
    id.push(',');
    for stretch in givens.cells().split_inclusive(Option::is_some) {
        let given = stretch[stretch.len() - 1];
        let skip = stretch.len() - usize::from(given.is_some());
        id.extend(std::iter::repeat_n('z', skip / LONGEST_SKIP));
        let rest = (skip % LONGEST_SKIP) as u8;
        match given {
            None if rest == 0 => {}
            None | Some(BACKGROUND) => id.push(char::from(b'a' + rest)),
            Some(_) => id.push(char::from(b'A' + rest)),
        }
    }
    Ok(id)
}

//! Whether a file that no other format claims was meant as a typed picture.

use std::collections::BTreeSet;

use super::rows::{Row, length, rows};
use super::{is_ink, is_space};
use crate::Result;
use crate::format::support::malformed;
use crate::format::support::numbers::{is_digits, words};
use crate::format::support::quote::{is_unprintable, quoted};
use crate::format::support::source::Source;

/// More colours than this are taken for prose, unless the format is named.
const FEW_COLORS: usize = 16;
/// Beside another colour, these are likelier separators, borders or undecided cells.
const PUNCTUATION: [char; 6] = [',', ';', '"', '`', '|', '?'];

pub fn recognises(source: &Source) -> bool {
    let Ok(rows) = rows(source) else { return is_flawed_picture(source.text()) };
    let symbols = || rows.iter().flat_map(|(_, row)| row.iter().copied());
    let inks = inks_of(&rows);
    let lengths: BTreeSet<usize> = (source.raw_lines().skip(rows[0].0 - 1).take(rows.len()))
        .map(|line| length(&line))
        .collect();
    let padded = lengths.len() > 1 && symbols().any(is_space);
    let most = match rows.len() {
        1 => 1,
        _ if padded => 2,
        _ => (symbols().count() / 2).clamp(2, FEW_COLORS),
    };
    inks.len() <= most
        && symbols().any(|symbol| !is_space(symbol))
        && !inks.iter().any(|&ink| is_unprintable(ink) || "{}[]<>".contains(ink))
        && !is_list_of_numbers(&rows, !lengths.contains(&rows[0].1.len()))
}

/// Refuses a recognised picture in which some cells may as well be a title or punctuation.
pub fn check_guess(source: &Source) -> Result<()> {
    let rows = rows(source)?;
    let doubt = |line, what: String| {
        let cause = format!("{what}: remove it, or to keep it, name the format text");
        Err(malformed(cause).at_line(line).with_remedy(crate::error::Remedy::NameTextFormat))
    };
    let ((line, first), below) = (&rows[0], inks_of(&rows[1..]));
    let own = Vec::from_iter(inks_of(&rows[..1]).difference(&below).copied());
    let is_size = !below.iter().any(char::is_ascii_digit) && own.iter().any(char::is_ascii_digit);
    let is_word = own.iter().filter(|ink| ink.is_alphabetic()).count() > 2;
    if !below.is_empty() && (is_size || is_word) {
        let first = quoted(String::from_iter(first).trim());
        return doubt(*line, format!("{first} may be a title or a row of cells"));
    }
    if inks_of(&rows).len() > 1 {
        for (line, row) in &rows {
            if let Some(mark) = row.iter().find(|symbol| PUNCTUATION.contains(symbol)) {
                return doubt(*line, format!("{mark} may be punctuation or a colour"));
            }
        }
    }
    Ok(())
}

fn inks_of(rows: &[Row]) -> BTreeSet<char> {
    rows.iter().flat_map(|(_, row)| row).copied().filter(|&symbol| is_ink(symbol)).collect()
}

/// Whether the reader's complaint will be of more use than "not recognised".
fn is_flawed_picture(text: &str) -> bool {
    let mut inks = text.chars().filter(|&symbol| is_ink(symbol) && !symbol.is_whitespace());
    inks.next().is_some_and(|first| !first.is_numeric() && inks.all(|ink| ink == first))
}

/// Digits are cells only where they make no sense as clues: `0110`, but not `10` or `1 1`.
fn is_list_of_numbers(rows: &[Row], separated: bool) -> bool {
    let texts: Vec<String> = rows.iter().map(|(_, row)| row.iter().collect()).collect();
    let numeric = texts.iter().filter(|text| words(text).next().is_some_and(is_digits));
    let is_bits =
        texts.iter().all(|text| text.len() > 2 && text.bytes().all(|b| b"01".contains(&b)));
    let is_cells = |text: &String| text.len() > 4 || (text.len() > 1 && text.starts_with('0'));
    let is_digit_picture =
        !separated && texts.iter().all(|text| is_digits(text)) && texts.iter().any(is_cells);
    2 * numeric.count() >= rows.len() && !is_bits && !is_digit_picture
}

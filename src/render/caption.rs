//! Text from a file, made fit to stand above or below a picture.

use crate::format::support::quote::is_unprintable;

/// No page has room for more characters of a title or a name.
const LONGEST: usize = 300;

/// `text` on one line, without control codes or overrides of the writing direction.
pub(super) fn tidy(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || is_unprintable(c));
    let spaced =
        words.filter(|word| !word.is_empty()).flat_map(|word| " ".chars().chain(word.chars()));
    let mut characters = spaced.skip(1);
    let line: String = characters.by_ref().take(LONGEST).collect();
    if characters.next().is_some() { line + "…" } else { line }
}

/// About how wide `text` is, in hundredths of its font size. The font is the reader's.
pub(super) fn breadth(text: &str) -> usize {
    text.chars().map(advance).sum()
}

/// As much of `text` as is within that [`breadth`].
pub(super) fn clipped(text: &str, room: usize) -> String {
    if breadth(text) <= room {
        return text.into();
    }
    let mut used = advance('…');
    let fitting = text.chars().take_while(|&character| {
        used += advance(character);
        used <= room
    });
    fitting.chain(['…']).collect()
}

fn advance(character: char) -> usize {
    match character {
        'M' | 'W' | 'm' | 'w' | '@' | '%' | '\u{1100}'..='\u{ffff}' => 100,
        '\u{10000}'.. => 125,
        _ if character.is_uppercase() => 80,
        _ => 60,
    }
}

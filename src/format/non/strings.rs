//! The text of a title or a name: in quotes, with nonolib's backslashes and HTML's entities.

use std::fmt::{self, Display};

use crate::format::support::entities::{Escaped, unescape};

/// The text that `value` spells.
pub fn text_of(value: &str) -> String {
    match between_quotes(value) {
        Some(inside) => unescape(without_backslashes(inside).as_deref().unwrap_or(inside)),
        None => unescape(value),
    }
}

/// Only the outermost quotes are syntax: exports leave those inside a title as they are.
fn between_quotes(value: &str) -> Option<&str> {
    let bare = value.trim_end_matches([',', ';', '\t']);
    let between = |(open, close)| bare.strip_prefix::<char>(open)?.strip_suffix::<char>(close);
    [('"', '"'), ('“', '”')].into_iter().find_map(between)
}

/// `None` if the text shows that its writer used no such escapes, as `C:\puzzles` does.
fn without_backslashes(text: &str) -> Option<String> {
    if !text.contains('\\') || text.contains("&quot;") {
        return None;
    }
    let (mut plain, mut characters) = (String::new(), text.chars());
    while let Some(character) = characters.next() {
        plain.push(match character {
            '\\' => characters.next().filter(|next| matches!(next, '"' | '\\'))?,
            _ => character,
        });
    }
    Some(plain)
}

/// Whether `text` has the form of an SPDX identifier, which goes without quotes.
pub fn is_license_id(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphanumeric())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '.' | '+'))
}

pub struct Quoted<'a>(pub &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let special = |character| match character {
            '"' => Some("\\\""),
            '\\' => Some("\\\\"),
            _ => None,
        };
        write!(f, "\"{}\"", Escaped { text: self.0, special })
    }
}

//! Text from a file, made safe to show.

/// `text` with its control codes, line breaks and changes of writing direction spelled out, so
/// that it cannot command a terminal.
///
/// ```
/// assert_eq!(nonorow::printable("Café\x1b[2J\n"), r"Café\u{1b}[2J\n");
/// ```
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        if is_unprintable(character) {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

pub fn is_unprintable(character: char) -> bool {
    character.is_control()
        || matches!(
            character,
            '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}'
        )
}

/// The first `most` characters of `text`, printable.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}

/// A piece of a file, for a message.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", shortened(text, 60))
}

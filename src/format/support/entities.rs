//! Character references, as XML and HTML spell them.

use std::fmt::{self, Display, Write};

use super::quote::is_unprintable;

/// HTML's names for U+00A0 to U+00FF, in order.
const LATIN1: [&str; 96] = [
    "nbsp", "iexcl", "cent", "pound", "curren", "yen", "brvbar", "sect", "uml", "copy", "ordf",
    "laquo", "not", "shy", "reg", "macr", "deg", "plusmn", "sup2", "sup3", "acute", "micro",
    "para", "middot", "cedil", "sup1", "ordm", "raquo", "frac14", "frac12", "frac34", "iquest",
    "Agrave", "Aacute", "Acirc", "Atilde", "Auml", "Aring", "AElig", "Ccedil", "Egrave", "Eacute",
    "Ecirc", "Euml", "Igrave", "Iacute", "Icirc", "Iuml", "ETH", "Ntilde", "Ograve", "Oacute",
    "Ocirc", "Otilde", "Ouml", "times", "Oslash", "Ugrave", "Uacute", "Ucirc", "Uuml", "Yacute",
    "THORN", "szlig", "agrave", "aacute", "acirc", "atilde", "auml", "aring", "aelig", "ccedil",
    "egrave", "eacute", "ecirc", "euml", "igrave", "iacute", "icirc", "iuml", "eth", "ntilde",
    "ograve", "oacute", "ocirc", "otilde", "ouml", "divide", "oslash", "ugrave", "uacute", "ucirc",
    "uuml", "yacute", "thorn", "yuml",
];

const OTHERS: [(&str, char); 14] = [
    ("amp", '&'),
    ("lt", '<'),
    ("gt", '>'),
    ("quot", '"'),
    ("apos", '\''),
    ("ndash", '–'),
    ("mdash", '—'),
    ("lsquo", '‘'),
    ("rsquo", '’'),
    ("ldquo", '“'),
    ("rdquo", '”'),
    ("hellip", '…'),
    ("trade", '™'),
    ("euro", '€'),
];

fn character_named(name: &str) -> Option<char> {
    if let Some(code) = name.strip_prefix('#') {
        let (digits, radix) = code.strip_prefix(['x', 'X']).map_or((code, 10), |hex| (hex, 16));
        return char::from_u32(u32::from_str_radix(digits, radix).ok()?);
    }
    let latin1 = || LATIN1.iter().copied().zip('\u{a0}'..='\u{ff}');
    let found = OTHERS.into_iter().find(|entry| entry.0 == name);
    found.or_else(|| latin1().find(|entry| entry.0 == name)).map(|entry| entry.1)
}

/// Replaces the references that HTML knows, and leaves any other `&` as it is.
pub fn unescape(text: &str) -> String {
    let mut pieces = text.split('&');
    let mut plain = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let reference = piece.split_once(';');
        let known = reference.and_then(|(name, rest)| Some((character_named(name)?, rest)));
        let (character, rest) = known.unwrap_or(('&', piece));
        plain.push(character);
        plain.push_str(rest);
    }
    plain
}

/// Displays `text` on one line, safe between quotes or tags, with the blanks at its ends kept.
pub struct Escaped<'a> {
    pub text: &'a str,
    /// What a format writes for a character, where it has a rule of its own.
    pub special: fn(char) -> Option<&'static str>,
}

impl<'a> Escaped<'a> {
    pub fn html(text: &'a str) -> Self {
        Self { text, special: |_| None }
    }

    /// What XML forbids even as a reference becomes U+FFFD.
    pub fn xml(text: &'a str) -> Self {
        let special = |character| match character {
            '\t' | '\n' | '\r' => None,
            ..' ' | '\u{fffe}' | '\u{ffff}' => Some("\u{fffd}"),
            _ => None,
        };
        Self { text, special }
    }
}

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.char_indices().try_for_each(|(offset, character)| {
            let at_end = offset == 0 || offset + character.len_utf8() == self.text.len();
            if let Some(spelling) = (self.special)(character) {
                f.write_str(spelling)
            } else if let Some((name, _)) = OTHERS[..4].iter().find(|entry| entry.1 == character) {
                write!(f, "&{name};")
            } else if is_unprintable(character) || (at_end && character.is_whitespace()) {
                write!(f, "&#{};", u32::from(character))
            } else {
                f.write_char(character)
            }
        })
    }
}

pub fn escape_xml(text: &str) -> String {
    Escaped::xml(text).to_string()
}

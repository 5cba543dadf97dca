//! What comes before the first element: the declared encoding, and the DOCTYPE.

use crate::error::Result;
use crate::format::support::encodings::{Decoded, decode};
use crate::format::support::quote::quoted;
use crate::format::support::source::Source;
use crate::format::support::{check_file_size, malformed, unsupported};

/// The text of the file, if its declared encoding is needed to read it. Editors save as UTF-8 or
/// UTF-16 and leave the declaration as it was, so that counts only for bytes that are neither.
pub fn decoded(source: &Source) -> Result<Option<String>> {
    let bytes = source.bytes;
    // Escape sequences make text of ASCII bytes. Anything else reads them alike.
    let needs_encoding =
        || if bytes.is_ascii() { bytes.contains(&0x1b) } else { str::from_utf8(bytes).is_err() };
    // A file that starts with a byte order mark shows no declaration here.
    let Some(label) = declared_encoding(bytes).filter(|_| needs_encoding()) else {
        return Ok(None);
    };
    match decode(label, bytes) {
        Decoded::Unicode => Ok(None),
        Decoded::UnknownLabel => {
            let cause = format!("the encoding {} is unknown: save it as UTF-8", quoted(label));
            Err(unsupported(cause).at_line(1))
        }
        Decoded::Text(text) => {
            check_file_size(text.len() as u64).map_err(|error| error.prefixed("once decoded, "))?;
            Ok(Some(text))
        }
    }
}

fn declared_encoding(bytes: &[u8]) -> Option<&str> {
    let declaration = bytes.trim_ascii_start().strip_prefix(b"<?xml")?;
    let declaration = str::from_utf8(declaration.split(|&byte| byte == b'>').next()?).ok()?;
    declaration.split_once("encoding")?.1.split(['"', '\'']).nth(1)
}

/// Reads past the DOCTYPE, if `text` has one before its first element, and gives `declare` what
/// follows each `<!ENTITY` in it. Returns where the rest starts.
///
/// The parser counts angle brackets to find its end, even those in comments and quotes.
pub fn skip_doctype(text: &str, mut declare: impl FnMut(&str) -> Result<()>) -> Result<usize> {
    let mut rest = text.trim_start();
    while let Some(after) = past_remark(rest) {
        rest = after.trim_start();
    }
    if !rest.get(..9).is_some_and(|start| start.eq_ignore_ascii_case("<!doctype")) {
        return Ok(0);
    }
    let (unclosed, mut in_subset) = (|| malformed("the DOCTYPE has no end"), false);
    loop {
        rest = &rest[rest.find(['<', '>', '[', ']', '"', '\'']).ok_or_else(unclosed)?..];
        let (mark, after) = rest.split_at(1);
        match mark {
            ">" if !in_subset => return Ok(text.len() - after.len()),
            "[" | "]" => in_subset = mark == "[",
            "<" => after.strip_prefix("!ENTITY").map_or(Ok(()), &mut declare)?,
            _ => {}
        }
        rest = match mark {
            "\"" | "'" => after.split_once(mark).ok_or_else(unclosed)?.1,
            "<" if after.starts_with("!--") || after.starts_with('?') => {
                past_remark(rest).ok_or_else(unclosed)?
            }
            _ => after,
        };
    }
}

/// What follows the comment or the processing instruction that `text` starts with.
fn past_remark(text: &str) -> Option<&str> {
    let past = |(open, close)| Some(text.strip_prefix::<&str>(open)?.split_once::<&str>(close)?.1);
    [("<!--", "-->"), ("<?", "?>")].into_iter().find_map(past)
}

//! Netpbm's bitmaps, as digits (`P1`) or as bits (`P4`). 1 is black.

use super::sink::Sink;
use super::support::numbers::{is_separator, side, words};
use super::support::quote::quoted;
use super::support::source::Source;
use super::support::{malformed, unsupported};
use super::{Evidence, Spec, Writer};
use crate::{BACKGROUND, Error, Palette, Picture, Puzzle, Result};

pub(super) const SPEC: Spec = Spec {
    name: "pbm",
    suffixes: &["pbm"],
    evidence: Evidence::Signature,
    recognises: |source| is_magic(source.bytes) || start_of_digits(source).is_some(),
    read,
    write: Writer::Picture(write),
    holds: &[],
};

/// Netpbm asks for lines no longer than this.
const LINE_LENGTH: usize = 70;

fn is_magic(bytes: &[u8]) -> bool {
    let ends = |rest: &[u8]| rest.first().is_none_or(|&byte| is_gap(byte) || byte == b'#');
    matches!(bytes, [b'P', b'1'..=b'7', rest @ ..] if ends(rest))
}

fn is_gap(byte: u8) -> bool {
    byte.is_ascii() && is_separator(byte.into())
}

/// The index of the line `P1`.
fn start_of_digits(source: &Source) -> Option<usize> {
    source.head().position(|line| line.text.starts_with("P1") && is_magic(line.text.as_bytes()))
}

fn read(source: &Source) -> Result<Vec<Puzzle>> {
    let picture = match source.bytes {
        [b'P', b'4', rest @ ..] => read_bits(rest).map_err(|error| error.at_line(1))?,
        [b'P', b'2'..=b'7', ..] => {
            return Err(unsupported("of the Netpbm formats, only the bitmaps P1 and P4 are read"));
        }
        _ => read_digits(source)?,
    };
    Ok(vec![Puzzle::from_picture(picture, Palette::plain())?])
}

fn read_digits(source: &Source) -> Result<Picture> {
    let start = start_of_digits(source);
    let start = start.ok_or_else(|| malformed("expected P1 or P4").at_line(1))?;
    let words = source.lines().skip(start).flat_map(|line| {
        let data = line.text.split('#').next().unwrap_or_default();
        words(data).map(move |word| (line.number, word))
    });
    let (mut words, mut last_line) = (words.skip(1), start + 1);
    let mut size = || {
        let (line, word) = words.next().ok_or_else(|| no_size().at_line(last_line))?;
        last_line = line;
        side(word).map_err(|error| error.at_line(line))
    };
    let (width, height) = (size()?, size()?);
    let (mut cells, total) = (Vec::new(), width * height);
    for (line, word) in words {
        last_line = line;
        if word.contains(|digit| digit != '0' && digit != '1') {
            return Err(malformed(format!("expected 0 or 1, found {}", quoted(word))).at_line(line));
        }
        if cells.len() + word.len() > total {
            let cause = format!("{width}x{height} has {total} pixels, and here are more");
            return Err(malformed(cause).at_line(line));
        }
        cells.extend(word.bytes().map(|digit| digit - b'0'));
    }
    if cells.len() < total {
        let cause = format!("{width}x{height} needs {total} pixels, not {}", cells.len());
        return Err(malformed(cause).at_line(last_line));
    }
    Picture::new(width, height, cells)
}

fn no_size() -> Error {
    malformed("expected the width and the height")
}

fn read_bits(mut rest: &[u8]) -> Result<Picture> {
    let (width, height) = (take_size(&mut rest)?, take_size(&mut rest)?);
    skip_comment(&mut rest);
    let (stride, raster) = (width.div_ceil(8), rest.get(1..).unwrap_or_default());
    let (wanted, found) = (stride * height, raster.len());
    // After CR LF, the spare byte is more likely the first than the last.
    let has_spare_end = |end: &[u8]| end.trim_ascii().is_empty() && !rest.starts_with(b"\r\n");
    if found != wanted && !raster.get(wanted..).is_some_and(has_spare_end) {
        return Err(malformed(format!(
            "{width}x{height} needs one blank and then {wanted} bytes of pixels, not {found}"
        )));
    }
    let bits =
        |row: usize| (0..width).map(move |x| raster[row * stride + x / 8] >> (7 - x % 8) & 1);
    Picture::new(width, height, (0..height).flat_map(bits).collect())
}

fn take_size(rest: &mut &[u8]) -> Result<usize> {
    while rest.first().is_some_and(|&byte| is_gap(byte) || byte == b'#') {
        skip_comment(rest);
        rest.split_off_first();
    }
    let end = rest.iter().position(|&byte| is_gap(byte) || byte == b'#').unwrap_or(rest.len());
    let word = rest.split_off(..end).filter(|word| !word.is_empty()).ok_or_else(no_size)?;
    side(&String::from_utf8_lossy(word))
}

/// Stops at the line break that ends the comment.
fn skip_comment(rest: &mut &[u8]) {
    if rest.starts_with(b"#") {
        let end = rest.iter().position(|byte| b"\r\n".contains(byte));
        *rest = &rest[end.unwrap_or(rest.len())..];
    }
}

fn write(_: &Puzzle, picture: &Picture, out: &mut Sink) -> Result<()> {
    writeln!(out, "P1\n{} {}", picture.width(), picture.height());
    for line in picture.rows().flat_map(|row| row.chunks(LINE_LENGTH)) {
        line.iter().for_each(|&cell| out.push(if cell == BACKGROUND { "0" } else { "1" }));
        out.push("\n");
    }
    Ok(())
}

//! JSON read in place: values know their line, and nothing is built that is not asked for.

use std::borrow::Cow;
use std::collections::HashSet;

use super::syntax;
use super::write::{Value, compact, push_escaped};
use crate::error::{Error, Result};
use crate::format::sink::Sink;
use crate::format::support::colors::hex_color;
use crate::format::support::numbers::number;
use crate::format::support::quote::{is_unprintable, quoted, shortened};
use crate::format::support::source::{Source, Watch, line_at, offset_in};
use crate::format::support::{
    check_file_size, check_line_count, check_nesting, malformed, over_limit,
};
use crate::puzzle::{Axis, Color, Grid, KeptKeys, LineId, Marks, Palette, Puzzle, limits};

const MAX_KEYS: usize = 100_000;
const HEED_EVERY_BYTES: usize = 1 << 16;

/// Where a JSON object starts, below any title and inside any `ipuz(` wrapper.
pub fn start(source: &Source) -> Option<usize> {
    let line = source.offset_of_line(|line| line.starts_with('{') || line.starts_with("ipuz("))?;
    Some(line + source.text()[line..].find('{')?)
}

/// The text of a file that is known to hold one well-formed object.
pub struct Document<'a> {
    text: Cow<'a, str>,
    lines_above: usize,
    watch: &'a Watch,
}

impl<'a> Document<'a> {
    pub fn parse(source: &'a Source) -> Result<Self> {
        let file = source.text();
        let start = start(source).ok_or_else(|| malformed("there is no JSON object"))?;
        let mut body = file[start..].trim_end();
        if file[..start].trim_end().ends_with("ipuz(") {
            body = body.trim_end_matches(';').strip_suffix(')').unwrap_or(body);
        }
        let lines_above = line_at(file, start) - 1;
        let mut document = Self { text: body.into(), lines_above, watch: &source.watch };
        if document.survey()? {
            let usual =
                |(c, in_string): (char, bool)| if is_odd_space(c) && !in_string { ' ' } else { c };
            document.text = scan(body).map(usual).collect();
        }
        if let Err(syntax::Fault { offset, expected }) = syntax::check(&document.text) {
            let (before, rest) = document.text.split_at(offset);
            let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
            let ending = if rest.is_empty() { ", but the file ends" } else { "" };
            let cause = format!("bad JSON at column {column}: expected {expected}{ending}");
            return Err(malformed(cause).at_line(lines_above + line_at(&document.text, offset)));
        }
        Ok(document)
    }

    /// Checks the limits, and says whether any spacing is of a kind that JSON does not know.
    fn survey(&self) -> Result<bool> {
        let (mut depth, mut has_odd_space, mut escaped_size) = (0usize, false, self.text.len());
        for (index, (character, in_string)) in scan(&self.text).enumerate() {
            match character {
                _ if in_string => escaped_size += 5 * usize::from(is_unprintable(character)),
                '[' | '{' => {
                    depth += 1;
                    check_nesting(depth).map_err(|error| {
                        let breaks = self.text.chars().take(index).filter(|&c| c == '\n');
                        error.at_line(self.lines_above + breaks.count() + 1)
                    })?;
                }
                ']' | '}' => depth = depth.saturating_sub(1),
                _ => has_odd_space |= is_odd_space(character),
            }
            if index % HEED_EVERY_BYTES == 0 {
                self.watch.heed(HEED_EVERY_BYTES)?;
            }
        }
        // What is kept of unknown keys has its control codes escaped.
        check_file_size(escaped_size as u64).map_err(|error| error.prefixed("once unpacked, "))?;
        Ok(has_odd_space)
    }

    pub fn root(&self) -> Node<'_> {
        Node { document: Some(self), raw: &self.text }
    }
}

fn is_odd_space(character: char) -> bool {
    !character.is_ascii() && character.is_whitespace()
}

/// Each character, and whether it is part of a string.
fn scan(text: &str) -> impl Iterator<Item = (char, bool)> {
    let (mut inside, mut escaped) = (false, false);
    text.chars().map(move |character| {
        let was_inside = inside;
        inside ^= character == '"' && !escaped;
        escaped = inside && !escaped && character == '\\';
        (character, inside || was_inside)
    })
}

/// The length of the well-formed value that `json` starts with.
fn value_length(json: &[u8]) -> usize {
    let (mut at, mut depth) = (0, 0usize);
    while let Some(&byte) = json.get(at) {
        match byte {
            b',' | b':' | b']' | b'}' | ..=b' ' if depth == 0 => break,
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth -= 1,
            b'"' => at += string_length(&json[at..]) - 1,
            _ => {}
        }
        at += 1;
    }
    at
}

/// The length, with its quotes, of the well-formed string that `json` starts with.
fn string_length(json: &[u8]) -> usize {
    let mut at = 1;
    while json[at] != b'"' {
        at += if json[at] == b'\\' { 2 } else { 1 };
    }
    at + 1
}

/// One value of a well-formed document.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    document: Option<&'a Document<'a>>,
    raw: &'a str,
}

impl<'a> Node<'a> {
    /// `json` must be well formed.
    pub fn of(json: &'a str) -> Self {
        Self { document: None, raw: json.trim() }
    }

    /// Names this value's line in `error`.
    pub fn locate(self, error: Error) -> Error {
        let Some(Document { text, lines_above, .. }) = self.document else { return error };
        error.at_line(lines_above + line_at(text, offset_in(text, self.raw)))
    }

    /// Counts this value as read, and fails if the caller's limits say to stop.
    pub fn heed(self) -> Result<()> {
        self.document.map_or(Ok(()), |document| document.watch.heed(self.raw.len()))
    }

    pub fn error(self, cause: impl Into<String>) -> Error {
        self.locate(malformed(cause))
    }

    pub fn expected(self, what: &str) -> Error {
        self.error(format!("expected {what}, found {}", shortened(self.raw, 40)))
    }

    pub fn is_null(self) -> bool {
        self.raw == "null"
    }

    pub fn is_object(self) -> bool {
        self.raw.starts_with('{')
    }

    pub fn is_list(self) -> bool {
        self.raw.starts_with('[')
    }

    pub fn is_string(self) -> bool {
        self.raw.starts_with('"')
    }

    pub fn string(self) -> Result<Cow<'a, str>> {
        match self.raw.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(inner) if !inner.contains('\\') => Ok(inner.into()),
            inner => inner.and_then(unescaped).map(Cow::Owned).ok_or_else(|| self.expected("text")),
        }
    }

    /// A string, or a number as it is written.
    pub fn label(self) -> Result<Cow<'a, str>> {
        let number = self.raw.starts_with(|c: char| c.is_ascii_digit() || c == '-');
        if number {
            Ok(self.raw.strip_suffix(".0").unwrap_or(self.raw).into())
        } else {
            self.string()
        }
    }

    /// Applies `read` to the label, and names the line if it fails.
    pub fn read<T>(self, read: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        let label = self.label().unwrap_or(Cow::Borrowed(self.raw));
        read(&label).map_err(|error| self.locate(error))
    }

    pub fn truth(self) -> Result<bool> {
        self.raw.parse().map_err(|_| self.expected("true or false"))
    }

    pub fn color_index(self, palette: &Palette) -> Result<u8> {
        match self.read(number)? {
            index if (index as usize) < palette.len() => Ok(index as u8),
            _ => Err(self.expected(&format!("a palette index up to {}", palette.len() - 1))),
        }
    }

    /// A palette index, or null for undecided.
    pub fn mark(self, palette: &Palette) -> Result<Option<u8>> {
        if self.is_null() { Ok(None) } else { self.color_index(palette).map(Some) }
    }

    pub fn items(self) -> Result<impl Iterator<Item = Node<'a>> + Clone> {
        self.heed()?;
        if self.is_list() { Ok(self.children()) } else { Err(self.expected("a list")) }
    }

    /// The items of a list that has one for each row or column.
    pub fn lines(self) -> Result<Vec<Node<'a>>> {
        let lines: Vec<_> = self.items()?.take(limits::MAX_SIDE + 1).collect();
        check_line_count(lines.len()).map_err(|error| self.locate(error))?;
        Ok(lines)
    }

    /// The items of a list that must have `count` of `what`.
    pub fn exactly(self, count: usize, what: &str) -> Result<Vec<Node<'a>>> {
        let items: Vec<_> = self.items()?.take(count + 1).collect();
        if items.len() != count {
            return Err(
                self.error(format!("expected {count} {what}, found {}", self.items()?.count()))
            );
        }
        Ok(items)
    }

    /// A list of rows, with `read` applied to each cell and its place.
    pub fn grid<T: Copy>(
        self,
        (width, height): (usize, usize),
        mut read: impl FnMut((usize, usize), Node<'a>) -> Result<T>,
    ) -> Result<Grid<T>> {
        let mut cells = Vec::new();
        for (row, list) in self.exactly(height, "rows")?.into_iter().enumerate() {
            for (column, cell) in list.exactly(width, "cells in this row")?.into_iter().enumerate()
            {
                cells.push(read((row, column), cell)?);
            }
        }
        Grid::new(width, height, cells)
    }

    /// A list of rows of [marks](Self::mark).
    pub fn marks(self, size: (usize, usize), palette: &Palette) -> Result<Marks> {
        self.grid(size, |_, cell| cell.mark(palette))
    }

    /// A list of objects with `name` and `rgb`.
    pub fn colors(self) -> Result<Vec<Color>> {
        limits::check_colors(self.items()?.count()).map_err(|error| self.locate(error))?;
        let color = |node: Node| {
            let mut color = node.object()?;
            Ok(Color::new(
                color.required("name")?.string()?,
                color.required("rgb")?.read(hex_color)?,
            ))
        };
        self.items()?.map(color).collect()
    }

    /// An object with a value for each of `rows` and each of `columns`.
    pub fn by_line(self, puzzle: &Puzzle) -> Result<Vec<(LineId, Node<'a>)>> {
        let (mut object, mut values) = (self.object()?, Vec::new());
        let sides =
            [(Axis::Row, "rows", puzzle.height()), (Axis::Column, "columns", puzzle.width())];
        for (axis, key, count) in sides {
            let nodes = object.required(key)?.exactly(count, key)?.into_iter().enumerate();
            values.extend(nodes.map(|(index, node)| (LineId { axis, index }, node)));
        }
        Ok(values)
    }

    pub fn object(self) -> Result<Object<'a>> {
        if !self.is_object() {
            return Err(self.expected("an object"));
        }
        let (mut fields, mut seen, mut children) = (Vec::new(), HashSet::new(), self.children());
        while let (Some(key), Some(value)) = (children.next(), children.next()) {
            value.heed()?;
            let name = key.string()?;
            if !seen.insert(name.clone()) {
                return Err(key.error(format!("the key {} appears twice", quoted(&name))));
            }
            if fields.len() == MAX_KEYS {
                return Err(key.locate(over_limit(format!("over the limit of {MAX_KEYS} keys"))));
            }
            fields.push((name, value));
        }
        Ok(Object { node: self, fields })
    }

    /// The items of a list, or the keys and values of an object in turn.
    fn children(self) -> impl Iterator<Item = Node<'a>> + Clone {
        let mut rest = &self.raw[1..];
        std::iter::from_fn(move || {
            rest =
                &rest[rest.bytes().position(|byte| !matches!(byte, 0..=b' ' | b',' | b':'))?..];
            let raw;
            (raw, rest) = rest.split_at(value_length(rest.as_bytes()));
            (!raw.is_empty()).then_some(Node { raw, ..self })
        })
    }
}

/// The value without its spacing.
impl Value for Node<'_> {
    fn write(self, out: &mut Sink) {
        let mut rest = self.raw;
        while let Some(first) = rest.bytes().next() {
            let length = match first {
                b'"' => string_length(rest.as_bytes()),
                _ => rest.find('"').unwrap_or(rest.len()),
            };
            let piece;
            (piece, rest) = rest.split_at(length);
            match first {
                b'"' => push_escaped(out, piece, &[]),
                _ => piece.split_ascii_whitespace().for_each(|word| out.push(word)),
            }
        }
    }
}

pub type Entries<'a> = Vec<(Cow<'a, str>, Node<'a>)>;

pub fn compacted(entries: Entries) -> KeptKeys {
    let mut kept = KeptKeys::new();
    for (key, value) in entries {
        kept.insert(key.into(), compact(value).into());
    }
    kept
}

/// The fields of an object that have not been taken yet.
pub struct Object<'a> {
    node: Node<'a>,
    pub fields: Entries<'a>,
}

impl<'a> Object<'a> {
    /// Finds `key`, in any letter case if not as it is.
    pub fn get(&self, key: &str) -> Option<Node<'a>> {
        self.position(key).map(|index| self.fields[index].1)
    }

    pub fn take(&mut self, key: &str) -> Option<Node<'a>> {
        self.position(key).map(|index| self.fields.remove(index).1)
    }

    /// Takes `key`, for which `null` says the same as leaving it out.
    pub fn optional(&mut self, key: &str) -> Option<Node<'a>> {
        self.take(key).filter(|node| !node.is_null())
    }

    /// Takes the object under `key`, if there is one.
    pub fn fields_of(&mut self, key: &str) -> Result<Entries<'a>> {
        self.optional(key).map_or(Ok(Vec::new()), |node| Ok(node.object()?.fields))
    }

    pub fn required(&mut self, key: &str) -> Result<Node<'a>> {
        self.take(key).ok_or_else(|| self.node.error(format!("the key \"{key}\" is missing")))
    }

    fn position(&self, key: &str) -> Option<usize> {
        let names = || self.fields.iter().map(|(name, _)| name);
        let exact = names().position(|name| name == key);
        exact.or_else(|| names().position(|name| name.eq_ignore_ascii_case(key)))
    }
}

/// What lies between the quotes of a string, unless it has half of a surrogate pair.
fn unescaped(mut rest: &str) -> Option<String> {
    let mut text = String::with_capacity(rest.len());
    let unit = |digits: &str| u16::from_str_radix(digits.get(..4)?, 16).ok();
    while let Some((plain, escape)) = rest.split_once('\\') {
        text.push_str(plain);
        let (sign, after) = escape.split_at_checked(1)?;
        let character = match sign {
            "u" => {
                let second = after.get(4..)?.strip_prefix("\\u").and_then(unit);
                char::decode_utf16([unit(after)?, second.unwrap_or(0)]).next()?.ok()?
            }
            _ => char::from(b"\"\\/\x08\x0c\n\r\t"["\"\\/bfnrt".find(sign)?]),
        };
        text.push(character);
        rest = if sign == "u" { &escape[6 * character.len_utf16() - 1..] } else { after };
    }
    Some(text + rest)
}

#[cfg(test)]
mod tests {
    use super::unescaped;

    #[test]
    fn escapes_mean_what_they_do_to_serde_json() {
        let pieces = r#"é u \" \\ \/ \b \f \n \r \t \u00e9 \u0000 \uD83D \ude00 \uffff"#;
        for first in pieces.split(' ') {
            for second in pieces.split(' ') {
                for third in pieces.split(' ') {
                    let inner = format!("{first}{second}{third}");
                    let expected = serde_json::from_str(&format!("\"{inner}\"")).ok();
                    assert_eq!(unescaped(&inner), expected, "{inner}");
                }
            }
        }
    }
}

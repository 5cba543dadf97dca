//! JSON read in place: values know their line, and nothing is built that is not asked for.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};

use serde_json::value::RawValue;

use super::write::push_printable;
use crate::format::support::colors::hex_color;
use crate::format::support::quote::{quoted, shortened};
use crate::format::support::source::{Source, line_at, offset_in};
use crate::format::support::{check_line_count, check_nesting, malformed, over_limit};
use crate::{Axis, Color, Error, Grid, LineId, Puzzle, Result, limits};

const MAX_KEYS: usize = 100_000;

/// Where a JSON object starts, below any title and inside any `ipuz(` wrapper.
pub fn start(source: &Source) -> Option<usize> {
    let line = source.offset_of_line(|line| line.starts_with('{') || line.starts_with("ipuz("))?;
    Some(line + source.text()[line..].find('{')?)
}

/// The text of a file that is known to hold one well-formed object.
pub struct Document {
    /// What was above the object is blank lines, so that line numbers hold.
    text: String,
}

impl Document {
    pub fn parse(source: &Source) -> Result<Self> {
        let file = source.text();
        let start = start(source).ok_or_else(|| malformed("there is no JSON object"))?;
        let mut body = file[start..].trim_end();
        if file[..start].trim_end().ends_with("ipuz(") {
            body = body.trim_end_matches(';').strip_suffix(')').unwrap_or(body);
        }
        let mut text = "\n".repeat(line_at(file, start) - 1);
        let mut depth = 0usize;
        for (character, in_string) in scan(body) {
            match character {
                _ if in_string => {}
                '[' | '{' => depth += 1,
                ']' | '}' => depth = depth.saturating_sub(1),
                _ => {}
            }
            check_nesting(depth).map_err(|error| error.at_line(line_at(&text, text.len())))?;
            let odd_space = !in_string && !character.is_ascii() && character.is_whitespace();
            text.push(if odd_space { ' ' } else { character });
        }
        if let Err(error) = serde_json::from_str::<&RawValue>(&text) {
            let message = error.to_string();
            let cause = message.split(" at line ").next().unwrap_or_default();
            let cause = format!("bad JSON at column {}: {}", error.column(), shortened(cause, 80));
            return Err(malformed(cause).at_line(error.line()));
        }
        Ok(Self { text })
    }

    pub fn root(&self) -> Node<'_> {
        Node::of(&self.text)
    }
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

/// One value of a well-formed document.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    document: &'a str,
    raw: &'a str,
}

impl<'a> Node<'a> {
    /// `json` must be well formed.
    pub fn of(json: &'a str) -> Self {
        Self { document: json, raw: json.trim() }
    }

    /// Names this value's line in `error`.
    pub fn locate(self, error: Error) -> Error {
        error.at_line(line_at(self.document, offset_in(self.document, self.raw)))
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
            _ => serde_json::from_str(self.raw).map(Cow::Owned).map_err(|_| self.expected("text")),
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

    pub fn items(self) -> Result<impl Iterator<Item = Node<'a>> + Clone> {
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
            rest = rest.trim_start_matches([' ', '\t', '\r', '\n', ',', ':']);
            if rest.starts_with([']', '}']) {
                return None;
            }
            let mut values = serde_json::Deserializer::from_str(rest).into_iter::<&RawValue>();
            let raw = values.next()?.ok()?.get();
            rest = &rest[raw.len()..];
            Some(Node { raw, ..self })
        })
    }

    /// The value without its spacing.
    pub fn compact(self) -> String {
        let mut json = String::new();
        for (character, in_string) in scan(self.raw) {
            if in_string || !character.is_whitespace() {
                push_printable(&mut json, character);
            }
        }
        json
    }
}

pub type Fields<'a> = Vec<(Cow<'a, str>, Node<'a>)>;

pub fn compacted(fields: Fields) -> BTreeMap<String, String> {
    fields.into_iter().map(|(key, value)| (key.into(), value.compact())).collect()
}

/// The fields of an object that have not been taken yet.
pub struct Object<'a> {
    node: Node<'a>,
    pub fields: Fields<'a>,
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
    pub fn fields_of(&mut self, key: &str) -> Result<Fields<'a>> {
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

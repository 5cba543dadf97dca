//! JSON put together as text, so that grids keep a row a line.

use std::fmt::Write;

use crate::format::support::quote::is_unprintable;
use crate::{Color, LineId, Puzzle, Run};

/// JSON lets some control codes stand, and a terminal would obey them.
pub(super) fn push_printable(json: &mut String, character: char) {
    if is_unprintable(character) {
        let _ = write!(json, "\\u{:04x}", u32::from(character));
    } else {
        json.push(character);
    }
}

pub fn string(text: &str) -> String {
    let mut json = String::new();
    serde_json::Value::from(text).to_string().chars().for_each(|c| push_printable(&mut json, c));
    json
}

pub fn list(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    format!("[{}]", joined(items, ","))
}

/// A list with an item a line, as the value of a top-level key.
pub fn tall_list(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    format!("[\n    {}\n  ]", joined(items, ",\n    "))
}

pub fn object(fields: impl IntoIterator<Item = (impl AsRef<str>, String)>) -> String {
    let fields = fields.into_iter().map(|(key, value)| string(key.as_ref()) + ":" + &value);
    format!("{{{}}}", joined(fields, ","))
}

/// A whole file: an object with a key a line.
pub fn file(fields: Vec<(String, String)>) -> Vec<u8> {
    let fields = fields.into_iter().map(|(key, value)| string(&key) + ": " + &value);
    format!("{{\n  {}\n}}\n", joined(fields, ",\n  ")).into_bytes()
}

fn joined(items: impl IntoIterator<Item = impl AsRef<str>>, separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        text.extend([if index == 0 { "" } else { separator }, item.as_ref()]);
    }
    text
}

pub fn colors(colors: &[Color]) -> String {
    let entry = |Color { name, rgb }: &Color| {
        object([("name", string(name)), ("rgb", format!("\"{rgb}\""))])
    };
    tall_list(colors.iter().map(entry))
}

/// An object with a value for each of `rows` and each of `columns`.
pub fn by_line(puzzle: &Puzzle, value: impl Fn(LineId, &[Run]) -> String) -> String {
    let rows = puzzle.rows().enumerate().map(|(index, clue)| value(LineId::row(index), clue));
    let columns = puzzle.columns().enumerate().map(|(i, clue)| value(LineId::column(i), clue));
    object([("rows", list(rows)), ("columns", list(columns))])
}

//! The one JSON writer. Values are lazy and go straight into a [`Sink`], so no tree is built.

use std::fmt::{self, Display};
use std::io;

use super::Sink;
use crate::error::{Error, Result};
use crate::format::support::quote::is_unprintable;
use crate::puzzle::{Color, Grid, KeptKeys, LineId, Puzzle, Rgb, Run};

/// What can be written as JSON.
pub trait Value {
    fn write(self, out: &mut Sink);
}

/// `value` on one line, whatever its size.
pub fn compact(value: impl Value) -> String {
    let mut out = Sink::default();
    value.write(&mut out);
    let bytes = out.finish().expect("a sink without limits never fails");
    String::from_utf8(bytes).expect("only text was written")
}

/// Passes `value` on to `stream` as it is written, on one line.
pub fn write_compact(value: impl Value, stream: &mut dyn io::Write) -> Result<()> {
    let mut out = Sink::onto(stream);
    value.write(&mut out);
    let rest = out.finish()?;
    stream.write_all(&rest).map_err(Error::io)
}

/// A whole file: an object with a key a line.
pub fn file(out: &mut Sink, fill: impl FnOnce(&mut Fields)) {
    out.push("{\n  ");
    fill(&mut Fields { out, gap: "", comma: ",\n  ", colon: ": " });
    out.push("\n}\n");
}

/// An object whose keys are being added.
pub struct Fields<'a, 's> {
    out: &'a mut Sink<'s>,
    /// What goes before the next key.
    gap: &'static str,
    comma: &'static str,
    colon: &'static str,
}

impl Fields<'_, '_> {
    pub fn field(&mut self, key: &str, value: impl Value) -> &mut Self {
        self.key(key);
        value.write(self.out);
        self
    }

    fn key(&mut self, key: &str) {
        self.out.push(std::mem::replace(&mut self.gap, self.comma));
        key.write(self.out);
        self.out.push(self.colon);
    }
}

struct Lazy<F>(F);

impl<F: FnOnce(&mut Sink)> Value for Lazy<F> {
    fn write(self, out: &mut Sink) {
        (self.0)(out);
    }
}

pub fn object(fill: impl FnOnce(&mut Fields)) -> impl Value {
    Lazy(|out: &mut Sink| {
        out.push("{");
        fill(&mut Fields { out, gap: "", comma: ",", colon: ":" });
        out.push("}");
    })
}

pub fn map(entries: impl IntoIterator<Item = (impl AsRef<str>, impl Value)>) -> impl Value {
    object(|fields| {
        for (key, value) in entries {
            if !fields.field(key.as_ref(), value).out.is_open() {
                break;
            }
        }
    })
}

pub fn list(items: impl IntoIterator<Item = impl Value>) -> impl Value {
    joined(["[", ",", "]"], items)
}

/// A list with an item a line, as the value of a key of a [`file`].
pub fn tall_list(items: impl IntoIterator<Item = impl Value>) -> impl Value {
    joined(["[\n    ", ",\n    ", "\n  ]"], items)
}

/// A grid with a row a line.
pub fn tall_grid<T: Copy + Value>(grid: &Grid<T>) -> impl Value {
    tall_list(grid.rows().map(|row| list(row.iter().copied())))
}

fn joined(
    [open, comma, close]: [&'static str; 3],
    items: impl IntoIterator<Item = impl Value>,
) -> impl Value {
    Lazy(move |out: &mut Sink| {
        out.push(open);
        for (index, item) in items.into_iter().enumerate() {
            if !out.is_open() {
                break;
            }
            match comma.as_bytes() {
                _ if index == 0 => {}
                &[byte] => out.push_byte(byte),
                _ => out.push(comma),
            }
            item.write(out);
        }
        out.push(close);
    })
}

/// An object with a value for each of `rows` and each of `columns`.
pub fn by_line<V: Value>(puzzle: &Puzzle, value: impl Fn(LineId, &[Run]) -> V) -> impl Value {
    object(move |fields| {
        let rows = puzzle.rows().enumerate().map(|(i, clue)| value(LineId::row(i), clue));
        let columns = puzzle.columns().enumerate().map(|(i, clue)| value(LineId::column(i), clue));
        fields.field("rows", list(rows)).field("columns", list(columns));
    })
}

/// A string of what `text` displays.
pub fn string(text: impl Display) -> impl Value {
    Lazy(move |out: &mut Sink| push_string(out, &text))
}

fn push_string(out: &mut Sink, text: &dyn Display) {
    struct Inside<'a, 's>(&'a mut Sink<'s>);
    impl fmt::Write for Inside<'_, '_> {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            push_escaped(self.0, text, &['"', '\\']);
            self.0.check().map_err(|_| fmt::Error)
        }
    }
    out.push("\"");
    let _ = fmt::write(&mut Inside(out), format_args!("{text}"));
    out.push("\"");
}

/// Escapes the characters in `syntax`, and the unprintable ones: JSON lets some control codes and
/// changes of direction stand, and a terminal would obey them.
pub(super) fn push_escaped(out: &mut Sink, text: &str, syntax: &[char]) {
    let needs_escape = |c| syntax.contains(&c) || is_unprintable(c);
    let mut start = 0;
    for (offset, character) in text.char_indices().filter(|&(_, c)| needs_escape(c)) {
        out.push(&text[start..offset]);
        start = offset + character.len_utf8();
        match character {
            '"' | '\\' | '\n' | '\r' | '\t' => write!(out, "{}", character.escape_default()),
            _ => write!(out, "\\u{:04x}", u32::from(character)),
        }
        if !out.is_open() {
            return;
        }
    }
    out.push(&text[start..]);
}

/// Text that is JSON already.
#[derive(Clone, Copy)]
pub struct Raw<'a>(pub &'a str);

impl Value for Raw<'_> {
    fn write(self, out: &mut Sink) {
        out.push(self.0);
    }
}

pub fn kept(keys: &KeptKeys) -> impl Iterator<Item = (&str, Raw<'_>)> {
    keys.iter().map(|(key, value)| (key.as_str(), Raw(value)))
}

macro_rules! values {
    ($($($kind:ty),+ => |$value:ident| $json:expr;)+) => {$($(
        impl Value for $kind {
            fn write(self, out: &mut Sink) {
                let $value = self;
                $json.write(out);
            }
        }
    )+)+};
}

values! {
    &str, String, &String, Rgb => |text| string(text);
    bool => |truth| Raw(if truth { "true" } else { "false" });
    u8, u32 => |number| u64::from(number);
    usize => |number| number as u64;
    &Color => |color| object(|fields| {
        fields.field("name", &color.name).field("rgb", color.rgb);
    });
}

impl Value for u64 {
    #[inline]
    fn write(self, out: &mut Sink) {
        // Nearly every number is a cell.
        if self < 10 { out.push_byte(b'0' + self as u8) } else { write!(out, "{self}") }
    }
}

impl<V: Value> Value for Option<V> {
    fn write(self, out: &mut Sink) {
        match self {
            Some(value) => value.write(out),
            None => out.push("null"),
        }
    }
}

impl<T: Copy + Value> Value for &Grid<T> {
    fn write(self, out: &mut Sink) {
        list(self.rows().map(|row| list(row.iter().copied()))).write(out);
    }
}

/// It must be finite.
impl Value for f64 {
    fn write(self, out: &mut Sink) {
        write!(out, "{self:?}");
    }
}

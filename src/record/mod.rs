//! The JSON records that the command line and JavaScript share. `docs/cli.md` lists their keys.

mod author;
#[cfg(target_family = "wasm")]
#[doc(hidden)]
pub mod javascript;
mod play;
mod solve;

use std::io;

use crate::error::Result;
use crate::format::support::json::{self, Fields, Sink, Value};
use crate::puzzle::{LineId, Puzzle};
use crate::solve::Stop;

/// A result as one JSON object. It borrows the result, and holds no text until it is written.
///
/// ```
/// use nonorow::{Options, Puzzle, record::Record};
///
/// let puzzle = Puzzle::plain(&[[2]], &[[1], [1]])?;
/// let outcome = puzzle.solve(&Options::default());
/// assert!(Record::solve(&puzzle, &outcome).to_json().contains(r#""solutions":[[[1,1]]]"#));
/// # Ok::<(), nonorow::Error>(())
/// ```
pub struct Record<'a> {
    file: Option<&'a str>,
    index: Option<usize>,
    puzzle: Option<&'a Puzzle>,
    own_fields: Box<dyn Fn(&mut Fields) + 'a>,
    warnings: Vec<String>,
}

impl<'a> Record<'a> {
    fn new(puzzle: Option<&'a Puzzle>, own_fields: impl Fn(&mut Fields) + 'a) -> Self {
        let warnings = puzzle.map(warnings_of).unwrap_or_default();
        Self { file: None, index: None, puzzle, own_fields: Box::new(own_fields), warnings }
    }

    /// What stands in for a result when there is none.
    pub fn error(message: &'a str, stopped_by: Option<Stop>) -> Self {
        Self::new(None, move |fields| {
            fields.field("error", message).field("stopped_by", stopped_by.map(Stop::name));
        })
    }

    /// Names the file, and which of its puzzles this is.
    pub fn with_origin(self, file: &'a str, index: Option<usize>) -> Self {
        Self { file: Some(file), index, ..self }
    }

    /// Puts a front end's own wording, and its own warnings, in place of the puzzle's.
    pub fn with_warnings(self, warnings: Vec<String>) -> Self {
        Self { warnings, ..self }
    }

    /// The record on one line, without a line break.
    pub fn to_json(&self) -> String {
        json::compact(self)
    }

    /// Writes the same, without holding it in memory.
    pub fn write_to(&self, mut out: impl io::Write) -> Result<()> {
        json::write_compact(self, &mut out)
    }
}

impl Value for &Record<'_> {
    fn write(self, out: &mut Sink) {
        let object = json::object(|fields| {
            if let Some(file) = self.file {
                fields.field("file", file);
            }
            if let Some(index) = self.index {
                fields.field("index", index);
            }
            if let Some(puzzle) = self.puzzle {
                fields.field("width", puzzle.width()).field("height", puzzle.height());
                fields.field("palette", json::list(puzzle.palette().iter()));
            }
            (self.own_fields)(fields);
            fields.field("warnings", json::list(&self.warnings));
        });
        object.write(out);
    }
}

fn warnings_of(puzzle: &Puzzle) -> Vec<String> {
    puzzle.warnings().iter().map(ToString::to_string).collect()
}

fn line(line: LineId) -> impl Value {
    json::object(move |fields| {
        fields.field("axis", json::string(line.axis)).field("index", line.index);
    })
}

fn lines(lines: &[LineId]) -> impl Value {
    json::list(lines.iter().copied().map(line))
}

/// A list of `[row, column]` pairs.
fn places(places: &[(usize, usize)]) -> impl Value {
    json::list(places.iter().map(|&(row, column)| json::list([row, column])))
}

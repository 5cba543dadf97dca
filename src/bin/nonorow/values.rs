//! The values that flags take.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use nonorow::{Axis, Format, LineId, Puzzle, Style};

use crate::exit::Failure;

/// One of the library's choices. The names show in the help and in completions.
pub fn one_of<T>(names: impl IntoIterator<Item = &'static str>) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = nonorow::Error> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| name.to_ascii_lowercase().parse::<T>())
}

pub fn formats(offered: &[Format]) -> impl TypedValueParser<Value = Format> + use<> {
    one_of(Vec::from_iter(offered.iter().map(|format| format.name())))
}

pub fn style_names() -> impl Iterator<Item = &'static str> {
    Style::ALL.iter().map(|style| style.name())
}

pub const DIFFICULTIES: [&str; 3] = ["line", "probe", "search"];
pub const GOALS: [&str; 2] = ["unique", "line"];

/// The index of a row, a column or a step, which people and our sentences count from 1.
pub fn ordinal(text: &str) -> Result<usize, &'static str> {
    let index = text.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    index.ok_or("it takes a number, counting from 1")
}

/// Refuses a line outside the grid, counting from 1 as the user did.
pub fn existing(line: LineId, puzzle: &Puzzle) -> Result<LineId, Failure> {
    let count = if line.axis == Axis::Row { puzzle.height() } else { puzzle.width() };
    if line.index >= count {
        return Err(Failure::usage(format!("there is no {line}: the last is {count}")));
    }
    Ok(line)
}

/// A block of cells, written `ROW,COLUMN`. Each may be a range, such as `2-5`.
#[derive(Clone)]
pub struct Cells {
    rows: RangeInclusive<usize>,
    columns: RangeInclusive<usize>,
}

impl Cells {
    pub fn within(&self, puzzle: &Puzzle) -> Result<Vec<(usize, usize)>, Failure> {
        existing(LineId::row(*self.rows.end()), puzzle)?;
        existing(LineId::column(*self.columns.end()), puzzle)?;
        let row_of = |row| self.columns.clone().map(move |column| (row, column));
        Ok(self.rows.clone().flat_map(row_of).collect())
    }
}

impl FromStr for Cells {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let range = |text: &str| {
            let (one, other) = text.split_once('-').unwrap_or((text, text));
            let (one, other) = (ordinal(one).ok()?, ordinal(other).ok()?);
            Some(one.min(other)..=one.max(other))
        };
        let block = |(rows, columns)| Some(Self { rows: range(rows)?, columns: range(columns)? });
        let cells = text.split_once(',').and_then(block);
        cells.ok_or("it takes a row and a column, counting from 1, such as 2,7 or 2-4,7")
    }
}

/// A width and a height, written `30x20`. A side that is left out is 0.
pub fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, ""));
    let side = |side: &str| match side {
        "" => Some(0),
        _ => side.parse().ok().filter(|&cells| cells > 0),
    };
    let size = side(width).zip(side(height)).filter(|&size| size != (0, 0));
    size.ok_or("it takes a width and a height of at least 1, such as 30x20")
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds >= 0.0);
    let seconds = seconds.ok_or("it takes a number of seconds, such as 2.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

pub fn bytes(text: &str) -> Result<usize, &'static str> {
    let digits = text.trim_end_matches(char::is_alphabetic);
    let unit: Option<usize> = match &*text[digits.len()..].to_ascii_uppercase() {
        "" | "B" => Some(1),
        "K" | "KB" | "KIB" => Some(1 << 10),
        "M" | "MB" | "MIB" => Some(1 << 20),
        "G" | "GB" | "GIB" => Some(1 << 30),
        _ => None,
    };
    let size = unit.zip(digits.parse().ok()).map(|(unit, count)| unit.saturating_mul(count));
    size.ok_or("it takes bytes, or a size such as 256M or 2G")
}

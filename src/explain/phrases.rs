//! The phrases that sentences are made of. They count from 1.

use std::ops::Range;

use crate::line::ColorSet;
use crate::puzzle::{Axis, BACKGROUND, LineId, Mark, Palette, Run, cell_name};

/// Past this, a sentence counts the items that are left. The hint's data has them all.
const LONGEST_LIST: usize = 8;

/// `one` if `count` is 1, and otherwise `many`.
pub(super) fn agree<'w>(count: usize, one: &'w str, many: &'w str) -> &'w str {
    if count == 1 { one } else { many }
}

/// "a", "a and b", "a, b and c".
pub(super) fn list(
    mut items: impl ExactSizeIterator<Item = String>,
    separator: &str,
    conjunction: &str,
) -> String {
    let shown = if items.len() > LONGEST_LIST { LONGEST_LIST - 1 } else { LONGEST_LIST };
    let mut parts: Vec<String> = items.by_ref().take(shown).collect();
    if items.len() > 0 {
        parts.push(format!("{} more", items.len()));
    }
    match &parts[..] {
        [] | [_] => parts.concat(),
        [most @ .., last] => format!("{} {conjunction} {last}", most.join(separator)),
    }
}

/// "row 1, column 2; row 3, column 4 and row 5, column 6".
pub(super) fn cell_names(marks: &[Mark]) -> String {
    list(marks.iter().map(|mark| cell_name((mark.row, mark.column))), "; ", "and")
}

pub(super) fn capitalized(phrase: &str) -> String {
    phrase[..1].to_ascii_uppercase() + &phrase[1..]
}

/// The line that crosses `line` at `position`.
pub(super) fn across(line: LineId, position: usize) -> LineId {
    if line.axis == Axis::Row { LineId::column(position) } else { LineId::row(position) }
}

/// "columns 3 to 5 and 9". Positions must be in order.
pub(super) fn places(line: LineId, positions: impl IntoIterator<Item = usize>) -> String {
    let numbers = Vec::from_iter(positions.into_iter().map(|position| position + 1));
    let mut parts = Vec::new();
    for stretch in numbers.chunk_by(|a, b| a + 1 == *b) {
        match stretch {
            [first, _, .., last] => parts.push(format!("{first} to {last}")),
            _ => parts.extend(stretch.iter().map(usize::to_string)),
        }
    }
    let (axis, ending) = (across(line, 0).axis, agree(numbers.len(), "", "s"));
    format!("{axis}{ending} {}", list(parts.into_iter(), ", ", "and"))
}

/// "the cell at column 3", "the cells at columns 3 to 5".
pub(super) fn cells_at(line: LineId, stretch: Range<usize>) -> String {
    format!("the {} at {}", agree(stretch.len(), "cell", "cells"), places(line, stretch))
}

fn ordinal(number: usize) -> String {
    let suffix = match (number / 10 % 10, number % 10) {
        (1, _) | (_, 0 | 4..) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
    };
    format!("{number}{suffix}")
}

/// The phrases that name colours. A plain puzzle's one colour goes without saying.
pub(super) struct ColorWords(Vec<String>);

impl ColorWords {
    pub fn new(palette: &Palette) -> Self {
        Self(if palette.len() > 2 { palette.color_words() } else { Vec::new() })
    }

    pub fn is_plain(&self) -> bool {
        self.0.is_empty()
    }

    /// "blank", "filled", "red".
    pub fn value(&self, color: u8) -> &str {
        match self.0.get(usize::from(color)) {
            _ if color == BACKGROUND => "blank",
            Some(word) => word,
            None => "filled",
        }
    }

    /// "blank, red or blue".
    pub fn choices(&self, colors: ColorSet) -> String {
        let words: Vec<String> = colors.iter().map(|color| self.value(color).into()).collect();
        list(words.into_iter(), ", ", "or")
    }

    /// "red run", "run".
    pub fn colored(&self, color: u8, noun: impl std::fmt::Display) -> String {
        if self.is_plain() { noun.to_string() } else { format!("{} {noun}", self.value(color)) }
    }

    /// "the 4 and the 2nd red 1".
    pub fn runs(&self, clue: &[Run], numbers: &[usize], conjunction: &str) -> String {
        let name = |&number: &usize| {
            let run = clue[number];
            let alike = |runs: &[Run]| runs.iter().filter(|&&other| other == run).count();
            let which =
                if alike(clue) > 1 { ordinal(alike(&clue[..=number])) + " " } else { "".into() };
            format!("the {which}{}", self.colored(run.color, run))
        };
        list(numbers.iter().map(name), ", ", conjunction)
    }

    /// "rule out X", "fill X", "fill X with red".
    pub fn action(&self, color: u8, cells: &str) -> String {
        match color {
            BACKGROUND => format!("rule out {cells}"),
            _ if self.is_plain() => format!("fill {cells}"),
            _ => format!("fill {cells} with {}", self.value(color)),
        }
    }
}

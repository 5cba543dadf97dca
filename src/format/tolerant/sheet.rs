//! What was found in a text, before it is decided what it means.

use super::labels::Label;
use crate::error::Error;
use crate::format::support::quote::quoted;
use crate::format::support::{malformed, unsupported};
use crate::puzzle::Axis;
use crate::puzzle::limits::MAX_SIDE;

/// The numbers of one line of the puzzle, or of something that looks like it.
#[derive(Clone, Default)]
pub struct Clue {
    pub line: usize,
    pub numbers: Vec<u32>,
    /// The blank lines just above, which may be spacing or empty clues.
    pub blanks: usize,
    /// Whether a mark, a comment or a heading stands above.
    pub is_marked: bool,
}

impl Clue {
    pub fn new(line: usize, numbers: Vec<u32>) -> Self {
        Self { line, numbers, ..Self::default() }
    }

    pub fn is_parted(&self) -> bool {
        self.blanks > 0 || self.is_marked
    }
}

/// Clues that belong together.
#[derive(Default)]
pub struct List {
    pub label: Option<Label>,
    pub clues: Vec<Clue>,
    pub trailing_blanks: usize,
    /// Whether its heading calls it the answer.
    pub is_solution: bool,
    /// Why it cannot be read as clues.
    pub flaw: Option<Error>,
    /// Why it is believed only if the clues add up.
    pub doubt: Option<Error>,
}

impl List {
    pub fn new(label: Option<Label>, clues: Vec<Clue>) -> Self {
        Self { label, clues, ..Self::default() }
    }
}

/// The size that a text states.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Size {
    /// The numbers of rows and of columns, where words say which is which.
    pub named: [Option<usize>; 2],
    /// Two sides, in either order.
    pub bare: Option<[usize; 2]>,
}

impl Size {
    /// Keeps the first that is stated.
    pub fn name(&mut self, axis: Axis, count: u32) {
        if count > 0 {
            self.named[axis as usize].get_or_insert(count as usize);
        }
    }

    /// The sides that one or two numbers give.
    pub fn sides_of(numbers: &[u32]) -> Option<[usize; 2]> {
        let sides = [*numbers.first()?, *numbers.last()?].map(|side| side as usize);
        let possible = sides.iter().all(|side| (1..=MAX_SIDE).contains(side));
        (numbers.len() <= 2 && possible).then_some(sides)
    }

    pub fn sides(&self) -> Option<[usize; 2]> {
        match self.named {
            [Some(rows), Some(columns)] => Some([rows, columns]),
            _ => self.bare,
        }
    }

    /// Whether there may be these numbers of rows and of columns.
    pub fn allows(&self, [rows, columns]: [usize; 2]) -> bool {
        let is_named = |axis: usize, count| self.named[axis].is_none_or(|named| named == count);
        let is_either = |sides| sides == [rows, columns] || sides == [columns, rows];
        is_named(0, rows) && is_named(1, columns) && self.sides().is_none_or(is_either)
    }
}

/// The lists of a text, as one way of cutting it up finds them.
#[derive(Default)]
pub struct Sheet {
    pub lists: Vec<List>,
    pub size: Size,
    /// Whether the columns come first in texts of this kind.
    pub has_columns_first: bool,
    /// The first line among the clues that is none, and may matter.
    pub unread: Option<usize>,
    /// Whether commas part the numbers of some lines, and spaces those of others or of the same.
    pub has_mixed_separators: bool,
}

/// Bounds the memory of a sheet, at a little more than the largest puzzle needs.
#[derive(Default)]
pub struct Room {
    numbers: usize,
    clues: usize,
}

impl Room {
    const NUMBERS: usize = MAX_SIDE * (MAX_SIDE + 20);
    const CLUES: usize = 100_000;

    /// `None` once there is too much.
    pub fn take(&mut self, clues: usize, numbers: usize) -> Option<()> {
        self.clues += clues;
        self.numbers += numbers;
        (self.clues <= Self::CLUES && self.numbers <= Self::NUMBERS).then_some(())
    }
}

/// The numbers in `text`, if it holds nothing else but characters that `part` them.
pub fn numbers_in(text: &str, parts: impl Fn(char) -> bool) -> Option<Vec<u32>> {
    let mut numbers = Vec::new();
    for word in text.split(parts).filter(|word| !word.is_empty()) {
        let has_room = numbers.len() <= MAX_SIDE;
        numbers.push(word.parse().ok().filter(|_| has_room && !word.starts_with('+'))?);
    }
    Some(numbers)
}

/// The error for `text`, which stands where a clue should.
pub fn not_a_clue(text: &str, line: usize) -> Error {
    let error = if matches!(text, "?" | "null" | "None" | "nil") {
        unsupported(format!("{} is an unknown clue, and every line needs one", quoted(text)))
    } else {
        malformed(format!("expected the numbers of a clue, found {}", quoted(text)))
    };
    error.at_line(line)
}

//! One way to take two lists as the rows and the columns, and the choice among several.

use super::sheet::Clue;
use crate::error::{Error, Remedy, Result};
use crate::format::support::malformed;
use crate::format::support::numbers::inner_zero;
use crate::puzzle::{Axis, Puzzle, Warning, limits};

/// A clue without the zeros that pad it.
#[derive(Clone, Copy, Default)]
pub struct Entry<'a> {
    pub line: usize,
    pub numbers: &'a [u32],
}

impl<'a> Entry<'a> {
    pub fn of(clue: &'a Clue) -> Self {
        Self { line: clue.line, numbers: &clue.numbers }
    }

    fn runs(&self) -> &'a [u32] {
        let start = self.numbers.iter().position(|&number| number > 0).unwrap_or(0);
        let end = self.numbers.iter().rposition(|&number| number > 0).map_or(0, |last| last + 1);
        &self.numbers[start..end]
    }

    pub fn total(&self) -> u64 {
        self.numbers.iter().copied().map(u64::from).sum()
    }

    fn fits(&self, cells: usize) -> bool {
        let runs = self.runs();
        !runs.contains(&0) && self.total() + runs.len() as u64 <= cells as u64 + 1
    }

    fn without_count(&self) -> Option<Self> {
        let Some((&count, numbers)) = self.numbers.split_first() else { return Some(*self) };
        let rest = Self { numbers, ..*self };
        (rest.runs().len() == count as usize).then_some(rest)
    }
}

#[derive(Clone)]
pub struct Reading<'a> {
    /// In the order of the text.
    pub lists: [Vec<Entry<'a>>; 2],
    pub first: Axis,
    /// Whether the text says that the first list is that.
    pub is_oriented: bool,
    /// Whether the text says where each list starts.
    pub is_labelled: bool,
    /// Whether the text's shape suggests it, so that it may stand although the clues do not add up.
    pub is_natural: bool,
    /// What else was assumed, as clauses.
    pub guesses: Vec<String>,
}

impl<'a> Reading<'a> {
    pub fn new(lists: [Vec<Entry<'a>>; 2]) -> Self {
        let (first, guesses) = (Axis::Row, Vec::new());
        Self { lists, first, is_oriented: false, is_labelled: false, is_natural: true, guesses }
    }

    /// The same with one more guess, which only clues that add up can bear out.
    pub fn guessing(mut self, guess: impl Into<String>) -> Self {
        self.guesses.push(guess.into());
        Self { is_natural: false, ..self }
    }

    /// The same without the first number of each clue, if it always counts the others.
    fn without_counts(&self) -> Option<Self> {
        let strip = |list: &[Entry<'a>]| list.iter().map(Entry::without_count).collect();
        let lists: [Option<Vec<Entry>>; 2] = [strip(&self.lists[0]), strip(&self.lists[1])];
        let [Some(first), Some(second)] = lists else { return None };
        let reading = Self { lists: [first, second], ..self.clone() };
        Some(reading.guessing("the first number of each clue was taken as the count of the others"))
    }

    fn rows_and_columns(&self) -> [&[Entry<'a>]; 2] {
        let first = self.first as usize;
        [&self.lists[first], &self.lists[1 - first]]
    }

    /// The numbers of rows and of columns.
    pub fn counts(&self) -> [usize; 2] {
        self.rows_and_columns().map(<[Entry]>::len)
    }

    fn misfits(&self) -> usize {
        let [rows, columns] = self.rows_and_columns();
        let count = |list: &[Entry], cells| list.iter().filter(|clue| !clue.fits(cells)).count();
        count(rows, columns.len()) + count(columns, rows.len())
    }

    fn totals(&self) -> [u64; 2] {
        self.rows_and_columns().map(|list| list.iter().map(Entry::total).sum())
    }

    /// Whether every clue fits and the totals agree. Only labels make an empty grid a puzzle.
    pub fn adds_up(&self) -> bool {
        let [rows, columns] = self.totals();
        rows == columns && (rows > 0 || self.is_labelled) && self.misfits() == 0
    }

    /// Whether one slip of the hand could be all that is wrong.
    fn nearly_adds_up(&self) -> bool {
        let ([rows, columns], [height, width]) = (self.totals(), self.counts());
        let slip = (height.max(width) as u64).min(rows.max(columns) / 4);
        height.min(width) >= 3 && self.misfits() <= 2 && slip > 0 && rows.abs_diff(columns) <= slip
    }

    /// Whether the two differ at most by which list is the rows.
    fn is_like(&self, other: &Self) -> bool {
        let alike =
            |a: &[Entry], b: &[Entry]| a.iter().map(Entry::runs).eq(b.iter().map(Entry::runs));
        alike(&self.lists[0], &other.lists[0]) && alike(&self.lists[1], &other.lists[1])
    }

    fn description(&self) -> String {
        let [rows, columns] = self.counts();
        let line = self.lists[0].iter().map(|clue| clue.line).find(|&line| line > 0).unwrap_or(1);
        let guesses = self.guesses.iter().map(|guess| format!(", if {guess}"));
        format!("{columns}x{rows} from line {line}{}", String::from_iter(guesses))
    }

    fn puzzle(&self) -> Result<Puzzle> {
        let [rows, columns] = self.rows_and_columns();
        limits::check_size(columns.len(), rows.len())?;
        if let Some(clue) = self.lists.iter().flatten().find(|clue| clue.runs().contains(&0)) {
            return Err(inner_zero().at_line(clue.line));
        }
        let runs = |list: &[Entry<'a>]| list.iter().map(Entry::runs).collect::<Vec<_>>();
        let mut puzzle = Puzzle::plain(&runs(rows), &runs(columns))?;
        if !self.is_oriented {
            let warning = assumed_order(self.first, self.lists[0].len());
            let warning = if self.is_labelled { warning } else { warning.about_layout() };
            puzzle = puzzle.with_warning(warning);
        }
        let guesses = self.guesses.iter().map(|guess| Warning::new(guess).about_layout());
        Ok(guesses.fold(puzzle, Puzzle::with_warning))
    }

    fn finding(&self) -> Finding {
        let [height, width] = self.counts();
        self.puzzle().map_or_else(Finding::Flawed, |puzzle| {
            Finding::Read(Found {
                puzzles: vec![puzzle],
                description: self.description(),
                adds_up: self.adds_up(),
                is_labelled: self.is_labelled,
                misfit_share: self.misfits() as f32 / (height + width) as f32,
            })
        })
    }
}

/// Adds the readings in which a count stands before each clue. Where many clues of several
/// lengths bear that out, it is no chance, and they replace the readings as written.
pub fn add_counted(readings: &mut Vec<Reading>) {
    const CONVINCING_CLUES: usize = 8;
    for index in 0..readings.len() {
        let Some(counted) = readings[index].without_counts() else { continue };
        let lengths = Vec::from_iter(counted.lists.iter().flatten().map(|clue| clue.runs().len()));
        let mut written = lengths.iter().filter(|&&length| length > 0);
        let (count, first) = (written.clone().count(), written.next());
        if count >= CONVINCING_CLUES && written.any(|length| Some(length) != first) {
            readings[index] = Reading { is_natural: readings[index].is_natural, ..counted };
        } else {
            readings.push(counted);
        }
    }
}

/// The warning for a text that does not say which list is the rows.
pub fn assumed_order(first: Axis, count: usize) -> Warning {
    Warning::new(format!(
        "the file does not make clear which clues are the rows, so the first {count} were taken \
         as the {first}s: if that is wrong, transpose the puzzle"
    ))
    .with_remedy(Remedy::Transpose)
}

/// What a text holds, as far as one way of cutting it up can tell.
pub enum Finding {
    Read(Found),
    /// Two readings add up.
    Ambiguous(Error),
    /// The lists are there, with a mistake in them.
    Flawed(Error),
    Nothing,
}

pub struct Found {
    pub puzzles: Vec<Puzzle>,
    /// Tells this reading from others.
    pub description: String,
    pub adds_up: bool,
    /// Whether words or the shape of the text say where each list is.
    pub is_labelled: bool,
    pub misfit_share: f32,
}

impl Found {
    /// A puzzle whose layout leaves nothing to choose.
    pub fn certain(puzzle: Puzzle) -> Self {
        let (puzzles, description) = (vec![puzzle], String::new());
        Self { puzzles, description, adds_up: true, is_labelled: true, misfit_share: 0.0 }
    }

    /// These puzzles, after the `earlier` ones of the same text.
    pub fn after(self, earlier: Option<Self>) -> Self {
        let Some(mut all) = earlier else { return self };
        all.puzzles.extend(self.puzzles);
        Self { adds_up: all.adds_up && self.adds_up, ..all }
    }

    pub fn guessing(self, guess: &str) -> Self {
        let warned = |puzzle: Puzzle| puzzle.with_warning(Warning::new(guess).about_layout());
        Self { puzzles: self.puzzles.into_iter().map(warned).collect(), ..self }
    }
}

pub fn ambiguous(one: &str, other: &str) -> Finding {
    Finding::Ambiguous(malformed(format!(
        "this reads both as {one}, and as {other}: write one clue a line, and 0 for an empty one, \
         below the lines \"rows\" and \"columns\""
    )))
}

/// The one reading that adds up or, failing that, the natural one that comes nearest.
pub fn choose(readings: &[Reading]) -> Finding {
    let mut sound = readings.iter().filter(|reading| reading.adds_up());
    if let Some(first) = sound.next() {
        return match sound.find(|other| !other.is_like(first)) {
            Some(other) => ambiguous(&first.description(), &other.description()),
            None => first.finding(),
        };
    }
    let stands = |r: &&Reading| r.is_natural && (r.is_labelled || r.nearly_adds_up());
    let distance = |r: &&Reading| (r.totals()[0].abs_diff(r.totals()[1]), r.misfits());
    readings.iter().filter(stands).min_by_key(distance).map_or(Finding::Nothing, Reading::finding)
}

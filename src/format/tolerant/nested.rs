//! Cutting nested lists out of JSON, or out of source code in any language.

use super::labels::{Label, counted_axis, label_of, names_colors, names_solution};
use super::sheet::{Clue, List, Room, Sheet, not_a_clue, numbers_in};
use super::tokens::{Token, Tokens};
use crate::error::Error;
use crate::format::support::numbers::is_separator;
use crate::format::support::source::Source;
use crate::format::support::{malformed, unsupported};
use crate::puzzle::Axis;
use crate::puzzle::limits::MAX_NESTING;

/// `None` if the text is too large to be one puzzle, or nests too deeply.
pub fn cut(source: &Source) -> Option<Sheet> {
    let mut cutter = Cutter::default();
    for (token, line) in Tokens::new(source) {
        cutter.read(token, line)?;
    }
    while !cutter.outer.is_empty() {
        cutter.close(None, cutter.frame.line)?;
    }
    Some(cutter.finish())
}

/// What the words before a bracket say of what is in it.
#[derive(Clone, Copy, Default)]
struct Name {
    label: Option<Label>,
    /// Where the label was met. One on a later line replaces it.
    line: usize,
    is_solution: bool,
    is_colors: bool,
    is_key: bool,
    counts: Option<Axis>,
}

/// An open bracket, and what has been met in it.
#[derive(Default)]
struct Frame<'a> {
    opener: char,
    line: usize,
    name: Name,
    /// The name of whatever comes next.
    next: Name,
    /// How many lists the sheet had when it opened.
    lists_before: usize,
    clues: Vec<Clue>,
    numbers: Vec<u32>,
    /// Whether a `;` or `|` ended each of its clues, as in a matrix.
    is_matrix: bool,
    /// Whether it has keys, as an object does.
    is_record: bool,
    last_index: Option<u32>,
    /// A word that is a type or a function if a bracket follows, and otherwise out of place.
    word: Option<(&'a str, usize)>,
    stray: Option<(&'a str, usize)>,
    /// The line of a -1, which some pad with.
    negative: Option<usize>,
}

#[derive(Default)]
struct Cutter<'a> {
    sheet: Sheet,
    room: Room,
    frame: Frame<'a>,
    outer: Vec<Frame<'a>>,
    /// Lists of bare numbers under a label, which count only if there is nothing better.
    flat: Vec<List>,
    has_loose_clues: bool,
    flaw: Option<Error>,
}

impl<'a> Cutter<'a> {
    fn read(&mut self, token: Token<'a>, line: usize) -> Option<()> {
        // Words are slow to weigh, and a puzzle has few.
        if matches!(token, Token::Word(_) | Token::Key(_) | Token::Comment(_)) {
            self.room.take(1, 0)?;
        }
        match token {
            Token::Open(opener) => {
                (self.outer.len() < MAX_NESTING).then_some(())?;
                self.frame.word = None;
                let (name, lists_before) = (self.frame.next, self.sheet.lists.len());
                let inner = Frame { opener, line, name, lists_before, ..Frame::default() };
                self.outer.push(std::mem::replace(&mut self.frame, inner));
            }
            Token::Close(opener) => self.close(Some(opener), line)?,
            Token::Comment(text) if !self.frame.next.is_key => self.frame.next.hear(text, line),
            Token::Comment(_) => {}
            Token::Word(word) => {
                self.frame.next.hear(word, line);
                self.frame.word = Some((word, line));
            }
            Token::Key(key) => self.frame.read_key(key, line),
            Token::Number(number) => self.number(number)?,
            Token::Padding => {
                self.frame.negative = Some(line);
                self.number(0)?;
            }
            Token::Text(text) => match numbers_in(text, is_separator) {
                Some(numbers) if numbers.len() <= 1 => self.number(numbers.iter().sum())?,
                Some(numbers) => {
                    self.room.take(0, numbers.len())?;
                    self.clue(Clue::new(line, numbers), Name::default())?;
                }
                None => self.frame.meet_stray(text, line),
            },
            Token::Stray(text) => self.frame.meet_stray(text, line),
            Token::Comma => self.frame.end_item(),
            Token::RowEnd => {
                self.frame.end_item();
                if !self.frame.numbers.is_empty() {
                    self.room.take(1, 0)?;
                    self.frame.is_matrix = true;
                    self.frame.clues.push(Clue::new(line, std::mem::take(&mut self.frame.numbers)));
                }
            }
        }
        Some(())
    }

    fn number(&mut self, number: u32) -> Option<()> {
        let name = self.frame.next;
        if let Some(axis) = name.counts.filter(|_| name.is_key) {
            self.sheet.size.name(axis, number);
        }
        self.frame.end_item();
        self.room.take(0, 1)?;
        if !self.outer.is_empty() {
            self.frame.numbers.push(number);
        }
        Some(())
    }

    /// Adds a list of bare numbers to the open bracket.
    fn clue(&mut self, clue: Clue, name: Name) -> Option<()> {
        self.room.take(1 + self.frame.numbers.len(), 0)?;
        self.frame.next = Name::default();
        let is_top = self.outer.is_empty();
        self.has_loose_clues |= is_top && !name.is_key && !clue.numbers.is_empty();
        if name.is_key && name.label.is_some() && self.flat.len() <= 2 {
            self.flat.push(List::new(name.label, vec![clue.clone()]));
        }
        if !is_top {
            self.frame.numbers_to_clues(clue.line);
            self.frame.clues.push(clue);
        }
        Some(())
    }

    fn close(&mut self, opener: Option<char>, line: usize) -> Option<()> {
        let Some(outer) = self.outer.pop() else { return Some(()) };
        let mut frame = std::mem::replace(&mut self.frame, outer);
        frame.end_item();
        let is_pure = frame.stray.is_none() && !frame.is_record;
        let has_data = !frame.clues.is_empty() || !frame.numbers.is_empty();
        if opener != Some(frame.opener) && is_pure && has_data {
            let error =
                malformed(format!("the {} of line {} is not closed", frame.opener, frame.line));
            self.flaw.get_or_insert(error.at_line(line));
        }
        frame.end_matrix(line);
        let inner = &mut self.sheet.lists[frame.lists_before..];
        if !inner.is_empty() {
            // A call or an object round one list passes its name on.
            if let ([only], '(' | '{') = (inner, frame.opener) {
                only.label = only.label.or(frame.name.label);
            }
            self.frame.next = Name::default();
        } else if frame.clues.is_empty() && is_pure {
            self.frame.negative = self.frame.negative.or(frame.negative);
            self.clue(Clue::new(frame.line, frame.numbers), frame.name)?;
        } else if let Some(clue) = frame.wrapped_clue().filter(|_| !is_pure) {
            self.clue(clue, frame.name)?;
        } else if frame.clues.is_empty() || frame.is_record {
            self.frame.stray = self.frame.stray.or(frame.stray).or(Some(("{", frame.line)));
        } else {
            self.room.take(1 + frame.numbers.len(), 0)?;
            self.push_list(frame, line);
        }
        Some(())
    }

    fn push_list(&mut self, mut frame: Frame, line: usize) {
        frame.numbers_to_clues(line);
        if frame.name.is_colors && frame.name.label.is_some() {
            let error = unsupported("colours in lists of their own are not read: use non or json");
            self.flaw.get_or_insert(error.at_line(frame.line));
        }
        self.frame.next = Name::default();
        self.sheet.lists.push(List {
            is_solution: frame.name.is_solution,
            flaw: frame.stray.map(|(text, line)| not_a_clue(text, line)),
            doubt: frame.negative.map(|line| not_a_clue("-1", line)),
            ..List::new(frame.name.label, frame.clues)
        });
    }

    fn finish(mut self) -> Sheet {
        let has_labels = self.sheet.lists.iter().any(|list| list.label.is_some());
        if !has_labels && self.flat.len() == 2 && !self.has_loose_clues {
            let size = self.sheet.size;
            for list in &mut self.flat {
                unflatten(list, list.label.and_then(|label| size.named[label.axis as usize]));
            }
            self.sheet.lists.append(&mut self.flat);
        }
        if let Some(flaw) = self.flaw {
            self.sheet.lists.iter_mut().for_each(|list| list.flaw = Some(flaw.clone()));
        }
        self.sheet
    }
}

/// Cuts bare numbers into `count` clues of one length, or else takes each as a clue.
fn unflatten(list: &mut List, count: Option<usize>) {
    let Clue { line, numbers, .. } = list.clues.remove(0);
    let count = count.filter(|&count| !numbers.is_empty() && numbers.len().is_multiple_of(count));
    let length = count.map_or(1, |count| numbers.len() / count);
    let clues = numbers.chunks(length).take(2 * crate::puzzle::limits::MAX_SIDE);
    list.clues = clues.map(|clue| Clue::new(line, clue.to_vec())).collect();
    if count.is_none() {
        list.doubt =
            Some(malformed("expected a list for each clue, found bare numbers").at_line(line));
    }
}

impl Name {
    fn hear(&mut self, words: &str, line: usize) {
        self.is_solution |= names_solution(words);
        self.is_colors |= names_colors(words);
        let is_held = self.is_key || (self.line == line && self.label.is_some_and(|l| l.is_clear));
        if let Some(label) = label_of(words).filter(|_| !is_held || self.label.is_none()) {
            (self.label, self.line) = (Some(label), line);
        }
    }
}

impl<'a> Frame<'a> {
    fn read_key(&mut self, key: &'a str, line: usize) {
        self.word = None;
        if let Ok(index) = key.parse::<u32>() {
            // Clues under their numbers must come in order, with none left out.
            if self.last_index.map_or(index > 1, |last| last.checked_add(1) != Some(index)) {
                self.meet_stray(key, line);
            }
            self.last_index = Some(index);
            return;
        }
        // In `rows: Clues = [` the second key is a type.
        if !(self.next.is_key && self.next.line == line) {
            let label = label_of(key).or(self.next.label.filter(|_| !self.next.is_key));
            self.next = Name { label, counts: counted_axis(key), ..Name::default() };
        }
        self.next.hear(key, line);
        (self.next.is_key, self.next.line, self.is_record) = (true, line, true);
    }

    fn meet_stray(&mut self, text: &'a str, line: usize) {
        self.stray.get_or_insert((text, line));
        self.next = Name::default();
    }

    fn end_item(&mut self) {
        self.stray = self.stray.or(self.word.take());
        self.next = Name::default();
    }

    /// Beside lists, a bare number is a clue of one run.
    fn numbers_to_clues(&mut self, line: usize) {
        self.clues.extend(self.numbers.drain(..).map(|number| Clue::new(line, vec![number])));
    }

    fn end_matrix(&mut self, line: usize) {
        if self.is_matrix && !self.numbers.is_empty() {
            self.clues.push(Clue::new(line, std::mem::take(&mut self.numbers)));
        }
        // Some languages part the numbers of a list with `;`.
        if self.is_matrix && self.clues.iter().all(|clue| clue.numbers.len() == 1) {
            self.numbers = self.clues.drain(..).map(|clue| clue.numbers[0]).collect();
        }
    }

    /// The one list in a call or an object, as in `array2d(1..4, 1..2, [...])`.
    fn wrapped_clue(&mut self) -> Option<Clue> {
        let mut lists = self.clues.iter().filter(|clue| clue.numbers.len() != 1);
        match (lists.next(), lists.next(), self.opener) {
            (_, _, '[') | (_, Some(_), _) => None,
            (Some(only), ..) if self.opener == '(' || self.clues.len() == 1 => Some(only.clone()),
            _ => self.clues.first().filter(|_| self.clues.len() == 1).cloned(),
        }
    }
}

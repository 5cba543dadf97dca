//! Cutting a text that has one clue a line, among headings, comments and marks.

use super::LONGEST_CLUE_LINE;
use super::labels::{Label, counted_axis, label_of, names_solution};
use super::sheet::{Clue, List, Room, Sheet, Size, not_a_clue, numbers_in};
use crate::format::support::numbers::{clue_words, is_blank, is_separator};
use crate::format::support::source::{Line, Source};

/// More lines of bare brackets than go round two lists mean that a clue spans lines.
const MOST_BRACKET_LINES: usize = 8;
const COMMENT_SIGNS: [&str; 8] = ["#", "//", "/*", "*", "%", ";", "--", "!"];

/// `None` if the text is too large to be one puzzle, or is not of this kind.
pub fn cut(source: &Source, commas_part_clues: bool) -> Option<Sheet> {
    let mut cutter = Cutter { commas_part_clues, ..Cutter::default() };
    let mut lines = source.raw_lines().peekable();
    while let Some(line) = lines.next() {
        cutter.read(line, lines.peek().map_or("", |next| next.text))?;
    }
    cutter.close_list();
    let mut sheet = Sheet { has_mixed_separators: cutter.separators == [true; 2], ..cutter.sheet };
    take_size_above_labels(&mut sheet);
    Some(sheet)
}

#[derive(Default)]
struct Cutter {
    sheet: Sheet,
    list: List,
    room: Room,
    commas_part_clues: bool,
    /// Whether a comma, and whether a space alone, has stood between two numbers.
    separators: [bool; 2],
    is_marked: bool,
    bracket_lines: usize,
    /// The number that the last clue stood behind, as in `3: 1 2`.
    last_index: Option<u32>,
    /// Where the dash of the last clue stood. In YAML, a deeper one goes on with that clue.
    dash_column: Option<usize>,
    /// The label of the last line, if it was a clue with one of its own.
    line_label: Option<Label>,
}

impl Cutter {
    fn read(&mut self, line: Line, next: &str) -> Option<()> {
        (line.text.len().max(next.len()) <= LONGEST_CLUE_LINE).then_some(())?;
        let text = line.text.trim_matches(|c| is_separator(c) && c != ';');
        let dash = text.starts_with('-').then(|| line.text.len() - line.text.trim_start().len());
        let line = Line { text, ..line };
        if is_blank(text) || text == "-" {
            if dash.is_some() && next.trim_start().starts_with("- ") {
                return self.push(line, Vec::new(), dash);
            }
            self.list.trailing_blanks += 1;
        } else if let Some(numbers) = self.clue(text) {
            let data = without_comment(text);
            let is_bare = data.bytes().all(|byte| byte.is_ascii_digit() || b", ".contains(&byte));
            if is_bare && self.commas_part_clues {
                let mut clues = data.split(',').map(bare_clue);
                return clues.try_for_each(|numbers| self.push(line, numbers?, None));
            } else if is_bare && (!self.list.clues.is_empty() || self.list.label.is_some()) {
                self.separators[0] |= data.contains(',');
                self.separators[1] |= data.split(',').any(|clue| clue.trim().contains(' '));
            }
            return self.push(line, numbers, dash);
        } else if let Some((label, numbers)) = self.labelled_clue(text, next) {
            if self.line_label != Some(label) {
                self.close_list();
                self.list.label = Some(label);
            }
            self.line_label = Some(label);
            return self.push(line, numbers, None);
        } else {
            self.bracket_lines += usize::from(text.chars().all(|c| "[](){},; ".contains(c)));
            self.room.take(1, 0)?;
            self.read_words(line);
        }
        (self.bracket_lines <= MOST_BRACKET_LINES).then_some(())
    }

    fn push(&mut self, line: Line, numbers: Vec<u32>, dash: Option<usize>) -> Option<()> {
        self.room.take(1, numbers.len())?;
        let goes_on = self.dash_column.is_some() && dash > self.dash_column;
        if let Some(last) = self.list.clues.last_mut().filter(|_| goes_on) {
            last.numbers.extend(numbers);
            return Some(());
        }
        let blanks = std::mem::take(&mut self.list.trailing_blanks);
        let is_marked = std::mem::take(&mut self.is_marked);
        self.list.clues.push(Clue { line: line.number, numbers, blanks, is_marked });
        self.dash_column = dash;
        Some(())
    }

    /// The numbers of a line such as `1 2`, `- [1, 2]`, `3: 1 2` or `1,2 # the roof`.
    fn clue(&mut self, text: &str) -> Option<Vec<u32>> {
        let text = without_comment(text).trim_start_matches("- ");
        let text = text.strip_prefix("* ").unwrap_or(text);
        let indexed = text.split_once([':', ')', '=']).or_else(|| text.split_once(". "));
        let indexed = indexed.and_then(|(index, rest)| Some((index.trim().parse().ok()?, rest)));
        let Some((index, rest)) = indexed else {
            return bare_clue(text).filter(|_| !text.is_empty());
        };
        let numbers = bare_clue(rest)?;
        let is_next = index <= 1 || self.last_index == Some(index - 1);
        self.last_index = Some(index);
        (is_next || index as usize == numbers.len()).then_some(numbers)
    }

    /// A line such as `row 1 2`, `R3: 1 2` or `<row>1 2</row>`, beside another like it.
    fn labelled_clue(&mut self, text: &str, next: &str) -> Option<(Label, Vec<u32>)> {
        let (word, rest) = split_word(text)?;
        let has_twin = split_word(next).is_some_and(|(other, _)| other == word);
        let label = (has_twin || self.line_label.is_some()).then(|| label_of(word))??;
        (has_twin || self.line_label == Some(label)).then_some(())?;
        Some((
            label,
            if rest.is_empty() { text.contains("></").then(Vec::new)? } else { self.clue(rest)? },
        ))
    }

    fn read_words(&mut self, Line { text, number }: Line) {
        let has_begun = !self.sheet.lists.is_empty() || !self.list.clues.is_empty();
        let is_comment = COMMENT_SIGNS.iter().any(|sign| text.starts_with(sign))
            && text.contains(char::is_alphanumeric);
        let is_data = text.starts_with(|c: char| c.is_ascii_digit() || "?[({-+".contains(c))
            && (text.contains('?')
                || text.trim_start_matches(|c| "[({-+ ".contains(c)).starts_with(char::is_numeric));
        let has_size = note_sizes(text, &mut self.sheet.size, !has_begun);
        let (label, is_solution) = (label_of(text), names_solution(text));
        self.is_marked = true;
        if is_data && !has_size && (has_begun || self.list.label.is_some()) {
            self.list.flaw.get_or_insert_with(|| not_a_clue(text, number));
        } else if text.starts_with("</") || is_mark(text) {
        } else if label.is_some() || is_solution {
            // `rows = 1 2` holds the first clue, or all of them.
            let first = text.split_once(['=', ':']).and_then(|(_, rest)| bare_clue(rest));
            self.close_list();
            (self.list.label, self.list.is_solution) =
                (label.filter(|_| !is_solution), is_solution);
            if first.is_some_and(|numbers| numbers.len() > 1) && !is_comment {
                self.list.flaw = Some(not_a_clue(text, number));
            }
        } else if !is_comment && !self.list.is_solution {
            if has_begun && !has_size && !is_key(text) {
                let is_title = text.starts_with(char::is_uppercase) && text.contains(' ');
                if !is_title || self.list.trailing_blanks == 0 {
                    self.sheet.unread.get_or_insert(number);
                }
                if self.list.trailing_blanks == 0 {
                    self.list.doubt.get_or_insert_with(|| not_a_clue(text, number));
                }
            }
            // A key such as `clues:` may stand between a label and its list.
            if !self.list.clues.is_empty() || !is_key(text) {
                self.close_list();
            }
        }
    }

    fn close_list(&mut self) {
        (self.dash_column, self.line_label) = (None, None);
        let list = std::mem::take(&mut self.list);
        if !list.clues.is_empty() || list.flaw.is_some() {
            self.sheet.lists.push(list);
        }
    }
}

pub fn without_comment(text: &str) -> &str {
    let text = text.split_once("//").map_or(text, |(before, _)| before);
    text.split(['#', '%']).next().unwrap_or(text).trim_end()
}

fn bare_clue(text: &str) -> Option<Vec<u32>> {
    let text = text.trim_matches(|c| is_separator(c) || c == '\'');
    let is_bracketed = text.starts_with(['[', '(', '{']);
    if is_bracketed && clue_words(text).next().is_none() {
        return Some(Vec::new());
    }
    let text = match is_bracketed {
        true => text[1..].strip_suffix([']', ')', '}'])?,
        false => text,
    };
    numbers_in(text, is_separator)
}

/// The word that opens a line, and what follows it.
fn split_word(text: &str) -> Option<(&str, &str)> {
    let text = text.trim().trim_start_matches('<');
    let (word, rest) = text.split_at(text.find(|c: char| !c.is_alphabetic())?);
    let rest = rest.split_once("</").map_or(rest, |(inside, _)| inside);
    (!word.is_empty()).then(|| (word, rest.trim_start_matches([' ', '\t', ':', '=', '>', ','])))
}

/// A rule or a sign between two lists, and not a row of a picture.
fn is_mark(text: &str) -> bool {
    let first = text.chars().next().filter(|sign| !sign.is_alphanumeric());
    text.chars().all(|sign| Some(sign) == first || " [](){},;".contains(sign))
}

/// A line such as `title: Boat`, `[clues]` or `end`.
fn is_key(text: &str) -> bool {
    text.contains([':', '=', '"'])
        || text.starts_with(['[', '<'])
        || text.eq_ignore_ascii_case("end")
}

/// Notes sizes such as `width 5, height 4` and, above the clues, `5x4` or `size 5`.
pub fn note_sizes(text: &str, size: &mut Size, is_above: bool) -> bool {
    let (mut rest, mut previous, mut found) = (text, None, false);
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()).filter(|_| text.len() < 200) {
        let (key, digits) = rest.split_at(start);
        let (digits, after) =
            digits.split_at(digits.find(|c: char| !c.is_ascii_digit()).unwrap_or(digits.len()));
        let Ok(count) = digits.parse::<u32>() else { break };
        let is_last = !after.contains(|c: char| c.is_ascii_digit());
        let is_size = |word: &str| key.to_ascii_lowercase().contains(word);
        match (counted_axis(key), previous) {
            // In `5 rows, 4 columns` each word follows its number.
            (Some(_), _) if text.starts_with(|c: char| c.is_ascii_digit()) => {}
            (Some(axis), _)
                if is_last
                    || after.trim_start_matches(is_separator).starts_with(char::is_alphabetic) =>
            {
                size.name(axis, count);
                found = true;
            }
            (None, Some(side))
                if is_above
                    && (matches!(key.trim(), "x" | "X" | "×" | "*" | "by")
                        || found && is_blank(key)) =>
            {
                size.bare = Size::sides_of(&[side, count]);
                found = true;
            }
            (None, None) if is_above && (is_size("size") || is_size("dim")) => {
                size.bare = Size::sides_of(&[count]);
                found = true;
            }
            _ => {}
        }
        (rest, previous) = (after, Some(count));
    }
    found
}

/// One or two bare numbers above the first label are the size.
fn take_size_above_labels(sheet: &mut Sheet) {
    if let [first, second, ..] = &sheet.lists[..]
        && (first.label.is_none() && second.label.is_some())
    {
        let numbers = first.clues.iter().flat_map(|clue| &clue.numbers).copied();
        if let Some(sides) = Size::sides_of(&Vec::from_iter(numbers.take(3))) {
            sheet.size.bare = Some(sides);
            sheet.lists.remove(0);
        }
    }
}

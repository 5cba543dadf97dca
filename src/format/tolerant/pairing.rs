//! Which of a sheet's lists make a puzzle, and the readings of two lists.

use super::labels::Label;
use super::reading::{Entry, Finding, Found, Reading, add_counted, choose};
use super::sheet::{Clue, List, Sheet, Size};
use crate::error::Error;
use crate::format::support::malformed;
use crate::format::support::numbers::Section;
use crate::puzzle::Axis;
use crate::puzzle::limits::MAX_SIDE;

/// Among more lists than this, two may add up by chance.
const MOST_LISTS_TO_PICK_FROM: usize = 4;

/// A list, or a stretch of one.
#[derive(Clone, Copy)]
pub struct Part<'a> {
    pub clues: &'a [Clue],
    label: Option<Label>,
    trailing_blanks: usize,
    flaw: Option<&'a Error>,
    doubt: Option<&'a Error>,
}

impl<'a> Part<'a> {
    pub fn of(list: &'a List) -> Self {
        let (flaw, doubt) = (list.flaw.as_ref(), list.doubt.as_ref());
        let trailing_blanks = list.trailing_blanks;
        Self { label: list.label, trailing_blanks, flaw, doubt, ..Self::bare(&list.clues) }
    }

    pub fn bare(clues: &'a [Clue]) -> Self {
        Self { clues, label: None, trailing_blanks: 0, flaw: None, doubt: None }
    }

    fn line(&self) -> usize {
        self.clues.first().map_or(1, |clue| clue.line)
    }

    fn written(&self) -> Vec<Entry<'a>> {
        self.clues.iter().map(Entry::of).collect()
    }

    /// The clues, with as many blank lines among them as make `count`.
    fn fitted(&self, count: usize) -> Option<Vec<Entry<'a>>> {
        let mut section = Section::starting_at(0);
        for clue in self.clues {
            section.push_blanks(clue.blanks);
            section.push(clue.line, Entry::of(clue));
        }
        section.push_blanks(self.trailing_blanks);
        (self.clues.len() < count && count <= MAX_SIDE).then(|| section.fitted(count, "").ok())?
    }

    /// The clues as written, then with blank lines as empty clues wherever that may be meant.
    fn versions(&self, size: Size) -> Vec<Vec<Entry<'a>>> {
        let inner = self.clues.get(1..).unwrap_or_default();
        let is_every = |n| (1..).zip(inner).all(|(at, clue)| (clue.blanks > 0) == (at % n == 0));
        let is_spacing = (inner.len() > 2 && is_every(1)) || (inner.len() > 8 && is_every(5));
        let blanks: usize = inner.iter().map(|clue| clue.blanks).sum();
        let mut counts = Vec::from_iter(size.sides().into_iter().flatten());
        if counts.is_empty() && !is_spacing {
            counts.push(self.clues.len() + blanks);
        }
        counts.dedup();
        let fitted = counts.into_iter().filter_map(|count| self.fitted(count));
        std::iter::once(self.written()).chain(fitted).collect()
    }

    /// The clues below the first line, if that counts them.
    fn below_count(&self) -> Option<Vec<Entry<'a>>> {
        let (first, rest) = self.clues.split_first()?;
        (rest.len() > 1 && first.numbers == [rest.len() as u32]).then(|| Part::bare(rest).written())
    }
}

/// Reads the lists that have labels, if they come in pairs.
pub fn read_labelled(sheet: &Sheet) -> Finding {
    let parts = Vec::from_iter(sheet.lists.iter().filter(|l| l.label.is_some()).map(Part::of));
    let axis = |part: &Part| part.label.map(|label| label.axis);
    let is_pair = |pair: &[Part]| matches!(pair, [a, b] if axis(a) != axis(b));
    if parts.is_empty() || !parts.chunks(2).all(is_pair) {
        return Finding::Nothing;
    }
    let is_unread = |list: &&List| list.label.is_none() && !list.is_solution;
    let unread = sheet.lists.iter().find(is_unread).map(|list| Part::of(list).line());
    noting_unread(read_pairs(&parts, sheet), unread.or(sheet.unread))
}

/// Reads two parts as a puzzle, or more as several, or else picks the two that add up.
pub fn read_unlabelled(parts: &[Part], sheet: &Sheet) -> Finding {
    if parts.len().is_multiple_of(2) {
        match read_pairs(parts, sheet) {
            Finding::Read(found) if found.adds_up || parts.len() == 2 => {
                return noting_unread(Finding::Read(found), sheet.unread);
            }
            finding if parts.len() == 2 => return finding,
            _ => {}
        }
    }
    let pairs = parts.windows(2).enumerate().filter(|_| parts.len() <= MOST_LISTS_TO_PICK_FROM);
    let pairs = pairs.filter(|(_, pair)| pair.iter().all(|part| part.clues.len() > 2));
    let mut sound = pairs.filter_map(|(at, pair)| match read_pairs(pair, sheet) {
        Finding::Read(found) if found.adds_up => Some((at, found)),
        _ => None,
    });
    let (Some((at, found)), None) = (sound.next(), sound.next()) else { return Finding::Nothing };
    noting_unread(Finding::Read(found), Some(parts[if at == 0 { 2 } else { 0 }].line()))
}

pub fn noting_unread(finding: Finding, unread: Option<usize>) -> Finding {
    match (finding, unread) {
        (Finding::Read(found), Some(line)) => Finding::Read(found.guessing(&skipped(line))),
        (finding, _) => finding,
    }
}

pub fn skipped(line: usize) -> String {
    format!("what starts at line {line} was taken as no part of the puzzle")
}

fn read_pairs(parts: &[Part], sheet: &Sheet) -> Finding {
    if let [first, second] = *parts {
        return read_pair([first, second], sheet, sheet.size);
    }
    // It is not known whose the sizes are, so nothing but adding up shows that a list is whole.
    let must_add_up = sheet.size != Size::default();
    let mut all: Option<Found> = None;
    for &pair in parts.as_chunks().0 {
        match read_pair(pair, sheet, Size::default()) {
            Finding::Read(found) if must_add_up && !found.adds_up => return Finding::Nothing,
            Finding::Read(found) => all = Some(found.after(all)),
            other => return other,
        }
    }
    all.map_or(Finding::Nothing, Finding::Read)
}

fn read_pair(parts: [Part; 2], sheet: &Sheet, size: Size) -> Finding {
    let is_labelled = parts.iter().all(|part| part.label.is_some());
    let flawed = |error: Error| if is_labelled { Finding::Flawed(error) } else { Finding::Nothing };
    if let Some(flaw) = parts.iter().find_map(|part| part.flaw) {
        return flawed(flaw.clone());
    }
    let mut readings = readings_of(parts, sheet, size);
    let written = readings[0].clone();
    readings.retain(|reading| size.allows(reading.counts()));
    if readings.is_empty() {
        let [rows, columns] = written.counts();
        let is_loose = size.named == [None; 2] || size.allows([columns, rows]);
        let found = format!("the clues make {columns}x{rows}");
        if written.adds_up() && is_loose {
            return choose(&[written.guessing(format!("the stated size was ignored, as {found}"))]);
        }
        let error = malformed(format!("{found}, which is not the size that the file states"));
        return flawed(error.at_line(parts[0].line()));
    }
    // Under labels, numbers that add up are what they seem, but the other reading is named.
    let mut rival = None;
    if is_labelled && readings[0].is_natural && readings[0].adds_up() {
        rival =
            readings.iter().find(|r| !r.is_natural && r.adds_up()).map(|r| r.guesses.join(", "));
        readings.retain(|reading| reading.is_natural);
    }
    match (choose(&readings), parts.iter().find_map(|part| part.doubt), rival) {
        (Finding::Read(found), Some(doubt), _) if !found.adds_up => flawed(doubt.clone()),
        (Finding::Read(found), _, Some(rival)) => Finding::Read(found.guessing(&format!(
            "every number was taken as a run, though the clues would also add up if {rival}"
        ))),
        (Finding::Flawed(error), ..) => flawed(error),
        (finding, ..) => finding,
    }
}

/// Every reading of two lists, with the one as written first.
pub fn readings_of<'a>(parts: [Part<'a>; 2], sheet: &Sheet, size: Size) -> Vec<Reading<'a>> {
    let reading = |lists| oriented(Reading::new(lists), parts.map(|part| part.label), sheet, size);
    let (firsts, seconds) = (parts[0].versions(size), parts[1].versions(size));
    let is_unsized = size.sides().is_none();
    let mut readings = Vec::new();
    for (first, second) in firsts.iter().flat_map(|a| seconds.iter().map(move |b| (a, b))) {
        let mut next = reading([first.clone(), second.clone()]);
        if is_unsized && firsts.len() + seconds.len() > 2 {
            let role = if readings.is_empty() { "spacing" } else { "empty clues" };
            next.guesses.push(format!("blank lines were taken as {role}"));
        }
        readings.push(next);
    }
    if let (Some(first), Some(second)) = (parts[0].below_count(), parts[1].below_count()) {
        readings.push(reading([first, second]).guessing(COUNTED_LISTS));
    }
    add_counted(&mut readings);
    readings
}

pub const COUNTED_LISTS: &str = "the first line of each list was taken as the count of its clues";

/// Settles which list is the rows: by clear labels, the size, other labels, or custom.
pub fn oriented<'a>(
    reading: Reading<'a>,
    labels: [Option<Label>; 2],
    sheet: &Sheet,
    size: Size,
) -> Reading<'a> {
    let across = |axis| if axis == Axis::Row { Axis::Column } else { Axis::Row };
    let by_label = labels[0].map(|label| label.axis).or(labels[1].map(|label| across(label.axis)));
    let is_labelled = labels.iter().all(Option::is_some);
    let is_clear = is_labelled && labels.iter().flatten().any(|label| label.is_clear);
    let [first, second] = [0, 1].map(|list| reading.lists[list].len());
    let by_size = match (size.allows([first, second]), size.allows([second, first])) {
        (true, false) => Some(Axis::Row),
        (false, true) => Some(Axis::Column),
        _ => None,
    };
    let stated = by_label.filter(|_| is_clear).or(by_size);
    let customary = if sheet.has_columns_first { Axis::Column } else { Axis::Row };
    let first = stated.or(by_label).unwrap_or(customary);
    Reading { first, is_oriented: stated.is_some(), is_labelled, ..reading }
}

//! Where one long list of clues, perhaps below a size, parts into the rows and the columns.

use super::pairing::{
    COUNTED_LISTS, Part, noting_unread, oriented, read_unlabelled, readings_of, skipped,
};
use super::reading::{Entry, Finding, Found, Reading, add_counted, choose};
use super::sheet::{Clue, List, Sheet, Size};
use crate::puzzle::limits::MAX_SIDE;

/// With nothing to show where the lists part, fewer clues than these add up by chance too often.
const FEWEST_UNPARTED_IN_SQUARE: usize = 6;
const FEWEST_UNPARTED: usize = 10;

pub fn read(list: &List, sheet: &Sheet) -> Finding {
    let clues = &list.clues[..];
    if let Some(found) = series(clues, sheet) {
        return noting_unread(Finding::Read(found), sheet.unread);
    }
    let mut readings = Vec::new();
    if clues.len() <= 3 * MAX_SIDE {
        for (header, size) in headers(clues, sheet.size) {
            readings.extend(sized(&clues[header..], list.trailing_blanks, sheet, size));
        }
        if sheet.size.sides().is_none() {
            let has_size = readings.iter().any(|reading| reading.is_natural);
            let counted = counted(clues).map(|r| oriented(r, [None; 2], sheet, sheet.size));
            let mut counted = Vec::from_iter(counted);
            add_counted(&mut counted);
            readings.extend(counted);
            readings.extend(without_size(clues, sheet, has_size));
        }
    }
    match choose(&readings) {
        Finding::Nothing => {
            let blocks = clues.chunk_by(|_, below| !below.is_parted());
            read_unlabelled(&Vec::from_iter(blocks.map(Part::bare)), sheet)
        }
        finding => noting_unread(finding, sheet.unread),
    }
}

/// Puzzles that all add up, each below its size, and perhaps below the count of them.
fn series(clues: &[Clue], sheet: &Sheet) -> Option<Found> {
    let (stated, mut rest) = match clues.first()?.numbers[..] {
        [count] => (Some(count as usize), &clues[1..]),
        _ => (None, clues),
    };
    let mut all: Option<Found> = None;
    while let Some((header, below)) = rest.split_first() {
        let [a, b] = Size::sides_of(&header.numbers).filter(|_| header.numbers.len() == 2)?;
        let (body, after) = below.split_at_checked(a + b)?;
        let size = Size { bare: Some([a, b]), ..Size::default() };
        let Finding::Read(found) = choose(&sized(body, 0, sheet, size)) else { return None };
        all = Some(found.adds_up.then(|| found.after(all))?);
        rest = after;
    }
    all.filter(|all| stated.map_or(all.puzzles.len() > 1, |count| count == all.puzzles.len()))
}

/// Each size that the first lines may be, with the number of those lines.
pub fn headers(clues: &[Clue], stated: Size) -> Vec<(usize, Size)> {
    if stated.sides().is_some() {
        return vec![(0, stated)];
    }
    let header = |lines: usize| {
        let numbers = clues.get(..lines)?.iter().flat_map(|clue| &clue.numbers);
        let bare = Size::sides_of(&Vec::from_iter(numbers.copied().take(3)))?;
        Some((lines, Size { bare: Some(bare), ..stated }))
    };
    [1, 2].into_iter().filter_map(header).collect()
}

fn entries(clues: &[Clue]) -> Vec<Entry<'_>> {
    clues.iter().map(Entry::of).collect()
}

fn partings(clues: &[Clue]) -> Vec<usize> {
    (1..clues.len()).filter(|&index| clues[index].is_parted()).collect()
}

/// The readings of `body` that have this size, with either side first.
fn sized<'a>(body: &'a [Clue], trailing: usize, sheet: &Sheet, size: Size) -> Vec<Reading<'a>> {
    let Some([a, b]) = size.sides().filter(|sides| sides.iter().all(|&n| n <= MAX_SIDE)) else {
        return Vec::new();
    };
    let (partings, mut readings) = (partings(body), Vec::new());
    for first in if a == b { vec![a] } else { vec![a, b] } {
        match body.get(..a + b) {
            // One parting is where the lists meet. Several may be mere spacing.
            Some(_) if partings.len() == 1 && partings[0] != first && partings[0] != a + b => {}
            Some(clues) => {
                let reading = Reading::new([entries(&clues[..first]), entries(&clues[first..])]);
                match body.get(a + b) {
                    None => readings.push(reading),
                    Some(next) if next.is_parted() => {
                        readings.push(reading.guessing(skipped(next.line)));
                    }
                    Some(_) => {}
                }
            }
            None => readings.extend(with_empty_clues(body, trailing, [first, a + b - first])),
        }
    }
    add_counted(&mut readings);
    let readings = readings.into_iter().map(|reading| oriented(reading, [None; 2], sheet, size));
    readings.filter(|reading| size.allows(reading.counts())).collect()
}

/// The readings in which blank lines are empty clues, but for one below the size or between the
/// lists.
fn with_empty_clues(body: &[Clue], trailing: usize, counts: [usize; 2]) -> Vec<Reading<'_>> {
    let blanks = trailing.min(2 * MAX_SIDE);
    if body.iter().map(|clue| clue.blanks).sum::<usize>() > 2 * MAX_SIDE {
        return Vec::new();
    }
    let lines =
        body.iter().flat_map(|clue| std::iter::repeat_n(None, clue.blanks).chain([Some(clue)]));
    let lines: Vec<Option<&Clue>> = lines.chain(std::iter::repeat_n(None, blanks)).collect();
    let reading = |(above, between): (usize, usize)| {
        let (spacing, rest) = lines.split_at_checked(above)?;
        let (first, rest) = rest.split_at_checked(counts[0])?;
        let (parting, rest) = rest.split_at_checked(between)?;
        let (second, rest) = rest.split_at_checked(counts[1])?;
        let lists = [first, second]
            .map(|list| list.iter().map(|clue| clue.map(Entry::of).unwrap_or_default()).collect());
        let guess = format!("blank lines were taken as empty clues, but for {}", above + between);
        let is_whole = [spacing, parting, rest].into_iter().flatten().all(Option::is_none);
        is_whole.then(|| Reading::new(lists).guessing(guess.trim_end_matches(", but for 0")))
    };
    [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().filter_map(reading).collect()
}

/// The reading in which each list stands below the count of its clues.
fn counted(clues: &[Clue]) -> Option<Reading<'_>> {
    fn take(clues: &[Clue]) -> Option<(&[Clue], &[Clue])> {
        let (count, rest) = clues.split_first()?;
        let [count @ 2..=u32::MAX] = count.numbers[..] else { return None };
        rest.split_at_checked(count as usize)
    }
    let (first, rest) = take(clues)?;
    let (second, []) = take(rest)? else { return None };
    let is_unbroken = partings(clues).iter().all(|&at| at == first.len() + 1);
    is_unbroken.then(|| Reading::new([entries(first), entries(second)]).guessing(COUNTED_LISTS))
}

/// The readings in which every line is a clue.
fn without_size<'a>(clues: &'a [Clue], sheet: &Sheet, has_size: bool) -> Vec<Reading<'a>> {
    let at = |index: usize| {
        readings_of([&clues[..index], &clues[index..]].map(Part::bare), sheet, sheet.size)
    };
    let partings = partings(clues);
    let marks = Vec::from_iter(partings.iter().copied().filter(|&index| clues[index].is_marked));
    if let (&[only], _) | (_, &[only]) = (&marks[..], &partings[..]) {
        return at(only);
    }
    let is_spacing = partings.is_empty() || partings.len() + 1 == clues.len();
    let is_square = clues.len().is_multiple_of(2) && clues.len() >= FEWEST_UNPARTED_IN_SQUARE;
    let mut places = balance_points(clues);
    if !is_spacing {
        places.retain(|&index| clues[index].is_parted());
    } else if is_square && places.contains(&(clues.len() / 2)) {
        places = vec![clues.len() / 2];
    } else if is_square && places.is_empty() && !has_size && clues.len() >= FEWEST_UNPARTED {
        return at(clues.len() / 2);
    } else if has_size || clues.len() < FEWEST_UNPARTED {
        places.clear();
    }
    // Two are enough to show that it is ambiguous.
    let readings = places.into_iter().take(2).flat_map(at);
    readings.map(|reading| Reading { is_natural: false, ..reading }).collect()
}

/// The places with as many filled cells above as below.
fn balance_points(clues: &[Clue]) -> Vec<usize> {
    let total = |clue| Entry::of(clue).total();
    let (all, mut above) = (clues.iter().map(total).sum::<u64>(), 0);
    let balances = |&index: &usize| {
        above += total(&clues[index - 1]);
        2 * above == all
    };
    (1..clues.len()).filter(balances).collect()
}

//! The reader of last resort: it finds two lists of clues in text of no named format.
//!
//! Each way of cutting up a text (`nested`, `paper`, `lines`, `inline`) gives a sheet of lists.
//! `pairing` and `splitting` list the readings of a sheet, and `reading` chooses by evidence.
//! There is a fixed number of each, so the time is linear.

mod drawing;
mod inline;
mod labels;
mod lines;
mod nested;
mod pairing;
mod paper;
mod reading;
mod sheet;
mod splitting;
mod tokens;
mod unrecognised;

pub(super) use reading::{Finding, Found, assumed_order};
pub(super) use unrecognised::unrecognised;

use super::support::source::Source;
use crate::puzzle::{Palette, Picture, Puzzle, Warning};
use pairing::Part;
use sheet::{List, Sheet};

/// No line of a table or of one clue is longer, nor one that holds a whole list.
const LONGEST_CLUE_LINE: usize = 64 << 10;
const LONGEST_LIST_LINE: usize = 8 << 20;

pub(super) fn read(source: &Source) -> Finding {
    let longest = source.head().map(|line| line.text.len()).max().unwrap_or(0);
    if longest > LONGEST_CLUE_LINE {
        return match read_nested(source) {
            Finding::Nothing if longest <= LONGEST_LIST_LINE => read_inline(source),
            finding => finding,
        };
    }
    let mut best = Finding::Nothing;
    for read in [drawing::read, paper::read_pzpr, read_nested, paper::read_table, read_lines] {
        best = read(source);
        if !matches!(best, Finding::Nothing) {
            break;
        }
    }
    match &best {
        Finding::Read(found) if found.adds_up || found.misfit_share < 0.5 => best,
        Finding::Ambiguous(_) => best,
        // A line of many numbers may be a whole list, and not one clue that is too long.
        _ => match (read_inline(source), best) {
            (Finding::Nothing, best) => best,
            (Finding::Read(found), Finding::Read(best))
                if best.is_labelled && !found.is_labelled =>
            {
                Finding::Read(best)
            }
            (Finding::Read(found), Finding::Flawed(error)) if !found.adds_up => {
                Finding::Flawed(error)
            }
            (Finding::Flawed(_), best) if !matches!(best, Finding::Nothing) => best,
            (finding, _) => finding,
        },
    }
}

/// Reads a sheet on which each list is a whole axis, or the only list is both.
fn read_lists(sheet: &Sheet) -> Finding {
    let lists: Vec<&List> = sheet.lists.iter().filter(|list| !list.is_solution).collect();
    match (pairing::read_labelled(sheet), &lists[..]) {
        (Finding::Nothing, [only]) if only.flaw.is_none() && only.label.is_none() => {
            splitting::read(only, sheet)
        }
        (Finding::Nothing, _) if lists.iter().filter(|list| list.label.is_some()).count() < 2 => {
            pairing::read_unlabelled(&Vec::from_iter(lists.into_iter().map(Part::of)), sheet)
        }
        (finding, _) => finding,
    }
}

fn read_nested(source: &Source) -> Finding {
    let Some(sheet) = nested::cut(source) else { return Finding::Nothing };
    match &sheet.lists[..] {
        [only] => picture_of(only).map(|puzzle| Finding::Read(Found::certain(puzzle))),
        _ => None,
    }
    .unwrap_or_else(|| read_lists(&sheet))
}

/// The puzzle whose picture is a matrix of 0 and 1.
fn picture_of(list: &List) -> Option<Puzzle> {
    let width = list.clues.first()?.numbers.len();
    let cells = list.clues.iter().flat_map(|clue| &clue.numbers);
    let is_picture = list.clues.iter().all(|clue| clue.numbers.len() == width)
        && width.min(list.clues.len()) > 2
        && cells.clone().max() == Some(&1)
        && (list.flaw.is_none() && list.doubt.is_none())
        && list.label.is_none_or(|label| label.axis == crate::puzzle::Axis::Row);
    let cells = is_picture.then(|| cells.map(|&cell| cell as u8).collect())?;
    let picture = Picture::new(width, list.clues.len(), cells).ok()?;
    let warning = Warning::new("the lists of 0 and 1 were taken as the rows of a picture");
    Some(Puzzle::from_picture(picture, Palette::plain()).ok()?.with_warning(warning))
}

fn read_lines(source: &Source) -> Finding {
    let Some(sheet) = lines::cut(source, false) else { return Finding::Nothing };
    // A size and two lines may be a list on each line, parted either way.
    let lines: usize = sheet.lists.iter().map(|list| list.clues.len()).sum();
    let is_mixed = sheet.has_mixed_separators && lines > 4;
    let written = read_clue_lines(sheet);
    let by_commas = is_mixed.then(|| lines::cut(source, true)).flatten().map(read_clue_lines);
    match (by_commas, written) {
        (Some(Finding::Read(found)), written) if found.adds_up => match written {
            Finding::Read(written) if written.adds_up && !written.is_labelled => {
                reading::ambiguous(&written.description, &found.description)
            }
            _ => Finding::Read(
                found.guessing("commas were taken to part clues, and spaces their numbers"),
            ),
        },
        (_, Finding::Nothing) => paper::read_two_tables(source),
        (_, written) => written,
    }
}

fn read_clue_lines(mut sheet: Sheet) -> Finding {
    match pairing::read_labelled(&sheet) {
        Finding::Nothing => sheet.lists.retain(|list| !list.is_solution),
        finding => return finding,
    }
    // Notes may follow the clues, if what is above them is a whole puzzle.
    if let Some(line) = sheet.lists.iter().find_map(|list| list.flaw.as_ref()?.line()) {
        let clues = sheet.lists.drain(..).flat_map(|list| list.clues);
        let above = List::new(None, clues.take_while(|clue| clue.line < line).collect());
        sheet.unread.get_or_insert(line);
        return match splitting::read(&above, &sheet) {
            Finding::Read(found) if found.adds_up => Finding::Read(found),
            _ => Finding::Nothing,
        };
    }
    // Headings that are not understood still part the lists.
    if let [first, second] = &sheet.lists[..] {
        let unread =
            sheet.unread.take_if(|line| second.clues.first().is_some_and(|clue| *line < clue.line));
        match pairing::read_unlabelled(&[Part::of(first), Part::of(second)], &sheet) {
            Finding::Nothing => sheet.unread = sheet.unread.or(unread),
            finding => return finding,
        }
    }
    let trailing_blanks = sheet.lists.last().map_or(0, |list| list.trailing_blanks);
    let clues = sheet.lists.drain(..).flat_map(|list| list.clues).collect();
    let all = List { trailing_blanks, ..List::new(None, clues) };
    match splitting::read(&all, &sheet) {
        Finding::Nothing => paper::read_upright(&all, sheet.size),
        finding => finding,
    }
}

/// Tries each character that may part the clues of a line.
fn read_inline(source: &Source) -> Finding {
    let read = |divider| {
        let mut sheet = inline::cut(source, divider)?;
        let unlabelled = read_lists(&sheet);
        if divider == '/' {
            inline::label_pattern_id(&mut sheet);
        }
        Some(match (pairing::read_labelled(&sheet), unlabelled) {
            (Finding::Read(found), _) if found.adds_up => Finding::Read(found),
            (_, finding) => finding,
        })
    };
    let letters = inline::cut_letters(source).map(|sheet| pairing::read_labelled(&sheet));
    let mut best = Finding::Nothing;
    for finding in inline::DIVIDERS.into_iter().filter_map(read).chain(letters) {
        best = match (best, finding) {
            (_, Finding::Ambiguous(error)) => return Finding::Ambiguous(error),
            (Finding::Read(a), Finding::Read(b))
                if a.adds_up && b.adds_up && a.puzzles != b.puzzles =>
            {
                // Parted the wrong way, numbers fit only by making a much larger, emptier grid.
                let area = |found: &Found| found.puzzles[0].width() * found.puzzles[0].height();
                let (small, large) = if area(&a) < area(&b) { (a, b) } else { (b, a) };
                if area(&large) < 2 * area(&small) {
                    return reading::ambiguous(&small.description, &large.description);
                }
                let guess = format!(
                    "this was read as {}, though parted otherwise it is {}",
                    small.description, large.description
                );
                Finding::Read(small.guessing(&guess))
            }
            (best, Finding::Read(found)) if found.misfit_share > 0.25 => best,
            (Finding::Read(a), Finding::Read(b)) => {
                let is_better = !a.adds_up && (b.adds_up || b.misfit_share < a.misfit_share);
                Finding::Read(if is_better { b } else { a })
            }
            (Finding::Nothing, finding) | (_, finding @ Finding::Read(_)) => finding,
            (best, _) => best,
        };
    }
    match best {
        Finding::Read(found) if !found.adds_up && found.is_labelled => {
            Finding::Read(found.guessing("each line was taken as all the clues of one side"))
        }
        best => best,
    }
}

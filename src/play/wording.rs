//! The phrases that hints are made of. They count from 1.

use crate::line::ColorSet;
use crate::puzzle::{Axis, BACKGROUND, LineId, Palette, Run};

/// Past this, a sentence counts the items that are left. The hint's data has them all.
const LONGEST_LIST: usize = 8;

pub(super) fn cell((row, column): (usize, usize)) -> String {
    format!("{}, {}", LineId::row(row), LineId::column(column))
}

pub(super) fn plural(noun: &str, count: usize) -> String {
    format!("{noun}{}", if count == 1 { "" } else { "s" })
}

/// "a", "a and b", "a, b and c".
pub(super) fn list(mut items: impl ExactSizeIterator<Item = String>, separator: &str) -> String {
    let shown = if items.len() > LONGEST_LIST { LONGEST_LIST - 1 } else { LONGEST_LIST };
    let mut parts: Vec<String> = items.by_ref().take(shown).collect();
    if items.len() > 0 {
        parts.push(format!("{} more", items.len()));
    }
    join(&parts, separator, "and")
}

fn join(parts: &[String], separator: &str, conjunction: &str) -> String {
    match parts {
        [] | [_] => parts.concat(),
        [most @ .., last] => format!("{} {conjunction} {last}", most.join(separator)),
    }
}

/// "blank, red or blue".
pub(super) fn choices(palette: &Palette, colors: ColorSet) -> String {
    let name = |color| match color {
        BACKGROUND => "blank".into(),
        _ => palette[usize::from(color)].name.clone(),
    };
    join(&colors.iter().map(name).collect::<Vec<_>>(), ", ", "or")
}

/// "the 4 and the 2nd red 1".
pub(super) fn runs(palette: &Palette, clue: &[Run], numbers: &[usize]) -> String {
    let name = |&number: &usize| {
        let run = clue[number];
        let alike = |runs: &[Run]| runs.iter().filter(|&&other| other == run).count();
        let which =
            if alike(clue) > 1 { ordinal(alike(&clue[..=number])) + " " } else { "".into() };
        let color = ink(palette, run.color).map(|name| format!("{name} ")).unwrap_or_default();
        format!("the {which}{color}{}", run.length)
    };
    list(numbers.iter().map(name), ", ")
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

/// A colour's name, unless there is only the one.
fn ink(palette: &Palette, color: u8) -> Option<&str> {
    (palette.len() > 2).then(|| palette[usize::from(color)].name.as_str())
}

/// "rule out X", "fill X", "fill X with red".
pub(super) fn action(palette: &Palette, color: u8, cells: &str) -> String {
    conjugate(["rule", "fill"], palette, color, cells)
}

/// "ruling out X", "filling X", "filling X with red".
pub(super) fn doing(palette: &Palette, color: u8, cells: &str) -> String {
    conjugate(["ruling", "filling"], palette, color, cells)
}

fn conjugate([rule, fill]: [&str; 2], palette: &Palette, color: u8, cells: &str) -> String {
    match ink(palette, color) {
        _ if color == BACKGROUND => format!("{rule} out {cells}"),
        Some(name) => format!("{fill} {cells} with {name}"),
        None => format!("{fill} {cells}"),
    }
}

/// "fill columns 3 to 5 and 9 with red and fill column 7 with blue". Positions must be in order.
pub(super) fn instruction(palette: &Palette, line: LineId, cells: &[(usize, u8)]) -> String {
    let noun = if line.axis == Axis::Row { "column" } else { "row" };
    let of_color = |color: u8| {
        let numbers: Vec<usize> =
            cells.iter().filter(|cell| cell.1 == color).map(|cell| cell.0 + 1).collect();
        let mut stretches = Vec::new();
        for stretch in numbers.chunk_by(|a, b| a + 1 == *b) {
            match stretch {
                [first, _, .., last] => stretches.push(format!("{first} to {last}")),
                _ => stretches.extend(stretch.iter().map(usize::to_string)),
            }
        }
        let places =
            format!("{} {}", plural(noun, numbers.len()), list(stretches.into_iter(), ", "));
        action(palette, color, &places)
    };
    let used = cells.iter().fold(0, |set, &(_, color)| set | ColorSet::only(color).0);
    join(&ColorSet(used).iter().map(of_color).collect::<Vec<_>>(), ", ", "and")
}

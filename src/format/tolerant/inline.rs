//! Cutting a text that has a whole list on each line.

use super::labels::{Label, label_of};
use super::lines::{note_sizes, without_comment};
use super::sheet::{Clue, List, Room, Sheet, Size, numbers_in};
use crate::format::support::numbers::is_separator;
use crate::format::support::source::Source;
use crate::puzzle::Axis;
use crate::puzzle::limits::MAX_SIDE;

/// What may part the clues of a line. A quote stands for quotes round each.
pub const DIVIDERS: [char; 7] = ['"', '|', '/', ';', '\t', ',', ' '];

/// `None` unless every line of numbers is a size, or a list that `divider` parts.
pub fn cut(source: &Source, divider: char) -> Option<Sheet> {
    let mut sheet = Sheet { has_columns_first: matches!(divider, '"' | '/'), ..Sheet::default() };
    let (mut room, mut heading, mut sides) = (Room::default(), None, Vec::new());
    for line in source.lines().filter(|line| !line.text.is_empty()) {
        room.take(1, 0)?;
        let is_above = sheet.lists.is_empty();
        let (key, data) = split_key(line.text, divider);
        let few = numbers_in(data, is_separator).filter(|numbers| numbers.len() <= 2);
        if let Some(numbers) =
            few.as_ref().filter(|_| is_above && key.is_empty() && heading.is_none())
        {
            sides.extend(numbers);
        } else if let Some(clues) = clues_of(data, divider, line.number) {
            room.take(clues.len(), clues.iter().map(|clue| clue.numbers.len()).sum())?;
            sheet.lists.push(List::new(label_of(key).or(heading.take()), clues));
        } else if !note_sizes(line.text, &mut sheet.size, is_above) {
            if data.starts_with(|c: char| c.is_ascii_digit()) && (key.is_empty() && !is_above) {
                return None;
            }
            heading = label_of(line.text);
        }
    }
    if !sides.is_empty() {
        sheet.size.bare = Some(Size::sides_of(&sides)?);
    }
    // Lines of single numbers are more likely one clue each.
    let has_two_levels = |list: &List| list.clues.iter().any(|clue| clue.numbers.len() > 1);
    let is_distinct = |list: &List| list.label.is_some() || has_two_levels(list);
    (sheet.lists.iter().any(is_distinct) || matches!(divider, '|' | '/')).then_some(sheet)
}

/// The name before `=` or `:`, and the rest without the punctuation of source code.
fn split_key(text: &str, divider: char) -> (&str, &str) {
    let text = if divider == '/' { text } else { without_comment(text) };
    let (key, data) = text
        .split_once(['=', ':'])
        .filter(|(key, _)| key.contains(char::is_alphabetic))
        .unwrap_or(("", text));
    let data = data.trim();
    if divider == '"' {
        return (key, data);
    }
    let bare = data.trim_end_matches([';', ',']);
    let inside = |quote| bare.strip_prefix::<char>(quote)?.strip_suffix(quote);
    (key, ['"', '\''].into_iter().find_map(inside).unwrap_or(data))
}

fn clues_of(data: &str, divider: char, line: usize) -> Option<Vec<Clue>> {
    data.contains(divider).then_some(())?;
    let most = 4 * MAX_SIDE + 2;
    let mut fields: Vec<&str> = data.split(divider).take(most).collect();
    (fields.len() < most).then_some(())?;
    match divider {
        '"' => {
            fields.iter().step_by(2).all(|gap| gap.chars().all(is_separator)).then_some(())?;
            fields = fields.into_iter().skip(1).step_by(2).collect();
        }
        ' ' => fields.retain(|field| !field.is_empty()),
        // In a Pattern ID, a last empty field is an empty row.
        '/' => {}
        _ => {
            fields.pop_if(|field| field.is_empty());
            fields.drain(..usize::from(divider == '|' && data.starts_with('|')));
        }
    }
    let mut room = Room::default();
    let parts = |c: char| c.is_whitespace() || matches!(c, ',' | '.' | ':' | '-' | '+');
    let clue = |field: &str| {
        let field = field.trim().trim_matches('"');
        (!field.starts_with(parts) && !field.ends_with(parts)).then_some(())?;
        let numbers = numbers_in(field, parts)?;
        room.take(1, numbers.len()).map(|()| Clue::new(line, numbers))
    };
    let clues: Vec<Clue> = fields.into_iter().map(clue).collect::<Option<_>>()?;
    (clues.len() > 1 && clues.iter().any(|clue| !clue.numbers.is_empty())).then_some(clues)
}

/// A Pattern ID without its size is a square, with the columns first.
pub fn label_pattern_id(sheet: &mut Sheet) {
    if let [list] = &mut sheet.lists[..]
        && list.clues.len().is_multiple_of(2)
        && sheet.size.allows([list.clues.len() / 2; 2])
    {
        let rows = list.clues.split_off(list.clues.len() / 2);
        list.label = clear(Axis::Column);
        sheet.lists.push(List::new(clear(Axis::Row), rows));
    }
}

fn clear(axis: Axis) -> Option<Label> {
    Some(Label { axis, is_clear: true })
}

/// Rosetta Code's letters: a line for the rows and one for the columns, with `A` for 1.
pub fn cut_letters(source: &Source) -> Option<Sheet> {
    let (mut sheet, mut room) = (Sheet::default(), Room::default());
    for line in source.lines() {
        let text = line.text.trim_matches(is_separator);
        if !is_letters(text) {
            // A title may stand above each puzzle.
            let is_title = text.is_empty() || text.contains(char::is_lowercase);
            (is_title && sheet.lists.len().is_multiple_of(2)).then_some(())?;
            continue;
        }
        room.take(text.split_whitespace().count(), text.len() / 2)?;
        let length = |letter: u8| u32::from(letter.saturating_sub(b'@'));
        let clue = |word: &str| Clue::new(line.number, word.bytes().map(length).collect());
        let axis = if sheet.lists.len().is_multiple_of(2) { Axis::Row } else { Axis::Column };
        sheet.lists.push(List::new(clear(axis), text.split_whitespace().map(clue).collect()));
    }
    // A picture drawn with the letter A would add up too.
    let mut numbers =
        sheet.lists.iter().flat_map(|list| &list.clues).flat_map(|clue| &clue.numbers);
    numbers.any(|&number| number > 1).then_some(sheet)
}

fn is_letters(text: &str) -> bool {
    let is_clue = |word: &str| word == "0" || word.bytes().all(|byte| byte.is_ascii_uppercase());
    text.contains(' ') && !text.contains("  ") && text.split(' ').all(is_clue)
}

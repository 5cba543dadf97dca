//! Cutting a table that is laid out as on paper: column clues on top, and row clues on the left.

use super::labels::Label;
use super::reading::{Finding, Found};
use super::sheet::{Clue, List, Room, Sheet, Size, numbers_in};
use super::{pairing, splitting};
use crate::format::support::numbers::{is_separator, is_title};
use crate::format::support::source::{Line, Source};
use crate::format::support::{malformed, unsupported};
use crate::puzzle::Axis;
use crate::puzzle::limits::MAX_SIDE;

const DELIMITERS: [char; 5] = ['\t', ';', ',', '|', ' '];
/// A grid, and clues that are half as long again.
const MOST_FIELDS: usize = 2 * MAX_SIDE;

/// One line of a table.
struct Row {
    line: usize,
    fields: usize,
    /// Each number, behind the index of its field.
    numbers: Vec<(u16, u32)>,
    has_marks: bool,
}

impl Row {
    fn read(line: Line, delimiter: char, room: &mut Room) -> Option<Self> {
        let mut row = Self { line: line.number, fields: 0, numbers: Vec::new(), has_marks: false };
        let text = if delimiter == '|' { line.text.trim().trim_matches('|') } else { line.text };
        for field in fields(text, delimiter).filter(|field| delimiter != ' ' || !field.is_empty()) {
            let field = field.trim_matches(is_separator);
            match numbers_in(field, is_separator) {
                Some(numbers) => {
                    room.take(0, numbers.len())?;
                    row.numbers.extend(numbers.into_iter().map(|n| (row.fields as u16, n)));
                }
                None if matches!(field, "." | "-" | "_") => {}
                None if field.chars().count() == 1 && field != "?" => row.has_marks = true,
                None => return None,
            }
            row.fields += 1;
            (row.fields <= MOST_FIELDS).then_some(())?;
        }
        Some(row)
    }

    fn clue(&self) -> Clue {
        Clue::new(self.line, self.numbers.iter().map(|&(_, number)| number).collect())
    }
}

/// The fields of a line, which may hold the delimiter between quotes.
fn fields(text: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    text.split(move |character| {
        is_quoted ^= character == '"';
        character == delimiter && !is_quoted
    })
}

fn table<'a>(lines: impl Iterator<Item = Line<'a>>, delimiter: char) -> Option<Vec<Row>> {
    let (mut rows, mut room) = (Vec::new(), Room::default());
    // A row of clues with a slip in it is no title.
    let is_number = |field: &str| field.trim_matches(is_separator).parse::<u32>().is_ok();
    let is_heading = |text| is_title(text) && !fields(text, delimiter).any(is_number);
    let is_rule = |text: &str| text.contains("--") && text.chars().all(|c| "|-:+ ".contains(c));
    for line in lines.filter(|line| !line.text.is_empty() && !is_rule(line.text)) {
        match Row::read(line, delimiter, &mut room) {
            Some(row) if rows.len() < MOST_FIELDS => rows.push(row),
            None if rows.is_empty() && line.is_in_head() && is_heading(line.text) => {}
            _ => return None,
        }
    }
    Some(rows)
}

/// The clues round a grid that starts at row `top` and field `left`.
fn sheet(rows: &[Row], top: usize, left: usize, width: usize) -> Sheet {
    let mut columns = vec![Clue::new(rows[0].line, Vec::new()); width];
    for &(field, number) in rows[..top].iter().flat_map(|row| &row.numbers) {
        if let Some(column) =
            usize::from(field).checked_sub(left).and_then(|at| columns.get_mut(at))
        {
            column.numbers.push(number);
        }
    }
    let unread = rows[top..].iter().find(|row| row.has_marks).map(|row| row.line);
    Sheet { unread, ..labelled(columns, rows[top..].iter().map(Row::clue).collect()) }
}

fn labelled(columns: Vec<Clue>, rows: Vec<Clue>) -> Sheet {
    let list = |axis, clues| List::new(Some(Label { axis, is_clear: true }), clues);
    Sheet { lists: vec![list(Axis::Column, columns), list(Axis::Row, rows)], ..Sheet::default() }
}

/// Reads a spreadsheet's export, or a table typed like one.
pub fn read_table(source: &Source) -> Finding {
    let read = |delimiter| {
        let rows = table(source.raw_lines(), delimiter)?;
        let (top, left) = corner(&rows)?;
        let width = rows.iter().map(|row| row.fields).max()? - left;
        let sheet = sheet(&rows, top, left, width);
        // A table of ones is a picture.
        rows.iter().flat_map(|row| &row.numbers).any(|&(_, number)| number > 1).then_some(())?;
        let is_blank = |clue: Option<&Clue>| clue.is_some_and(|clue| clue.numbers.is_empty());
        let has_blank_edge =
            |list: &List| is_blank(list.clues.first()) || is_blank(list.clues.last());
        match pairing::read_labelled(&sheet) {
            Finding::Read(found) if found.misfit_share > 0.25 => None,
            Finding::Read(found) if sheet.lists.iter().any(has_blank_edge) => Some(Finding::Read(
                found
                    .guessing("lines without a clue at the table's edge were taken as empty lines"),
            )),
            finding => Some(finding),
        }
    };
    DELIMITERS.into_iter().find_map(read).unwrap_or(Finding::Nothing)
}

/// The row and the field at which all numbers above are to the right of all those below.
fn corner(rows: &[Row]) -> Option<(usize, usize)> {
    let mut lefts = vec![0; rows.len() + 1];
    for (index, row) in rows.iter().enumerate().rev() {
        let end = row.numbers.last().map_or(0, |&(field, _)| usize::from(field) + 1);
        lefts[index] = lefts[index + 1].max(end);
    }
    let mut leftmost = None;
    (1..rows.len()).find_map(|top| {
        let first = usize::from(rows[top - 1].numbers.first()?.0);
        let leftmost = leftmost.insert(leftmost.unwrap_or(first).min(first));
        (1..=*leftmost).contains(&lefts[top]).then_some((top, lefts[top]))
    })
}

/// Reads the file that puzz.link saves: `pzprv3`, the kind, the height, the width, then the table.
pub fn read_pzpr(source: &Source) -> Finding {
    let mut lines =
        source.lines().skip_while(|line| line.is_in_head() && !line.text.starts_with("pzprv3"));
    let Some(first) = lines.next().filter(|line| line.text.starts_with("pzprv3")) else {
        return Finding::Nothing;
    };
    if lines.next().is_none_or(|kind| kind.text != "nonogram") {
        let error = unsupported("this pzprv3 file holds another kind of puzzle, not a nonogram");
        return Finding::Flawed(error.at_line(first.number + 1));
    }
    let mut read = || {
        let sides: Option<Vec<u32>> = lines.by_ref().take(2).map(|l| l.text.parse().ok()).collect();
        let [height, width] = Size::sides_of(&sides?)?;
        let (top, left) = (height.div_ceil(2), width.div_ceil(2));
        let rows = table(lines.by_ref().take(top + height), ' ')?;
        let is_whole =
            rows.len() == top + height && rows.iter().all(|row| row.fields == left + width);
        is_whole.then(|| pairing::read_labelled(&sheet(&rows, top, left, width)))
    };
    let error = || malformed("this pzprv3 file does not have a full table of clues below its size");
    read().unwrap_or_else(|| Finding::Flawed(error().at_line(first.number)))
}

/// Reads a size, then the rows one a line, and above or below them the columns standing upright.
pub fn read_upright(list: &List, stated: Size) -> Finding {
    // Some add how many numbers the longest clues have.
    let longer = list.clues.first().and_then(|clue| Size::sides_of(clue.numbers.get(..2)?));
    let longer = longer.map(|sides| (1, Size { bare: Some(sides), ..stated }));
    let mut headers = splitting::headers(&list.clues, stated).into_iter().chain(longer);
    let found = headers.find_map(|(header, size)| {
        let (body, [a, b]) = (&list.clues[header..], size.sides()?);
        [(a, b), (b, a)].into_iter().find_map(|(width, height)| {
            let depth = body.len().checked_sub(height).filter(|&depth| depth > 0)?;
            let (rows, below) = body.split_at(height);
            [body.split_at(depth), (below, rows)].into_iter().find_map(|(table, rows)| {
                table.iter().all(|clue| clue.numbers.len() == width).then_some(())?;
                let column = |at| table.iter().map(|clue| clue.numbers[at]).collect();
                upright((0..width).map(column).collect(), table[0].line, rows.to_vec())
            })
        })
    });
    found.map_or(Finding::Nothing, Finding::Read)
}

/// Reads two tables without a size, in one of which the columns stand upright.
pub fn read_two_tables(source: &Source) -> Finding {
    let is_data = |line: &Line| line.text.contains(|c: char| c.is_ascii_digit());
    let lines: Vec<Line> = source.raw_lines().take(2 * MOST_FIELDS).collect();
    let blocks = lines.split(|line| !is_data(line)).filter(|block| !block.is_empty());
    let [first, second] = Vec::from_iter(blocks)[..] else { return Finding::Nothing };
    let read = |delimiter| {
        let tables = [first, second].map(|block| table(block.iter().copied(), delimiter));
        let [Some(first), Some(second)] = &tables else { return None };
        [(first, second), (second, first)].into_iter().find_map(|(table, rows)| {
            let mut columns = vec![Vec::new(); table.first()?.fields];
            table.iter().all(|row| row.fields == columns.len()).then_some(())?;
            for &(field, number) in table.iter().flat_map(|row| &row.numbers) {
                columns[usize::from(field)].push(number);
            }
            upright(columns, table[0].line, rows.iter().map(Row::clue).collect())
        })
    };
    DELIMITERS.into_iter().find_map(read).map_or(Finding::Nothing, Finding::Read)
}

fn upright(columns: Vec<Vec<u32>>, line: usize, rows: Vec<Clue>) -> Option<Found> {
    (columns.len().min(rows.len()) > 2).then_some(())?;
    let columns = columns.into_iter().map(|numbers| Clue::new(line, numbers)).collect();
    let rows = rows.into_iter().map(|clue| Clue::new(clue.line, clue.numbers)).collect();
    let Finding::Read(found) = pairing::read_labelled(&labelled(columns, rows)) else {
        return None;
    };
    let guess = format!("the numbers from line {line} were read downwards, as the columns");
    found.adds_up.then(|| Found { is_labelled: false, ..found }.guessing(&guess))
}

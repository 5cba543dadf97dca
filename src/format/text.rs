//! A picture typed as characters.

use std::collections::BTreeSet;

use super::support::colors::{PaletteBuilder, symbols};
use super::support::numbers::{is_comment, is_digits, words};
use super::support::quote::{is_unprintable, quoted};
use super::support::source::{Line, Source};
use super::support::{check_line_count, check_size, malformed};
use super::{Evidence, Feature, Spec, Writer};
use crate::{BACKGROUND, Palette, Picture, Puzzle, Result, Rgb};

pub(super) const SPEC: Spec = Spec {
    name: "text",
    suffixes: &["txt", "text"],
    evidence: Evidence::LastResort,
    recognises,
    read,
    write: Writer::Picture(write),
    holds: &[Feature::Colors],
};

const BLANKS: [char; 4] = ['.', '0', '_', '-'];
/// More colours than this are taken for prose, unless the format is named.
const FEW_COLORS: usize = 16;
/// The look of the characters that suggest one.
const SUGGESTED: [(char, u32); 8] = [
    ('#', 0x000000),
    ('k', 0x000000),
    ('r', 0xd62728),
    ('g', 0x2ca02c),
    ('b', 0x1f77b4),
    ('y', 0xf2d010),
    ('o', 0xff8c0e),
    ('p', 0x9467bd),
];

fn is_space(symbol: char) -> bool {
    matches!(symbol, ' ' | '\u{a0}')
}

fn is_ink(symbol: char) -> bool {
    !is_space(symbol) && !BLANKS.contains(&symbol)
}

fn length(line: &Line) -> usize {
    line.text.chars().count()
}

fn is_rectangle(lines: &[Line]) -> bool {
    lines.windows(2).all(|pair| length(&pair[0]) == length(&pair[1]))
}

fn trimmed<'a>(line: &Line<'a>) -> Line<'a> {
    Line { text: line.text.trim_end(), ..*line }
}

/// The rows of a file, all of one length.
fn rows(source: &Source) -> Result<Vec<(usize, Vec<char>)>> {
    let text = source.text().trim_end_matches(['\r', '\n']);
    let lines = text.lines().zip(1..).map(|(text, number)| Line { number, text });
    let mut raw = Vec::new();
    for line in lines.skip_while(|line| line.text.is_empty()) {
        // Leave room for a title, and for a separator after each cell.
        check_line_count(raw.len().max(length(&line)) / 2).map_err(|e| e.at_line(line.number))?;
        raw.push(line);
    }
    let lines = select(raw)?;
    let width = lines.iter().map(length).max().unwrap_or(0);
    let cells = |line: &Line| line.text.chars().chain(std::iter::repeat(' ')).take(width).collect();
    let mut rows: Vec<(usize, Vec<char>)> = lines.iter().map(|l| (l.number, cells(l))).collect();
    let is_separated = |separator| {
        width > 2 && rows.iter().all(|(_, row)| row[1..].iter().step_by(2).all(|&c| c == separator))
    };
    if [',', ';', '\t'].into_iter().any(is_separated) {
        rows.iter_mut().for_each(|(_, row)| *row = row.iter().copied().step_by(2).collect());
    }
    check_size(rows.first().map_or(0, |(_, row)| row.len()), rows.len())
        .map_err(|error| error.at_line(1))?;
    Ok(rows)
}

/// Tells the picture from a title, and blank cells from trailing blanks.
fn select(raw: Vec<Line>) -> Result<Vec<Line>> {
    let mut lines: Vec<Line> = raw.iter().map(trimmed).collect();
    lines.truncate(lines.iter().rposition(|line| !line.text.is_empty()).map_or(0, |last| last + 1));
    let width = lines.last().map_or(0, length);
    let is_solid = |line: &Line| length(line) == width && !line.text.contains(is_space);
    let (above, solid) =
        lines.split_at(lines.iter().rposition(|l| !is_solid(l)).map_or(0, |i| i + 1));
    let has_blanks = |lines: &[Line]| lines.iter().any(|line| line.text.contains(BLANKS));
    let inks: BTreeSet<char> = solid.iter().flat_map(|line| line.text.chars()).collect();
    let is_heading = |line: &Line| line.text.is_empty() || is_title(line.text, &inks);
    let titled = above.iter().any(|line| !line.text.is_empty());
    let has_spaced_rows = solid.len() < raw.len() && is_rectangle(&raw);
    let dotted = has_blanks(solid) && !has_spaced_rows;
    if !solid.is_empty() && above.iter().all(is_heading) && (titled || dotted) {
        return Ok(solid.to_vec());
    }
    if is_rectangle(&raw) {
        return Ok(raw);
    }
    let is_prose = |line: &&Line| line.text.is_empty() || is_title(line.text, &BTreeSet::new());
    let heading = lines.iter().take_while(is_prose).count();
    let (title, below) = lines.split_at(heading);
    let titled = title.iter().any(|line| !line.text.is_empty());
    if titled && !below.iter().any(|line| line.text.contains(char::is_alphabetic)) {
        return select(raw[heading..].to_vec());
    }
    // Editors drop the spaces at the ends of lines.
    let spaced = !has_blanks(&lines) && lines.iter().any(|line| line.text.contains(is_space));
    let first = lines.first().map_or(0, length);
    match lines.iter().find(|line| length(line) != first) {
        Some(line) if !spaced => {
            let cause = format!("this row has {} cells, but the first has {first}", length(line));
            Err(malformed(cause).at_line(line.number))
        }
        _ => Ok(lines),
    }
}

/// Rows of letters can look like words, so a title needs the shape of one, and letters of its own.
fn is_title(text: &str, inks: &BTreeSet<char>) -> bool {
    let letters: BTreeSet<char> = text.chars().filter(|c| c.is_alphabetic()).collect();
    let shaped = is_comment(text) || text.starts_with(char::is_uppercase);
    let phrase = text.starts_with(char::is_alphabetic) && text.contains(' ');
    (shaped || phrase) && letters.difference(inks).count() >= 3
}

fn recognises(source: &Source) -> bool {
    let Ok(rows) = rows(source) else { return is_flawed_picture(source.text()) };
    let symbols = || rows.iter().flat_map(|(_, row)| row.iter().copied());
    let inks: BTreeSet<char> = symbols().filter(|&symbol| is_ink(symbol)).collect();
    let lengths: BTreeSet<usize> = (source.raw_lines().skip(rows[0].0 - 1).take(rows.len()))
        .map(|line| length(&line))
        .collect();
    let padded = lengths.len() > 1 && symbols().any(is_space);
    let most = match rows.len() {
        1 => 1,
        _ if padded => 2,
        _ => (symbols().count() / 2).clamp(2, FEW_COLORS),
    };
    inks.len() <= most
        && symbols().any(|symbol| !is_space(symbol))
        && !inks.iter().any(|&ink| is_unprintable(ink) || "{}[]<>".contains(ink))
        && !is_list_of_numbers(&rows)
}

/// Whether the reader's complaint will be of more use than "not recognised".
fn is_flawed_picture(text: &str) -> bool {
    let mut inks = text.chars().filter(|&symbol| is_ink(symbol) && !symbol.is_whitespace());
    inks.next().is_some_and(|first| !first.is_numeric() && inks.all(|ink| ink == first))
}

/// Digits are cells only where they make no sense as clues: `0110`, but not `10` or `1 1`.
fn is_list_of_numbers(rows: &[(usize, Vec<char>)]) -> bool {
    let texts: Vec<String> = rows.iter().map(|(_, row)| row.iter().collect()).collect();
    let numeric = texts.iter().filter(|text| words(text).next().is_some_and(is_digits));
    let is_bits =
        texts.iter().all(|text| text.len() > 2 && text.bytes().all(|b| b"01".contains(&b)));
    let is_cells = |text: &String| text.len() > 4 || (text.len() > 1 && text.starts_with('0'));
    let is_digit_picture = texts.iter().all(|text| is_digits(text)) && texts.iter().any(is_cells);
    2 * numeric.count() >= rows.len() && !is_bits && !is_digit_picture
}

fn read(source: &Source) -> Result<Vec<Puzzle>> {
    let rows = rows(source)?;
    let (mut inks, mut cells) = (Vec::new(), Vec::new());
    for (line, row) in &rows {
        for &symbol in row {
            if is_ink(symbol) && !inks.contains(&symbol) {
                check_ink(symbol, inks.len()).map_err(|error| error.at_line(*line))?;
                inks.push(symbol);
            }
            let index = inks.iter().position(|&ink| ink == symbol);
            cells.push(index.map_or(BACKGROUND, |index| index as u8 + 1));
        }
    }
    let picture = Picture::new(rows[0].1.len(), rows.len(), cells)?;
    Ok(vec![Puzzle::from_picture(picture, palette(&inks)?)?])
}

fn check_ink(symbol: char, earlier: usize) -> Result<()> {
    if is_unprintable(symbol) || symbol.is_whitespace() {
        return Err(malformed(format!("{} cannot be a cell", quoted(&symbol.to_string()))));
    }
    crate::limits::check_colors(earlier + 2)
}

fn palette(inks: &[char]) -> Result<Palette> {
    if inks.len() < 2 {
        return Ok(Palette::plain());
    }
    let (mut palette, mut taken) = (PaletteBuilder::new(), Vec::new());
    for ink in inks {
        let suggested = SUGGESTED.iter().find(|entry| entry.0 == ink.to_ascii_lowercase());
        let rgb = suggested.map(|entry| Rgb::from_u32(entry.1)).filter(|rgb| !taken.contains(rgb));
        taken.extend(rgb);
        palette.declare(&ink.to_string(), rgb)?;
    }
    palette.finish()
}

/// The character that stands for each colour in a typed picture.
pub(crate) fn text_symbols(palette: &Palette) -> Vec<char> {
    if palette.len() == 2 { vec!['.', '#'] } else { symbols(palette, '.') }
}

fn write(puzzle: &Puzzle, picture: &Picture) -> Result<Vec<u8>> {
    let symbols = text_symbols(puzzle.palette());
    let mut text = String::new();
    for row in picture.rows() {
        text.extend(row.iter().map(|&cell| symbols[usize::from(cell)]));
        text.push('\n');
    }
    Ok(text.into_bytes())
}

//! The pages before the puzzles: the title, and the rules with a worked example.

use std::io::{self, Write};

use super::Book;
use super::pages::Size;
use crate::format::escape_xml;
use crate::line::{ColorSet, line_solve};
use crate::puzzle::{LineId, Marks, Puzzle};
use crate::render::caption::breadth;
use crate::render::drawing::{Drawing, Emphasis};
use crate::render::layout::{CELL, Layout};
use crate::render::svg::write_scaled;

/// The rules are set in a box of this size, in millimetres, which is then scaled to the page.
const RULES_BOX: Size = (120.0, 150.0);
const LARGEST_SCALE: f64 = 1.4;
const EXAMPLE_CELL: f64 = 4.6;

const ROWS: [&[u32]; 5] = [&[1, 1], &[5], &[5], &[3], &[1]];
const COLUMNS: [&[u32]; 5] = [&[2], &[4], &[4], &[4], &[2]];
/// The rows and the columns that each step solves as far as they go, and its words.
const STEPS: [(&[usize], &[usize], &str); 6] = [
    (&[], &[], "The top row has two runs of 1. The next row has one run of 5."),
    (&[1, 2], &[], "A 5 takes up all five cells, so fill the second and third rows."),
    (
        &[],
        &[1, 2, 3],
        "Each 4 starts at the top or one cell lower. Either way it covers the fourth row.",
    ),
    (&[], &[0, 4], "The outer columns have their 2. Put a dot in each cell that stays blank."),
    (&[0], &[], "The top row has three cells left: just enough for 1, a blank and 1."),
    (&[], &[1, 2, 3], "Two of the 4s are now whole. The middle one must go down. It is a heart!"),
];

pub(super) fn rules_scale((width, height): Size) -> f64 {
    (width / RULES_BOX.0).min(height / RULES_BOX.1).min(LARGEST_SCALE)
}

pub(super) fn write_title(book: &Book, out: &mut dyn Write) -> io::Result<()> {
    let (title, (width, height)) = (book.title(), book.options.room());
    // A long title is set smaller, so that its lines take at most a quarter of the page.
    let longest_word = title.split(' ').map(breadth).max().unwrap_or(0) as f64 / 100.0;
    let by_area = (width * height / 5.0 / (breadth(title) as f64 / 100.0)).sqrt();
    let size = (width / longest_word.clamp(9.0, 16.0)).min(by_area);
    let levels = || book.entries.iter().filter_map(|rated| rated.level);
    let levels = match levels().min().zip(levels().max()) {
        Some((least, most)) if least < most => format!(", levels {least} to {most}"),
        Some((level, _)) => format!(", level {level}"),
        None => String::new(),
    };
    let count = book.entries.len();
    let noun = if count == 1 { "puzzle" } else { "puzzles" };
    let small = width.min(height) / 25.0;
    writeln!(out, "<header style=\"font-size: {small:.2}mm\">")?;
    writeln!(out, "<h1 dir=\"auto\" style=\"font-size: {size:.2}mm\">{}</h1>", escape_xml(title))?;
    writeln!(out, "<p dir=\"auto\">{}</p>", escape_xml(&book.options.author))?;
    writeln!(out, "<p><small>{count} {noun}{levels}</small></p>\n</header>")
}

pub(super) fn write_rules(book: &Book, out: &mut dyn Write) -> io::Result<()> {
    let (room, puzzles) = (book.options.room(), || book.entries.iter().map(|rated| rated.puzzle));
    let scale = rules_scale(room);
    let left = (room.0 - RULES_BOX.0 * scale) / 2.0;
    writeln!(
        out,
        "<article style=\"width: {}mm; transform: translateX({left:.2}mm) scale({scale:.3})\">\n\
         <h1>How to solve</h1>\n\
         <p>Each grid hides a picture. The numbers beside a row, or above a column, are the lengths \
         of its runs of filled cells, in order. Between two runs there is at least one blank cell. \
         Fill a cell only when you are sure of it.</p>",
        RULES_BOX.0
    )?;
    if puzzles().any(|puzzle| !puzzle.is_plain()) {
        let sign = if book.options.omits_symbols { "" } else { " and its symbol" };
        writeln!(
            out,
            "<p>In a colour puzzle, each number has its run's colour{sign}. Runs of different \
             colours may touch. Runs of one colour may not.</p>"
        )?;
    }
    if puzzles().any(|puzzle| puzzle.unknown_lines().next().is_some()) {
        writeln!(out, "<p>A ? is a run of any length. A line with a * has no clue.</p>")?;
    }
    writeln!(out, "<h2>An example, with the new marks of each step in frames</h2>\n<ol>")?;
    write_example(out)?;
    writeln!(out, "</ol>\n</article>")
}

/// The line solver makes the marks, so the pictures cannot go wrong.
fn write_example(out: &mut dyn Write) -> io::Result<()> {
    const IS_SOUND: &str = "the example has a solution";
    let puzzle = Puzzle::plain(&ROWS, &COLUMNS).expect(IS_SOUND);
    let mut marks = Marks::filled(COLUMNS.len(), ROWS.len(), None);
    for (number, (rows, columns, words)) in (1..).zip(STEPS) {
        let mut drawing = Drawing::new(&puzzle);
        let rows = rows.iter().copied().map(LineId::row);
        for line in rows.chain(columns.iter().copied().map(LineId::column)) {
            let known = Vec::from_iter(marks.line(line).map(ColorSet::from));
            let solved = line_solve(puzzle.clue(line).expect(IS_SOUND), &known);
            for (position, colors) in solved.ok().flatten().expect(IS_SOUND).iter().enumerate() {
                let at = line.cell(position);
                if std::mem::replace(&mut marks[at], colors.decided()) != marks[at] {
                    drawing.emphasis[at] = Emphasis::Step;
                }
            }
        }
        drawing.marks.clone_from(&marks);
        writeln!(out, "<li>")?;
        let layout = Layout::new(&drawing, CELL, true);
        write_scaled(&drawing, &layout, EXAMPLE_CELL / CELL as f64, "mm", "", out)?;
        writeln!(out, "<b>{number}.</b> {words}</li>")?;
    }
    Ok(())
}

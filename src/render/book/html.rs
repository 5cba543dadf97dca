//! A book as one HTML file. Every box has a fixed size, so that no font can move a page break.

use std::io::{self, Write};

use super::options::SPARE;
use super::pages::{FOOTER, GAP, MARGIN, Page};
use super::rated::RatedPuzzle;
use super::{Book, Part, front};
use crate::format::escape_xml;
use crate::render::layout::{CELL, Layout};
use crate::render::svg::write_scaled;

/// The height of the word "Answers".
pub(super) const HEADING: f64 = 10.0;
/// In smaller cells of an answer, a symbol would be a smudge.
const LEAST_CELL_FOR_SYMBOLS: f64 = 1.2;

pub(super) fn write(book: &Book, out: &mut dyn Write) -> io::Result<()> {
    write_head(book, out)?;
    let (title, mut numbers) = (escape_xml(&book.options.title), 1..);
    let mut page = |class: &str, content: &dyn Fn(&mut dyn Write) -> io::Result<()>| {
        let number = numbers.next().unwrap_or(0);
        writeln!(out, "<section class=\"page {class}\">")?;
        content(out)?;
        if class != "title" {
            writeln!(out, "<footer><bdi>{title}</bdi><span>{number}</span></footer>")?;
        }
        writeln!(out, "</section>")
    };
    if book.options.has_title_page {
        page("title", &|out| front::write_title(book, out))?;
    }
    if book.options.has_rules {
        page("rules", &|out| front::write_rules(book, out))?;
    }
    for (is_answer, part) in [(false, &book.puzzles), (true, &book.answers)] {
        for shared in &part.pages {
            let class = if is_answer { "answers" } else { "puzzles" };
            page(class, &|out| write_page(book, is_answer, part, shared, out))?;
        }
    }
    writeln!(out, "</body>\n</html>")
}

fn write_head(book: &Book, out: &mut dyn Write) -> io::Result<()> {
    let ((across, down), (width, height)) = (book.options.paper.size(), book.options.room());
    let (outer, gutter) = (SPARE / 2.0, book.options.gutter);
    writeln!(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">")?;
    writeln!(out, "<title>{}</title>", escape_xml(book.title()))?;
    // Margin boxes, even empty ones, keep the browser's own date and address off the page.
    writeln!(out, "<style>\n@page {{ size: {across:.2}mm {down:.2}mm; margin: {MARGIN}mm;")?;
    writeln!(out, "  @top-center {{ content: \"\" }} @bottom-center {{ content: \"\" }} }}")?;
    writeln!(out, ".page {{ width: {width:.2}mm; height: {:.2}mm;", height + FOOTER)?;
    writeln!(out, "  --margin: {MARGIN}mm; --spare: {outer}mm; --gutter: {gutter:.2}mm }}")?;
    writeln!(out, ".grid {{ gap: {GAP}mm }}\n.answers h1 {{ height: {HEADING}mm }}")?;
    writeln!(out, "{}</style>\n</head>\n<body>", include_str!("book.css"))
}

fn write_page(
    book: &Book,
    is_answer: bool,
    part: &Part,
    page: &Page,
    out: &mut dyn Write,
) -> io::Result<()> {
    if is_answer {
        writeln!(out, "<h1>Answers</h1>")?;
    }
    let (columns, (width, height), section) = (page.columns, page.slot, &part.section);
    let (class, turn) = match page.is_turned {
        true => {
            (" turned", format!("transform: translateY({:.2}mm) rotate(-90deg); ", section.room.1))
        }
        false => ("", String::new()),
    };
    writeln!(
        out,
        "<div class=\"grid{class}\" style=\"{turn}grid: auto-flow {height:.2}mm / \
         repeat({columns}, {width:.2}mm)\">"
    )?;
    for index in page.entries.clone() {
        let (rated, cell) = (&book.entries[index], part.cells[index]);
        writeln!(out, "<figure>\n<figcaption style=\"height: {}mm\">", section.caption)?;
        write_caption(rated, is_answer, is_answer || book.options.has_puzzle_titles, out)?;
        writeln!(out, "</figcaption>")?;
        let mut drawing = if is_answer { rated.answer() } else { rated.blank(&book.options) };
        let layout = Layout::new(&drawing, CELL, true);
        drawing.has_symbols |= cell >= LEAST_CELL_FOR_SYMBOLS
            && !rated.puzzle.is_plain()
            && !book.options.omits_symbols;
        write_scaled(&drawing, &layout, cell / CELL as f64, "mm", "", out)?;
        writeln!(out, "</figure>")?;
    }
    writeln!(out, "</div>")
}

fn write_caption(
    rated: &RatedPuzzle,
    is_answer: bool,
    has_title: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    let [title, author] = ["title", "author"].map(|key| escape_xml(&rated.text(key)));
    let title = if has_title { &*title } else { "" };
    let doubt =
        if is_answer && rated.level.is_none() { "<span>(one of several)</span>" } else { "" };
    writeln!(out, "<p><span>{}.</span> <bdi>{title}</bdi> {doubt}</p>", rated.number)?;
    if is_answer {
        return Ok(());
    }
    let author = if author.is_empty() { author } else { format!("<bdi>{author}</bdi> · ") };
    let level = rated.level.map_or("Several solutions".into(), |level| format!("Level {level}"));
    let (width, height) = (rated.puzzle.width(), rated.puzzle.height());
    writeln!(out, "<p>{author}<span>{width}×{height} · {level}</span></p>")
}

//! Puzzles and their answers, on pages that a browser prints.

mod front;
mod html;
mod options;
mod pages;
mod paper;
mod rated;

use std::io::Write;

pub use options::BookOptions;
use pages::{Part, Section, Size};
pub use paper::Paper;
use rated::RatedPuzzle;

use super::drawing::Drawing;
use super::layout::{CELL, Layout};
use super::output::{collect, stream};
use crate::error::{Error, Result};
use crate::puzzle::Puzzle;
use crate::solve::{Budget, Options, Strategy};

/// Cells, in millimetres: the smallest that are comfortable, and the smallest that a pencil can fill.
const COMFORTABLE_CELL: f64 = 3.5;
const SMALLEST_CELL: f64 = 2.5;
/// Below this scale, the rules are in type of under 6 points.
const LEAST_RULES_SCALE: f64 = 0.7;

/// Puzzles that are solved, rated and shared among pages, ready to write as one HTML file.
///
/// ```
/// use nonorow::{Book, BookOptions, Options, Paper, Puzzle, Recipe};
///
/// let options = Options::default();
/// let puzzles = Puzzle::generate_pack(&Recipe::new(15, 15), 8, &options)?;
/// let book = Book::new(&puzzles, &BookOptions::default().with_paper(Paper::Letter), &options)?;
/// assert_eq!(book.page_count(), 3);
/// assert!(book.render()?.starts_with(b"<!DOCTYPE html>"));
/// # Ok::<(), nonorow::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Book<'a> {
    options: BookOptions,
    entries: Vec<RatedPuzzle<'a>>,
    puzzles: Part,
    answers: Part,
    warnings: Vec<String>,
}

impl<'a> Book<'a> {
    /// Solves and rates every puzzle, all within the limits of `options`.
    ///
    /// It fails with [`Impossible`](crate::ErrorKind::Impossible) if one has no solution, and with
    /// [`Stopped`](crate::ErrorKind::Stopped) if a limit comes first.
    pub fn new(puzzles: &'a [Puzzle], layout: &BookOptions, options: &Options) -> Result<Self> {
        if puzzles.is_empty() {
            return Err(Error::invalid("a book needs at least one puzzle"));
        }
        layout.check()?;
        let options = options.clone().with_max_solutions(2).with_strategy(Strategy::Auto);
        let (budget, mut entries) = (&mut Budget::new(&options), Vec::new());
        for puzzle in puzzles {
            budget.set_progress(entries.len(), puzzles.len());
            entries.push(RatedPuzzle::new(entries.len() + 1, puzzle, budget)?);
        }

        let (front, back) = sections(layout);
        let puzzles = lay_out(front, entries.iter().map(|rated| rated.blank(layout)));
        let answered = entries.iter().filter(|_| !layout.omits_answers);
        let answers = lay_out(back, answered.map(RatedPuzzle::answer));

        let mut warnings = Vec::new();
        if layout.has_rules && front::rules_scale(layout.room()) < LEAST_RULES_SCALE {
            warnings.push("on this paper the rules are in very small type".into());
        }
        for (rated, &cell) in entries.iter().zip(&puzzles.cells) {
            let name = rated.name();
            if rated.level.is_none() {
                warnings.push(format!("{name} has several solutions, so it has no level"));
            }
            if cell < SMALLEST_CELL {
                warnings.push(format!(
                    "{name} has cells of {cell:.2} mm: enlarge its page to fill it in"
                ));
            }
        }
        Ok(Self { options: layout.clone(), entries, puzzles, answers, warnings })
    }

    /// A sentence for each puzzle that has several solutions, and for whatever is too small to use.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// All the pages, from the title to the answers.
    pub fn page_count(&self) -> usize {
        let front = usize::from(self.options.has_title_page) + usize::from(self.options.has_rules);
        front + self.puzzles.pages.len() + self.answers.pages.len()
    }

    fn title(&self) -> &str {
        if self.options.title.is_empty() { "Nonograms" } else { &self.options.title }
    }

    /// The HTML, unless it would pass [`MAX_FILE_BYTES`](crate::limits::MAX_FILE_BYTES).
    pub fn render(&self) -> Result<Vec<u8>> {
        collect("book", &|bytes| self.write_to(bytes))
    }

    /// Writes the HTML, of any length, through a buffer of its own.
    pub fn write_to(&self, mut out: impl Write) -> Result<()> {
        stream(&mut out, &|out| html::write(self, out))
    }
}

/// The puzzles' and the answers'.
fn sections(layout: &BookOptions) -> (Section, Section) {
    let room = layout.room();
    let (per_page, least_cell) =
        layout.per_page.map_or((4, COMFORTABLE_CELL), |n| (n, SMALLEST_CELL));
    let front = Section { room, caption: 10.5, per_page, least_cell, most_cell: 8.0 };
    let room = (room.0, room.1 - html::HEADING);
    (front, Section { room, caption: 7.0, per_page: 12, least_cell: 1.5, most_cell: 4.0 })
}

fn lay_out<'p>(section: Section, drawings: impl Iterator<Item = Drawing<'p>>) -> Part {
    let (sizes, grids): (Vec<Size>, Vec<_>) = drawings
        .map(|drawing| {
            let Layout { width, height, .. } = Layout::new(&drawing, CELL, true);
            let size = (width as f64 / CELL as f64, height as f64 / CELL as f64);
            (size, (drawing.puzzle.width(), drawing.puzzle.height()))
        })
        .unzip();
    section.lay_out(&sizes, &grids)
}

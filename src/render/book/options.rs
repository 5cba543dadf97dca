//! What a book's maker chooses.

use super::pages::{FOOTER, MARGIN, Size};
use super::paper::Paper;
use crate::error::{Error, Result};
use crate::render::caption::tidy;

const MOST_PER_PAGE: usize = 24;
/// What a gutter must leave of a page's width, in millimetres.
const LEAST_WIDTH: f64 = 50.0;
/// A millimetre of each side is kept spare, lest rounding spill a page onto the next.
pub(super) const SPARE: f64 = 1.0;

/// How a [`Book`](crate::Book) is laid out. Nothing is checked until the book is made.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BookOptions {
    pub(super) paper: Paper,
    pub(super) gutter: f64,
    pub(super) per_page: Option<usize>,
    pub(super) title: String,
    pub(super) author: String,
    pub(super) has_title_page: bool,
    pub(super) has_rules: bool,
    pub(super) has_puzzle_titles: bool,
    pub(super) omits_answers: bool,
    pub(super) omits_symbols: bool,
}

impl BookOptions {
    /// Sets the paper. The default is A4.
    pub fn with_paper(mut self, paper: Paper) -> Self {
        self.paper = paper;
        self
    }

    /// Widens the margin at the binding: the left one of odd pages, and the right one of even pages.
    pub fn with_gutter(mut self, millimetres: f64) -> Self {
        self.gutter = millimetres;
        self
    }

    /// Puts `count` puzzles on a page, from 1 to 24, or fewer where their cells would be under
    /// 2.5 mm. The default is up to four, with cells of at least 3.5 mm.
    pub fn with_per_page(mut self, count: usize) -> Self {
        self.per_page = Some(count);
        self
    }

    /// Names the book, at the foot of each page and on its title page.
    pub fn with_title(mut self, title: &str) -> Self {
        self.title = tidy(title);
        self
    }

    /// Names its author, on the title page.
    pub fn with_author(mut self, author: &str) -> Self {
        self.author = tidy(author);
        self
    }

    /// Opens the book with a title page.
    pub fn with_title_page(mut self) -> Self {
        self.has_title_page = true;
        self
    }

    /// Puts a page of rules, with a worked example, before the puzzles.
    pub fn with_rules(mut self) -> Self {
        self.has_rules = true;
        self
    }

    /// Shows each puzzle's title above it. By default only its answer has it, as it gives that away.
    pub fn with_puzzle_titles(mut self) -> Self {
        self.has_puzzle_titles = true;
        self
    }

    /// Leaves out the answer section.
    pub fn without_answers(mut self) -> Self {
        self.omits_answers = true;
        self
    }

    /// Leaves out the symbols that tell colours apart in greyscale, and their legend.
    pub fn without_symbols(mut self) -> Self {
        self.omits_symbols = true;
        self
    }

    pub(super) fn check(&self) -> Result<()> {
        let widest = self.paper.checked()?.size().0 - 2.0 * MARGIN - SPARE - LEAST_WIDTH;
        let cause = match self.per_page {
            Some(count) if !(1..=MOST_PER_PAGE).contains(&count) => {
                format!("a page holds 1 to {MOST_PER_PAGE} puzzles, not {count}")
            }
            _ if !(0.0..=widest).contains(&self.gutter) => {
                format!("on this paper a gutter is 0 to {} mm, not {}", widest.floor(), self.gutter)
            }
            _ => return Ok(()),
        };
        Err(Error::invalid(cause))
    }

    /// What a page has within its margins and above its footer.
    pub(super) fn room(&self) -> Size {
        let ((width, height), edges) = (self.paper.size(), 2.0 * MARGIN + SPARE);
        (width - edges - self.gutter, height - edges - FOOTER)
    }
}

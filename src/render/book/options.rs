//! What a book's maker chooses.

use crate::render::caption::tidy;

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 millimetres.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

named!(Paper, "paper": A4 = "a4", Letter = "letter");

impl Paper {
    /// Every size.
    pub const ALL: &'static [Self] = &[Self::A4, Self::Letter];

    /// The width and the height in millimetres.
    pub(super) fn size(self) -> (f64, f64) {
        match self {
            Self::A4 => (210.0, 297.0),
            Self::Letter => (215.9, 279.4),
        }
    }
}

/// How a [`Book`](crate::Book) is laid out. Nothing is checked until the book is made.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BookOptions {
    pub(super) paper: Paper,
    pub(super) per_page: Option<usize>,
    pub(super) title: String,
    pub(super) omits_answers: bool,
}

impl BookOptions {
    /// Sets the paper. The default is A4.
    pub fn with_paper(mut self, paper: Paper) -> Self {
        self.paper = paper;
        self
    }

    /// Puts `count` puzzles on a page, from 1 to 24, or fewer where their cells would be under
    /// 2.5 mm. The default is up to four, with cells of at least 3.5 mm.
    pub fn with_per_page(mut self, count: usize) -> Self {
        self.per_page = Some(count);
        self
    }

    /// Names the book, at the foot of each page.
    pub fn with_title(mut self, title: &str) -> Self {
        self.title = tidy(title);
        self
    }

    /// Leaves out the answer section.
    pub fn without_answers(mut self) -> Self {
        self.omits_answers = true;
        self
    }
}

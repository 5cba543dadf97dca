//! Where a puzzle came from, and what its reader had to assume.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use super::Puzzle;
use crate::error::Remedy;

/// A sentence on what was assumed in reading a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    text: String,
    remedy: Option<Remedy>,
    /// Whether a wrong assumption could take away the solutions.
    is_about_layout: bool,
}

impl Warning {
    pub(crate) fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), remedy: None, is_about_layout: false }
    }

    pub(crate) fn with_remedy(self, remedy: Remedy) -> Self {
        Self { remedy: Some(remedy), ..self }
    }

    /// Makes the verdict `none` say that it rests on a guess.
    pub(crate) fn about_layout(self) -> Self {
        Self { is_about_layout: true, ..self }
    }

    /// How to say otherwise.
    pub fn remedy(&self) -> Option<Remedy> {
        self.remedy
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// How a puzzle was read or made is no part of what it is, so any two of these are equal.
#[derive(Clone, Debug, Default)]
pub(crate) struct Origin {
    pub(super) warnings: Vec<Warning>,
    /// Outlives the warning, which transposing may answer.
    has_guessed_layout: bool,
    /// The file, if it was one, and whether that holds more than this puzzle does.
    pub path: Option<Arc<Path>>,
    pub is_one_of_several: bool,
    pub has_skipped_text: bool,
    /// What the generator found, until the given cells change.
    pub grades: Option<Grades>,
}

/// The difficulty, rating and level that `check` would give.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grades {
    pub difficulty: &'static str,
    pub rating: u64,
    pub level: u8,
}

impl PartialEq for Origin {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Origin {}

impl Puzzle {
    /// What was assumed in reading the puzzle. They are not saved, and `==` ignores them.
    pub fn warnings(&self) -> &[Warning] {
        &self.origin.warnings
    }

    /// Adds to the `reason` for having no solution that the file may have been misread, if so.
    pub(crate) fn qualify_reason(&self, mut reason: String) -> String {
        const DOUBT: &str = "; this rests on a guessed layout, so the file may have been misread";
        if self.has_guessed_layout() && !reason.ends_with(DOUBT) {
            reason += DOUBT;
        }
        reason
    }

    pub(crate) fn origin(&self) -> &Origin {
        &self.origin
    }

    pub(crate) fn origin_mut(&mut self) -> &mut Origin {
        &mut self.origin
    }

    pub(crate) fn has_guessed_layout(&self) -> bool {
        self.origin.has_guessed_layout
    }

    pub(crate) fn with_warning(self, warning: Warning) -> Self {
        let mut puzzle = self.with_guessed_layout(warning.is_about_layout);
        puzzle.origin.warnings.push(warning);
        puzzle
    }

    /// An earlier guess stands, whatever `is_guessed` says.
    pub(crate) fn with_guessed_layout(mut self, is_guessed: bool) -> Self {
        self.origin.has_guessed_layout |= is_guessed;
        self
    }
}

//! What a reader had to assume.

use std::fmt;

use crate::error::Remedy;

/// A sentence on what was assumed in reading a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    text: String,
    remedy: Option<Remedy>,
    /// Whether a wrong assumption could take away the solutions.
    pub(super) is_about_layout: bool,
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

/// How a puzzle was read is no part of what it is, so any two of these are equal.
#[derive(Clone, Debug, Default)]
pub(super) struct Reading {
    pub warnings: Vec<Warning>,
    /// Outlives the warning, which transposing may answer.
    pub has_guessed_layout: bool,
}

impl PartialEq for Reading {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Reading {}

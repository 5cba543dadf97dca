//! What to generate, and what to say when it cannot be had.

use std::collections::HashSet;
use std::fmt;
use std::sync::Arc;

use super::Symmetry;
use super::likeness::Likeness;
use super::spec::PictureSpec;
use crate::author::difficulty::Difficulty;
use crate::author::tune::check_level;
use crate::error::{Error, ErrorKind, Result};
use crate::puzzle::{Puzzle, limits};

/// Without a density, a drawing may fill this many cells in a hundred more or fewer than half.
const FREE_PERCENT: usize = 20;

/// What generated puzzles show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PictureStyle {
    /// A subject or an ornament, for players.
    #[default]
    Picture,
    /// Random cells, for benchmarks and training.
    Random,
}

named!(PictureStyle, "style": Picture = "picture", Random = "random");

/// What to generate. Nothing is checked until [`Puzzle::generate`].
#[derive(Clone, Debug, PartialEq)]
pub struct Recipe {
    width: usize,
    height: usize,
    inks: usize,
    style: PictureStyle,
    density: Option<f64>,
    symmetry: Symmetry,
    difficulty: Option<Difficulty>,
    level: Option<u8>,
    pub(super) excluded: Arc<HashSet<Likeness>>,
}

impl Recipe {
    /// A plain picture, about half filled, that line logic solves.
    pub fn new(width: usize, height: usize) -> Self {
        let (style, density, symmetry, difficulty, level, excluded) = Default::default();
        Self { width, height, inks: 1, style, density, symmetry, difficulty, level, excluded }
    }

    /// Asks for pictures or for random cells.
    pub fn with_style(mut self, style: PictureStyle) -> Self {
        self.style = style;
        self
    }

    /// Keeps out these puzzles too, however they are turned, mirrored or recoloured.
    pub fn with_exclude<'a>(mut self, puzzles: impl IntoIterator<Item = &'a Puzzle>) -> Self {
        Arc::make_mut(&mut self.excluded).extend(puzzles.into_iter().map(Likeness::of_puzzle));
        self
    }

    /// Uses exactly `count` colours beside the background.
    pub fn with_colors(mut self, count: usize) -> Self {
        self.inks = count;
        self
    }

    /// Fills about this share of the cells, above 0 and below 1. The count of filled cells is off
    /// by at most one (two with fourfold symmetry) or, if that is more, a sixteenth of the filled or
    /// the blank, whichever are fewer. Without it, a drawing fills what suits it: 0.3 to 0.7.
    pub fn with_density(mut self, density: f64) -> Self {
        self.density = Some(density);
        self
    }

    /// Asks for exactly this difficulty.
    pub fn with_difficulty(mut self, difficulty: Difficulty) -> Self {
        self.difficulty = Some(difficulty);
        self
    }

    /// Asks for exactly this level, from 1 to 5. Unless a difficulty is asked for too, the puzzle
    /// has whichever the level takes.
    pub fn with_level(mut self, level: u8) -> Self {
        self.level = Some(level);
        self
    }

    /// Asks for a picture that has this symmetry, in its colours too.
    pub fn with_symmetry(mut self, symmetry: Symmetry) -> Self {
        self.symmetry = symmetry;
        self
    }

    pub(super) fn spec(&self) -> Result<PictureSpec> {
        let Self { width, height, inks, style, symmetry, difficulty, level, .. } = *self;
        let density = self.density.unwrap_or(0.5);
        if inks == 0 {
            return Err(Error::invalid("a puzzle needs at least one colour beside the background"));
        }
        limits::check_colors(inks.saturating_add(1))?;
        limits::check_size(width, height)?;
        if !(density > 0.0 && density < 1.0) {
            return Err(Error::invalid(format!("a density is above 0 and below 1, not {density}")));
        }
        level.map(check_level).transpose()?;
        if symmetry.needs_square() && width != height {
            let cause = format!("{symmetry} symmetry needs a square grid, not {width}x{height}");
            return Err(Error::invalid(cause));
        }
        // The only floating point: one product, which IEEE 754 rounds alike everywhere.
        let filled = ((density * (width * height) as f64).round() as usize).max(1);
        let is_random = style == PictureStyle::Random;
        let allows_empty_lines = is_random || width.min(height) < 4 || filled < width + height;
        let is_free = self.density.is_none() && !is_random;
        let cause = if inks > filled {
            format!(
                "{inks} colours do not fit: {width}x{height} at density {density} fills {filled}"
            )
        } else if let Some(hard) = difficulty.filter(|&asked| asked > Difficulty::Line)
            && width.min(height) == 1
        {
            format!("line logic solves every {width}x{height} puzzle, so none needs {hard}")
        } else {
            return Ok(PictureSpec {
                width,
                height,
                inks,
                style,
                filled,
                leeway: if is_free { width * height * FREE_PERCENT / 100 } else { 0 },
                symmetry,
                difficulty,
                level,
                allows_empty_lines,
            });
        };
        Err(Error::new(ErrorKind::Impossible, cause))
    }

    /// The error when the attempts ran out after `found` puzzles.
    pub(super) fn unmet(&self, found: usize) -> Error {
        let Self { width, height, inks, density, symmetry, difficulty, level, .. } = *self;
        let clause = |name: &str, value: &dyn fmt::Display| format!("{name} {value}");
        let wishes = [
            density.map(|density| clause("density", &density)),
            difficulty.map(|difficulty| clause("difficulty", &difficulty)),
            level.map(|level| clause("level", &level)),
            (symmetry != Symmetry::None).then(|| clause("symmetry", &symmetry)),
        ];
        let wishes = Vec::from_iter(wishes.into_iter().flatten()).join(", ");
        let of = if wishes.is_empty() { "" } else { " of " };
        let besides = if self.excluded.is_empty() { "" } else { " besides the excluded ones" };
        let colors = if inks == 1 { "plain".into() } else { format!("{inks}-colour") };
        let found = match found {
            0 => format!("no {colors} {width}x{height} puzzle"),
            1 => format!("only one {colors} {width}x{height} puzzle"),
            _ => format!("only {found} different {colors} {width}x{height} puzzles"),
        };
        let may_be_too_large = level.is_some() || self.style == PictureStyle::Random;
        let size = if may_be_too_large { "another size" } else { "a larger grid" };
        let advice = format!("try {size}, fewer colours or another density");
        let cause = format!("found {found}{of}{wishes}{besides}: {advice}");
        Error::new(ErrorKind::Impossible, cause)
    }
}

//! Makes unique puzzles of a given size, density, symmetry and difficulty.
//!
//! **A recipe and a seed give the same puzzle in every release and on every platform.** So
//! everything in this folder is frozen in behaviour, down to the order of its random draws. It
//! computes in integers that fit a 32-bit `usize`, breaks every tie, and asks the solver only for
//! facts about a puzzle. New pictures need a new option of [`Recipe`].

mod draft;
mod figures;
mod harden;
mod hue;
mod noise;
mod ornament;
mod pen;
mod plan;
mod profiles;
mod relief;
mod scenery;
mod shape;
mod sketch;
mod spec;
mod symmetry;
mod tune;

use std::collections::HashSet;
use std::fmt;

use spec::PictureSpec;
pub use symmetry::Symmetry;

use super::difficulty::Difficulty;
use crate::error::{Error, ErrorKind, Result};
use crate::puzzle::{Puzzle, limits};
use crate::solve::{Budget, Options, Random};

/// The most cells in all the puzzles of a pack, each counted as at least [`LEAST_PACKED_CELLS`].
const MAX_PACK_CELLS: usize = 16_000_000;
const LEAST_PACKED_CELLS: usize = 160;
/// A pack is given up when this many puzzles running were in it already.
const MOST_REPEATS: usize = 200;

/// What to generate. Nothing is checked until [`Puzzle::generate`].
#[derive(Clone, Debug, PartialEq)]
pub struct Recipe {
    width: usize,
    height: usize,
    inks: usize,
    density: f64,
    symmetry: Symmetry,
    difficulty: Option<Difficulty>,
    level: Option<u8>,
}

impl Recipe {
    /// A plain puzzle, half filled, that line logic solves.
    pub fn new(width: usize, height: usize) -> Self {
        let symmetry = Symmetry::None;
        Self { width, height, inks: 1, density: 0.5, symmetry, difficulty: None, level: None }
    }

    /// Uses exactly `count` colours beside the background.
    pub fn with_colors(mut self, count: usize) -> Self {
        self.inks = count;
        self
    }

    /// Fills about this share of the cells, above 0 and below 1. The count of filled cells is off
    /// by at most one (two with fourfold symmetry) or, if that is more, a sixteenth of the filled or
    /// the blank, whichever are fewer.
    pub fn with_density(mut self, density: f64) -> Self {
        self.density = density;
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

    fn spec(&self) -> Result<PictureSpec> {
        let Self { width, height, inks, density, symmetry, difficulty, level } = *self;
        if inks == 0 {
            return Err(Error::invalid("a puzzle needs at least one colour beside the background"));
        }
        limits::check_colors(inks.saturating_add(1))?;
        limits::check_size(width, height)?;
        if !(density > 0.0 && density < 1.0) {
            return Err(Error::invalid(format!("a density is above 0 and below 1, not {density}")));
        }
        level.map(super::tune::check_level).transpose()?;
        if symmetry.needs_square() && width != height {
            let cause = format!("{symmetry} symmetry needs a square grid, not {width}x{height}");
            return Err(Error::invalid(cause));
        }
        // The only floating point: one product, which IEEE 754 rounds alike everywhere.
        let filled = ((density * (width * height) as f64).round() as usize).max(1);
        let allows_empty_lines = width.min(height) < 4 || filled < width + height;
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
                filled,
                symmetry,
                difficulty,
                level,
                allows_empty_lines,
            });
        };
        Err(Error::new(ErrorKind::Impossible, cause))
    }

    /// The error when the attempts ran out after `found` puzzles.
    fn unmet(&self, found: usize) -> Error {
        let Self { width, height, inks, density, symmetry, difficulty, level } = *self;
        let clause = |name: &str, value: &dyn fmt::Display| format!(", {name} {value}");
        let wishes = [
            difficulty.map(|difficulty| clause("difficulty", &difficulty)),
            level.map(|level| clause("level", &level)),
            (symmetry != Symmetry::None).then(|| clause("symmetry", &symmetry)),
        ];
        let wishes: String = wishes.into_iter().flatten().collect();
        let colors = if inks == 1 { "plain".into() } else { format!("{inks}-colour") };
        let found = match found {
            0 => format!("no {colors} {width}x{height} puzzle"),
            1 => format!("only one {colors} {width}x{height} puzzle"),
            _ => format!("only {found} different {colors} {width}x{height} puzzles"),
        };
        let size = if level.is_some() { "another size" } else { "a larger grid" };
        let cause = format!(
            "found {found} of density {density}{wishes}: try {size}, fewer colours or another density"
        );
        Error::new(ErrorKind::Impossible, cause)
    }
}

impl Puzzle {
    /// Makes a unique puzzle, with its picture stored. The recipe and the seed of `options` decide
    /// it, on every platform and thread count and in every later release.
    ///
    /// It fails with [`ErrorKind::Impossible`] if there is no such puzzle or, after a fixed number
    /// of attempts, none was found, and with [`ErrorKind::Stopped`] if a limit came first.
    ///
    /// ```
    /// use nonorow::{Difficulty, Options, Puzzle, Recipe};
    ///
    /// let options = Options::default().with_seed(7);
    /// let recipe = Recipe::new(15, 10).with_colors(2).with_difficulty(Difficulty::Probe);
    /// let puzzle = Puzzle::generate(&recipe, &options)?;
    /// assert_eq!(puzzle.check(&options).difficulty, Some(Difficulty::Probe));
    /// # Ok::<(), nonorow::Error>(())
    /// ```
    pub fn generate(recipe: &Recipe, options: &Options) -> Result<Self> {
        Ok(Self::generate_pack(recipe, 1, options)?.remove(0))
    }

    /// Makes `count` different puzzles. The first is that of [`generate`](Self::generate), and a
    /// longer pack begins with the shorter. The limits of `options` are for the whole pack.
    pub fn generate_pack(recipe: &Recipe, count: usize, options: &Options) -> Result<Vec<Self>> {
        let spec = recipe.spec()?;
        let most = MAX_PACK_CELLS / spec.area().max(LEAST_PACKED_CELLS);
        if count == 0 {
            return Err(Error::invalid("a pack needs at least one puzzle"));
        } else if count > most {
            let PictureSpec { width, height, .. } = spec;
            let cause = format!("{count} puzzles of {width}x{height} is over the limit of {most}");
            return Err(Error::new(ErrorKind::Limit, cause));
        }
        let (random, budget) = (&mut Random::new(options.seed), &mut Budget::new(options));
        let (mut pack, mut pictures, mut repeats) = (Vec::new(), HashSet::new(), 0);
        let mut deck = sketch::Deck::default();
        while pack.len() < count {
            let progress = |budget: &mut Budget, attempt: usize, attempts: usize| match count {
                1 => budget.set_progress(attempt, attempts),
                _ => budget.set_progress(pack.len(), count),
            };
            let made = plan::make(&spec, &mut deck, progress, random, budget);
            let made = made.map_err(|stop| match count {
                1 => stop.before("a puzzle was generated"),
                _ => stop.before(&format!("puzzle {} of {count} was generated", pack.len() + 1)),
            })?;
            let Some(draft) = made.filter(|_| repeats < MOST_REPEATS) else {
                return Err(recipe.unmet(pack.len()));
            };
            repeats += 1;
            if pictures.insert(draft.picture.clone()) {
                let palette = hue::palette(&draft.hues, spec.inks)?;
                pack.push(Self::from_picture(draft.picture, palette)?);
                repeats = 0;
            }
        }
        Ok(pack)
    }
}

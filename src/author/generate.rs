//! Makes unique puzzles of a given size, density and difficulty.

use super::Difficulty;
use super::plan::Plan;
use crate::puzzle::{Palette, Puzzle, limits};
use crate::solve::{Budget, Options, Random};
use crate::{Error, ErrorKind, Result};

/// What to generate. Nothing is checked until [`Puzzle::generate`].
#[derive(Clone, Debug, PartialEq)]
pub struct Recipe {
    width: usize,
    height: usize,
    inks: usize,
    density: f64,
    difficulty: Difficulty,
}

impl Recipe {
    /// A plain puzzle, half filled, that line logic solves.
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, inks: 1, density: 0.5, difficulty: Difficulty::Line }
    }

    /// Uses exactly `count` colours beside the background.
    pub fn with_colors(mut self, count: usize) -> Self {
        self.inks = count;
        self
    }

    /// Fills about this share of the cells, above 0 and below 1. The count of filled cells is off
    /// by at most one or, if that is more, a sixteenth of the filled or the blank, whichever are fewer.
    pub fn with_density(mut self, density: f64) -> Self {
        self.density = density;
        self
    }

    /// Asks for exactly this difficulty.
    pub fn with_difficulty(mut self, difficulty: Difficulty) -> Self {
        self.difficulty = difficulty;
        self
    }

    fn plan(&self) -> Result<Plan> {
        let Self { width, height, inks, density, difficulty } = *self;
        limits::check_size(width, height)?;
        if !(density > 0.0 && density < 1.0) {
            return Err(Error::invalid(format!("a density is above 0 and below 1, not {density}")));
        }
        // The only floating point: one product, which IEEE 754 rounds alike everywhere.
        let filled = ((density * (width * height) as f64).round() as usize).max(1);
        let plan = Plan { width, height, inks, filled, difficulty };
        let cause = if inks > filled {
            format!(
                "{inks} colours do not fit: {width}x{height} at density {density} fills {filled}"
            )
        } else if difficulty > Difficulty::Line && width.min(height) == 1 {
            format!("line logic solves every {width}x{height} puzzle, so none needs {difficulty}")
        } else {
            return Ok(plan);
        };
        Err(Error::new(ErrorKind::Impossible, cause))
    }
}

impl Puzzle {
    /// Makes a unique puzzle, with its picture stored. Within a release, the recipe and the seed
    /// of `options` decide it, on every machine and thread count.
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
        if recipe.inks == 0 {
            return Err(Error::invalid("a puzzle needs at least one colour beside the background"));
        }
        let (palette, plan) = (Palette::distinct(recipe.inks)?, recipe.plan()?);
        let made = plan.make(&mut Random::new(options.seed), &mut Budget::new(options));
        let Some(draft) = made.map_err(|stop| stop.before("a puzzle was generated"))? else {
            let Recipe { width, height, inks, density, difficulty } = recipe;
            let colors = if *inks == 1 { "plain".into() } else { format!("{inks}-colour") };
            let cause = format!(
                "found no {colors} {width}x{height} puzzle of difficulty {difficulty} at density \
                 {density}: try a larger grid, fewer colours or another density"
            );
            return Err(Error::new(ErrorKind::Impossible, cause));
        };
        Self::from_picture(draft.picture, palette)
    }
}

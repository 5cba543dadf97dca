//! Makes unique puzzles of a given size, density, symmetry and difficulty.
//!
//! Within one version, a recipe and a seed give the same puzzle on every platform. So all of this
//! computes in integers that fit a 32-bit `usize`, breaks every tie, and asks the solver only for
//! facts about a puzzle.

mod draft;
mod figures;
mod harden;
mod hue;
mod icon;
mod likeness;
mod noise;
mod ornament;
mod pen;
mod plan;
mod profiles;
mod recipe;
mod relief;
mod scenery;
mod shape;
mod sketch;
mod spec;
mod symmetry;
mod theme;
mod tune;

use std::collections::HashSet;

use draft::Draft;
use likeness::Likeness;
use plan::Planner;
pub use recipe::{PictureStyle, Recipe};
use spec::PictureSpec;
pub use symmetry::Symmetry;

use super::difficulty::grade;
use crate::error::{Error, ErrorKind, Result};
use crate::explain::rate;
use crate::puzzle::{Clues, Grades, Puzzle};
use crate::solve::{Budget, Options, Stop};

/// The most cells in all the puzzles of a pack, each counted as at least [`LEAST_PACKED_CELLS`].
const MAX_PACK_CELLS: usize = 16_000_000;
const LEAST_PACKED_CELLS: usize = 160;

/// Puzzles that are made one at a time, as they are asked for: see [`Puzzle::generate_each`].
pub struct Generator {
    recipe: Recipe,
    spec: PictureSpec,
    count: Option<usize>,
    planner: Planner,
    made: HashSet<Likeness>,
    budget: Budget,
    has_failed: bool,
}

impl Generator {
    /// Goes on under the limits of `options`, counted from now, even after a limit has stopped it.
    /// The seed stays, and so do the puzzles that are to come.
    pub fn renew(&mut self, options: &Options) {
        (self.budget, self.has_failed) = (Budget::new(options), false);
    }

    fn make(&mut self) -> Result<Puzzle> {
        let (done, count) = (self.made.len(), self.count.filter(|&count| count > 1));
        let stopped = |stop: Stop| match count {
            None => stop.before("a puzzle was generated"),
            Some(count) => stop.before(&format!("puzzle {} of {count} was generated", done + 1)),
        };
        let progress = |budget: &mut Budget, attempt: usize, attempts: usize| match count {
            None => budget.set_progress(attempt, attempts),
            Some(count) => budget.set_progress(done, count),
        };
        let is_new = |draft: &Draft| {
            let likeness = Likeness::of(&Clues::of_picture(&draft.picture, draft.colors));
            !self.made.contains(&likeness) && !self.recipe.excluded.contains(&likeness)
        };
        // On a copy, so that a limit leaves no trace.
        let mut planner = self.planner.clone();
        let draft = planner.make(&self.spec, is_new, progress, &mut self.budget);
        let draft = draft.map_err(stopped)?.ok_or_else(|| self.recipe.unmet(done))?;
        let grades = grades(&draft, &mut self.budget).map_err(stopped)?;

        let (title, palette) = (draft.title(), hue::palette(&draft.hues, self.spec.inks));
        let mut puzzle = Puzzle::from_picture(draft.picture, palette?)?;
        puzzle.metadata_mut().set("title", title);
        puzzle.origin_mut().grades = Some(grades);
        self.made.insert(Likeness::of(puzzle.clues()));
        self.planner = planner;
        Ok(puzzle)
    }
}

/// An error is the last item.
impl Iterator for Generator {
    type Item = Result<Puzzle>;

    fn next(&mut self) -> Option<Result<Puzzle>> {
        let is_over = self.has_failed || self.count == Some(self.made.len());
        (!is_over).then(|| self.make().inspect_err(|_| self.has_failed = true))
    }
}

fn grades(draft: &Draft, budget: &mut Budget) -> Result<Grades, Stop> {
    draft.examine(budget, |known, budget| {
        let difficulty = grade(known, &draft.picture, budget)?.0.name();
        let rating = rate(known.clues, None, &draft.picture, budget)?;
        Ok(Grades { difficulty, rating: rating.points, level: rating.level() })
    })
}

impl Puzzle {
    /// Makes a unique puzzle, with its picture and its title. In one version of the library, the
    /// recipe and the seed of `options` decide it, on every platform and thread count.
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

    /// Makes `count` puzzles, of which no two are the same when turned, mirrored or recoloured. The
    /// first is that of [`generate`](Self::generate), and a longer pack begins with the shorter.
    /// The limits of `options` are for the whole pack.
    pub fn generate_pack(recipe: &Recipe, count: usize, options: &Options) -> Result<Vec<Self>> {
        Self::generate_each(recipe, Some(count), options)?.collect()
    }

    /// The puzzles of [`generate_pack`](Self::generate_pack), one at a time, so that a limit loses
    /// none. Without a `count` they go on for as long as new ones are found.
    ///
    /// ```
    /// use nonorow::{Options, PictureStyle, Puzzle, Recipe};
    ///
    /// let (recipe, options) = (Recipe::new(5, 5).with_style(PictureStyle::Random), Options::default());
    /// let training = Puzzle::generate_pack(&recipe, 100, &options)?;
    /// for puzzle in Puzzle::generate_each(&recipe.with_exclude(&training), Some(10), &options)? {
    ///     assert!(!training.contains(&puzzle?));
    /// }
    /// # Ok::<(), nonorow::Error>(())
    /// ```
    pub fn generate_each(
        recipe: &Recipe,
        count: Option<usize>,
        options: &Options,
    ) -> Result<Generator> {
        let spec @ PictureSpec { width, height, .. } = recipe.spec()?;
        let most = MAX_PACK_CELLS / spec.area().max(LEAST_PACKED_CELLS);
        if count == Some(0) {
            return Err(Error::invalid("a pack needs at least one puzzle"));
        } else if let Some(count) = count.filter(|&count| count > most) {
            let cause = format!("{count} puzzles of {width}x{height} is over the limit of {most}");
            return Err(Error::new(ErrorKind::Limit, cause));
        }
        let (planner, budget) = (Planner::new(options.seed), Budget::new(options));
        let (recipe, made) = (recipe.clone(), HashSet::new());
        Ok(Generator { recipe, spec, count, planner, made, budget, has_failed: false })
    }
}

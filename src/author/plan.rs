//! How a recipe is met: blobs, retouched until line logic solves them, and hardened if asked.

use std::ops::Range;

use super::Difficulty;
use super::blobs::blobs;
use super::draft::Draft;
use super::harden::harden;
use crate::puzzle::{BACKGROUND, Grid};
use crate::solve::{Budget, Cell, Random, Stop};

/// Rounds of retouching before a picture is given up.
const ROUNDS: usize = 60;
/// The most cells that are hardened as a whole.
const LARGEST_HARDENED: usize = 400;
/// The sides of the hard core in a larger picture.
const CORE_SIDES: Range<usize> = 5..17;
const CORE_PERCENT_FILLED: usize = 36;

/// A recipe in whole numbers.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub width: usize,
    pub height: usize,
    pub inks: usize,
    pub filled: usize,
    pub difficulty: Difficulty,
}

/// A hard picture, and where it goes in a larger one.
struct Core {
    draft: Draft,
    rows: Range<usize>,
    columns: Range<usize>,
}

impl Core {
    fn is_within(&self, margin: usize, (row, column): (usize, usize)) -> bool {
        let near = |span: &Range<usize>, at| span.start <= at + margin && at < span.end + margin;
        near(&self.rows, row) && near(&self.columns, column)
    }
}

impl Plan {
    fn area(&self) -> usize {
        self.width * self.height
    }

    /// Whether a picture has every colour, and about the density.
    pub fn accepts(&self, draft: &Draft) -> bool {
        let tolerance = (self.filled.min(self.area() - self.filled) / 16).max(1);
        let used = draft.picture.cells().iter().fold(1u64, |used, color| used | 1 << color);
        draft.filled().abs_diff(self.filled) <= tolerance && used.count_ones() as usize > self.inks
    }

    pub fn make(&self, random: &mut Random, budget: &mut Budget) -> Result<Option<Draft>, Stop> {
        // Small attempts are cheap, and fail more often.
        let attempts = (20_000 / self.area()).clamp(80, 600);
        // Some requests have only trivial answers, so do not hold out for ever.
        let choosy = (attempts / 2).min(1_000_000 / self.area());
        for attempt in 0..attempts {
            budget.set_progress(attempt, attempts);
            let made = match self.difficulty {
                Difficulty::Line => self.easy(None, random, budget)?,
                _ if self.area() <= LARGEST_HARDENED && attempt % 2 == 0 => {
                    self.hard(random, budget)?
                }
                _ => self.around_core(random, budget)?,
            };
            if let Some(draft) = made
                && (attempt >= choosy || !is_trivial(&draft, budget)?)
            {
                return Ok(Some(draft));
            }
        }
        Ok(None)
    }

    fn hard(&self, random: &mut Random, budget: &mut Budget) -> Result<Option<Draft>, Stop> {
        match self.easy(None, random, budget)? {
            Some(easy) => harden(easy, self, random, budget),
            None => Ok(None),
        }
    }

    /// If line logic decides every cell around a core that a blank margin sets apart, what is left
    /// is the core's own puzzle. So the whole is as unique, and as hard, as the core.
    fn around_core(&self, random: &mut Random, budget: &mut Budget) -> Result<Option<Draft>, Stop> {
        let Some(plan) = self.core_plan(random) else { return Ok(None) };
        let Some(draft) = plan.hard(random, budget)? else { return Ok(None) };
        let mut place = |whole: usize, part: usize| {
            let first = random.below(whole - part + 1);
            first..first + part
        };
        let (rows, columns) = (place(self.height, plan.height), place(self.width, plan.width));
        let core = Core { draft, rows, columns };
        for _ in 0..4 {
            if let Some(whole) = self.easy(Some(&core), random, budget)? {
                return Ok(Some(whole));
            }
        }
        Ok(None)
    }

    /// One of the largest cores that leave filled and blank cells for the rest.
    fn core_plan(&self, random: &mut Random) -> Option<Self> {
        let plans = CORE_SIDES.rev().map(|side| {
            let across = |other: usize| side * side / other.min(side);
            let width = self.width.min(across(self.height));
            let height = self.height.min(across(self.width));
            let filled = (width * height * CORE_PERCENT_FILLED).div_ceil(100);
            Self { width, height, inks: 1, filled, ..*self }
        });
        let fitting = plans.filter(|core| {
            let clearing = self.width.min(core.width + 2) * self.height.min(core.height + 2);
            core.filled + self.inks <= self.filled
                && clearing - core.filled <= self.area() - self.filled
        });
        fitting.take(1 + random.below(4)).last()
    }

    /// Blobs, retouched until line logic decides every cell outside the core.
    fn easy(
        &self,
        core: Option<&Core>,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Option<Draft>, Stop> {
        let is_outside = |margin, at| core.is_none_or(|core| !core.is_within(margin, at));
        let mut draft = self.sketch(core, random, budget)?;
        for _ in 0..ROUNDS {
            // Only outlines move, the roughest spots first, and toward the density asked for.
            let erase = draft.filled() > self.filled;
            let rank = |cell: Cell| {
                let color = draft.picture[cell.at()];
                let eligible = (color != BACKGROUND) == erase && is_outside(1, cell.at());
                let on_outline = eligible && draft.neighbours(cell).any(|other| other != color);
                on_outline.then(|| draft.support(cell, color))
            };
            let matter = |cell: Cell| is_outside(0, cell.at());
            match draft.sticking_points(matter, rank, random, budget)? {
                None => return Ok(self.accepts(&draft).then_some(draft)),
                Some(points) if points.is_empty() => break,
                Some(points) => points.into_iter().for_each(|cell| {
                    let color = if erase { BACKGROUND } else { draft.likeliest_ink(cell) };
                    draft.picture[cell.at()] = color;
                }),
            }
        }
        Ok(None)
    }

    fn sketch(
        &self,
        core: Option<&Core>,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Draft, Stop> {
        let (mut allowed, mut filled) = (Grid::filled(self.width, self.height, true), self.filled);
        if let Some(core) = core {
            for (index, cell) in allowed.cells_mut().iter_mut().enumerate() {
                *cell = !core.is_within(1, (index / self.width, index % self.width));
            }
            filled = filled.saturating_sub(core.draft.filled());
        }
        let scale = 3 + self.area().isqrt() * (6 + random.below(12)) / 100;
        let mut picture = blobs(&allowed, filled, self.inks, scale, random, budget)?;
        if let Some(Core { draft, rows, columns }) = core {
            for ((row, column), color) in draft.picture.entries() {
                picture[(rows.start + row, columns.start + column)] = color;
            }
        }
        Ok(Draft { picture, colors: self.inks + 1, givens: Vec::new() })
    }
}

/// Whether one look at each line is about enough.
fn is_trivial(draft: &Draft, budget: &mut Budget) -> Result<bool, Stop> {
    draft.examine(budget, |known, budget| {
        Ok(known.sweep(budget)? <= known.clues.line_count() as u64 && known.is_decided())
    })
}

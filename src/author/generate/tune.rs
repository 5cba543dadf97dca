//! Brings a unique draft to a level, by nudging its outlines.

use super::draft::Draft;
use super::harden::nudged;
use super::spec::PictureSpec;
use crate::author::tune::{Reach, Tuner};
use crate::puzzle::Picture;
use crate::solve::{Budget, Random, Stop};

/// The search for a level is given up after it has tried pictures of this many cells in all, each
/// counted as at least [`LEAST_CELLS`].
const CELLS: usize = 8_000_000;
const LEAST_CELLS: usize = 200;

/// The search for one puzzle's level, over all its drafts.
pub(super) struct DraftTuner {
    tuner: Tuner,
    attempts: usize,
}

impl DraftTuner {
    pub fn new(level: u8, spec: &PictureSpec) -> Self {
        let trials = CELLS / spec.area().max(LEAST_CELLS);
        Self { tuner: Tuner::new(level, spec.difficulty, trials), attempts: 0 }
    }

    pub fn is_spent(&self) -> bool {
        self.tuner.is_spent()
    }

    /// The first drafts may change only a little, so that a picture which nearly has the level is
    /// preferred to one that loses its looks on the way.
    pub fn tune(
        &mut self,
        draft: Draft,
        spec: &PictureSpec,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Option<Draft>, Stop> {
        self.attempts += 1;
        let cells = spec.area() * self.attempts.min(16) / 2;
        let reach = Reach {
            changes: spec.area() * self.attempts / 100,
            patience: cells.div_ceil(spec.twins((0, 0)).count()),
        };
        let mut nudging = draft.clone();
        let nudge = |picture: &Picture| {
            nudging.picture.cells_mut().copy_from_slice(picture.cells());
            nudged(&nudging, false, spec, random).map(|next| next.picture)
        };
        let tuned = self.tuner.climb(&draft.picture, draft.colors, reach, nudge, budget)?;
        Ok(tuned.map(|picture| Draft { picture, ..draft }))
    }
}

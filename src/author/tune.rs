//! Brings a unique picture to a level, a nudge at a time. The generator and the import of images
//! each have their own nudges.

use std::ops::RangeInclusive;

use super::difficulty::{Difficulty, is_unique_within};
use crate::error::{Error, Result};
use crate::explain::{LEVEL_STARTS, rate};
use crate::puzzle::{Clues, Picture};
use crate::solve::{Budget, Knowledge, Stop};

/// The search for one puzzle's level, over all its attempts.
pub(crate) struct Tuner {
    /// The ratings of the level.
    pub ratings: RangeInclusive<u64>,
    difficulties: RangeInclusive<Difficulty>,
    trials_left: usize,
}

/// How far one climb may go.
pub(crate) struct Reach {
    /// The cells that may differ from the start.
    pub changes: usize,
    /// The nudges running that may bring no gain.
    pub patience: usize,
}

pub(crate) fn check_level(level: u8) -> Result<()> {
    match level {
        1..=5 => Ok(()),
        _ => Err(Error::invalid(format!("a level is from 1 to 5, not {level}"))),
    }
}

impl Tuner {
    /// It is spent once it has rated `trials` pictures. Unless a `difficulty` is asked for, only the
    /// top level may go beyond line logic.
    pub fn new(level: u8, difficulty: Option<Difficulty>, trials: usize) -> Self {
        let index = usize::from(level) - 1;
        let least = index.checked_sub(1).map_or(0, |below| LEVEL_STARTS[below]);
        let most = LEVEL_STARTS.get(index).map_or(u64::MAX, |next| next - 1);
        let hardest = if most == u64::MAX { Difficulty::Probe } else { Difficulty::Line };
        let difficulties = difficulty.map_or(Difficulty::Line..=hardest, |asked| asked..=asked);
        Self { ratings: least..=most, difficulties, trials_left: trials }
    }

    pub fn is_spent(&self) -> bool {
        self.trials_left == 0
    }

    /// How far a rating is from the level.
    pub fn miss(&self, rating: u64) -> u64 {
        rating.abs_diff(rating.clamp(*self.ratings.start(), *self.ratings.end()))
    }

    /// `start`, after those of the pictures from `nudge` that brought it to the level. `colors` is
    /// the size of its palette.
    pub fn climb(
        &mut self,
        start: &Picture,
        colors: usize,
        reach: Reach,
        mut nudge: impl FnMut(&Picture) -> Option<Picture>,
        budget: &mut Budget,
    ) -> Result<Option<Picture>, Stop> {
        let Some(rating) = self.rating(start, colors, budget)? else { return Ok(None) };
        let (mut picture, mut miss, mut idle) = (start.clone(), self.miss(rating), 0);
        while miss > 0 && idle < reach.patience && !self.is_spent() {
            idle += 1;
            budget.spend(1)?;
            let Some(next) = nudge(&picture) else { continue };
            let changes = next.cells().iter().zip(start.cells()).filter(|(a, b)| a != b);
            if changes.count() <= reach.changes
                && let Some(rating) = self.rating(&next, colors, budget)?
                // A nudge must be worth the harm that it does.
                && self.miss(rating) + miss / 50 < miss
            {
                (picture, miss, idle) = (next, self.miss(rating), 0);
            }
        }
        Ok((miss == 0).then_some(picture))
    }

    /// `None` unless the picture's puzzle is unique and of the right difficulty.
    pub fn rating(
        &mut self,
        picture: &Picture,
        colors: usize,
        budget: &mut Budget,
    ) -> Result<Option<u64>, Stop> {
        self.trials_left = self.trials_left.saturating_sub(1);
        budget.spend(picture.cells().len())?;
        let clues = Clues::of_picture(picture, colors);
        if !is_unique_within(&mut Knowledge::new(&clues), picture, &self.difficulties, budget)? {
            return Ok(None);
        }
        Ok(Some(rate(&clues, None, picture, budget)?.points))
    }
}

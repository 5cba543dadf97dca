//! Noisy reinforced belief propagation. It finds solutions, and proves nothing.

mod bundle;
mod cooling;
mod lanes;
mod lattice;
mod layout;
mod sweep;

use fearless_simd::Level;

use self::cooling::Cooling;
use self::layout::Layout;
use self::sweep::Messages;
use super::TurnEnd;
use crate::puzzle::{Clues, Picture};
use crate::solve::known::{Knowledge, LooseRun, Segments, Texture};
use crate::solve::{Budget, Random, Stop};

pub(in crate::solve) struct Believer<'c> {
    clues: &'c Clues,
    /// The open colours when it was set up.
    surplus: usize,
    layout: Layout,
    messages: Messages,
    cooling: Cooling,
    picture: Picture,
    /// Whether near misses are worth repairing. Those of a speckled puzzle are far from any solution.
    keeps_nearest: bool,
    fewest_wrong: usize,
    nearest: Option<Picture>,
}

impl<'c> Believer<'c> {
    /// `None` if the tables would not fit in `memory`. Line logic must have settled.
    pub fn new(
        knowledge: &mut Knowledge<'c>,
        texture: Texture,
        level: Level,
        memory: usize,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Stop> {
        let clues = knowledge.clues;
        // Every cell of a segment takes a message at the least; the layout prices the rest.
        let least = |_: &[LooseRun], cells| cells * size_of::<f32>();
        let Some(segments) = Segments::open(knowledge, memory, least, budget)? else {
            return Ok(None);
        };
        let room = memory - segments.price;
        let Some(layout) = Layout::new(knowledge, segments, room, budget)? else { return Ok(None) };
        Ok(Some(Self {
            clues,
            surplus: knowledge.surplus(),
            messages: Messages::new(&layout, level, random, budget)?,
            layout,
            cooling: Cooling::new(texture),
            keeps_nearest: texture != Texture::Speckled,
            picture: knowledge.picture(),
            fewest_wrong: usize::MAX,
            nearest: None,
        }))
    }

    /// Whether so much has been proved since that it pays to start anew.
    pub fn is_outdated_by(&self, knowledge: &Knowledge) -> bool {
        knowledge.surplus() * 3 < self.surplus * 2
    }

    /// The picture with the fewest wrong lines since this was last asked.
    pub fn take_nearest(&mut self) -> Option<Picture> {
        self.fewest_wrong = usize::MAX;
        self.nearest.take()
    }

    /// Sweeps until a solution, or until the budget has spent `until`.
    pub fn run(&mut self, budget: &mut Budget, until: u64) -> Result<TurnEnd, Stop> {
        while budget.spent() < until {
            let wrong_rows = self.messages.sweep(&self.layout, &self.cooling.weather(), budget)?;
            let may_be_nearest = self.keeps_nearest
                && self.cooling.progress() > 0.5
                && 2 * wrong_rows < self.fewest_wrong;
            if (wrong_rows == 0 || may_be_nearest) && self.look_closer(wrong_rows) {
                self.cooling.repeat();
                self.messages.forget();
                return Ok(TurnEnd::Found(self.picture.clone()));
            }
            if self.cooling.advance() {
                self.messages.forget();
            }
        }
        Ok(TurnEnd::Paused)
    }

    /// Keeps the rounded beliefs if they are the nearest yet. Returns whether they are a solution.
    fn look_closer(&mut self, wrong_rows: usize) -> bool {
        let wrong = wrong_rows + self.messages.wrong_columns(&self.layout);
        if wrong > 0 && !(self.keeps_nearest && wrong < self.fewest_wrong) {
            return false;
        }
        self.messages.round_into(&self.layout, &mut self.picture);
        // The count rests on fingerprints, which can collide.
        if wrong == 0 && self.clues.first_misfit(&self.picture).is_none() {
            return true;
        }
        (self.fewest_wrong, self.nearest) = (wrong, Some(self.picture.clone()));
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Grid, Palette, Puzzle};
    use crate::solve::Options;

    #[test]
    fn the_portable_kernels_find_solutions_too() {
        let random = &mut Random::new(1);
        for inks in [1, 2, 4, 9] {
            let cell = |_| (random.below(100) < 35).then(|| 1 + random.below(inks) as u8);
            let cells = (0..24 * 19).map(cell).map(Option::unwrap_or_default).collect();
            let (picture, palette) = (Grid::new(24, 19, cells), Palette::distinct(inks));
            let puzzle = Puzzle::from_picture(picture.unwrap(), palette.unwrap()).unwrap();
            let budget = &mut Budget::new(&Options::default());
            let mut knowledge = Knowledge::new(puzzle.clues());
            knowledge.propagate(budget).unwrap();
            assert!(!knowledge.is_decided());
            let believer = Believer::new(
                &mut knowledge,
                Texture::Speckled,
                Level::baseline(),
                1 << 30,
                random,
                budget,
            );
            let step = believer.unwrap().unwrap().run(budget, 50_000_000).unwrap();
            assert!(matches!(step, TurnEnd::Found(found) if puzzle.is_solution(&found)), "{inks}");
        }
    }
}

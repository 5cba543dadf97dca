//! Noisy reinforced belief propagation. It finds solutions, and proves nothing.

mod lanes;
mod lattice;
mod layout;
mod sweep;

use fearless_simd::Level;

use self::layout::Layout;
use self::sweep::{Messages, Weather};
use super::segment::Segments;
use super::{Budget, Knowledge, Random, Step, Stop};
use crate::puzzle::{Clues, Picture};

pub(super) struct Believer<'c> {
    clues: &'c Clues,
    layout: Layout,
    messages: Messages,
    picture: Picture,
    sweep: usize,
    pub attempts: usize,
    fewest_wrong: usize,
    nearest: Option<Picture>,
}

impl<'c> Believer<'c> {
    /// `None` if the tables would not fit in `memory`. Line logic must have settled.
    pub fn new(
        knowledge: &mut Knowledge<'c>,
        memory: usize,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Stop> {
        let clues = knowledge.clues;
        let segments = Segments::new(knowledge, budget)?;
        let cells: usize = segments.all.iter().map(|segment| segment.cells.len()).sum();
        if cells * (clues.colors - 1) * 40 > memory {
            return Ok(None);
        }
        let layout = Layout::new(knowledge, segments, budget)?;
        let messages = Messages::new(&layout, Level::new(), random);
        let picture = knowledge.picture();
        Ok(Some(Self {
            clues,
            layout,
            messages,
            picture,
            sweep: 0,
            attempts: 0,
            fewest_wrong: usize::MAX,
            nearest: None,
        }))
    }

    /// The picture with the fewest wrong lines since this was last asked.
    pub fn take_nearest(&mut self) -> Option<Picture> {
        self.fewest_wrong = usize::MAX;
        self.nearest.take()
    }

    /// Sweeps until a solution, or until the budget has spent `until`.
    pub fn run(&mut self, budget: &mut Budget, until: u64) -> Result<Step, Stop> {
        let l = std::f32::consts::LOG2_E;
        let length = 200;
        let (p0, p1, p2) = (0.0 * l, 2.0 * l, 1.5 * l);
        let mut weather = Weather {
            pull: 0.0,
            noise: 0.25 * l,
            noise_memory: 0.9,
            damping: 0.0,
            message_limit: 20.0 * l,
            gain: 1.0,
        };
        while budget.spent() < until {
            if self.sweep == length {
                self.messages.forget();
                (self.sweep, self.attempts) = (0, self.attempts + 1);
            }
            weather.pull = p2.min(p0 + (p1 - p0) * self.sweep as f32 / length as f32);
            self.sweep += 1;
            let wrong_rows = self.messages.sweep(&self.layout, &weather, budget)?;
            if wrong_rows > 0 && (2 * wrong_rows >= self.fewest_wrong || self.sweep < length / 2) {
                continue;
            }
            let wrong = wrong_rows + self.messages.wrong_columns(&self.layout);
            if wrong < self.fewest_wrong || wrong == 0 {
                self.messages.round_into(&self.layout, &mut self.picture);
                if wrong == 0 && self.clues.first_misfit(&self.picture).is_none() {
                    self.sweep = length;
                    return Ok(Step::Found(self.picture.clone()));
                }
                (self.fewest_wrong, self.nearest) = (wrong, Some(self.picture.clone()));
            }
        }
        Ok(Step::Paused)
    }
}

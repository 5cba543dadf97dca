//! How the settings change from sweep to sweep. No one way suits every kind of puzzle, so several
//! take turns, each a little slower every round.

use std::f32::consts::LOG2_E;

use crate::solve::known::Texture;
use crate::solve::tuning::{BRISK, CALM, Course, FIRM, STORMY};

/// The settings of one sweep. Odds are in powers of two.
#[derive(Clone, Copy, Debug)]
pub(super) struct Weather {
    /// How hard a cell is pulled toward what it already believes.
    pub pull: f32,
    /// The spread of the fresh noise.
    pub noise: f32,
    /// The share of the last noise that stays.
    pub noise_memory: f32,
    /// The power to which a line raises the odds that it is told. Just under 1 calms large grids.
    pub trust: f32,
}

/// A place in an endless round of courses.
pub(super) struct Cooling {
    round: &'static [Course],
    turn: usize,
    reheat: u32,
    sweep: u32,
}

impl Cooling {
    pub fn new(texture: Texture) -> Self {
        let round: &[Course] = match texture {
            Texture::Speckled | Texture::Regular => &[BRISK, STORMY, CALM, STORMY],
            Texture::Drawn => &[BRISK, FIRM, CALM, FIRM],
        };
        Self { round, turn: 0, reheat: 0, sweep: 0 }
    }

    fn course(&self) -> &Course {
        &self.round[self.turn % self.round.len()]
    }

    /// From 0 at a course's first sweep, toward 1.
    pub fn progress(&self) -> f32 {
        let rounds = (self.turn / self.round.len()) as f32;
        self.sweep as f32 / (self.course().sweeps * (1.0 + rounds / 2.0).sqrt())
    }

    pub fn weather(&self) -> Weather {
        let (course, progress) = (self.course(), self.progress());
        let between = |[first, last]: [f32; 2], part: f32| first + (last - first) * part;
        Weather {
            pull: between(course.pull, progress.powf(course.lag)) * LOG2_E,
            noise: between(course.noise, progress) * LOG2_E,
            noise_memory: course.noise_memory,
            trust: between(course.trust, progress),
        }
    }

    /// Moves on by a sweep. Returns whether the messages are to be forgotten.
    pub fn advance(&mut self) -> bool {
        self.sweep += 1;
        if self.progress() < 1.0 {
            return false;
        }
        (self.sweep, self.reheat) = (0, self.reheat + 1);
        let is_over = self.reheat > self.course().reheats;
        if is_over {
            (self.turn, self.reheat) = (self.turn + 1, 0);
        }
        is_over
    }

    /// Starts the present course again.
    pub fn repeat(&mut self) {
        (self.sweep, self.reheat) = (0, 0);
    }
}

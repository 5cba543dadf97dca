//! What one search has found, and who found it.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use crate::puzzle::{Clues, Picture};
use crate::solve::Engine;

/// Different solutions, in the order found.
#[derive(Default)]
pub(crate) struct Findings {
    pub solutions: Vec<Picture>,
    /// Whether it is proved that there are no more.
    pub complete: bool,
    /// Who found the last solution, or that there are no more.
    pub(in crate::solve) last_by: Option<Engine>,
    /// By engine.
    pub(in crate::solve) work: [u64; Engine::ALL.len()],
    /// Indexes into `solutions`, by the picture's hash or, if that is taken, the next free number.
    by_hash: HashMap<u32, u32>,
    hasher: RandomState,
}

impl Findings {
    /// What keeping a solution takes: its cells, and entries in tables that double as they grow.
    pub(in crate::solve) fn bytes_for_one(clues: &Clues) -> usize {
        clues.width * clues.height + 128
    }

    /// Keeps `solution` unless it is already here.
    pub fn add(&mut self, solution: Picture) {
        let mut key = self.hasher.hash_one(&solution) as u32;
        while let Some(&index) = self.by_hash.get(&key) {
            if self.solutions[index as usize] == solution {
                return;
            }
            key = key.wrapping_add(1);
        }
        self.by_hash.insert(key, self.solutions.len() as u32);
        self.solutions.push(solution);
    }
}

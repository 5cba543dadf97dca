//! The solutions of one search, shared by the threads that race on it.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use crate::puzzle::Picture;

/// Different solutions, in the order found.
#[derive(Default)]
pub(crate) struct Findings {
    pub solutions: Vec<Picture>,
    /// Whether it is proved that there are no more.
    pub complete: bool,
    /// Indexes into `solutions`, by the picture's hash.
    by_hash: HashMap<u64, Vec<usize>>,
    hasher: RandomState,
}

impl Findings {
    /// Keeps `solution` unless it is already here.
    pub fn add(&mut self, solution: Picture) {
        let alike = self.by_hash.entry(self.hasher.hash_one(&solution)).or_default();
        if alike.iter().all(|&index| self.solutions[index] != solution) {
            alike.push(self.solutions.len());
            self.solutions.push(solution);
        }
    }
}

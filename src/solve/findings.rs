//! The solutions of one search, shared by the threads that race on it.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::Knowledge;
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
    /// What keeping a solution takes beside its cells.
    pub(super) const BYTES_PER_SOLUTION: usize = 200;

    /// Keeps `solution` unless it is already here.
    pub fn add(&mut self, solution: Picture) {
        let alike = self.by_hash.entry(self.hasher.hash_one(&solution)).or_default();
        if alike.iter().all(|&index| self.solutions[index] != solution) {
            alike.push(self.solutions.len());
            self.solutions.push(solution);
        }
    }
}

/// Findings, and how many are wanted.
pub(super) struct Goal<'f> {
    findings: Mutex<&'f mut Findings>,
    pub wanted: usize,
}

impl<'f> Goal<'f> {
    pub fn new(findings: &'f mut Findings, wanted: usize) -> Self {
        Self { findings: Mutex::new(findings), wanted }
    }

    pub fn findings(&self) -> MutexGuard<'_, &'f mut Findings> {
        self.findings.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn is_reached(&self) -> bool {
        let findings = self.findings();
        findings.complete || findings.solutions.len() >= self.wanted
    }

    /// Every solution passes through here, and is checked against the clues.
    pub fn offer(&self, root: &Knowledge, solution: Picture) {
        assert!(root.clues.first_misfit(&solution).is_none(), "a solution fails its clues");
        let mut findings = self.findings();
        if findings.solutions.len() < self.wanted {
            findings.add(solution);
            findings.complete |= root.is_decided();
        }
    }
}

//! The findings of one search and how many are wanted, shared by the threads that race on it.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::puzzle::Picture;
use crate::solve::Engine;
use crate::solve::known::{Findings, Knowledge};

pub(super) struct Quota<'f> {
    findings: Mutex<&'f mut Findings>,
    pub wanted: usize,
}

impl<'f> Quota<'f> {
    pub fn new(findings: &'f mut Findings, wanted: usize) -> Self {
        Self { findings: Mutex::new(findings), wanted }
    }

    pub fn findings(&self) -> MutexGuard<'_, &'f mut Findings> {
        self.findings.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn is_met_by(&self, findings: &Findings) -> bool {
        findings.complete || findings.solutions.len() >= self.wanted
    }

    pub fn is_met(&self) -> bool {
        self.is_met_by(&self.findings())
    }

    /// Every solution passes through here, and is checked against the clues.
    pub fn offer(&self, root: &Knowledge, solution: Picture, engine: Engine) {
        assert!(root.clues.first_misfit(&solution).is_none(), "a solution fails its clues");
        let mut findings = self.findings();
        if !self.is_met_by(&findings) {
            findings.add(solution);
            (findings.complete, findings.last_by) = (root.is_decided(), Some(engine));
        }
    }

    /// `engine` has proved that every solution has been offered.
    pub fn close(&self, engine: Engine) {
        let mut findings = self.findings();
        // Once the quota is met, offers are turned away, and the list would not be whole.
        if !self.is_met_by(&findings) {
            (findings.complete, findings.last_by) = (true, Some(engine));
        }
    }
}

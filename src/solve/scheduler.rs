//! Gives each technique its turn, by counted work, in slices that grow.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::backtrack::Backtracker;
use super::belief::Believer;
use super::clauses::Learner;
use super::nearby::Nearby;
use super::probe::{Prober, Probing};
use super::{Budget, Findings, Knowledge, Random, Step, Stop, Strategy};
use crate::puzzle::Picture;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Technique {
    Nearby,
    Probe,
    Belief,
    Backtrack,
    Repair,
    Clauses,
}

const TECHNIQUES: [Technique; 6] = {
    use Technique::*;
    [Nearby, Probe, Belief, Backtrack, Repair, Clauses]
};

pub(super) struct Scheduler<'c, 's> {
    /// Holds in every solution.
    pub root: Knowledge<'c>,
    findings: &'s Mutex<Findings>,
    wanted: usize,
    strategy: Strategy,
    memory: usize,
    random: Random,
    /// The work that each technique has had, divided by its share.
    usage: [u64; 6],
    retired: [bool; 6],
    prober: Option<Prober>,
    probing_pays: bool,
    backtracker: Option<Backtracker<'c>>,
    nearby: Option<Nearby<'c>>,
    believer: Option<Believer<'c>>,
    believer_surplus: usize,
    learner: Option<Learner>,
    nearest: Option<Picture>,
    started: u64,
}

impl<'c, 's> Scheduler<'c, 's> {
    /// Line logic must have settled on `root`.
    pub fn new(
        root: Knowledge<'c>,
        findings: &'s Mutex<Findings>,
        wanted: usize,
        strategy: Strategy,
        memory: usize,
        seed: u64,
        started: u64,
    ) -> Self {
        Self {
            root,
            findings,
            wanted,
            strategy,
            memory,
            started,
            random: Random::new(seed),
            usage: [0; 6],
            retired: [false; 6],
            prober: None,
            probing_pays: true,
            backtracker: None,
            nearby: None,
            believer: None,
            believer_surplus: 0,
            learner: None,
            nearest: None,
        }
    }

    fn findings(&self) -> MutexGuard<'s, Findings> {
        self.findings.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn share(&self, technique: Technique, found: usize, spent: u64) -> u64 {
        use Technique::*;
        let probed = self.retired[Probe as usize];
        let _ = spent;
        match (self.strategy, technique) {
            _ if self.retired[technique as usize] => 0,
            (Strategy::Probe | Strategy::Backtrack, Probe) => 1,
            (Strategy::Backtrack, Backtrack) => u64::from(probed),
            (Strategy::Belief, Belief) | (Strategy::Clauses, Clauses) => 1,
            (Strategy::Auto, Nearby) if found > 0 => 16,
            (Strategy::Auto, Probe) => {
                if self.probing_pays {
                    32
                } else if found > 0 {
                    16
                } else {
                    2
                }
            }
            (Strategy::Auto, Belief) => {
                if found > 0 {
                    4
                } else {
                    16
                }
            }
            (Strategy::Auto, Backtrack) if probed => 2,
            (Strategy::Auto, Repair)
                if probed
                    && found == 0
                    && self.believer.as_ref().is_some_and(|b| b.attempts > 0) =>
            {
                4
            }
            (Strategy::Auto, Clauses) if probed => {
                if found > 0 {
                    16
                } else {
                    8
                }
            }
            _ => 0,
        }
    }

    /// Runs until the search is over, and returns true, or until the budget has spent `until`.
    pub fn run(&mut self, budget: &mut Budget, until: u64) -> Result<bool, Stop> {
        while budget.spent() < until {
            let found = match self.findings() {
                findings if findings.complete || findings.solutions.len() >= self.wanted => {
                    return Ok(true);
                }
                findings => findings.solutions.len(),
            };
            let spent = budget.spent() - self.started;
            let shares = TECHNIQUES.map(|technique| self.share(technique, found, spent));
            let active = || (0..TECHNIQUES.len()).filter(|&index| shares[index] > 0);
            let Some(turn) = active().min_by_key(|&index| self.usage[index]) else {
                return Ok(true);
            };
            let now = self.usage[turn];
            for index in (0..TECHNIQUES.len()).filter(|&index| shares[index] == 0) {
                self.usage[index] = self.usage[index].max(now);
            }
            let slice = (2000 + spent / 128) * shares[turn];
            let before = budget.spent();
            let step = self.take_turn(TECHNIQUES[turn], budget, before + slice)?;
            self.usage[turn] += (budget.spent() - before) / shares[turn];
            match step {
                Step::Paused => {}
                Step::GaveUp => self.retired[turn] = true,
                Step::Exhausted => self.findings().complete = true,
                Step::Found(solution) => {
                    assert!(
                        self.root.clues.first_misfit(&solution).is_none(),
                        "a solution fails its clues"
                    );
                    let mut findings = self.findings();
                    if findings.solutions.len() < self.wanted {
                        findings.add(solution);
                        findings.complete |= self.root.is_decided();
                    }
                }
            }
        }
        Ok(false)
    }

    fn take_turn(
        &mut self,
        technique: Technique,
        budget: &mut Budget,
        until: u64,
    ) -> Result<Step, Stop> {
        match technique {
            Technique::Probe => {
                let prober = self.prober.get_or_insert_with(|| Prober::new(&self.root));
                let before = self.root.checkpoint();
                let probing = prober.run(&mut self.root, budget, until)?;
                self.probing_pays = !self.root.removed_since(before).is_empty();
                if let Some(learner) = &mut self.learner {
                    learner.remove_colors(self.root.removed_since(before));
                }
                self.root.commit();
                Ok(match probing {
                    Probing::Paused => Step::Paused,
                    Probing::Conflict => Step::Exhausted,
                    Probing::Settled if self.root.is_decided() => Step::Found(self.root.picture()),
                    Probing::Settled => Step::GaveUp,
                })
            }
            Technique::Backtrack => {
                if let Some(prober) = self.prober.take() {
                    self.backtracker = Some(Backtracker::new(self.root.clone(), prober));
                }
                self.backtracker.as_mut().map_or(Ok(Step::GaveUp), |b| b.run(budget, until))
            }
            Technique::Nearby => {
                if self.nearby.is_none() {
                    self.nearby =
                        Some(Nearby::new(&self.root, self.findings().solutions[0].clone()));
                }
                self.nearby.as_mut().map_or(Ok(Step::GaveUp), |n| n.run(&self.root, budget, until))
            }
            Technique::Belief => {
                if self.believer.is_none() || self.root.surplus() * 10 < self.believer_surplus * 8 {
                    self.believer_surplus = self.root.surplus();
                    self.believer =
                        Believer::new(&mut self.root, self.memory / 2, &mut self.random, budget)?;
                }
                self.believer.as_mut().map_or(Ok(Step::GaveUp), |b| b.run(budget, until))
            }
            Technique::Repair | Technique::Clauses => {
                if technique == Technique::Repair || self.learner.is_none() {
                    self.nearest = self
                        .believer
                        .as_mut()
                        .and_then(Believer::take_nearest)
                        .or(self.nearest.take());
                }
                if self.learner.as_ref().is_none_or(Learner::is_full) {
                    self.learner = None;
                    let hint = self.findings().solutions.first().or(self.nearest.as_ref()).cloned();
                    self.learner =
                        Learner::new(&mut self.root, hint.as_ref(), self.memory / 2, budget)?;
                }
                let findings = self.findings();
                let Some(learner) = &mut self.learner else { return Ok(Step::GaveUp) };
                learner.forbid(&findings.solutions);
                drop(findings);
                match &self.nearest {
                    Some(nearly) if technique == Technique::Repair => {
                        learner.repair(nearly, budget, until)
                    }
                    _ => learner.run(budget, until),
                }
            }
        }
    }
}

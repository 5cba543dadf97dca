//! The techniques at work on one puzzle. Each is set up at its first turn, and not before.

use fearless_simd::Level;

use super::backtrack::Backtracker;
use super::belief::Believer;
use super::clauses::Learner;
use super::findings::Goal;
use super::nearby::Nearby;
use super::probe::{Prober, Probing};
use super::segment::Segments;
use super::{Budget, Knowledge, Random, Step, Stop};
use crate::puzzle::Picture;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Technique {
    Nearby,
    Probe,
    Belief,
    Backtrack,
    /// Clause learning, from the picture that belief propagation nearly got right.
    Repair,
    Clauses,
}

impl Technique {
    /// In the order of their first turns.
    pub const ALL: [Self; 6] =
        [Self::Nearby, Self::Probe, Self::Belief, Self::Backtrack, Self::Repair, Self::Clauses];
}

pub(super) struct Team<'c, 'r> {
    /// Holds in every solution.
    pub root: &'r mut Knowledge<'c>,
    /// For belief propagation, and again for clause learning.
    memory: usize,
    random: Random,
    prober: Prober,
    backtracker: Option<Backtracker<'c>>,
    nearby: Option<Nearby<'c>>,
    believer: Option<Believer<'c>>,
    learner: Option<Learner>,
    learner_is_priced: bool,
    nearest: Option<Picture>,
}

impl<'c, 'r> Team<'c, 'r> {
    /// Line logic must have settled on `root`.
    pub fn new(root: &'r mut Knowledge<'c>, memory: usize, seed: u64) -> Self {
        Self {
            root,
            memory: memory / 2,
            random: Random::new(seed),
            prober: Prober::default(),
            backtracker: None,
            nearby: None,
            believer: None,
            learner: None,
            learner_is_priced: false,
            nearest: None,
        }
    }

    pub fn can_repair(&self) -> bool {
        self.learner.is_some() && self.nearest.is_some()
    }

    /// Runs `technique` until the budget has spent `until`. Backtracking must wait until probing
    /// has given up, and the search nearby until there is a solution.
    pub fn take_turn(
        &mut self,
        technique: Technique,
        goal: &Goal,
        budget: &mut Budget,
        until: u64,
    ) -> Result<Step, Stop> {
        match technique {
            Technique::Nearby => {
                let first = || Nearby::new(self.root, goal.findings().solutions[0].clone());
                self.nearby.get_or_insert_with(first).run(self.root, budget, until)
            }
            Technique::Probe => self.probe(budget, until),
            Technique::Belief => self.believe(budget, until),
            Technique::Backtrack => {
                let start =
                    || Backtracker::new(self.root.clone(), std::mem::take(&mut self.prober));
                self.backtracker.get_or_insert_with(start).run(budget, until)
            }
            Technique::Repair => self.learn(true, goal, budget, until),
            Technique::Clauses => self.learn(false, goal, budget, until),
        }
    }

    fn probe(&mut self, budget: &mut Budget, until: u64) -> Result<Step, Stop> {
        let before = self.root.checkpoint();
        let probing = self.prober.run(self.root, budget, until)?;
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

    fn believe(&mut self, budget: &mut Budget, until: u64) -> Result<Step, Stop> {
        if self.believer.as_ref().is_none_or(|believer| believer.is_outdated_by(self.root)) {
            self.believer = None;
            self.believer =
                Believer::new(self.root, Level::new(), self.memory, &mut self.random, budget)?;
        }
        let Some(believer) = &mut self.believer else { return Ok(Step::GaveUp) };
        let step = believer.run(budget, until)?;
        self.nearest = believer.take_nearest().or(self.nearest.take());
        Ok(step)
    }

    fn learn(
        &mut self,
        repair: bool,
        goal: &Goal,
        budget: &mut Budget,
        until: u64,
    ) -> Result<Step, Stop> {
        if self.learner.as_ref().is_none_or(Learner::is_full) {
            self.learner = None;
            let segments = Segments::new(self.root, budget)?;
            let Some(price) = Learner::price(self.root, &segments, self.memory) else {
                return Ok(Step::GaveUp);
            };
            if !std::mem::replace(&mut self.learner_is_priced, true) {
                return Ok(Step::Costs(price));
            }
            let hint = goal.findings().solutions.first().or(self.nearest.as_ref()).cloned();
            self.learner =
                Some(Learner::new(self.root, &segments, hint.as_ref(), self.memory, budget)?);
        }
        let Some(learner) = &mut self.learner else { return Ok(Step::GaveUp) };
        learner.forbid(&goal.findings().solutions, budget)?;
        match self.nearest.take_if(|_| repair) {
            Some(nearly) => learner.repair(&nearly, budget, until),
            None => learner.run(budget, until),
        }
    }
}

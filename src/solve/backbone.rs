//! Sorts cells into those that are the same in every solution and those that vary.
//!
//! Clause learning is asked again and again for a solution that changes a cell not yet seen to
//! vary. It keeps what it learns, and its last answer proves all the other cells at once.

use super::engines::TurnEnd;
use super::engines::clauses::Learner;
use super::known::{Cell, Findings, Knowledge, Logic};
use super::schedule::{Budget, search};
use super::{Stop, Strategy};
use crate::puzzle::{Grid, Picture};

pub(crate) struct Backbone<'c, 's> {
    /// Holds in every solution.
    root: Knowledge<'c>,
    solution: &'s Picture,
    /// The open cells that are not yet known to vary.
    unsorted: Vec<Cell>,
    /// The cells that are known to differ between two solutions.
    pub varies: Grid<bool>,
}

impl<'c, 's> Backbone<'c, 's> {
    /// `solution` must agree with `root`.
    pub fn new(root: Knowledge<'c>, solution: &'s Picture) -> Self {
        Self { root, solution, unsorted: Vec::new(), varies: solution.map(|_| false) }
    }

    /// Learns from another solution.
    pub fn note(&mut self, other: &Picture) {
        let pairs = self.solution.cells().iter().zip(other.cells());
        for (varies, (first, second)) in self.varies.cells_mut().iter_mut().zip(pairs) {
            *varies |= first != second;
        }
        self.unsorted.retain(|cell| !self.varies[cell.at()]);
    }

    /// Finds every cell that varies.
    pub fn complete(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        self.root.propagate(budget)?;
        self.root.commit();
        if self.root.open_cells().all(|cell| self.varies[cell.at()]) {
            return Ok(());
        }
        search(&mut self.root, &mut Findings::default(), 1, Strategy::Probe, budget)?;
        self.unsorted = self.root.open_cells().filter(|cell| !self.varies[cell.at()]).collect();
        if !self.unsorted.is_empty() {
            self.sort_by_clauses(budget)?;
        }
        self.sort_one_by_one(budget)
    }

    /// Leaves cells unsorted only if the clauses outgrow the memory limit.
    fn sort_by_clauses(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        // Starting far from the solution shows many varying cells at once.
        let mut far = self.solution.clone();
        for &cell in &self.unsorted {
            let other = self.root.colors(cell).iter().find(|&color| color != far[cell.at()]);
            far[cell.at()] = other.expect("an open cell has two colours");
        }
        let memory = budget.options().memory_limit;
        let Some(mut learner) = Learner::new(&mut self.root, memory, budget)? else {
            return Ok(());
        };
        learner.lean_toward(&far, budget)?;
        while !self.unsorted.is_empty() {
            self.report(budget)?;
            learner.demand_change(self.solution, &self.unsorted);
            match learner.run(budget, u64::MAX)? {
                TurnEnd::Found(other) => self.note(&other),
                TurnEnd::Exhausted => self.unsorted.clear(),
                TurnEnd::Paused | TurnEnd::GaveUp => break,
            }
        }
        Ok(())
    }

    fn sort_one_by_one(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        while let Some(cell) = self.unsorted.pop() {
            if !self.root.is_open(cell) {
                continue;
            }
            self.report(budget)?;
            match self.differing_at(cell, budget)? {
                Some(other) => self.note(&other),
                None => self.root.assign(cell, self.solution[cell.at()]),
            }
            self.root.propagate(budget)?;
        }
        Ok(())
    }

    /// Also pays for the passes over the whole grid that each new solution takes.
    fn report(&self, budget: &mut Budget) -> Result<(), Stop> {
        let area = self.solution.cells().len();
        budget.set_progress(area - self.unsorted.len(), area);
        budget.spend(area / 4)
    }

    fn differing_at(&mut self, cell: Cell, budget: &mut Budget) -> Result<Option<Picture>, Stop> {
        let before = self.root.checkpoint();
        self.root.remove(cell, self.solution[cell.at()]);
        let other = match self.root.propagate(budget)? {
            Logic::Settled => self.root.any_solution(budget)?,
            Logic::Conflict(_) => None,
        };
        self.root.undo(before);
        Ok(other)
    }
}

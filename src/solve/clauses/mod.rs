//! Clause learning. It is complete, so it proves as well as finds.

mod cadical;
mod encode;

use self::cadical::{Answer, Cadical};
use self::encode::{CellVariables, add};
use super::segment::Segments;
use super::{Budget, Cell, Knowledge, Step, Stop};
use crate::puzzle::Picture;

/// Measured: a short clause with its watches, and its share of the variables' tables.
const BYTES_PER_CLAUSE: usize = 200;
/// CaDiCaL cannot be interrupted while it collects or frees clauses, which takes longer above this.
const MOST_CLAUSES: usize = 2_000_000;
/// CaDiCaL keeps well under this share of what it learns, once it has learned enough to matter.
const LEARNED_PER_KEPT: usize = 4;

pub(super) struct Learner {
    solver: Cadical,
    cells: CellVariables,
    /// How many of the known solutions have been forbidden.
    forbidden: usize,
    learned_limit: usize,
    /// What is left of the picture under repair.
    assumptions: Vec<i32>,
}

impl Learner {
    /// The work of setting one up, or `None` if the clauses would not fit in `memory`.
    pub fn price(knowledge: &Knowledge, segments: &Segments, memory: usize) -> Option<u64> {
        let clauses = encode::clause_count(knowledge, segments);
        let fits = clauses <= MOST_CLAUSES.min(memory / BYTES_PER_CLAUSE);
        fits.then(|| (clauses * encode::CLAUSE_WORK) as u64)
    }

    /// It must have a [`price`](Self::price). The search starts from `hint`.
    pub fn new(
        knowledge: &mut Knowledge,
        segments: &Segments,
        hint: Option<&Picture>,
        memory: usize,
        budget: &mut Budget,
    ) -> Result<Self, Stop> {
        let spare = memory - encode::clause_count(knowledge, segments) * BYTES_PER_CLAUSE;
        let (solver, cells) = encode::encode(knowledge, segments, hint, budget)?;
        let learned_limit = spare.max(memory / 4).saturating_mul(LEARNED_PER_KEPT);
        Ok(Self { solver, cells, forbidden: 0, learned_limit, assumptions: Vec::new() })
    }

    /// Whether the learned clauses have outgrown the memory, so that it must be built anew.
    pub fn is_full(&self) -> bool {
        self.solver.learned_bytes() > self.learned_limit
    }

    /// Passes on what other techniques have proved.
    pub fn remove_colors(&mut self, removed: &[(Cell, u8)]) {
        for &(cell, color) in removed {
            add(&mut self.solver, &[-self.cells.literal(cell.at(), color)]);
        }
    }

    /// Forbids the solutions that are new in `known`, which only ever grows.
    pub fn forbid(&mut self, known: &[Picture], budget: &mut Budget) -> Result<(), Stop> {
        for solution in &known[self.forbidden..] {
            let differs: Vec<i32> = self.cells.literals_of(solution).map(|l| -l).collect();
            add(&mut self.solver, &differs);
            self.forbidden += 1;
            budget.spend(3 * differs.len())?;
        }
        Ok(())
    }

    /// From now on, a solution must differ from `solution` in one of `cells`.
    pub fn demand_change(&mut self, solution: &Picture, cells: &[Cell]) {
        let differs = |cell: &Cell| -self.cells.literal(cell.at(), solution[cell.at()]);
        add(&mut self.solver, &cells.iter().map(differs).collect::<Vec<_>>());
    }

    /// Searches until the next solution, or until the budget has spent `until`.
    pub fn run(&mut self, budget: &mut Budget, until: u64) -> Result<Step, Stop> {
        self.assumptions.clear();
        self.solve(budget, until)
    }

    /// Looks for a solution close to `nearly`: assumes its cells, and drops those that fail.
    pub fn repair(
        &mut self,
        nearly: &Picture,
        budget: &mut Budget,
        until: u64,
    ) -> Result<Step, Stop> {
        self.assumptions =
            self.cells.literals_of(nearly).filter(|l| l.abs() != encode::TRUE).collect();
        self.solve(budget, until)
    }

    fn solve(&mut self, budget: &mut Budget, until: u64) -> Result<Step, Stop> {
        while budget.spent() < until {
            match self.solver.solve(&self.assumptions, self.cells.range.clone(), budget, until)? {
                Answer::Model(model) => return Ok(Step::Found(self.cells.picture(&model))),
                Answer::Conflict(failed) if failed.is_empty() => return Ok(Step::Exhausted),
                Answer::Conflict(failed) => {
                    let mut failed = failed.iter().peekable();
                    self.assumptions.retain(|literal| failed.next_if_eq(&literal).is_none());
                }
                Answer::Paused => break,
            }
        }
        Ok(Step::Paused)
    }
}

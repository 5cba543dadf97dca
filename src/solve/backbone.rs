//! Sorts cells into those that are the same in every solution and those that vary.

use super::{Budget, Cell, Knowledge, Logic, Stop};
use crate::puzzle::{Grid, Picture};

pub(crate) struct Backbone<'c, 's> {
    /// Holds in every solution.
    root: Knowledge<'c>,
    solution: &'s Picture,
    unsorted: std::vec::IntoIter<Cell>,
    /// The cells that are known to differ between two solutions.
    pub varies: Grid<bool>,
}

impl<'c, 's> Backbone<'c, 's> {
    /// Sorts the open cells of `root`. Line logic must have settled, and `solution` must agree.
    pub fn new(root: Knowledge<'c>, solution: &'s Picture) -> Self {
        let unsorted = root.open_cells().collect::<Vec<_>>().into_iter();
        Self { root, solution, unsorted, varies: solution.map(|_| false) }
    }

    /// Learns from another solution.
    pub fn note(&mut self, other: &Picture) {
        let pairs = self.solution.cells().iter().zip(other.cells());
        for (varies, (first, second)) in self.varies.cells_mut().iter_mut().zip(pairs) {
            *varies |= first != second;
        }
    }

    /// The next cell, row by row, that is the same in every solution.
    pub fn next_forced(&mut self, budget: &mut Budget) -> Result<Option<Cell>, Stop> {
        let area = self.solution.cells().len();
        while let Some(cell) = self.unsorted.next() {
            budget.set_progress(area - self.unsorted.len() - 1, area);
            budget.spend(1)?;
            if self.varies[cell.at()] {
                continue;
            }
            let Some(other) = self.differing_at(cell, budget)? else {
                self.root.assign(cell, self.solution[cell.at()]);
                self.root.propagate(budget)?;
                return Ok(Some(cell));
            };
            self.note(&other);
        }
        Ok(None)
    }

    fn differing_at(&mut self, cell: Cell, budget: &mut Budget) -> Result<Option<Picture>, Stop> {
        if self.root.colors(cell).decided().is_some() {
            return Ok(None);
        }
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

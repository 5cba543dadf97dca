//! Assumptions: probing one, and trying many. Line logic must have settled.

use super::{Cell, Knowledge, Logic};
use crate::solve::{Budget, Stop};

impl Knowledge<'_> {
    /// Assumes that `cell` has `color`, runs line logic, and lets `look` see how that ended and
    /// which colours it took from which cells.
    pub fn probe<T>(
        &mut self,
        (cell, color): (Cell, u8),
        budget: &mut Budget,
        look: impl FnOnce(&Self, Logic, &[(Cell, u8)]) -> T,
    ) -> Result<T, Stop> {
        let before = self.checkpoint();
        self.assign(cell, color);
        let seen = self.propagate(budget).map(|end| look(self, end, self.removed_since(before)));
        self.undo(before);
        seen
    }

    /// Assigns `marks` and runs line logic. If they do not fit, it takes them back and says so.
    pub fn try_marks(&mut self, marks: &[(Cell, u8)], budget: &mut Budget) -> Result<bool, Stop> {
        let before = self.checkpoint();
        let mut fits = true;
        for &(cell, color) in marks {
            budget.spend(self.clues.colors)?;
            fits = self.can(cell, color);
            if !fits {
                break;
            }
            self.assign(cell, color);
        }
        fits = fits && self.propagate(budget)? == Logic::Settled;
        if !fits {
            self.undo(before);
        }
        Ok(fits)
    }

    /// Assigns each of `marks`, in order, that line logic accepts beside the earlier ones.
    pub fn keep_marks(&mut self, marks: &[(Cell, u8)], budget: &mut Budget) -> Result<(), Stop> {
        if self.try_marks(marks, budget)? || marks.len() == 1 {
            return Ok(());
        }
        let (earlier, later) = marks.split_at(marks.len() / 2);
        self.keep_marks(earlier, budget)?;
        self.keep_marks(later, budget)
    }
}

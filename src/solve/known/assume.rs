//! Assumptions: probing a cell, and trying many marks. Line logic must have settled.

use super::{Cell, Knowledge, Logic};
use crate::line::ColorSet;
use crate::solve::{Budget, Stop};

impl Knowledge<'_> {
    /// Assumes each of `colors` in `cell` while that is a choice, and takes away those that line
    /// logic refutes. Returns how many it assumed, and how line logic ended without the refuted.
    pub fn probe_cell(
        &mut self,
        cell: Cell,
        colors: ColorSet,
        budget: &mut Budget,
    ) -> Result<(usize, Logic), Stop> {
        let mut probes = 0;
        for color in colors.iter() {
            if !self.can(cell, color) || !self.is_open(cell) {
                continue;
            }
            probes += 1;
            let before = self.checkpoint();
            self.assign(cell, color);
            let end = self.propagate(budget);
            self.undo(before);
            if end? != Logic::Settled {
                self.remove(cell, color);
                if let conflict @ Logic::Conflict(_) = self.propagate(budget)? {
                    return Ok((probes, conflict));
                }
            }
        }
        Ok((probes, Logic::Settled))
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

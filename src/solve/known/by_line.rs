//! Line logic in a fixed order, and on some of the lines only.

use super::Knowledge;
use crate::solve::{Budget, Stop};

impl Knowledge<'_> {
    /// Line logic in sweeps, the rows from the top and then the columns from the left, whatever
    /// order the queue has. Returns how often a line told something new. There must be a solution.
    pub fn sweep(&mut self, budget: &mut Budget) -> Result<u64, Stop> {
        let mut steps = 0;
        while !self.queue.is_empty() {
            self.queue.clear();
            for line in 0..self.clues.line_count() {
                if std::mem::take(&mut self.queued[line]) {
                    let before = self.surplus();
                    budget.spend(self.solve_line(line).expect("there is a solution"))?;
                    steps += u64::from(self.surplus() < before);
                }
            }
        }
        Ok(steps)
    }

    /// From now on, only the clues of the lines that are `heeded` count.
    pub fn heed_only(&mut self, heeded: &[bool]) {
        // A line that seems to be queued never joins the queue.
        self.queue.retain(|&line| heeded[usize::from(line)]);
        self.queued.iter_mut().zip(heeded).for_each(|(queued, heeded)| *queued |= !heeded);
    }
}

//! Counts solutions without keeping them.

mod counter;
mod parts;

use std::time::Duration;

use num_bigint::BigUint;

use self::counter::Counter;
use super::known::Knowledge;
use super::schedule::Budget;
use super::tuning::FIRST_COUNT;
use super::{Backbone, Options, Stop, Strategy};
use crate::puzzle::{Picture, Puzzle};

/// How many solutions a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// The number of solutions or, if it is not exact, a lower bound.
    pub count: BigUint,
    /// Whether the count was finished.
    pub exact: bool,
    /// Why it was not.
    pub stopped_by: Option<Stop>,
    /// The work counted on the calling thread.
    pub work: u64,
    /// The time taken.
    pub elapsed: Duration,
}

impl Puzzle {
    /// Counts the solutions, in memory that does not grow with their number. If it is stopped, the
    /// count is a lower bound.
    ///
    /// ```
    /// let rooks = nonorow::Puzzle::plain(&[[1]; 5], &[[1]; 5])?;
    /// assert_eq!(rooks.count(&nonorow::Options::default()).count.to_string(), "120");
    /// # Ok::<(), nonorow::Error>(())
    /// ```
    pub fn count(&self, options: &Options) -> Count {
        let options = options.clone().with_max_solutions(2).with_strategy(Strategy::Auto);
        let budget = &mut Budget::new(&options);
        let (outcome, root) = self.solve_and_know(budget);
        let mut count = BigUint::from(outcome.solutions.len());
        let stopped_by = match (root, &outcome.solutions[..]) {
            (Some(root), [first, second]) => {
                count_all(root, first, second, &mut count, budget).err()
            }
            _ => outcome.stopped_by,
        };
        let (work, elapsed) = (budget.spent(), budget.elapsed());
        Count { count, exact: stopped_by.is_none(), stopped_by, work, elapsed }
    }
}

/// Raises `count` to the number of solutions, or as far toward it as the budget allows.
fn count_all(
    mut root: Knowledge,
    first: &Picture,
    second: &Picture,
    count: &mut BigUint,
    budget: &mut Budget,
) -> Result<(), Stop> {
    let mut attempt = |root: &Knowledge, until, budget: &mut Budget| {
        let mut counter = Counter::new(root.clone(), first);
        let ended = counter.run(until, budget);
        *count = counter.lower_bound().max(std::mem::take(count));
        ended
    };
    root.commit();
    root.propagate(budget)?;
    // Finding the cells that never vary cuts the parts apart, but can take long. So first comes a
    // short attempt, which is often enough, and otherwise leaves a good lower bound.
    if attempt(&root, 4 * budget.spent() + FIRST_COUNT, budget)? {
        return Ok(());
    }
    let mut backbone = Backbone::new(root.clone(), first);
    backbone.note(second);
    backbone.complete(budget)?;
    let fixed = Vec::from_iter(root.open_cells().filter(|cell| !backbone.varies[cell.at()]));
    drop(backbone);
    fixed.into_iter().for_each(|cell| root.assign(cell, first[cell.at()]));
    root.propagate(budget)?;
    attempt(&root, u64::MAX, budget).map(drop)
}

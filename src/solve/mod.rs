//! A whole grid: one file per technique, a scheduler, and the budget that they share.

mod assume;
mod backbone;
mod backtrack;
mod batch;
mod belief;
mod budget;
mod by_line;
mod clauses;
mod crew;
mod findings;
mod knowledge;
mod nearby;
mod options;
mod outcome;
mod probe;
mod race;
mod random;
mod report;
mod scheduler;
mod segment;
mod start;
mod team;
mod texture;

pub(crate) use backbone::Backbone;
pub use batch::{solve_all, solve_each};
pub(crate) use budget::Budget;
pub(crate) use findings::Findings;
pub(crate) use knowledge::{Cell, Checkpoint, Knowledge, Logic};
pub use options::{CancelToken, Options, Progress, Strategy};
pub use outcome::{Outcome, Stop, Verdict};
pub(crate) use race::search;
pub(crate) use random::Random;
pub(crate) use start::{NO_PICTURE, given_knowledge, line_logic, overlong_line};

use crate::puzzle::{Picture, Puzzle};

/// How a technique's turn ended.
enum Step {
    /// Its work ran out; it can go on.
    Paused,
    /// It has done nothing yet, and setting it up will take this much work.
    Costs(u64),
    Found(Picture),
    /// There are no solutions beyond those found.
    Exhausted,
    /// It has nothing more to offer, which proves nothing.
    GaveUp,
}

impl Puzzle {
    /// Looks for solutions, two by default, and says what is established.
    ///
    /// With one thread and no timeout, the same seed, build and machine give the same outcome.
    ///
    /// ```
    /// use nonorow::{Options, Puzzle, Verdict};
    ///
    /// let diagonals = Puzzle::plain(&[[1], [1]], &[[1], [1]])?;
    /// assert_eq!(diagonals.solve(&Options::default()).verdict, Verdict::Multiple);
    /// # Ok::<(), nonorow::Error>(())
    /// ```
    pub fn solve(&self, options: &Options) -> Outcome {
        self.solve_within(&mut Budget::new(options))
    }

    fn solve_within(&self, budget: &mut Budget) -> Outcome {
        let Options { max_solutions, memory_limit, strategy, .. } = *budget.options();
        let room = memory_limit / (self.width() * self.height() + Findings::BYTES_PER_SOLUTION);
        let wanted = max_solutions.min(room.max(2));
        let mut findings = Findings::default();
        let (mut stopped_by, mut deduced) = (None, None);
        let mut reason = match given_knowledge(self) {
            Err(fault) => Some(fault),
            Ok(mut root) => {
                let searched = line_logic(&mut root, budget).and_then(|conflict| {
                    if conflict.is_none() {
                        search(&mut root, &mut findings, wanted, strategy, budget)?;
                    }
                    Ok(conflict)
                });
                stopped_by = searched.as_ref().err().copied();
                deduced = findings.solutions.is_empty().then(|| root.marks());
                searched.unwrap_or(None)
            }
        };

        let (solutions, complete) = (findings.solutions, findings.complete || reason.is_some());
        let keeps_givens = |solution| self.givens().is_none() || self.is_solution(solution);
        assert!(solutions.iter().all(keeps_givens), "a solution changes a given cell");
        let verdict = match (solutions.len(), complete) {
            (0, true) => Verdict::None,
            (0, false) => Verdict::Unknown,
            (1, true) => Verdict::Unique,
            (1, false) => Verdict::Solved,
            _ => Verdict::Multiple,
        };
        if verdict == Verdict::None {
            reason.get_or_insert_with(|| NO_PICTURE.into());
        }
        if solutions.len() >= wanted {
            stopped_by = Some(Stop::MaxSolutions);
        }
        Outcome {
            verdict,
            solutions,
            complete,
            stopped_by: stopped_by.filter(|_| !complete),
            deduced: deduced.filter(|_| verdict == Verdict::Unknown),
            reason,
            work: budget.spent(),
            elapsed: budget.elapsed(),
        }
    }
}

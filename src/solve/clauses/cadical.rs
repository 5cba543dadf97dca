//! The only door to CaDiCaL, which aborts the process when it is misused.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Mutex, PoisonError};

use crate::solve::{Budget, Stop};

/// The constructor writes a global table of options.
static CONSTRUCTING: Mutex<()> = Mutex::new(());

pub(super) enum Answer {
    /// The value of each variable asked about.
    Model(Vec<bool>),
    /// The assumptions that cannot hold together. None means that the clauses alone conflict.
    Conflict(Vec<i32>),
    Paused,
}

/// Turns CaDiCaL's callbacks into counted work.
struct Meter {
    budget: Budget,
    until: u64,
    work_per_conflict: usize,
    work_due: usize,
    learned_bytes: usize,
    stop: Option<Stop>,
    panic: Option<Box<dyn Any + Send>>,
}

impl cadical::Callbacks for Meter {
    fn terminate(&mut self) -> bool {
        const WORK_PER_POLL: usize = 200;
        let work = std::mem::take(&mut self.work_due) + WORK_PER_POLL;
        // The budget runs the caller's progress callback, whose panic must not cross C++.
        match catch_unwind(AssertUnwindSafe(|| self.budget.spend(work))) {
            Ok(spent) => self.stop = spent.err(),
            Err(panic) => self.panic = Some(panic),
        }
        self.stop.is_some() || self.panic.is_some() || self.budget.spent() >= self.until
    }

    fn max_length(&self) -> i32 {
        i32::MAX
    }

    fn learn(&mut self, clause: &[i32]) {
        self.work_due += self.work_per_conflict;
        self.learned_bytes += 64 + 4 * clause.len();
    }
}

pub(super) struct Cadical {
    solver: cadical::Solver<Meter>,
    clauses: usize,
    learned_bytes: usize,
}

impl Cadical {
    pub fn new(variables: i32) -> Self {
        let _only_one = CONSTRUCTING.lock().unwrap_or_else(PoisonError::into_inner);
        // Its own preprocessing gains nothing on these clauses, and is slow to interrupt.
        let mut solver = cadical::Solver::with_config("plain").unwrap_or_default();
        solver.reserve(variables);
        Self { solver, clauses: 0, learned_bytes: 0 }
    }

    /// No literal may be 0.
    pub fn add_clause(&mut self, literals: impl IntoIterator<Item = i32>) {
        self.solver.add_clause(literals);
        self.clauses += 1;
    }

    /// The size of all clauses ever learned. CaDiCaL does not say how many it still holds.
    pub fn learned_bytes(&self) -> usize {
        self.learned_bytes
    }

    /// Solves until the budget has spent `until`. A model covers `wanted`.
    pub fn solve(
        &mut self,
        assumptions: &[i32],
        wanted: std::ops::Range<i32>,
        budget: &mut Budget,
        until: u64,
    ) -> Result<Answer, Stop> {
        budget.spend(assumptions.len() * 4 + self.clauses / 4)?;
        self.solver.set_callbacks(Some(Meter {
            budget: budget.clone(),
            until,
            work_per_conflict: 2000 + 30 * self.clauses.isqrt(),
            work_due: 0,
            learned_bytes: 0,
            stop: None,
            panic: None,
        }));
        let satisfiable = self.solver.solve_with(assumptions.iter().copied());
        let meter = self.solver.get_callbacks().expect("the meter was just set");
        if let Some(panic) = meter.panic.take() {
            resume_unwind(panic);
        }
        std::mem::swap(budget, &mut meter.budget);
        self.learned_bytes += meter.learned_bytes;
        // The model and the core are valid only until the next change, so copy them out now.
        match (satisfiable, meter.stop) {
            (Some(true), _) => {
                Ok(Answer::Model(wanted.map(|v| self.solver.value(v) == Some(true)).collect()))
            }
            (Some(false), _) => {
                let failed = assumptions.iter().copied().filter(|&l| self.solver.failed(l));
                Ok(Answer::Conflict(failed.collect()))
            }
            (None, Some(stop)) => Err(stop),
            (None, None) => Ok(Answer::Paused),
        }
    }
}

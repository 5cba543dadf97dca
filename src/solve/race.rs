//! Runs the scheduler on one thread or, once a puzzle proves hard, on several.

use std::sync::{Mutex, PoisonError};

use super::scheduler::Scheduler;
use super::{Budget, Findings, Knowledge, Stop, Strategy};

/// Looks for solutions until `findings` has `wanted`. Line logic must have settled on `root`,
/// which ends up with whatever else was proved of every solution.
pub(crate) fn search(
    root: &mut Knowledge,
    findings: &mut Findings,
    wanted: usize,
    strategy: Strategy,
    budget: &mut Budget,
) -> Result<(), Stop> {
    if root.is_decided() {
        let solution = root.picture();
        assert!(root.clues.first_misfit(&solution).is_none(), "a solution fails its clues");
        findings.add(solution);
        findings.complete = true;
        return Ok(());
    }
    let shared = Mutex::new(std::mem::take(findings));
    let options = budget.options();
    let mut scheduler = Scheduler::new(
        root.clone(),
        &shared,
        wanted,
        strategy,
        options.memory_limit,
        options.seed,
        budget.spent(),
    );
    let ended = scheduler.run(budget, u64::MAX);
    *root = scheduler.root;
    *findings = shared.into_inner().unwrap_or_else(PoisonError::into_inner);
    ended.map(|_| ())
}

//! Runs the scheduler on one thread or, once a puzzle proves hard, on several.

use std::thread;

use super::crew::Crew;
use super::findings::Goal;
use super::scheduler::{Role, Scheduler};
use super::{Budget, Findings, Knowledge, Random, Stop, Strategy};

/// A few milliseconds: most puzzles are over before a thread would have paid for itself.
const WORK_ALONE: u64 = 500_000;

/// Looks for solutions until `findings` has `wanted`. Line logic must have settled on `root`,
/// which ends up with whatever else was proved of every solution.
pub(crate) fn search(
    root: &mut Knowledge,
    findings: &mut Findings,
    wanted: usize,
    strategy: Strategy,
    budget: &mut Budget,
) -> Result<(), Stop> {
    let goal = Goal::new(findings, wanted);
    if root.is_decided() {
        goal.offer(root, root.picture());
        return Ok(());
    }
    let options = budget.options();
    let threads =
        if matches!(strategy, Strategy::Auto | Strategy::Belief) { options.threads } else { 1 };
    let memory = options.memory_limit / threads;
    let mut scheduler = Scheduler::new(root, &goal, Role::Alone(strategy), memory, options.seed);
    let until = if threads > 1 { budget.spent() + WORK_ALONE } else { u64::MAX };
    if scheduler.run(budget, until)? {
        return Ok(());
    }

    let ended = thread::scope(|scope| {
        let (mut crew, mut seeds) = (Crew::new(scope), Random::new(budget.options().seed));
        budget.also_stop_on(crew.over.clone());
        for _ in 1..threads {
            let mut root = scheduler.root().clone();
            let mut budget = budget.for_another_thread();
            let (goal, over, seed) = (&goal, crew.over.clone(), seeds.next());
            let find = move || {
                let _ = Scheduler::new(&mut root, goal, Role::Finder, memory, seed)
                    .run(&mut budget, u64::MAX);
                if goal.is_reached() {
                    over.cancel();
                }
            };
            crew.start(find);
        }
        if !crew.is_empty() {
            scheduler.leave_finding_to_others();
        }
        let ended = scheduler.run(budget, u64::MAX);
        budget.no_longer_stop();
        ended
    });
    drop(scheduler);
    if !goal.is_reached() {
        return ended.map(drop);
    }
    // Another thread may have ended the race in the middle of our line logic.
    root.commit();
    root.propagate(budget).map(drop)
}

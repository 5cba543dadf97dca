//! Gives each engine its share of the counted work, in turns that grow.

use super::quota::Quota;
use super::roster::Roster;
use super::shares::{Role, Standing};
use crate::solve::engines::TurnEnd;
use crate::solve::tuning::{FIRST_TURN, TURN_GROWTH};
use crate::solve::{Budget, Engine, Stop, Strategy};

/// In the order of their first turns.
const TAKING_TURNS: [Engine; 5] =
    [Engine::Nearby, Engine::Probe, Engine::Belief, Engine::Clauses, Engine::Backtrack];

pub(super) struct Scheduler<'c, 'r, 'f> {
    pub roster: Roster<'c, 'r>,
    quota: &'r Quota<'f>,
    standing: Standing,
    /// By engine: the work that it has had, divided by its share at the time.
    usage: [u64; Engine::ALL.len()],
}

impl<'c, 'r, 'f> Scheduler<'c, 'r, 'f> {
    pub fn new(
        roster: Roster<'c, 'r>,
        quota: &'r Quota<'f>,
        role: Role,
        strategy: Strategy,
    ) -> Self {
        let standing = Standing::new(role, strategy, &roster, quota.wanted);
        Self { roster, quota, standing, usage: Default::default() }
    }

    /// Runs until the search is over, and returns true, or until the budget has spent `until`.
    pub fn run(&mut self, budget: &mut Budget, until: u64) -> Result<bool, Stop> {
        while !self.quota.is_met() {
            if budget.spent() >= until {
                return Ok(false);
            }
            self.standing.note_solutions(self.quota.findings().solutions.len());
            let Some((engine, share)) = self.next_due() else { break };
            self.give_turn(engine, share, budget)?;
        }
        Ok(true)
    }

    /// The engine that is furthest behind its share.
    fn next_due(&mut self) -> Option<(Engine, u64)> {
        let shares = TAKING_TURNS.map(|engine| (engine, self.standing.share(engine)));
        let active = shares.into_iter().filter(|&(_, share)| share > 0);
        let due = active.min_by_key(|&(engine, _)| self.usage[engine as usize])?;
        // An engine that sits out saves nothing up.
        let now = self.usage[due.0 as usize];
        self.usage.iter_mut().for_each(|usage| *usage = now.max(*usage));
        Some(due)
    }

    pub fn give_turn(
        &mut self,
        engine: Engine,
        share: u64,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        let before = budget.spent();
        let length = (FIRST_TURN + self.standing.spent() / TURN_GROWTH) * share;
        let end = self.roster.take_turn(engine, self.quota, budget, before + length);
        let work = budget.spent() - before;
        self.quota.findings().work[engine as usize] += work;
        self.usage[engine as usize] += work.div_ceil(share);
        self.standing.note_turn(engine, work, &self.roster);
        self.roster.root.suggest_progress(budget);
        match end? {
            TurnEnd::Paused => {}
            TurnEnd::GaveUp => self.standing.retire(engine),
            TurnEnd::Exhausted => self.quota.close(engine),
            TurnEnd::Found(solution) => self.quota.offer(self.roster.root, solution, engine),
        }
        Ok(())
    }
}

//! Gives each technique its share of the counted work, in slices that grow.

use super::findings::Goal;
use super::team::{Team, Technique};
use super::texture::Texture;
use super::{Budget, Knowledge, Step, Stop, Strategy};

/// The work in one share of the first slices.
const FIRST_SLICE: u64 = 1000;
/// Probing pays while a slice of it settles at least one in so many of the open colours.
const PROBING_PAYS: usize = 32;
/// Belief propagation alone cannot tell that there is nothing left to find, so it gives up after
/// this much work without a new solution, for each colour open.
const BELIEF_PATIENCE: u64 = 200_000;
/// Belief propagation usually finds a first solution within this much work for each colour open,
/// and leads until then.
const HOPE_IF_DRAWN: u64 = 1000;
const HOPE_IF_SPECKLED: u64 = 50_000;
/// Backtracking that has not settled uniqueness after this much work seldom does.
const BACKTRACK_PATIENCE: u64 = 10_000_000;

/// What one thread is there to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Alone(Strategy),
    /// Runs every technique, while finders run belief propagation.
    Prover,
    Finder,
}

#[derive(Clone, Copy, Default)]
struct Account {
    /// The work that the technique has had, divided by its share.
    usage: u64,
    retired: bool,
}

pub(super) struct Scheduler<'c, 'r, 'f> {
    team: Team<'c, 'r>,
    goal: &'r Goal<'f>,
    role: Role,
    texture: Texture,
    accounts: [Account; Technique::ALL.len()],
    probing_pays: bool,
    spent: u64,
    found: usize,
    spent_at_last_find: u64,
}

impl<'c, 'r, 'f> Scheduler<'c, 'r, 'f> {
    /// Line logic must have settled on `root`, which goes on to hold in every solution.
    pub fn new(
        root: &'r mut Knowledge<'c>,
        goal: &'r Goal<'f>,
        role: Role,
        memory: usize,
        seed: u64,
    ) -> Self {
        let texture = Texture::of(root.clues);
        let (team, accounts) = (Team::new(root, memory, seed), Default::default());
        Self {
            team,
            goal,
            role,
            texture,
            accounts,
            probing_pays: goal.wanted > 1,
            spent: 0,
            found: 0,
            spent_at_last_find: 0,
        }
    }

    pub fn root(&self) -> &Knowledge<'c> {
        self.team.root
    }

    pub fn leave_finding_to_others(&mut self) {
        if self.role == Role::Alone(Strategy::Auto) {
            self.role = Role::Prover;
        }
    }

    /// Runs until the search is over, and returns true, or until the budget has spent `until`.
    pub fn run(&mut self, budget: &mut Budget, until: u64) -> Result<bool, Stop> {
        while !self.goal.is_reached() {
            if budget.spent() >= until {
                return Ok(false);
            }
            let found = self.goal.findings().solutions.len();
            if found > self.found {
                (self.found, self.spent_at_last_find) = (found, self.spent);
            }
            let Some((technique, share)) = self.next_due() else { break };
            self.give_turn(technique, share, budget)?;
        }
        Ok(true)
    }

    /// The technique that is furthest behind its share.
    fn next_due(&mut self) -> Option<(Technique, u64)> {
        let shares = Technique::ALL.map(|technique| (technique, self.share(technique)));
        let active = shares.into_iter().filter(|&(_, share)| share > 0);
        let due = active.min_by_key(|&(technique, _)| self.accounts[technique as usize].usage)?;
        // A technique that sits out saves nothing up.
        let now = self.accounts[due.0 as usize].usage;
        self.accounts.iter_mut().for_each(|account| account.usage = account.usage.max(now));
        Some(due)
    }

    fn give_turn(
        &mut self,
        technique: Technique,
        share: u64,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        let (spent, surplus) = (budget.spent(), self.root().surplus());
        let slice = (FIRST_SLICE + self.spent / 128) * share;
        let step = self.team.take_turn(technique, self.goal, budget, spent + slice)?;
        let work = budget.spent() - spent;
        self.spent += work;
        if technique == Technique::Probe {
            self.probing_pays = (surplus - self.root().surplus()) * PROBING_PAYS >= surplus;
            self.team.root.suggest_progress(budget);
        }
        let account = &mut self.accounts[technique as usize];
        account.usage += work.div_ceil(share);
        match step {
            Step::Paused => {}
            // It waits until the others have had a fair chance to finish for less.
            Step::Costs(price) => account.usage += 2 * price / share,
            Step::GaveUp => account.retired = true,
            Step::Exhausted => self.goal.findings().complete = true,
            Step::Found(solution) => self.goal.offer(self.root(), solution),
        }
        Ok(())
    }

    fn share(&self, technique: Technique) -> u64 {
        use Technique::{Backtrack, Belief, Clauses, Nearby, Probe};
        let retired = |technique: Technique| self.accounts[technique as usize].retired;
        match (self.role, technique) {
            _ if retired(technique) => 0,
            (_, Backtrack) if !retired(Probe) => 0,
            (_, Nearby) if self.found == 0 => 0,
            (Role::Prover, Belief) => 2,
            (Role::Prover | Role::Alone(Strategy::Auto), _) => self.automatic_share(technique),
            (Role::Alone(Strategy::Belief), Belief) => {
                let patience = BELIEF_PATIENCE * self.root().surplus() as u64;
                16 * u64::from(self.spent - self.spent_at_last_find < patience)
            }
            (Role::Alone(Strategy::Probe | Strategy::Backtrack), Probe)
            | (Role::Alone(Strategy::Backtrack), Backtrack)
            | (Role::Alone(Strategy::Clauses), Clauses)
            | (Role::Finder, Belief) => 16,
            _ => 0,
        }
    }

    /// Belief propagation is the best at finding a first solution, clause learning at settling
    /// whether there is a second, and backtracking at listing many.
    fn automatic_share(&self, technique: Technique) -> u64 {
        let speckled = self.texture == Texture::Speckled;
        let hope = if speckled { HOPE_IF_SPECKLED } else { HOPE_IF_DRAWN };
        let hopeful = self.spent < hope * self.root().surplus() as u64;
        match (technique, self.found) {
            (Technique::Probe, _) if self.probing_pays => 16,
            (Technique::Repair, 0) if self.team.can_repair() => 1,
            (Technique::Repair, _) => 0,
            (Technique::Belief, 0) if hopeful || speckled => 16,
            (_, 0) if hopeful && speckled => 1,
            (Technique::Nearby | Technique::Probe, _) => 16,
            (Technique::Clauses, 0) if hopeful => 8,
            (Technique::Clauses, 0 | 1) => 16,
            (Technique::Belief, 0) => 8,
            (Technique::Belief, 1) => 4,
            (Technique::Backtrack, 0 | 1) if self.spent > BACKTRACK_PATIENCE => 1,
            (Technique::Backtrack, _) => 16,
            (Technique::Belief | Technique::Clauses, _) => 2,
        }
    }
}

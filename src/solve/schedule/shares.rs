//! How much of the work each engine deserves, from what each has achieved so far.

use super::roster::Roster;
use crate::solve::known::{Knowledge, Texture};
use crate::solve::tuning::*;
use crate::solve::{Engine, Strategy};

/// What one thread is there to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Caller(Strategy),
    /// Races the caller with belief propagation and clause learning, as far as the strategy allows.
    Racer(Strategy),
}

pub(super) struct Standing {
    role: Role,
    texture: Texture,
    wanted: usize,
    /// By engine.
    work: [u64; Engine::ALL.len()],
    retired: [bool; Engine::ALL.len()],
    /// The colours still open.
    surplus: u64,
    probing_pays: bool,
    promise: f64,
    found: usize,
    spent_at_last_find: u64,
}

impl Standing {
    pub fn new(role: Role, root: &Knowledge, wanted: usize) -> Self {
        Self {
            role,
            texture: Texture::of(root.clues),
            wanted,
            work: Default::default(),
            retired: Default::default(),
            surplus: root.surplus() as u64,
            probing_pays: wanted > 1
                && (PROBE_FIRST > 0 || Texture::of(root.clues) == Texture::Drawn),
            promise: 1.0,
            found: 0,
            spent_at_last_find: 0,
        }
    }

    pub fn spent(&self) -> u64 {
        self.work.iter().sum()
    }

    pub fn note_solutions(&mut self, found: usize) {
        if found > self.found {
            (self.found, self.spent_at_last_find) = (found, self.spent());
        }
    }

    pub fn note_turn(&mut self, engine: Engine, work: u64, roster: &Roster) {
        self.work[engine as usize] += work;
        let before = std::mem::replace(&mut self.surplus, roster.root.surplus() as u64);
        match engine {
            Engine::Probe => self.probing_pays = (before - self.surplus) * PROBING_PAYS >= before,
            Engine::Clauses => self.promise = roster.learner.as_ref().map_or(0.0, |l| l.promise()),
            _ => {}
        }
    }

    pub fn retire(&mut self, engine: Engine) {
        self.retired[engine as usize] = true;
    }

    pub fn share(&self, engine: Engine) -> u64 {
        use Engine::{Backtrack, Belief, Clauses, Nearby, Probe};
        let (Role::Caller(strategy) | Role::Racer(strategy)) = self.role;
        match (strategy, engine) {
            _ if self.retired[engine as usize] => 0,
            (_, Nearby | Probe | Backtrack) if self.role == Role::Racer(strategy) => 0,
            (_, Backtrack) if !self.retired[Probe as usize] => 0,
            (_, Nearby) if self.found == 0 => 0,
            (Strategy::Auto, _) => self.automatic_share(engine),
            (Strategy::Belief, Belief) => {
                let patience = BELIEF_PATIENCE * self.surplus;
                FULL_SHARE * u64::from(self.spent() - self.spent_at_last_find < patience)
            }
            (Strategy::Probe | Strategy::Backtrack, Probe)
            | (Strategy::Backtrack, Backtrack)
            | (Strategy::Clauses, Clauses) => FULL_SHARE,
            _ => 0,
        }
    }

    fn automatic_share(&self, engine: Engine) -> u64 {
        let speckled = self.texture == Texture::Speckled;
        let hope = if speckled { HOPE_IF_SPECKLED } else { HOPE_IF_DRAWN };
        let hopeful = self.spent() < hope * self.surplus;
        match (engine, self.found) {
            (Engine::Probe, _) if self.probing_pays => 16,
            (Engine::Belief, 0) if hopeful || speckled => 16,
            (Engine::Clauses, 0) if self.spent() < LEARN_AFTER * self.surplus => 0,
            (_, 0) if hopeful && speckled => 1,
            (Engine::Nearby | Engine::Probe, _) => 16,
            (Engine::Clauses, 0) if hopeful => 8,
            (Engine::Clauses, 0 | 1) => 16,
            (Engine::Belief, 0) => 8,
            (Engine::Belief, 1) => 4,
            (Engine::Backtrack, 0 | 1) if self.spent() > BACKTRACK_PATIENCE => 1,
            (Engine::Backtrack, _) => 16,
            _ => 2,
        }
    }
}

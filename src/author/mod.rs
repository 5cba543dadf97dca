//! Authoring: difficulty, ambiguity, repair and generation.

mod blobs;
mod check;
mod conflict;
mod difficulty;
mod draft;
mod generate;
mod harden;
mod plan;
mod probing;
mod repair;
mod subset;
mod shrink {
    pub(super) use crate::explain::shrink;
}

pub use check::Report;
pub use difficulty::Difficulty;
pub use generate::Recipe;
pub use repair::{Change, Repair, RepairGoal, RepairMethod, RepairRules, Suggestion, Suggestions};

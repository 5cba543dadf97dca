//! Authoring: difficulty, ambiguity, repair and generation.

mod check;
mod conflict;
mod difficulty;
mod generate;
mod probing;
mod repair;
mod subset;
pub(crate) mod tune;

pub use check::Report;
pub use difficulty::Difficulty;
pub use generate::{Generator, PictureStyle, Recipe, Symmetry};
pub(crate) use repair::nudged;
pub use repair::{Change, Repair, RepairGoal, RepairMethod, RepairRules, Suggestion, Suggestions};

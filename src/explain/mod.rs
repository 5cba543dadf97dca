//! Solving as a person does: rules, steps, sentences and the rating.
//!
//! One line: `rule` names the rules, `findings` applies them, and `view` picks the simplest.
//! Several lines: `trail` records what follows from what, `chains` seeks the shortest way to a
//! cell, `trim` drops what that does not need, and `retell` turns the rest into steps.
//! `reasoner` chooses each step, and `rating` prices them all.

mod chains;
mod findings;
mod hint;
mod phrases;
mod rating;
mod reasoner;
mod retell;
mod rule;
mod sentences;
mod shrink;
mod trail;
mod trim;
mod view;

pub use hint::{Hint, HintKind, HintRequest, Technique};
pub(crate) use rating::{LEVEL_STARTS, level_of, rate};
pub(crate) use reasoner::{Found, Reasoner};
pub use rule::Rule;
pub(crate) use sentences::{Blame, mistake};
pub(crate) use shrink::shrink;

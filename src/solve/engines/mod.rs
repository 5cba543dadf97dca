//! The engines, one to a file or folder. Each works in turns: it runs until the budget has spent a
//! given amount, and the next turn goes on from there.

pub(super) mod backtrack;
pub(super) mod belief;
pub(super) mod clauses;
pub(super) mod nearby;
pub(super) mod probe;

use crate::puzzle::Picture;

/// How a turn ended.
pub(super) enum TurnEnd {
    /// The work allowed ran out.
    Paused,
    /// A solution, which may be a known one.
    Found(Picture),
    /// Every solution has been found.
    Exhausted,
    /// The engine has no more to offer, or does not fit in memory.
    GaveUp,
}

//! A whole grid.
//!
//! | Where | Job |
//! |---|---|
//! | `known` | What is known: the colours that each cell can take, and the solutions found |
//! | `engines` | The ways to find out more |
//! | `schedule` | Who runs when, and within what limits |
//! | `tuning` | The constants that steer those two |
//! | `solving`, `count`, `backbone`, `prove` | The questions that they answer |

mod backbone;
mod count;
mod engines;
mod known;
mod options;
mod outcome;
mod prove;
mod random;
mod schedule;
mod solving;
mod tuning;

pub(crate) use backbone::Backbone;
pub use count::Count;
pub(crate) use known::{
    Cell, Findings, Knowledge, Logic, NO_PICTURE, given_knowledge, line_logic, overlong_line,
};
pub use num_bigint::BigUint;
pub use options::{CancelToken, Options, Progress, Strategy};
pub use outcome::{Engine, Outcome, Stop, Verdict};
pub(crate) use random::Random;
pub(crate) use schedule::{Budget, search};
pub use schedule::{solve_all, solve_each};

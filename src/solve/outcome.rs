//! What a solve found, and how it ended.

use std::time::Duration;

use crate::error::{Error, ErrorKind};
use crate::puzzle::{Marks, Picture};

/// What is established about a puzzle's solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// One solution, and proof that there is no other.
    Unique,
    /// At least two solutions, shown.
    Multiple,
    /// One solution; whether there is another was not settled.
    Solved,
    /// Proof that there is no solution.
    None,
    /// No solution found, and no proof that there is none.
    Unknown,
}

named!(Verdict, "verdict":
    Unique = "unique", Multiple = "multiple", Solved = "solved", None = "none", Unknown = "unknown");

/// Why a call ended before it had searched everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// It found as many solutions as were asked for.
    MaxSolutions,
    /// The time ran out.
    Timeout,
    /// The counted work ran out.
    WorkLimit,
    /// The cancel token was tripped.
    Cancelled,
    /// The solutions, or what an engine needs, filled the memory limit.
    MemoryLimit,
}

named!(Stop, "reason to stop":
    MaxSolutions = "max_solutions", Timeout = "timeout",
    WorkLimit = "work_limit", Cancelled = "cancelled", MemoryLimit = "memory_limit");

impl Stop {
    /// For calls that have no partial answer to give.
    pub(crate) fn before(self, goal: &str) -> Error {
        let why = match self {
            Self::Timeout => "the time ran out",
            Self::WorkLimit => "the work limit was reached",
            Self::MemoryLimit => "the memory limit was reached",
            Self::Cancelled | Self::MaxSolutions => "the call was cancelled",
        };
        Error::new(ErrorKind::Stopped, format!("{why} before {goal}"))
    }
}

/// One of the solver's ways of getting on with a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// Line logic, before any search.
    Line,
    /// The puzzle's stored picture, if it meets the clues.
    Stored,
    /// Probing.
    Probe,
    /// The search for a second solution near the first.
    Nearby,
    /// Belief propagation.
    Belief,
    /// Backtracking.
    Backtrack,
    /// Clause learning.
    Clauses,
}

named!(Engine, "solving engine":
    Line = "line", Stored = "stored", Probe = "probe", Nearby = "nearby",
    Belief = "belief", Backtrack = "backtrack", Clauses = "clauses");

impl Engine {
    /// Every engine.
    pub const ALL: &'static [Self] = &[
        Self::Line,
        Self::Stored,
        Self::Probe,
        Self::Nearby,
        Self::Belief,
        Self::Backtrack,
        Self::Clauses,
    ];
}

/// The result of a solve.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// What is established.
    pub verdict: Verdict,
    /// Different solutions, each checked against the clues.
    pub solutions: Vec<Picture>,
    /// Whether these are all the solutions.
    pub complete: bool,
    /// Why the search ended early. `None` if it is complete, or its strategy had nothing left.
    pub stopped_by: Option<Stop>,
    /// Under [`Verdict::Unknown`], the cells deduced so far.
    pub deduced: Option<Marks>,
    /// Under [`Verdict::None`], why there is no solution.
    pub reason: Option<String>,
    /// The work counted on the calling thread.
    pub work: u64,
    /// The work of each engine that had any, on all threads together.
    pub work_by: Vec<(Engine, u64)>,
    /// The engine whose result ended the search. `None` if it was stopped short or gave up.
    pub settled_by: Option<Engine>,
    /// The time taken.
    pub elapsed: Duration,
}

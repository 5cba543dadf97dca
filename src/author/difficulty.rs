//! The grade of a unique puzzle, and the effort that ranks it within its grade.

use std::ops::RangeInclusive;

use super::probing::probe_all;
use crate::puzzle::Picture;
use crate::solve::{Budget, Knowledge, Stop};

/// The weakest method that solves a unique puzzle. The easiest compares lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Difficulty {
    /// Line logic alone.
    #[default]
    Line,
    /// Repeating this until nothing changes: assume one value of one cell, run line logic, and
    /// remove the value on a contradiction.
    Probe,
    /// Anything harder.
    Search,
}

named!(Difficulty, "difficulty": Line = "line", Probe = "probe", Search = "search");

/// The grade and the effort, if `solution` is the only one. `known` holds the given cells, and ends
/// up with all that probing shows.
pub(super) fn grade(
    known: &mut Knowledge,
    solution: &Picture,
    budget: &mut Budget,
) -> Result<(Difficulty, u64), Stop> {
    let steps = known.sweep(budget)?;
    if known.is_decided() {
        return Ok((Difficulty::Line, steps));
    }
    let visits = probe_all(known, solution, budget)?;
    Ok(match known.open_cells().count() {
        0 => (Difficulty::Probe, visits),
        open => (Difficulty::Search, open as u64),
    })
}

/// Whether `picture` is the only solution, at one of the `allowed` difficulties.
pub(super) fn is_unique_within(
    known: &mut Knowledge,
    picture: &Picture,
    allowed: &RangeInclusive<Difficulty>,
    budget: &mut Budget,
) -> Result<bool, Stop> {
    known.propagate(budget)?;
    if known.is_decided() || *allowed.end() == Difficulty::Line {
        return Ok(known.is_decided() && allowed.contains(&Difficulty::Line));
    }
    Ok(allowed.contains(&grade(known, picture, budget)?.0)
        && known.is_only_solution(picture, budget)?)
}

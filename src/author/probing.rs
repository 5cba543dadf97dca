//! Probing as the grade defines it: assume one value, run line logic, remove it on a contradiction.
//!
//! The solver's own probing also keeps what all values agree on, which is stronger.

use crate::line::ColorSet;
use crate::puzzle::Picture;
use crate::solve::{Budget, Cell, Knowledge, Logic, Stop};

/// Goes round `cells` until a whole round removes nothing, or the budget has spent `until`. Returns
/// how often it came to an open cell, or `None` if there is no solution. Line logic must have settled.
///
/// A known `solution` only saves time, since its colours cannot fail.
pub(super) fn probe_cells(
    known: &mut Knowledge,
    cells: &[Cell],
    solution: Option<&Picture>,
    until: u64,
    budget: &mut Budget,
) -> Result<Option<u64>, Stop> {
    let (mut visits, mut quiet) = (0, 0);
    for &cell in cells.iter().cycle() {
        if quiet == cells.len() || known.is_decided() || budget.spent() >= until {
            break;
        }
        quiet += 1;
        budget.spend(1)?;
        let colors = known.colors(cell);
        if colors.decided().is_some() {
            continue;
        }
        visits += 1;
        let safe = solution.map_or(0, |solution| ColorSet::only(solution[cell.at()]).0);
        if known.probe_cell(cell, ColorSet(colors.0 & !safe), budget)?.1 != Logic::Settled {
            return Ok(None);
        }
        if known.colors(cell) != colors {
            quiet = 0;
        }
    }
    Ok(Some(visits))
}

/// [`probe_cells`] on all the open cells of a puzzle that has this solution.
pub(super) fn probe_all(
    known: &mut Knowledge,
    solution: &Picture,
    budget: &mut Budget,
) -> Result<u64, Stop> {
    let open: Vec<Cell> = known.open_cells().collect();
    Ok(probe_cells(known, &open, Some(solution), u64::MAX, budget)?.expect("there is a solution"))
}

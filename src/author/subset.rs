//! Whether the clues of some of a puzzle's lines can be met together.

use super::probing::probe_cells;
use crate::solve::{Budget, Cell, Knowledge, Logic, Stop};

/// Whether `lines` can all be met from `start`, which has every line still queued. `None` if line
/// logic, and then a search of about `work`, do not settle it.
pub(super) fn can_meet(
    start: &Knowledge,
    lines: &[usize],
    work: u64,
    budget: &mut Budget,
) -> Result<Option<bool>, Stop> {
    let clues = start.clues;
    budget.spend(clues.width * clues.height * clues.colors / 64)?;
    let mut heeded = vec![false; clues.line_count()];
    lines.iter().for_each(|&line| heeded[line] = true);
    let mut known = start.clone();
    known.heed_only(&heeded);
    if known.propagate(budget)? != Logic::Settled {
        return Ok(Some(false));
    }
    if work == 0 {
        return Ok(None);
    }
    // Line logic is exact, so lines can only conflict through the cells where they cross.
    let crossed = |cell: &Cell| heeded[cell.at().0] && heeded[clues.height + cell.at().1];
    let crossings: Vec<Cell> = known.open_cells().filter(crossed).collect();
    budget.spend(known.surplus() / 4)?;
    let until = budget.spent() + work;
    can_decide(&mut known, &crossings, until, budget)
}

/// Probes and backtracks over `cells`, until the budget has spent `until`.
fn can_decide(
    known: &mut Knowledge,
    cells: &[Cell],
    until: u64,
    budget: &mut Budget,
) -> Result<Option<bool>, Stop> {
    let mut assumed = Vec::new();
    while budget.spent() < until {
        let alive = known.propagate(budget)? == Logic::Settled
            && probe_cells(known, cells, None, until, budget)?.is_some();
        if alive {
            let is_open = |cell: &&Cell| known.is_open(**cell);
            let Some(&cell) = cells.iter().find(is_open) else { return Ok(Some(true)) };
            let color = known.colors(cell).0.ilog2() as u8;
            assumed.push((known.checkpoint(), cell, color));
            known.assign(cell, color);
        } else {
            let Some((checkpoint, cell, color)) = assumed.pop() else { return Ok(Some(false)) };
            known.undo(checkpoint);
            known.remove(cell, color);
        }
    }
    Ok(None)
}

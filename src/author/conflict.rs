//! Shrinks a set of lines whose clues conflict, by leaving lines out while a proof remains.

use super::probing::probe_cells;
use super::shrink::shrink;
use crate::puzzle::Puzzle;
use crate::solve::{Budget, Cell, Knowledge, Logic, Random, Stop, overlong_line};

/// The work that one search may take, beyond twice what the proof for all lines took.
const WORK_PER_PROOF: u64 = 200_000;
/// The most work spent on a proof for all lines.
const WORK_FOR_FIRST_PROOF: u64 = 30_000_000;
/// The work after which a set counts as small enough.
const WORK_IN_ALL: u64 = 300_000_000;
/// Other orders of leaving lines out give other sets. They are tried while the work is below this.
const WORK_FOR_RETRIES: u64 = 3_000_000;
const MOST_ORDERS: usize = 24;

/// `lines` must be all the lines of a puzzle with no solution. They still conflict when it stops.
pub(super) fn shrink_conflict(
    puzzle: &Puzzle,
    lines: &mut Vec<usize>,
    budget: &mut Budget,
) -> Result<(), Stop> {
    if let Some(line) = overlong_line(puzzle.clues()) {
        *lines = vec![line];
        return Ok(());
    }
    let mut start = Knowledge::new(puzzle.clues());
    puzzle.givens().map(|givens| start.assign_all(givens));
    let (began, mut all) = (budget.spent(), lines.clone());
    let prover = Prover { start, until: began + WORK_IN_ALL };

    let by_line_logic = prover.conflicts(&all, 0, budget)?;
    if !by_line_logic && !prover.conflicts(&all, WORK_FOR_FIRST_PROOF, budget)? {
        return Ok(());
    }
    let search_work = WORK_PER_PROOF + 2 * (budget.spent() - began);
    let first_work = if by_line_logic { 0 } else { search_work };
    prover.shrink(lines, first_work, budget)?;
    let mut random = Random::new(0);
    for _ in 1..MOST_ORDERS {
        if budget.spent() - began > WORK_FOR_RETRIES {
            break;
        }
        random.shuffle(&mut all);
        let mut other = all.clone();
        prover.shrink(&mut other, first_work, budget)?;
        if other.len() < lines.len() {
            *lines = other;
        }
    }
    if by_line_logic { prover.shrink(lines, search_work, budget) } else { Ok(()) }
}

struct Prover<'c> {
    /// The given cells alone.
    start: Knowledge<'c>,
    until: u64,
}

impl Prover<'_> {
    fn shrink(&self, lines: &mut Vec<usize>, work: u64, budget: &mut Budget) -> Result<(), Stop> {
        shrink(lines, |rest| {
            (budget.spent() < self.until).then(|| self.conflicts(rest, work, budget)).transpose()
        })
    }

    /// Whether line logic, and then a search of about `work`, proves that `lines` conflict.
    fn conflicts(&self, lines: &[usize], work: u64, budget: &mut Budget) -> Result<bool, Stop> {
        let clues = self.start.clues;
        budget.spend(clues.width * clues.height * clues.colors / 64)?;
        let mut heeded = vec![false; clues.line_count()];
        lines.iter().for_each(|&line| heeded[line] = true);
        let mut known = self.start.clone();
        known.heed_only(&heeded);
        if known.propagate(budget)? != Logic::Settled {
            return Ok(true);
        }
        if work == 0 {
            return Ok(false);
        }
        // Line logic is exact, so lines can only conflict through the cells where they cross.
        let crossed = |cell: &Cell| heeded[cell.at().0] && heeded[clues.height + cell.at().1];
        let crossings: Vec<Cell> = known.open_cells().filter(crossed).collect();
        budget.spend(known.surplus() / 4)?;
        let until = budget.spent() + work;
        has_no_solution(&mut known, &crossings, until, budget)
    }
}

/// Probes and backtracks over `cells`. False if it finds a solution, or its work runs out.
fn has_no_solution(
    known: &mut Knowledge,
    cells: &[Cell],
    until: u64,
    budget: &mut Budget,
) -> Result<bool, Stop> {
    let mut assumed = Vec::new();
    while budget.spent() < until {
        let alive = known.propagate(budget)? == Logic::Settled
            && probe_cells(known, cells, None, until, budget)?.is_some();
        if alive {
            let is_open = |cell: &&Cell| known.colors(**cell).decided().is_none();
            let Some(&cell) = cells.iter().find(is_open) else { break };
            let color = known.colors(cell).0.ilog2() as u8;
            assumed.push((known.checkpoint(), cell, color));
            known.assign(cell, color);
        } else {
            let Some((checkpoint, cell, color)) = assumed.pop() else { return Ok(true) };
            known.undo(checkpoint);
            known.remove(cell, color);
        }
    }
    Ok(false)
}

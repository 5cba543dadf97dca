//! When no reading has a solution: looks for the one line that is to blame, and recovers its clue.
//!
//! Without a line's clue the totals check nothing, and the line can absorb a slip elsewhere. So a
//! clue is recovered only if everything else was plain to read, no other line could be to blame,
//! and it keeps every number of its own that was plain to read.

use super::clues::Number;
use super::decode::Decoded;
use super::draft::Draft;
use super::trial::{Solution, Trial, trial};
use crate::error::Result;
use crate::puzzle::{Puzzle, Run};
use crate::solve::Budget;

/// In a smaller puzzle, too many pictures fit the other clues.
pub const LEAST_CELLS: usize = 100;
/// With more weak lines than this, one line is unlikely to be the only fault.
const MOST_WEAK: usize = 4;
/// The solver's work on each line, and on all of them.
const LINE_WORK: u64 = 1_000_000;
const ALL_WORK: u64 = 15_000_000;

/// Confirms the clues with one line recovered, or else adds the lines that could be to blame.
pub fn one_line(draft: &Draft, mut unsure: Decoded, budget: &mut Budget) -> Result<Decoded> {
    if unsure.lines.len() > MOST_WEAK {
        return Ok(unsure);
    }
    let (mut blamed, mut is_settled, start) = (Vec::new(), true, budget.spent());
    for line in 0..draft.lines.len() {
        let work = LINE_WORK.min(ALL_WORK.saturating_sub(budget.spent() - start));
        match trial(&draft.puzzle(&unsure.choice, &[line])?, work, budget)? {
            Trial::Solved(solution) => blamed.push((line, solution)),
            Trial::Refuted => {}
            Trial::Unsettled => is_settled = false,
        }
    }
    if let [(line, solution)] = &blamed[..]
        && is_settled
        && draft.cells() >= LEAST_CELLS
        && unsure.lines.iter().all(|weak| weak == line)
        && could_show(draft, *line, solution)?
    {
        let (line, solution) = blamed.remove(0);
        return Ok(Decoded { choice: unsure.choice, outcome: Ok(solution), lines: vec![line] });
    }
    unsure.lines.extend(blamed.iter().map(|(line, _)| line));
    unsure.lines.sort_unstable();
    unsure.lines.dedup();
    Ok(unsure)
}

/// Whether the clue that `solution` gives `line` has all its legible numbers, in their order.
fn could_show(draft: &Draft, line: usize, solution: &Solution) -> Result<bool> {
    let whole = Puzzle::from_picture(solution.picture.clone(), draft.coloring.palette()?)?;
    let (mut clue, reading) = (whole.clues().clue(line).iter(), draft.lines[line][0]);
    let mut legible = reading.numbers.iter().filter(|number| number.is_legible());
    let run = |number: &Number| Run { length: number.value, color: draft.coloring.index(number) };
    Ok(solution.is_unique && legible.all(|number| clue.any(|&it| it == run(number))))
}

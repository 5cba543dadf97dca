//! Makes a small picture harder, by nudging its outlines, while it stays unique.

use super::difficulty::{Difficulty, grade};
use super::draft::Draft;
use super::plan::Plan;
use crate::solve::{Budget, Cell, Random, Stop};

const NUDGES_PER_CELL: usize = 20;
/// A nudge may lose this fraction of the effort, so that the climb can leave a dead end.
const SLACK: u64 = 20;

/// `draft` must be unique. `None` if it did not reach the difficulty of `plan`.
pub(super) fn harden(
    mut draft: Draft,
    plan: &Plan,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Draft>, Stop> {
    let mut hardness = (Difficulty::Line, 0);
    for _ in 0..draft.area() * NUDGES_PER_CELL {
        budget.spend(1)?;
        let Some((cell, color)) = nudge(&draft, random) else { continue };
        let mut next = draft.clone();
        next.picture[cell.at()] = color;
        if !plan.accepts(&next) {
            continue;
        }
        let kept = next.examine(budget, |known, budget| {
            let (difficulty, effort) = grade(known, &next.picture, budget)?;
            let is_kept = difficulty <= plan.difficulty
                && (difficulty, effort + effort / SLACK) >= hardness
                && next.is_only_solution(known, budget)?;
            Ok(is_kept.then_some((difficulty, effort)))
        })?;
        if let Some(reached) = kept {
            (draft, hardness) = (next, reached);
        }
        if hardness.0 == plan.difficulty {
            return Ok(Some(draft));
        }
    }
    Ok(None)
}

/// A random cell and a neighbour's colour for it. Nudges that roughen an outline are rarer.
fn nudge(draft: &Draft, random: &mut Random) -> Option<(Cell, u8)> {
    let at = (random.below(draft.picture.height()), random.below(draft.picture.width()));
    let (cell, old) = (Cell::new(at), draft.picture[at]);
    let new = draft.neighbours(cell).nth(random.below(4)).filter(|&new| new != old)?;
    let is_rougher = draft.support(cell, new) < draft.support(cell, old);
    (!is_rougher || random.below(2) == 0).then_some((cell, new))
}

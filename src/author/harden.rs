//! Makes a small picture harder, by nudging its outlines, while it stays unique.

use super::difficulty::{Difficulty, grade};
use super::draft::Draft;
use super::plan::Plan;
use crate::solve::{Budget, Cell, Random, Stop};

/// A climb is given up after this many nudges for each cell that bring it no higher than it has been.
const PATIENCE: usize = 30;
/// A nudge may lose this fraction of the score, so that the climb can leave a dead end.
const SLACK: u64 = 20;

/// `draft` must be unique. `None` if it did not reach the difficulty of `plan`.
pub(super) fn harden(
    mut draft: Draft,
    plan: &Plan,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Draft>, Stop> {
    let mut hardness = (Difficulty::Line, 0);
    let (mut highest, mut idle) = (hardness, 0);
    while idle < draft.area() * PATIENCE {
        idle += 1;
        budget.spend(1)?;
        let Some((cell, color)) = nudge(&draft, plan.difficulty, random) else { continue };
        let mut next = draft.clone();
        next.picture[cell.at()] = color;
        if !plan.accepts(&next) {
            continue;
        }
        let kept = next.examine(budget, |known, budget| {
            let steps = known.sweep(budget)?;
            let open = known.open_cells().count() as u64;
            let (difficulty, effort) = grade(known, &next.picture, budget)?;
            // The effort of probing jumps about, and the open cells steady it.
            let score = if open == 0 { steps } else { effort + open };
            let is_kept = difficulty <= plan.difficulty
                && (difficulty, score + score / SLACK) >= hardness
                && next.is_only_solution(known, budget)?;
            Ok(is_kept.then_some((difficulty, score)))
        })?;
        if let Some(reached) = kept {
            (draft, hardness) = (next, reached);
        }
        if hardness > highest {
            (highest, idle) = (hardness, 0);
        }
        if hardness.0 == plan.difficulty {
            return Ok(Some(draft));
        }
    }
    Ok(None)
}

/// A random cell and a neighbour's colour for it. Nudges that roughen an outline are rarer,
/// unless the aim is `search`, which smooth shapes hardly ever need.
fn nudge(draft: &Draft, aim: Difficulty, random: &mut Random) -> Option<(Cell, u8)> {
    let at = (random.below(draft.picture.height()), random.below(draft.picture.width()));
    let (cell, old) = (Cell::new(at), draft.picture[at]);
    let new = draft.neighbours(cell).nth(random.below(4)).filter(|&new| new != old)?;
    let is_rougher = draft.support(cell, new) < draft.support(cell, old);
    (!is_rougher || aim == Difficulty::Search || random.below(2) == 0).then_some((cell, new))
}

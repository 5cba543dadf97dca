//! Makes a small picture harder, by nudging its outlines, while it stays unique.

use super::draft::Draft;
use super::spec::PictureSpec;
use crate::author::difficulty::{Difficulty, grade};
use crate::author::repair::harm::harm;
use crate::solve::{Budget, Cell, Random, Stop};

/// A climb is given up after this many nudges for each cell that bring it no higher than it has been.
const PATIENCE: usize = 30;
/// Or after this many for each change that it may make.
const PATIENCE_PER_CHANGE: usize = 50;
/// A nudge may lose this fraction of the score, so that the climb can leave a dead end.
const SLACK: u64 = 20;
/// The harm of rounding a corner or cutting a step, but not of a spike or a notch.
const GENTLE_HARM: u32 = 4;

/// `draft` must be unique. `None` if it did not reach `aim` with `most_changes` to its subject.
pub(super) fn harden(
    mut draft: Draft,
    aim: Difficulty,
    most_changes: usize,
    spec: &PictureSpec,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Draft>, Stop> {
    let mut hardness = (Difficulty::Line, 0);
    let (mut highest, mut idle) = (hardness, 0);
    let may_fray = most_changes == usize::MAX;
    while idle < (spec.area() * PATIENCE).min(most_changes.saturating_mul(PATIENCE_PER_CHANGE)) {
        idle += spec.twins((0, 0)).count();
        budget.spend(1)?;
        let Some(next) = nudged(&draft, may_fray, spec, random) else { continue };
        if next.wear() > most_changes {
            continue;
        }
        let kept = next.examine(budget, |known, budget| {
            let steps = known.sweep(budget)?;
            let open = known.open_cells().count() as u64;
            let (difficulty, effort) = grade(known, &next.picture, budget)?;
            // The effort of probing jumps about, and the open cells steady it.
            let score = if open == 0 { steps } else { effort + open };
            let is_kept = difficulty <= aim
                && (difficulty, score + score / SLACK) >= hardness
                && known.is_only_solution(&next.picture, budget)?;
            Ok(is_kept.then_some((difficulty, score)))
        })?;
        if let Some(reached) = kept {
            (draft, hardness) = (next, reached);
        }
        if hardness > highest {
            (highest, idle) = (hardness, 0);
        }
        if hardness.0 == aim {
            return Ok(Some(draft));
        }
    }
    Ok(None)
}

/// The draft with a random cell and its twins changed, if that keeps to the spec. A loose cell is
/// filled or erased, and any other takes a neighbour's colour. Unless it `may_fray`, nothing of the
/// subject is broken, joined or made ragged. Smooth shapes hardly ever need a search.
pub(super) fn nudged(
    draft: &Draft,
    may_fray: bool,
    spec: &PictureSpec,
    random: &mut Random,
) -> Option<Draft> {
    let at = (random.below(spec.height), random.below(spec.width));
    let (cell, old) = (Cell::new(at), draft.picture[at]);
    let new = match draft.is_loose(cell) {
        true => draft.opposite(cell),
        false => draft.neighbours(cell).nth(random.below(4)).filter(|&new| {
            new != old && (may_fray || harm(&draft.picture, at, old, new) <= GENTLE_HARM)
        })?,
    };
    let mut next = draft.clone();
    spec.paint(&mut next.picture, at, new);
    spec.accepts(&next.picture).then_some(next)
}

//! Brings a unique draft to a level: by its scenery if it can, and then by nudging its outlines.

use super::draft::Draft;
use super::harden::nudged;
use super::spec::PictureSpec;
use crate::author::tune::{Reach, Tuner};
use crate::puzzle::Picture;
use crate::solve::{Budget, Random, Stop};

/// The search for a level is given up after it has tried pictures of this many cells in all, each
/// counted as at least [`LEAST_CELLS`].
const CELLS: usize = 16_000_000;
const LEAST_CELLS: usize = 200;
/// Where this much may change, gentle changes have failed.
const FRAYING_PERCENT: usize = 6;

/// For all the drafts of one puzzle.
pub(super) fn tuner(level: u8, spec: &PictureSpec) -> Tuner {
    Tuner::new(level, spec.difficulty, CELLS / spec.area().max(LEAST_CELLS))
}

/// At most `percent` of the cells may change within the subject.
pub(super) fn tune(
    draft: Draft,
    percent: usize,
    tuner: &mut Tuner,
    spec: &PictureSpec,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Draft>, Stop> {
    // Few nudges make a puzzle easier, so another sketch is the better hope.
    let hopeless = tuner.ratings.end().saturating_mul(115 + 5 * percent as u64) / 100;
    if tuner.rating(&draft.picture, draft.colors, budget)?.is_none_or(|rating| rating > hopeless) {
        return Ok(None);
    }
    let patience = (3 * spec.area()).div_ceil(spec.twins((0, 0)).count());
    let mut nudging = draft.clone();
    let nudge = |picture: &Picture| {
        nudging.picture.cells_mut().copy_from_slice(picture.cells());
        let next = nudged(&nudging, percent >= FRAYING_PERCENT, spec, random)?;
        (100 * next.wear() <= percent * spec.area()).then_some(next.picture)
    };
    let reach = Reach { changes: usize::MAX, patience };
    let Some(mut tuned) = tuner.climb(&draft.picture, draft.colors, reach, nudge, budget)? else {
        return Ok(None);
    };
    // Later nudges have made many of the earlier ones needless.
    for (at, color) in draft.picture.entries() {
        if tuned[at] != color {
            let mut tidier = tuned.clone();
            spec.paint(&mut tidier, at, color);
            if spec.accepts(&tidier) && is_at_level(&tidier, draft.colors, tuner, budget)? {
                tuned = tidier;
            }
        }
    }
    nudging.picture = tuned;
    Ok(Some(nudging))
}

pub(super) fn is_at_level(
    picture: &Picture,
    colors: usize,
    tuner: &mut Tuner,
    budget: &mut Budget,
) -> Result<bool, Stop> {
    Ok(tuner.rating(picture, colors, budget)?.is_some_and(|rating| tuner.miss(rating) == 0))
}

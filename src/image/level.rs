//! Brings an image's puzzle to a level: by its size if that is free, or else by filling in its
//! details, and then by nudging outlines.

use std::ops::RangeInclusive;

use super::frame::Frame;
use super::import::{ImageImport, Imported};
use super::painting::Painting;
use crate::author::tune::{Reach, Tuner};
use crate::author::{Change, Difficulty, RepairGoal, nudged};
use crate::error::{Error, ErrorKind, Result};
use crate::explain::level_of;
use crate::puzzle::{Picture, Puzzle};
use crate::solve::{Budget, Random, Stop};

/// The longer sides that are tried, where the size is free.
const SIDES: RangeInclusive<usize> = 3..=80;
/// The nudges are given up after pictures of this many cells in all, or this many pictures.
const CELLS: usize = 2_000_000;
const MOST_TRIALS: usize = 6000;
/// With more of its cells nudged, in percent, it would be another picture.
const MOST_NUDGED: usize = 12;
/// Nudges can often bring a rating down by these factors, which saves a picture from shrinking.
const EASED: [u64; 3] = [6, 2, 1];
/// At a fixed size, the enclosed blanks of up to so many cells are filled, until it is easy enough.
const HOLES: [usize; 4] = [2, 8, 32, usize::MAX];

/// A painting, and its picture as changed so that line logic solves it.
#[derive(Clone)]
struct Candidate {
    painting: Painting,
    picture: Picture,
    rating: u64,
}

impl Candidate {
    fn side(&self) -> usize {
        self.picture.width().max(self.picture.height())
    }
}

struct Search<'a> {
    import: &'a ImageImport,
    frame: &'a Frame,
    level: u8,
    budget: &'a mut Budget,
}

pub fn at_level(
    import: &ImageImport,
    frame: &Frame,
    level: u8,
    budget: &mut Budget,
) -> Result<Imported> {
    let mut search = Search { import, frame, level, budget };
    let (least, most) = search.tuner(1).ratings.into_inner();
    let first = search.candidate(frame.size, 0)?;
    let is_too_hard = first.rating > most;
    if frame.is_free {
        let mut last = 0;
        for factor in if is_too_hard { &EASED[..] } else { &[1] } {
            let resized = search.resized(&first, least..=most * factor)?;
            if std::mem::replace(&mut last, resized.side()) != resized.side()
                && let Some(imported) = search.climb(resized)?
            {
                return Ok(imported);
            }
        }
    } else if let Some(imported) = search.climb(first.clone())? {
        return Ok(imported);
    } else if is_too_hard && first.painting.is_ink_on_paper() {
        let mut last = first.picture.clone();
        for holes in HOLES {
            let filled = search.candidate(frame.size, holes)?;
            if std::mem::replace(&mut last, filled.picture.clone()) != filled.picture
                && let Some(imported) = search.climb(filled)?
            {
                return Ok(imported);
            }
        }
    }
    Err(unmet(&first, level, frame.is_free))
}

impl Search<'_> {
    fn tuner(&self, area: usize) -> Tuner {
        Tuner::new(self.level, Some(Difficulty::Line), (CELLS / area).clamp(20, MOST_TRIALS))
    }

    fn stopped(&self, stop: Stop) -> Error {
        stop.before(&format!("level {} was reached", self.level))
    }

    fn candidate(&mut self, size: (usize, usize), holes: usize) -> Result<Candidate> {
        let painting = Painting::new(self.import, self.frame, size, self.budget)?;
        let mut filled = painting.clone();
        filled.fill_holes(holes);
        let repaired = filled.repaired(Some(RepairGoal::Line), self.budget)?.puzzle;
        let picture = repaired.goal().expect("an import stores its picture").clone();
        let rating = self.tuner(1).rating(&picture, painting.palette.len(), self.budget);
        let rating = rating.map_err(|stop| self.stopped(stop))?.expect("line logic solves it");
        Ok(Candidate { painting, picture, rating })
    }

    /// Bisects for the least change of size that brings the rating within `ratings`, or near them.
    fn resized(&mut self, first: &Candidate, ratings: RangeInclusive<u64>) -> Result<Candidate> {
        let ((least, most), side) = (ratings.into_inner(), first.side());
        let (mut short, mut enough) = match first.rating {
            rating if rating > most => (side, SIDES.start() - 1),
            rating if rating < least => (side, side.max(SIDES.end() + 1)),
            _ => (side, side),
        };
        let rank = |it: &Candidate| {
            (it.rating.abs_diff(it.rating.clamp(least, most)), it.side().abs_diff(side))
        };
        let mut best = first.clone();
        while short.abs_diff(enough) > 1 {
            let middle = short.midpoint(enough);
            let next = self.candidate(self.frame.size_within(middle), 0)?;
            let is_enough = if middle < side { next.rating <= most } else { next.rating >= least };
            *(if is_enough { &mut enough } else { &mut short }) = middle;
            best = std::cmp::min_by_key(best, next, rank);
        }
        Ok(best)
    }

    fn climb(&mut self, start: Candidate) -> Result<Option<Imported>> {
        let Candidate {
            painting: Painting { picture: painted, palette, sureness },
            picture,
            rating,
        } = start;
        let (area, random) = (picture.cells().len(), &mut Random::new(self.budget.options().seed));
        let mut tuner = self.tuner(area);
        let smooths = rating > *tuner.ratings.end();
        let reach = Reach { changes: (area * MOST_NUDGED).div_ceil(100), patience: 2 * area };
        let nudge = |picture: &Picture| nudged(picture, &sureness, smooths, random);
        let tuned = tuner.climb(&picture, palette.len(), reach, nudge, self.budget);
        let Some(tuned) = tuned.map_err(|stop| self.stopped(stop))? else { return Ok(None) };
        let change = |(at @ (row, column), after)| Change::new(row, column, painted[at], after);
        let changes = tuned.entries().map(change).filter(|it| it.before != it.after).collect();
        Ok(Some(Imported {
            puzzle: Puzzle::from_picture(tuned, palette)?,
            changes,
            stopped_by: None,
        }))
    }
}

fn unmet(first: &Candidate, level: u8, is_size_free: bool) -> Error {
    let (width, height) = (first.picture.width(), first.picture.height());
    let found = level_of(first.rating);
    let advice = match (is_size_free, found > level) {
        (true, _) => "another level or another image",
        (false, true) => "a smaller size, or leave the size open",
        (false, false) => "a larger size, or leave the size open",
    };
    let cause = format!(
        "at {width}x{height} the picture is of level {found}, and could not be brought to \
         level {level}: try {advice}"
    );
    Error::new(ErrorKind::Impossible, cause)
}

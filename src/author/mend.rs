//! The search for a few edits that make a picture unique or line-solvable.
//!
//! Line logic is the guide for both goals, because it is cheap and measures progress. Edits that
//! uniqueness does not need are dropped at the end. Effort is counted in drafts tried, not in the
//! solver's work, so that the result is the same everywhere.

use super::draft::Draft;
use super::probing::probe_all;
use super::shrink::shrink;
use super::{RepairGoal, RepairMethod};
use crate::puzzle::BACKGROUND;
use crate::solve::{Budget, Cell, Random, Stop};

/// A cell with its new colour, or with the colour that it is given.
pub(super) type Edit = (Cell, u8);

/// Each stage tries at most this many drafts, and drafts of at most this many cells in all.
const DRAFTS_PER_STAGE: usize = 5000;
const CELLS_PER_STAGE: usize = 60_000_000;
/// How many edits are compared to choose one, if the drafts allow.
const MOST_CANDIDATES: usize = 100;
/// If probing leaves a larger surplus, a proof of uniqueness could take very long, and is not tried.
const MOST_SURPLUS: usize = 1000;

pub(super) struct Mender<'d> {
    start: &'d Draft,
    goal: RepairGoal,
    method: RepairMethod,
    random: Random,
    drafts_left: usize,
    /// The fewest edits so far that are proved to meet the goal.
    pub best: Option<Vec<Edit>>,
}

impl<'d> Mender<'d> {
    pub fn new(start: &'d Draft, goal: RepairGoal, method: RepairMethod, random: Random) -> Self {
        Self { start, goal, method, random, drafts_left: 0, best: None }
    }

    /// Unless it is stopped, this always finds a repair.
    pub fn run(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        let is_good = self.start.after_line_logic(budget, |known, budget| match self.goal {
            RepairGoal::Line => Ok(known.is_decided()),
            RepairGoal::Unique => self.start.is_only_solution(known, budget),
        })?;
        if is_good {
            self.best = Some(Vec::new());
            return Ok(());
        }
        let mut edits = self.finish_roughly(&[], budget)?;
        self.offer(&edits);
        self.improve(&mut edits, budget)?;
        self.begin_stage();
        self.prune(&mut edits, self.goal, budget)?;
        if (2..=3).contains(&edits.len()) {
            self.try_single_edits(budget)?;
        }
        Ok(())
    }

    fn begin_stage(&mut self) {
        let (area, colors) = (self.start.area(), self.start.colors);
        self.drafts_left = DRAFTS_PER_STAGE.min(CELLS_PER_STAGE / area).min(20 * area * colors);
    }

    fn offer(&mut self, edits: &[Edit]) {
        if self.best.as_ref().is_none_or(|best| edits.len() < best.len()) {
            self.best = Some(edits.to_vec());
        }
    }

    fn apply(&self, draft: &mut Draft, (cell, color): Edit) {
        match self.method {
            RepairMethod::Picture => draft.picture[cell.at()] = color,
            RepairMethod::Givens => draft.givens.push(cell),
        }
    }

    fn draft(&mut self, edits: &[Edit]) -> Draft {
        self.drafts_left = self.drafts_left.saturating_sub(1);
        let mut draft = self.start.clone();
        edits.iter().for_each(|&edit| self.apply(&mut draft, edit));
        draft
    }

    fn edits_of(&self, draft: &Draft) -> Vec<Edit> {
        let changed =
            draft.picture.entries().filter(|&(at, color)| color != self.start.picture[at]);
        let cells = changed.map(|(at, _)| Cell::new(at));
        let cells = cells.chain(draft.givens[self.start.givens.len()..].iter().copied());
        cells.map(|cell| (cell, draft.picture[cell.at()])).collect()
    }

    /// Adds edits wherever line logic gets stuck, until it does not. This ends because cells are
    /// only ever filled, and a line whose blanks are all known is solved.
    fn finish_roughly(&mut self, edits: &[Edit], budget: &mut Budget) -> Result<Vec<Edit>, Stop> {
        let mut draft = self.draft(edits);
        loop {
            let rank = |cell: Cell| match (self.method, draft.picture[cell.at()]) {
                (RepairMethod::Picture, BACKGROUND) => Some(draft.support(cell, BACKGROUND)),
                (RepairMethod::Picture, _) => None,
                (RepairMethod::Givens, color) => Some(u8::from(color == BACKGROUND)),
            };
            let Some(points) = draft.sticking_points(|_| true, rank, &mut self.random, budget)?
            else {
                return Ok(self.edits_of(&draft));
            };
            // An edit often helps beyond its own place, so see how far some of them go.
            for &cell in points.iter().take(points.len().div_ceil(2)) {
                let edit = self.edit_at(&draft, cell);
                self.apply(&mut draft, edit);
            }
        }
    }

    fn edit_at(&self, draft: &Draft, cell: Cell) -> Edit {
        match (self.method, draft.picture[cell.at()]) {
            (RepairMethod::Picture, BACKGROUND) => (cell, draft.likeliest_ink(cell)),
            (RepairMethod::Picture, _) => (cell, BACKGROUND),
            (RepairMethod::Givens, color) => (cell, color),
        }
    }

    /// Builds a repair greedily, then again and again redoes a few edits of the best one.
    fn improve(&mut self, fewest: &mut Vec<Edit>, budget: &mut Budget) -> Result<(), Stop> {
        self.begin_stage();
        let (drafts, mut kept) = (self.drafts_left, Vec::new());
        let candidates = MOST_CANDIDATES.min(drafts / fewest.len());
        while candidates > 2 && self.drafts_left > 0 && fewest.len() > 1 {
            budget.set_progress(drafts - self.drafts_left, drafts);
            let mut edits = self.finish_greedily(kept, candidates, budget)?;
            self.offer(&edits);
            self.prune(&mut edits, RepairGoal::Line, budget)?;
            if edits.len() <= fewest.len() {
                *fewest = edits;
            }
            kept = fewest.clone();
            self.random.shuffle(&mut kept);
            kept.truncate(kept.len().saturating_sub(1 + self.random.below(3)));
        }
        Ok(())
    }

    /// Adds, each time, the one of some random edits that lets line logic get furthest.
    fn finish_greedily(
        &mut self,
        mut edits: Vec<Edit>,
        candidates: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Edit>, Stop> {
        while self.drafts_left > 0 {
            let draft = self.draft(&edits);
            let mut open: Vec<Cell> =
                draft.after_line_logic(budget, |known, _| Ok(known.open_cells().collect()))?;
            self.random.shuffle(&mut open);
            let mut scored = Vec::new();
            for &cell in open.iter().take(candidates) {
                edits.push(self.edit_at(&draft, cell));
                let surplus = self.draft(&edits).surplus(budget)?;
                scored.extend(edits.pop().map(|edit| (surplus, edit)));
            }
            let Some((_, edit)) = scored.into_iter().min() else { break };
            edits.push(edit);
        }
        self.finish_roughly(&edits, budget)
    }

    fn prune(
        &mut self,
        edits: &mut Vec<Edit>,
        goal: RepairGoal,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        shrink(edits, |rest| self.try_edits(rest, goal, budget))
    }

    /// A cell that line logic decides anyway may still be the one to change.
    fn try_single_edits(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        let (start, is_giving) = (self.start, self.method == RepairMethod::Givens);
        let mut is_given = start.picture.map(|_| false);
        start.givens.iter().for_each(|cell| is_given[cell.at()] = true);
        self.begin_stage();
        for (at, present) in start.picture.entries().filter(|&(at, _)| !is_given[at]) {
            for color in (0..start.colors as u8).filter(|&color| (color == present) == is_giving) {
                if self.try_edits(&[(Cell::new(at), color)], self.goal, budget)? != Some(false) {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// Whether `edits` are proved to meet `goal`, or `None` if the stage has no drafts left.
    fn try_edits(
        &mut self,
        edits: &[Edit],
        goal: RepairGoal,
        budget: &mut Budget,
    ) -> Result<Option<bool>, Stop> {
        if self.drafts_left == 0 {
            return Ok(None);
        }
        let draft = self.draft(edits);
        let is_good = draft.after_line_logic(budget, |known, budget| {
            if goal == RepairGoal::Line {
                return Ok(known.is_decided());
            }
            self.drafts_left = self.drafts_left.saturating_sub(known.surplus() / 16);
            if known.surplus() > MOST_SURPLUS {
                probe_all(known, &draft.picture, budget)?;
            }
            Ok(known.surplus() <= MOST_SURPLUS && draft.is_only_solution(known, budget)?)
        })?;
        if is_good {
            self.offer(edits);
        }
        Ok(Some(is_good))
    }
}

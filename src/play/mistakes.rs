//! The solution closest to the board. The marks that differ from it are the mistakes.

use std::borrow::Cow;

use super::Board;
use crate::error::{Error, ErrorKind, Result};
use crate::puzzle::{BACKGROUND, Mark, Picture};
use crate::solve::{
    Budget, Cell, Findings, Knowledge, NO_PICTURE, Options, Stop, Strategy, given_knowledge,
    line_logic, search,
};

/// Finds a solution when none keeps all of the marks.
type Fallback = fn(&mut Knowledge, &[(Cell, u8)], &mut Budget) -> Result<Option<Picture>, Stop>;

/// Why there is no solution to judge the board by.
pub(super) enum Unjudged {
    Stopped(Stop),
    NoSolution(String),
}

impl From<Stop> for Unjudged {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

impl From<Unjudged> for Error {
    fn from(why: Unjudged) -> Self {
        match why {
            Unjudged::Stopped(stop) => stop.before("the board was settled"),
            Unjudged::NoSolution(reason) => {
                Self::new(ErrorKind::Impossible, format!("the puzzle has no solution: {reason}"))
            }
        }
    }
}

impl Board {
    /// The marks to take back, row by row: none if some solution agrees with the board.
    ///
    /// Without them the board can be finished, and with any one of them left it cannot.
    /// It fails with [`ErrorKind::Impossible`] if the puzzle has no solution, and with
    /// [`ErrorKind::Stopped`] if a limit came first.
    ///
    /// ```
    /// use nonorow::{Board, Options, Puzzle};
    ///
    /// let mut board = Board::new(Puzzle::plain(&[[1], [1]], &[[1], [1]])?);
    /// board.mark_spot(0, 1)?;
    /// assert!(board.mistakes(&Options::default())?.is_empty()); // either diagonal will do
    /// board.mark_spot(0, 0)?;
    /// assert_eq!(board.mistakes(&Options::default())?.len(), 1);
    /// # Ok::<(), nonorow::Error>(())
    /// ```
    pub fn mistakes(&self, options: &Options) -> Result<Vec<Mark>> {
        let solution = self.closest_solution(&mut Budget::new(options))?;
        Ok(self.marks_against(&solution).collect())
    }

    /// Replaces the marks with a solution: one that agrees with them, if there is one.
    ///
    /// Returns false if the puzzle has no solution, and fails with [`ErrorKind::Stopped`] if a
    /// limit came first. Either way nothing changes.
    pub fn solve(&mut self, options: &Options) -> Result<bool> {
        let budget = &mut Budget::new(options);
        match self.judge(budget, |root, _, budget| root.any_solution(budget)).map(Cow::into_owned) {
            Ok(solution) => {
                self.show(&solution);
                Ok(true)
            }
            Err(Unjudged::NoSolution(_)) => Ok(false),
            Err(stopped) => Err(stopped.into()),
        }
    }

    pub(super) fn marks_against(&self, solution: &Picture) -> impl Iterator<Item = Mark> {
        self.marks().entries().filter_map(move |(at, mark)| {
            mark.filter(|&color| color != solution[at]).map(|color| Mark::new(at, color))
        })
    }

    pub(super) fn closest_solution(
        &self,
        budget: &mut Budget,
    ) -> Result<Cow<'_, Picture>, Unjudged> {
        self.judge(budget, keeping_most)
    }

    pub(super) fn no_solution(&self, reason: String) -> Unjudged {
        Unjudged::NoSolution(self.puzzle().qualify_reason(reason))
    }

    /// What line logic shows without the player's marks.
    pub(super) fn line_knowledge(&self, budget: &mut Budget) -> Result<Knowledge<'_>, Unjudged> {
        let mut root = given_knowledge(self.puzzle()).map_err(|fault| self.no_solution(fault))?;
        match line_logic(&mut root, budget)? {
            Some(reason) => Err(self.no_solution(reason)),
            None => Ok(root),
        }
    }

    /// A solution that keeps every mark that line logic leaves open, or else what `otherwise` makes
    /// of those marks.
    fn judge(
        &self,
        budget: &mut Budget,
        otherwise: Fallback,
    ) -> Result<Cow<'_, Picture>, Unjudged> {
        if self.is_won() {
            return Ok(Cow::Owned(self.marks().map(|mark| mark.unwrap_or(BACKGROUND))));
        }
        let agrees = |picture: &&Picture| self.marks_against(picture).next().is_none();
        if let Some(solution) = self.witness.get().filter(agrees) {
            return Ok(Cow::Borrowed(solution));
        }
        // The stored picture saves a search only if the clues vouch for it.
        let goal = self.puzzle().goal().filter(agrees);
        if let Some(solution) = goal.filter(|goal| self.puzzle().is_solution(goal)) {
            self.witness.get_or_init(|| solution.clone());
            return Ok(Cow::Borrowed(solution));
        }

        let mut root = self.line_knowledge(budget)?;
        let marks = root.open_cells().filter_map(|cell| Some((cell, self.marks()[cell.at()]?)));
        let doubtful: Vec<_> = marks.filter(|&(cell, color)| root.can(cell, color)).collect();
        let mut marked = root.clone();
        let mut solution = None;
        if marked.try_marks(&doubtful, budget)? {
            solution = marked.any_solution(budget)?;
        }
        if solution.is_none() && !doubtful.is_empty() {
            solution = otherwise(&mut root, &doubtful, budget)?;
        }
        let none = || self.no_solution(NO_PICTURE.into());
        let solution = solution.ok_or_else(none)?;
        self.witness.get_or_init(|| solution.clone());
        Ok(Cow::Owned(solution))
    }
}

/// A solution that keeps many of `marks`, such that none keeps all of those and one more.
fn keeping_most(
    root: &mut Knowledge,
    marks: &[(Cell, u8)],
    budget: &mut Budget,
) -> Result<Option<Picture>, Stop> {
    let misses = |solution: &Picture| {
        marks.iter().filter(|&&(cell, color)| solution[cell.at()] != color).count()
    };
    let mut findings = Findings::default();
    search(root, &mut findings, 2, Strategy::Auto, budget)?;
    let Some(mut best) = findings.solutions.into_iter().min_by_key(misses) else { return Ok(None) };
    let mut improved = !findings.complete;
    while std::mem::take(&mut improved) {
        for &(cell, color) in marks {
            if best[cell.at()] == color {
                continue;
            }
            // Insisting on one mark may cost a few kept ones, but win back a whole region.
            let mut trial = root.clone();
            if !trial.try_marks(&[(cell, color)], budget)? {
                continue;
            }
            let kept = marks.iter().copied().filter(|&(cell, color)| best[cell.at()] == color);
            trial.keep_marks(&kept.collect::<Vec<_>>(), budget)?;
            budget.spend(marks.len())?;
            let lost = marks.iter().filter(|&&(cell, color)| !trial.can(cell, color)).count();
            if lost < misses(&best)
                && let Some(other) = trial.any_solution(budget)?
                && misses(&other) < misses(&best)
            {
                (best, improved) = (other, true);
            }
        }
    }
    Ok(Some(best))
}

//! Makes a puzzle unique or line-solvable, with as few changes as can be found.

use super::draft::Draft;
use super::mend::{Edit, Mender};
use crate::puzzle::{Grid, LineId, Picture, Puzzle};
use crate::solve::{Budget, Cell, NO_PICTURE, Options, Random, Stop, given_knowledge, line_logic};
use crate::{Error, ErrorKind, Result};

/// What a repaired puzzle must be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum RepairGoal {
    /// It has one solution.
    #[default]
    Unique,
    /// Line logic alone solves it.
    Line,
}

named!(RepairGoal, "goal of a repair": Unique = "unique", Line = "line");

/// What a repair may do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum RepairMethod {
    /// Change cells of the picture, and so the clues.
    #[default]
    Picture,
    /// Add given cells, and leave the picture alone.
    Givens,
}

named!(RepairMethod, "method of repair": Picture = "picture", Givens = "givens");

/// One cell that a repair changed, or made a given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// Counting from 0.
    pub row: usize,
    /// Counting from 0.
    pub column: usize,
    /// Its colour in the picture that the repair started from.
    pub before: u8,
    /// Its colour now. For a new given cell, the same as before.
    pub after: u8,
}

/// The result of [`Puzzle::repair`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repair {
    /// A puzzle that is proved to meet the goal.
    pub puzzle: Puzzle,
    /// The cells changed or made givens, row by row.
    pub changes: Vec<Change>,
    /// The lines with a new clue: those of changed cells, and any that the picture did not meet.
    pub changed_clues: Vec<LineId>,
    /// The limit that ended the search for fewer changes.
    pub stopped_by: Option<Stop>,
}

impl Puzzle {
    /// Makes the puzzle meet `goal`, starting from its stored picture, or else from a solution.
    /// A puzzle that already does comes back unchanged. Given cells are kept, and a saved game is
    /// dropped if any clue changes.
    ///
    /// It fails with [`ErrorKind::Impossible`] if there is no picture to start from, and with
    /// [`ErrorKind::Stopped`] if a limit came before any repair was found.
    ///
    /// ```
    /// use nonorow::{Options, Puzzle, RepairGoal, RepairMethod, Verdict};
    ///
    /// let (diagonals, options) = (Puzzle::plain(&[[1], [1]], &[[1], [1]])?, Options::default());
    /// let repair = diagonals.repair(RepairGoal::Unique, RepairMethod::Picture, &options)?;
    /// assert_eq!(repair.changes.len(), 1);
    /// assert_eq!(repair.puzzle.solve(&options).verdict, Verdict::Unique);
    /// # Ok::<(), nonorow::Error>(())
    /// ```
    pub fn repair(
        &self,
        goal: RepairGoal,
        method: RepairMethod,
        options: &Options,
    ) -> Result<Repair> {
        let budget = &mut Budget::new(options);
        let stopped = |stop: Stop| stop.before("a repair was found");
        let picture = self.starting_picture(budget).map_err(stopped)?.map_err(|cause| {
            Error::new(ErrorKind::Impossible, format!("there is no picture to repair: {cause}"))
        })?;
        let entries = self.givens().into_iter().flat_map(Grid::entries);
        let givens = entries.filter_map(|(at, given)| given.map(|_| Cell::new(at))).collect();
        let start = Draft { picture, colors: self.palette().len(), givens };

        let mut mender = Mender::new(&start, goal, method, Random::new(options.seed));
        let stopped_by = mender.run(budget).err();
        match (mender.best, stopped_by) {
            (Some(edits), _) => self.repaired(&start.picture, edits, method, stopped_by),
            (None, stop) => {
                Err(stopped(stop.expect("a search that is not stopped finds a repair")))
            }
        }
    }

    /// The inner error says why there is none.
    fn starting_picture(&self, budget: &mut Budget) -> Result<Result<Picture, String>, Stop> {
        if let Some(goal) = self.goal() {
            return Ok(self.given_fault(goal).map_or_else(|| Ok(goal.clone()), Err));
        }
        let reason = match given_knowledge(self) {
            Err(fault) => fault,
            Ok(mut known) => match line_logic(&mut known, budget)? {
                Some(conflict) => conflict,
                None => match known.any_solution(budget)? {
                    Some(solution) => return Ok(Ok(solution)),
                    None => NO_PICTURE.into(),
                },
            },
        };
        Ok(Err(format!("none is stored, and {reason}")))
    }

    fn repaired(
        &self,
        start: &Picture,
        mut edits: Vec<Edit>,
        method: RepairMethod,
        stopped_by: Option<Stop>,
    ) -> Result<Repair> {
        edits.sort_unstable();
        let mut picture = start.clone();
        let mut givens = self.givens().cloned().unwrap_or_else(|| start.map(|_| None));
        let mut changes = Vec::new();
        for (cell, after) in edits {
            let at @ (row, column) = cell.at();
            changes.push(Change { row, column, before: start[at], after });
            match method {
                RepairMethod::Picture => picture[at] = after,
                RepairMethod::Givens => givens[at] = Some(after),
            }
        }
        let clues = self.clues();
        let misfits = (0..clues.line_count()).filter(|&line| !clues.line_fits(line, &picture));
        let changed_clues: Vec<LineId> = misfits.map(|line| clues.id(line)).collect();
        let puzzle = match (changed_clues.is_empty(), changes.is_empty()) {
            (true, true) => self.clone(),
            (true, false) => self.clone().with_goal(picture)?.with_givens(givens)?,
            (false, _) => Self::from_picture(picture, self.palette().clone())?
                .with_givens(givens)?
                .with_metadata(self.metadata().clone()),
        };
        Ok(Repair { puzzle, changes, changed_clues, stopped_by })
    }
}

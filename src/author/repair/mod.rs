//! Makes a puzzle unique or line-solvable, with changes as few and as gentle as can be found.

mod canvas;
pub(super) mod harm;
mod mend;
mod nudge;
mod suggest;

pub(crate) use nudge::nudged;
pub use suggest::{Suggestion, Suggestions};

use self::canvas::Canvas;
use self::mend::{Mender, TRIALS_FOR_AN_IMAGE, TRIALS_PER_STAGE};
use crate::error::{Error, ErrorKind, Result};
use crate::puzzle::{Grid, LineId, Picture, Puzzle, cell_name};
use crate::solve::{Budget, Cell, NO_PICTURE, Options, Random, Stop, given_knowledge, line_logic};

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

/// What a repair must reach, how, and which cells it must leave alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RepairRules {
    goal: RepairGoal,
    method: RepairMethod,
    locked: Vec<(usize, usize)>,
}

impl RepairRules {
    /// No cell is locked but the given ones, which always are.
    pub fn new(goal: RepairGoal, method: RepairMethod) -> Self {
        Self { goal, method, locked: Vec::new() }
    }

    /// Adds cells, by row and column, that are neither changed nor made givens.
    pub fn with_locked(mut self, cells: impl IntoIterator<Item = (usize, usize)>) -> Self {
        self.locked.extend(cells);
        self
    }
}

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

impl Change {
    /// A change for [`Puzzle::apply_change`].
    pub fn new(row: usize, column: usize, before: u8, after: u8) -> Self {
        Self { row, column, before, after }
    }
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
    /// The limit that ended the search for fewer and gentler changes.
    pub stopped_by: Option<Stop>,
}

impl Puzzle {
    /// Makes the puzzle meet `goal`, starting from its stored picture, or else from a solution.
    /// A puzzle that already does comes back unchanged. Changes follow outlines, and break a line
    /// or leave a lone cell only as a last resort. Given cells are kept. If any clue changes, a
    /// saved game is dropped, and so is whatever else the file held about the old picture.
    ///
    /// It fails with [`ErrorKind::Impossible`] if there is no picture to start from, with
    /// [`ErrorKind::Unsupported`] if a number is hidden or a clue missing, and with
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
        self.repair_with(&RepairRules::new(goal, method), options)
    }

    /// [`repair`](Self::repair) with locked cells. It also fails with [`ErrorKind::Impossible`] if
    /// it finds no repair that spares them.
    pub fn repair_with(&self, rules: &RepairRules, options: &Options) -> Result<Repair> {
        self.repair_within(rules, None, &mut Budget::new(options))
    }

    /// Makes one change to the picture that a repair would start from, and so to the clues. A
    /// change that keeps its colour makes the cell a given.
    pub fn apply_change(&self, change: Change, options: &Options) -> Result<Self> {
        let Change { row, column, before, after } = change;
        self.check_cell("the change", (row, column))?;
        self.palette().check_index(after)?;
        let start = self.canvas(&RepairRules::default(), &mut Budget::new(options))?;
        let cause = match start.picture[(row, column)] {
            color if color != before => format!("has colour {color}, not {before}"),
            _ if start.fixed[(row, column)] && before != after => "is given".into(),
            _ => return Ok(self.changed(start.picture, vec![change], None)?.puzzle),
        };
        Err(Error::invalid(format!("the cell at {} {cause}", cell_name((row, column)))))
    }

    /// A cell of low `sureness`, from 0 to 255, is changed before one of high.
    pub(crate) fn repair_within(
        &self,
        rules: &RepairRules,
        sureness: Option<&Grid<u8>>,
        budget: &mut Budget,
    ) -> Result<Repair> {
        let mut start = self.canvas(rules, budget)?;
        start.set_prices(sureness, budget).map_err(|stop| stop.before("a repair was found"))?;
        let trials = sureness.map_or(TRIALS_PER_STAGE, |_| TRIALS_FOR_AN_IMAGE);
        let mut mender =
            Mender::new(&start, rules.goal, trials, Random::new(budget.options().seed));
        let stopped_by = mender.run(budget).err();
        let Some((_, mut edits)) = mender.best else {
            let cause = "found no repair that leaves the locked cells alone: lock fewer";
            let impossible = Error::new(ErrorKind::Impossible, cause);
            return Err(stopped_by.map_or(impossible, |stop| stop.before("a repair was found")));
        };
        edits.sort();
        let changes = edits.into_iter().map(|edit| start.change(edit)).collect();
        self.changed(start.picture, changes, stopped_by)
    }

    fn check_cell(&self, what: &str, (row, column): (usize, usize)) -> Result<()> {
        let (width, height) = (self.width(), self.height());
        if row >= height || column >= width {
            let cell = cell_name((row, column));
            let cause = format!("{what} at {cell} is outside the {width}x{height} grid");
            return Err(Error::invalid(cause));
        }
        Ok(())
    }

    fn canvas(&self, rules: &RepairRules, budget: &mut Budget) -> Result<Canvas> {
        if let Some(line) = self.unknown_lines().next() {
            let cause =
                format!("a repair needs whole clues, and that of {line} is not: fill it in");
            return Err(Error::new(ErrorKind::Unsupported, cause));
        }
        let mut fixed = Grid::filled(self.width(), self.height(), false);
        for &at in &rules.locked {
            self.check_cell("the locked cell", at)?;
            fixed[at] = true;
        }
        let found = self.starting_picture(budget);
        let picture =
            found.map_err(|stop| stop.before("a repair was found"))?.map_err(|cause| {
                Error::new(ErrorKind::Impossible, format!("there is no picture to repair: {cause}"))
            })?;
        let entries = self.givens().into_iter().flat_map(Grid::entries);
        let givens: Vec<_> =
            entries.filter_map(|(at, given)| given.map(|_| Cell::new(at))).collect();
        givens.iter().for_each(|cell| fixed[cell.at()] = true);
        let (colors, method) = (self.palette().len(), rules.method);
        let prices = picture.map(|_| 0).into();
        Ok(Canvas { picture, colors, givens, fixed, method, prices })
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

    fn changed(
        &self,
        mut picture: Picture,
        changes: Vec<Change>,
        stopped_by: Option<Stop>,
    ) -> Result<Repair> {
        let mut givens = self.givens().cloned().unwrap_or_else(|| picture.map(|_| None));
        for &Change { row, column, before, after } in &changes {
            picture[(row, column)] = after;
            if before == after {
                givens[(row, column)] = Some(after);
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

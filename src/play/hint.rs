//! The easiest next step.

use super::mistakes::Unjudged;
use super::{Board, LineStatus, Mark, wording};
use crate::Result;
use crate::puzzle::LineId;
use crate::solve::{Budget, Options, Stop};

/// What a hint has to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HintKind {
    /// Its cells follow from the clues and the marks.
    Deduction,
    /// No solution agrees with the board. Its cells are the marks to take back.
    Mistake,
    /// No undecided cell is forced. Its cell is one choice that leads to a solution.
    Ambiguous,
    /// The board is won.
    Done,
    /// A limit came before the answer.
    Unknown,
}

named!(HintKind, "kind of hint":
    Deduction = "deduction", Mistake = "mistake", Ambiguous = "ambiguous",
    Done = "done", Unknown = "unknown");

/// How a deduction is reached, the easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Technique {
    /// From one clue alone: its runs cover the cells when packed to either end.
    Overlap,
    /// From one clue and what is known of its line.
    Line,
    /// Any other value makes some line impossible, by line logic.
    Probe,
    /// A revealed cell: a search shows that it has this value in every solution.
    Search,
}

named!(Technique, "technique":
    Overlap = "overlap", Line = "line", Probe = "probe", Search = "search");

/// One step for a player, as data and in words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// What it has to say.
    pub kind: HintKind,
    /// For a deduction, how it is reached.
    pub technique: Option<Technique>,
    /// The values to mark or, for a mistake, the marks to take back.
    pub cells: Vec<Mark>,
    /// The line to look at. For a probe or a mistake, one that cannot meet its clue.
    pub line: Option<LineId>,
    /// The numbers of that line's clue that matter, as indexes into it.
    pub numbers: Vec<usize>,
    /// A sentence for the player. It counts from 1.
    pub reason: String,
    /// Under [`HintKind::Unknown`], the limit that was reached.
    pub stopped_by: Option<Stop>,
}

impl Hint {
    pub(super) fn new(kind: HintKind, cells: Vec<Mark>, reason: String) -> Self {
        let (technique, line, stopped_by) = (None, None, None);
        Self { kind, technique, cells, line, numbers: Vec::new(), reason, stopped_by }
    }

    pub(super) fn deduction(technique: Technique, cells: Vec<Mark>, reason: String) -> Self {
        Self { technique: Some(technique), ..Self::new(HintKind::Deduction, cells, reason) }
    }

    pub(super) fn about(self, line: LineId, numbers: impl IntoIterator<Item = usize>) -> Self {
        Self { line: Some(line), numbers: numbers.into_iter().collect(), ..self }
    }
}

impl Board {
    /// The easiest next step: mistakes first, then each [`Technique`] in turn.
    ///
    /// It fails only with [`ErrorKind::Impossible`](crate::ErrorKind::Impossible), if the puzzle
    /// has no solution. When a limit comes first, the kind is [`HintKind::Unknown`].
    ///
    /// ```
    /// use nonorow::{Board, HintKind, Options, Puzzle};
    ///
    /// let mut board = Board::new(Puzzle::plain(&[[2], [1]], &[[1], [2]])?);
    /// loop {
    ///     let hint = board.hint(&Options::default())?;
    ///     if hint.kind != HintKind::Deduction {
    ///         break;
    ///     }
    ///     println!("{}", hint.reason);
    ///     for cell in hint.cells {
    ///         board.set(cell.row, cell.column, Some(cell.color))?;
    ///     }
    /// }
    /// assert!(board.is_won());
    /// # Ok::<(), nonorow::Error>(())
    /// ```
    pub fn hint(&self, options: &Options) -> Result<Hint> {
        match self.easiest_step(&mut Budget::new(options)) {
            Err(Unjudged::Stopped(stop)) => {
                let reason = format!("Not settled: {}.", stop.before("a hint was found"));
                Ok(Hint { stopped_by: Some(stop), ..Hint::new(HintKind::Unknown, vec![], reason) })
            }
            ended => Ok(ended?),
        }
    }

    fn easiest_step(&self, budget: &mut Budget) -> Result<Hint, Unjudged> {
        if self.is_won() {
            let reason = "The picture meets every clue: the puzzle is solved.".into();
            return Ok(Hint::new(HintKind::Done, Vec::new(), reason));
        }
        let solution = self.closest_solution(budget)?;
        let mistakes: Vec<Mark> = self.marks_against(&solution).collect();
        if !mistakes.is_empty() {
            return Ok(self.mistake_hint(mistakes, budget)?);
        }
        for find in [Self::overlap_hint, Self::line_hint, Self::narrowing_hint] {
            if let Some(hint) = find(self, budget)? {
                return Ok(hint);
            }
        }
        Ok(self.deep_hint(&solution, budget)?)
    }

    fn mistake_hint(&self, cells: Vec<Mark>, budget: &mut Budget) -> Result<Hint, Stop> {
        let places = wording::list(cells.iter().map(|m| wording::cell((m.row, m.column))), "; ");
        let advice = format!("take back the {} at {places}", wording::plural("mark", cells.len()));
        let clues = self.puzzle().clues();
        for line in 0..clues.line_count() {
            budget.spend(clues.length(line))?;
            let id = clues.id(line);
            if self.line_status(id) == Ok(LineStatus::Impossible) {
                let reason = format!("The marks in {id} cannot meet its clue: {advice}.");
                let numbers = 0..clues.clue(line).len();
                return Ok(Hint::new(HintKind::Mistake, cells, reason).about(id, numbers));
            }
        }
        let reason = format!("No solution agrees with the board: {advice}.");
        Ok(Hint::new(HintKind::Mistake, cells, reason))
    }
}

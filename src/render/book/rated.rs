//! One puzzle of a book, solved and rated.

use super::BookOptions;
use crate::error::{Error, ErrorKind, Result};
use crate::explain::rate;
use crate::format::support::quote::quoted;
use crate::puzzle::{Picture, Puzzle};
use crate::render::caption::tidy;
use crate::render::drawing::Drawing;
use crate::solve::{Budget, Stop, Verdict};

#[derive(Clone, Debug)]
pub(super) struct RatedPuzzle<'a> {
    /// From 1.
    pub number: usize,
    pub puzzle: &'a Puzzle,
    solution: Picture,
    /// `None` if there are several solutions.
    pub level: Option<u8>,
}

impl<'a> RatedPuzzle<'a> {
    pub fn new(number: usize, puzzle: &'a Puzzle, budget: &mut Budget) -> Result<Self> {
        let name = name(number, puzzle);
        let outcome = puzzle.solve_within(budget);
        let (solution, level) = match (outcome.verdict, outcome.solutions.into_iter().next()) {
            (Verdict::Unique, Some(solution)) => {
                let rating = rate(puzzle.clues(), puzzle.givens(), &solution, budget);
                let rating = rating.map_err(|stop| stop.before(&format!("{name} was rated")))?;
                (solution, Some(rating.level()))
            }
            (Verdict::Multiple, Some(solution)) => {
                let intended = puzzle.goal().filter(|goal| puzzle.is_solution(goal));
                (intended.cloned().unwrap_or(solution), None)
            }
            (Verdict::None, _) => {
                let cause =
                    format!("{name} has no solution: {}", outcome.reason.unwrap_or_default());
                return Err(Error::new(ErrorKind::Impossible, cause));
            }
            _ => {
                let stop = outcome.stopped_by.unwrap_or(Stop::Cancelled);
                return Err(stop.before(&format!("{name} was solved")));
            }
        };
        Ok(Self { number, puzzle, solution, level })
    }

    /// What messages call it.
    pub fn name(&self) -> String {
        name(self.number, self.puzzle)
    }

    /// Its title or its author, or nothing.
    pub fn text(&self, key: &str) -> String {
        tidy(self.puzzle.metadata().get(key).unwrap_or_default())
    }

    pub fn blank(&self, layout: &BookOptions) -> Drawing<'a> {
        let mut drawing = Drawing::new(self.puzzle);
        drawing.has_symbols = !layout.omits_symbols;
        drawing
    }

    pub fn answer(&self) -> Drawing<'a> {
        let mut drawing = Drawing::new(self.puzzle).without_clues();
        drawing.marks = self.solution.map(Some);
        drawing
    }
}

fn name(number: usize, puzzle: &Puzzle) -> String {
    match puzzle.metadata().get("title") {
        Some(title) => format!("puzzle {number} ({})", quoted(title)),
        None => format!("puzzle {number}"),
    }
}

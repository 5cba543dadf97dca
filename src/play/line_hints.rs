//! Hints that look at one line. Some solution must agree with the board.

use std::cmp::Reverse;

use super::{Board, Hint, Mark, Technique, wording};
use crate::line::{ColorSet, Placements, overlaps};
use crate::puzzle::{Axis, BACKGROUND, LineId, Run};
use crate::solve::{Budget, Stop};

/// Why cells follow from their line, the easiest to see first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Argument {
    /// The clue alone: runs cover them when packed to either end.
    Overlap,
    /// The clue is already met.
    Satisfied,
    /// One run covers them wherever it goes.
    Covered,
    /// No run reaches them.
    OutOfReach,
    /// Every placement fills them, though not always with the same run.
    Filled,
}

/// Undecided cells that follow from one line by one argument.
struct Step {
    argument: Argument,
    line: LineId,
    numbers: Vec<usize>,
    /// Positions along the line, with their colours.
    cells: Vec<(usize, u8)>,
}

impl Board {
    pub(super) fn overlap_hint(&self, budget: &mut Budget) -> Result<Option<Hint>, Stop> {
        self.best_of_lines(budget, |line, clue, length| {
            let (mut numbers, mut cells) = (Vec::new(), Vec::new());
            for overlap in overlaps(clue, length as u64)? {
                let (before, color) = (cells.len(), clue[overlap.run].color);
                let positions = overlap.cells.start as usize..overlap.cells.end as usize;
                let undecided = positions.filter(|&at| self.marks()[line.cell(at)].is_none());
                cells.extend(undecided.map(|position| (position, color)));
                numbers.extend((cells.len() > before).then_some(overlap.run));
            }
            Some(Step { argument: Argument::Overlap, line, numbers, cells })
        })
    }

    pub(super) fn line_hint(&self, budget: &mut Budget) -> Result<Option<Hint>, Stop> {
        self.best_of_lines(budget, |line, clue, _| {
            self.marks().line(line).position(|mark| mark.is_none())?;
            let placements = self.placements(line, clue)?;
            let pairs = self.marks().line(line).zip(placements.cells()).enumerate();
            let decided = pairs.filter(|(_, (mark, _))| mark.is_none());
            let decided = decided.filter_map(|(at, (_, colors))| Some((at, colors.decided()?)));
            let (blank, filled): (Vec<_>, _) = decided.partition(|&(_, color)| color == BACKGROUND);
            let step = |argument, cells| Step {
                argument,
                line,
                numbers: (0..clue.len()).collect(),
                cells,
            };
            if self.shows(line, clue) {
                return Some(step(Argument::Satisfied, blank));
            }
            Some(match best_cover(clue, &placements, &filled) {
                Some((run, cells)) => Step { numbers: vec![run], ..step(Argument::Covered, cells) },
                None if blank.is_empty() => step(Argument::Filled, filled),
                None => step(Argument::OutOfReach, blank),
            })
        })
    }

    /// A mark cannot say "red or blue", so carry such knowledge from line to line until it
    /// decides a cell. No single line may decide one.
    pub(super) fn narrowing_hint(&self, budget: &mut Budget) -> Result<Option<Hint>, Stop> {
        if self.puzzle().is_plain() {
            return Ok(None);
        }
        let (clues, palette) = (self.puzzle().clues(), self.puzzle().palette());
        let any = ColorSet(u64::MAX >> (64 - palette.len()));
        let mut known = self.marks().map(|mark| mark.map_or(any, ColorSet::only));
        let mut narrowed = true;
        while std::mem::take(&mut narrowed) {
            for number in 0..clues.line_count() {
                budget.spend(clues.length(number) * clues.colors)?;
                let (line, clue) = (clues.id(number), clues.clue(number));
                let placements = Placements::new(clue, known.line(line));
                for (position, left) in placements.iter().flat_map(Placements::cells).enumerate() {
                    let at = line.cell(position);
                    let before = std::mem::replace(&mut known[at], left);
                    narrowed |= before != left;
                    let Some(color) = left.decided().filter(|_| before != left) else { continue };
                    let reason = format!(
                        "The crossing lines limit which colours the cells of {line} can take, \
                         and {} can only be {}. The clue of {line} then leaves one choice: {}.",
                        wording::cell(at),
                        wording::choices(palette, before),
                        wording::instruction(palette, line, &[(position, color)]),
                    );
                    let hint = Hint::deduction(Technique::Line, vec![Mark::new(at, color)], reason);
                    return Ok(Some(hint.about(line, 0..clue.len())));
                }
            }
        }
        Ok(None)
    }

    /// The easiest argument and, among lines that share it, the one that decides the most.
    fn best_of_lines(
        &self,
        budget: &mut Budget,
        step_of: impl Fn(LineId, &[Run], usize) -> Option<Step>,
    ) -> Result<Option<Hint>, Stop> {
        let clues = self.puzzle().clues();
        let mut best = None;
        for line in 0..clues.line_count() {
            budget.spend(clues.length(line) * clues.colors)?;
            let step = step_of(clues.id(line), clues.clue(line), clues.length(line));
            let steps = best.into_iter().chain(step.filter(|step| !step.cells.is_empty()));
            best = steps.min_by_key(|step: &Step| (step.argument, Reverse(step.cells.len())));
        }
        Ok(best.map(|step| self.explain(step)))
    }

    fn explain(&self, Step { argument, line, numbers, cells }: Step) -> Hint {
        let palette = self.puzzle().palette();
        let clue = self.puzzle().clue(line).unwrap_or_default();
        let runs = wording::runs(palette, clue, &numbers);
        let why = match argument {
            Argument::Overlap => {
                let ends = if line.axis == Axis::Row { "left or right" } else { "up or down" };
                let cover = if numbers.len() == 1 { "covers" } else { "cover" };
                format!("In {line}, {runs} {cover} these cells whether the runs are packed {ends}")
            }
            Argument::Satisfied if clue.is_empty() => format!("The clue of {line} has no runs"),
            Argument::Satisfied => format!("The clue of {line} is already met"),
            Argument::Covered => {
                format!("Given the marks in {line}, {runs} covers these cells wherever it goes")
            }
            Argument::OutOfReach => {
                format!("Given the marks in {line}, no run can cover these cells")
            }
            Argument::Filled => {
                format!("Given the marks in {line}, one run or another always covers these cells")
            }
        };
        let why = if cells.len() == 1 { why.replace("these cells", "this cell") } else { why };
        let reason = format!("{why}: {}.", wording::instruction(palette, line, &cells));
        let marks = cells.iter().map(|&(position, color)| Mark::new(line.cell(position), color));
        let technique =
            if argument == Argument::Overlap { Technique::Overlap } else { Technique::Line };
        Hint::deduction(technique, marks.collect(), reason).about(line, numbers)
    }
}

/// The run that covers the most of `filled` wherever it goes, with those cells.
fn best_cover(
    clue: &[Run],
    placements: &Placements,
    filled: &[(usize, u8)],
) -> Option<(usize, Vec<(usize, u8)>)> {
    filled.first()?;
    let covers = clue.iter().enumerate().filter_map(|(number, run)| {
        let (earliest, latest) =
            (placements.starts(number).next()?, placements.starts(number).last()?);
        let from = filled.partition_point(|&(position, _)| position < latest);
        let to = filled.partition_point(|&(position, _)| position < earliest + run.length as usize);
        (from < to).then(|| (number, &filled[from..to]))
    });
    covers.min_by_key(|(_, cells)| Reverse(cells.len())).map(|(run, cells)| (run, cells.to_vec()))
}

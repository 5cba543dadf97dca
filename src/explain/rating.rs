//! A model of a person's work on a unique puzzle, in whole numbers.
//!
//! It solves in rounds. In a round every line acts on what was known when the round began, so
//! nothing depends on the order of the lines, or on how the puzzle is turned or mirrored.

use std::num::NonZero;

use super::Rule;
use super::reasoner::any_color;
use super::trail::{Trail, Waves};
use super::view::LineView;
use crate::line::ColorSet;
use crate::puzzle::{Clues, Grid, Marks, Picture};
use crate::solve::{Budget, Cell, Knowledge, Stop};

/// The ratings at which levels 2 to 5 begin.
pub(crate) const LEVEL_STARTS: [u64; 4] = [120, 300, 700, 1600];

/// Points are summed in this many parts, so that quotients keep their fractions.
const PARTS: u64 = 100;
/// The points for each line that a person looks at before finding one that can progress.
const POINTS_PER_LOOK: u64 = 3;
/// The waves within which an assumption fails, and the points for a round of such probes.
const PROBES: [(usize, u64); 3] = [(3, 150), (6, 300), (usize::MAX, 600)];
/// The points for each cell that probing leaves open.
const POINTS_PER_SEARCHED_CELL: u64 = 50;

pub(crate) struct Rating {
    pub points: u64,
    /// The rules that were used, the simplest first, and how often a line used each.
    pub rules: Vec<(Rule, u64)>,
}

impl Rating {
    pub fn level(&self) -> u8 {
        level_of(self.points)
    }
}

pub(crate) fn level_of(points: u64) -> u8 {
    1 + LEVEL_STARTS.partition_point(|&start| start <= points) as u8
}

/// `solution` must be the only one.
pub(crate) fn rate(
    clues: &Clues,
    givens: Option<&Marks>,
    solution: &Picture,
    budget: &mut Budget,
) -> Result<Rating, Stop> {
    let mut rounds = Rounds::new(clues);
    for (at, given) in givens.into_iter().flat_map(Marks::entries) {
        given.inspect(|&color| rounds.learn(at, ColorSet::only(color)));
    }
    rounds.end_round(budget)?;
    while !rounds.trail.known.is_decided() {
        let progressed = rounds.line_round(Rule::Crossing, budget)?
            || rounds.line_round(Rule::Placements, budget)?
            || rounds.probe_round(solution, budget)?;
        if !progressed {
            let open = rounds.trail.known.open_cells().count() as u64;
            rounds.parts += PARTS * POINTS_PER_SEARCHED_CELL * open;
            break;
        }
        rounds.end_round(budget)?;
    }
    let rules = Rule::ALL.iter().map(|&rule| (rule, rounds.uses[rule as usize]));
    let rules = rules.filter(|&(_, uses)| uses > 0).collect();
    Ok(Rating { points: rounds.parts.div_ceil(PARTS), rules })
}

struct Rounds<'c> {
    clues: &'c Clues,
    /// Knows what was known when the round began.
    trail: Trail<'c>,
    /// What will be known when it ends, and the cells in which that is more.
    next: Grid<ColorSet>,
    changed: Vec<Cell>,
    /// For each line, the simplest rule that may still tell something new of it.
    untried: Vec<Option<Rule>>,
    /// For each line, its undecided cells.
    undecided: Vec<usize>,
    parts: u64,
    /// By rule.
    uses: [u64; Rule::ALL.len()],
}

impl<'c> Rounds<'c> {
    fn new(clues: &'c Clues) -> Self {
        Self {
            clues,
            trail: Trail::new(Knowledge::new(clues)),
            next: Grid::filled(clues.width, clues.height, any_color(clues)),
            changed: Vec::new(),
            untried: vec![Some(Rule::FullLine); clues.line_count()],
            undecided: (0..clues.line_count()).map(|line| clues.length(line)).collect(),
            parts: 0,
            uses: [0; Rule::ALL.len()],
        }
    }

    fn learn(&mut self, at: (usize, usize), colors: ColorSet) {
        if self.next[at].0 & !colors.0 != 0 {
            self.next[at].0 &= colors.0;
            self.changed.push(Cell::new(at));
        }
    }

    fn end_round(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        let known = &mut self.trail.known;
        for cell in self.changed.drain(..) {
            budget.spend(self.clues.colors)?;
            let (before, after) = (known.colors(cell), self.next[cell.at()]);
            ColorSet(before.0 & !after.0).iter().for_each(|color| known.remove(cell, color));
            for line in [cell.at().0, self.clues.height + cell.at().1] {
                self.untried[line] = Some(Rule::FullLine);
                self.undecided[line] -= usize::from(before != after && after.decided().is_some());
            }
        }
        Ok(())
    }

    fn open_lines(&self) -> u64 {
        self.undecided.iter().filter(|&&cells| cells > 0).count() as u64
    }

    /// Lets every line use the rules up to `hardest`. False if none could.
    fn line_round(&mut self, hardest: Rule, budget: &mut Budget) -> Result<bool, Stop> {
        let mut progressing = 0;
        for line in 0..self.clues.line_count() {
            if self.undecided[line] > 0 && self.untried[line].is_some_and(|rule| rule <= hardest) {
                progressing += u64::from(self.work_on(line, hardest, budget)?);
            }
        }
        self.parts +=
            (PARTS * POINTS_PER_LOOK * self.open_lines()).checked_div(progressing).unwrap_or(0);
        Ok(progressing > 0)
    }

    fn work_on(&mut self, line: usize, hardest: Rule, budget: &mut Budget) -> Result<bool, Stop> {
        let (id, clue, length) =
            (self.clues.id(line), self.clues.clue(line), self.clues.length(line));
        let cells =
            (0..length).map(|position| self.trail.known.colors(Cell::new(id.cell(position))));
        let mut view = LineView::new(clue, cells).expect("there is a solution");
        let is_solid = clue.first().is_some_and(|run| run.length as usize == length);
        let (numbers, mut progressed) = (if is_solid { 0 } else { view.unfinished_runs() }, false);
        loop {
            budget.spend(LineView::work(clue, length))?;
            let findings = view.simplest(|_| true);
            self.untried[line] = findings.first().map(|finding| finding.rule);
            let Some(rule) = self.untried[line].filter(|&rule| rule <= hardest) else { break };
            for mut finding in findings {
                view.apply(&mut finding);
                finding.changes.iter().for_each(|c| self.learn(id.cell(c.position), c.after));
            }
            self.uses[rule as usize] += 1;
            self.parts += PARTS * rule.points();
            progressed = true;
        }
        self.parts += PARTS * numbers * u64::from(progressed);
        Ok(progressed)
    }

    /// Takes away every colour that fails within the fewest waves of [`PROBES`]. False if none does.
    fn probe_round(&mut self, solution: &Picture, budget: &mut Budget) -> Result<bool, Stop> {
        let mut untried = self.trail.assumptions(Some(solution));
        for (depth, points) in PROBES {
            let mut failing = 0;
            for (cell, color) in std::mem::take(&mut untried) {
                match self.trail.probe((cell, color), depth, budget)?.0 {
                    Waves::Settled => {}
                    Waves::Unfinished => untried.push((cell, color)),
                    Waves::Conflict => {
                        self.learn(cell.at(), ColorSet(!ColorSet::only(color).0));
                        failing += 1;
                    }
                }
            }
            if let Some(failing) = NonZero::new(failing) {
                self.parts +=
                    PARTS * points + PARTS * POINTS_PER_LOOK * self.open_lines() / failing;
                self.trail.known.commit();
                return Ok(true);
            }
        }
        Ok(false)
    }
}

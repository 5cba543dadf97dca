//! Lets the solver choose among the readings of the clues.
//!
//! A wrong reading that adds up has a solution about one time in a hundred, and more often in a
//! small or loose puzzle. So only a few readings are tried, all of which the image could well show,
//! and one is accepted only if no other of them has a solution too.

use super::balance::{Balanced, Step};
use super::clues::Reading;
use super::draft::{Choice, Draft, WEAK};
use super::recover;
use super::trial::{Solution, Trial, trial};
use crate::error::Result;
use crate::solve::Budget;

/// The most that a line's correction may cost over its likeliest reading, and all of them together.
const DEAREST_LINE: f32 = 5.0;
const DEAREST: f32 = 8.0;
/// The most that any one number may cost.
const DEAREST_NUMBER: f32 = 6.0;
/// A puzzle with fewer cells than this gets a smaller share of those allowances.
const AMPLE_CELLS: f32 = 150.0;
/// The most readings that may turn out to have no solution before one is accepted.
const MOST_FAILURES: usize = 6;
/// Another reading is a rival if it costs less than this much more. So many are looked at.
const RIVALRY: f32 = 4.0;
const MOST_READINGS: usize = 60;
/// The solver's work on the first reading that adds up, and on each later one.
const FIRST_WORK: u64 = 100_000_000;
const LATER_WORK: u64 = 3_000_000;

pub struct Decoded {
    pub choice: Choice,
    /// The picture whose clues the image shows, or why that is not sure.
    pub outcome: Result<Solution, Doubt>,
    /// The lines that were corrected or, if there is a doubt, those to look at.
    pub lines: Vec<usize>,
}

/// Why clues are not confirmed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doubt {
    Totals,
    NoSolution,
    TooHard,
    Rivals,
    Loose,
    Colors,
    Extent,
}

impl Doubt {
    pub fn sentence(self) -> &'static str {
        match self {
            Self::Totals => "the rows and the columns do not add up alike",
            Self::NoSolution => "the clues as read have no solution",
            Self::TooHard => "the clues add up, but are too hard to check quickly",
            Self::Rivals => "the clues can be read in more than one way",
            Self::Loose => "the clues have several solutions, so cannot vouch for doubtful numbers",
            Self::Colors => "it is not clear which colours the numbers stand for",
            Self::Extent => "it is not clear where the grid ends",
        }
    }
}

impl Draft<'_> {
    pub fn decode(&self, budget: &mut Budget) -> Result<Decoded> {
        let steps = self.steps();
        let allowance = (self.cells() as f32 / AMPLE_CELLS).sqrt().min(1.0);
        let mut readings = Balanced::new(&steps).take(MOST_READINGS);
        for tried in 0..=MOST_FAILURES {
            let next = readings.next().filter(|&(_, cost)| cost <= DEAREST * allowance);
            let Some((choice, cost)) = next else { break };
            let work = if tried == 0 { FIRST_WORK } else { LATER_WORK };
            let solution = match trial(&self.puzzle(&choice, &[])?, work, budget)? {
                Trial::Solved(solution) => solution,
                Trial::Refuted => continue,
                Trial::Unsettled => return Ok(self.unsure(Doubt::TooHard)),
            };
            let lines = differences(&choice, &self.likeliest());
            if lines.iter().any(|&line| steps[line][choice[line]].1 > DEAREST_LINE * allowance) {
                break;
            }
            // A number that is too large for its line has only far-fetched readings.
            let mut numbers = self.readings(&choice).into_iter().flat_map(Reading::runs);
            if numbers.any(|number| number.cost > DEAREST_NUMBER) {
                break;
            }
            for (rival, _) in readings.take_while(|rival| rival.1 < cost + RIVALRY) {
                if trial(&self.puzzle(&rival, &[])?, LATER_WORK, budget)? != Trial::Refuted {
                    let lines = differences(&choice, &rival);
                    return Ok(Decoded { choice, outcome: Err(Doubt::Rivals), lines });
                }
            }
            // Where there are several solutions, having one says little.
            let is_clear = || self.readings(&choice).iter().all(|reading| reading.cost <= WEAK);
            if !(solution.is_unique || lines.is_empty() && is_clear()) {
                return Ok(self.unsure(Doubt::Loose));
            }
            return Ok(Decoded { choice, outcome: Ok(solution), lines });
        }
        let adds_up = steps.iter().map(|steps| steps[0].0).sum::<i32>() == 0;
        let doubt = if adds_up { Doubt::NoSolution } else { Doubt::Totals };
        recover::one_line(self, self.unsure(doubt), budget)
    }

    pub fn unsure(&self, doubt: Doubt) -> Decoded {
        Decoded { choice: self.likeliest(), outcome: Err(doubt), lines: self.weak_lines() }
    }

    fn steps(&self) -> Vec<Vec<Step>> {
        let steps = |(line, readings): (usize, &Vec<&Reading>)| {
            let sign = if line < self.height { 1 } else { -1 };
            // Rounded costs add up exactly, so that a tie is followed to its end and not explored.
            let cost = |it: &Reading| ((it.cost - readings[0].cost) * 64.0).round() / 64.0;
            let step = |it: &&Reading| (sign * it.total() as i32, cost(it));
            readings.iter().map(step).take_while(|step| step.1 < DEAREST_LINE + RIVALRY).collect()
        };
        self.lines.iter().enumerate().map(steps).collect()
    }
}

fn differences(first: &Choice, second: &Choice) -> Vec<usize> {
    (0..first.len()).filter(|&line| first[line] != second[line]).collect()
}

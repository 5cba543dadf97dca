//! Backtracking that counts: the counts of independent parts multiply, and what a choice leaves
//! open is split into parts again. It keeps its own stack, and no picture.

use std::ops::Range;

use num_bigint::BigUint;

use super::parts::Splitter;
use crate::line::ColorSet;
use crate::puzzle::Picture;
use crate::solve::known::{Cell, Checkpoint, Knowledge, Logic};
use crate::solve::tuning::PROBES_PER_DEAD_END;
use crate::solve::{Budget, Stop};

/// One part, whose count is the sum over the colours of one of its cells. What a colour leaves
/// open is split into parts again.
struct Frame {
    /// In [`Counter::cells`].
    part: Range<usize>,
    cell: Cell,
    untried: ColorSet,
    before: Checkpoint,
    /// Of the colours that are finished.
    sum: BigUint,
    /// Of the colour in hand: the product of its finished parts, or 0 if there is none in hand.
    product: BigUint,
    /// Its other parts are those in [`Counter::waiting`] from here on.
    first_waiting: usize,
    /// Whether every choice down to the colour in hand is as in the known solution. Then no part
    /// that waits can count 0.
    follows_known: bool,
}

pub(super) struct Counter<'c, 's> {
    knowledge: Knowledge<'c>,
    known: &'s Picture,
    /// The open cells, arranged so that every part is a range.
    cells: Vec<Cell>,
    /// The first stands for the whole puzzle, and has one "colour".
    frames: Vec<Frame>,
    waiting: Vec<Range<usize>>,
    splitter: Splitter,
    /// Dead ends earn probes, so that only a search that meets them pays for probing.
    probes: usize,
}

impl<'c, 's> Counter<'c, 's> {
    /// Line logic must have settled, and `known` must be a solution.
    pub fn new(mut knowledge: Knowledge<'c>, known: &'s Picture) -> Self {
        let cells = Vec::from_iter(knowledge.open_cells());
        let whole = Frame {
            part: 0..cells.len(),
            cell: Cell::new((0, 0)),
            untried: ColorSet(0),
            before: knowledge.checkpoint(),
            sum: BigUint::ZERO,
            product: 1u8.into(),
            first_waiting: 0,
            follows_known: true,
        };
        let splitter = Splitter::new(knowledge.clues.line_count());
        let (frames, waiting) = (vec![whole], Vec::new());
        Self { knowledge, known, cells, frames, waiting, splitter, probes: 0 }
    }

    /// Returns whether it finished before the budget had spent `until`.
    pub fn run(&mut self, until: u64, budget: &mut Budget) -> Result<bool, Stop> {
        self.splitter.split(&mut self.knowledge, &mut self.cells, 0, &mut self.waiting, budget)?;
        while budget.spent() < until {
            budget.spend(8)?;
            let depth = self.frames.len();
            let frame = &mut self.frames[depth - 1];
            if frame.product == BigUint::ZERO {
                self.waiting.truncate(frame.first_waiting);
            }
            if self.waiting.len() > frame.first_waiting {
                self.enter_next_part(budget)?;
                continue;
            }
            frame.sum += std::mem::take(&mut frame.product);
            self.knowledge.undo(frame.before);
            if let Some(color) = frame.untried.iter().next() {
                self.try_color(color, false, budget)?;
            } else if let [.., outer, inner] = &mut self.frames[..] {
                outer.product *= &inner.sum;
                let work = outer.product.bits() / 256;
                self.frames.pop();
                budget.spend(work as usize)?;
            } else {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn enter_next_part(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        let part = self.waiting.pop().expect("a part waits");
        let cell = self.cells[part.clone()].iter().copied().min().expect("a part has a cell");
        let colors = self.knowledge.colors(cell);
        let follows_known = self.frames.last().is_some_and(|outer| outer.follows_known);
        self.frames.push(Frame {
            part,
            cell,
            untried: colors,
            before: self.knowledge.checkpoint(),
            sum: BigUint::ZERO,
            product: BigUint::ZERO,
            first_waiting: self.waiting.len(),
            follows_known: false,
        });
        let lowest = colors.0.trailing_zeros() as u8;
        self.try_color(
            if follows_known { self.known[cell.at()] } else { lowest },
            follows_known,
            budget,
        )
    }

    /// Takes `color` in hand for the innermost part.
    fn try_color(
        &mut self,
        color: u8,
        follows_known: bool,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        let depth = self.frames.len() - 1;
        let Frame { cell, untried, part, .. } = &mut self.frames[depth];
        untried.0 &= !ColorSet::only(color).0;
        self.knowledge.assign(*cell, color);
        let part = part.clone();
        if self.knowledge.propagate(budget)? != Logic::Settled
            || !self.probe(part.clone(), budget)?
        {
            self.probes += PROBES_PER_DEAD_END;
            return Ok(());
        }
        let cells = &mut self.cells[part.clone()];
        self.splitter.split(&mut self.knowledge, cells, part.start, &mut self.waiting, budget)?;
        let frame = &mut self.frames[depth];
        (frame.product, frame.follows_known) = (1u8.into(), follows_known);
        Ok(())
    }

    /// Removes colours of `part` that line logic refutes. Returns whether it may have a solution.
    fn probe(&mut self, part: Range<usize>, budget: &mut Budget) -> Result<bool, Stop> {
        let knowledge = &mut self.knowledge;
        for &cell in &self.cells[part] {
            if self.probes == 0 {
                break;
            }
            let (probes, end) = knowledge.probe_cell(cell, knowledge.colors(cell), budget)?;
            self.probes = self.probes.saturating_sub(probes);
            if end != Logic::Settled {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The solutions that are certain so far: all of them, once it has finished.
    pub fn lower_bound(&self) -> BigUint {
        let (mut inner, mut waiting) = (BigUint::from(1u8), self.waiting.len());
        for frame in self.frames.iter().rev() {
            if frame.follows_known {
                inner = inner.max(1u8.into());
            } else if waiting > frame.first_waiting {
                inner = BigUint::ZERO;
            }
            (inner, waiting) = (&frame.sum + &frame.product * inner, frame.first_waiting);
        }
        inner
    }
}

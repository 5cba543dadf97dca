//! What to decide next: the atom that was most in recent conflicts, or else the first open cell,
//! and each as it last was.

use super::model::{Literal, Model};
use super::trail::{Trail, Value};
use crate::solve::tuning::RUN_WEIGHT;
use crate::solve::{Budget, Stop};

const ABSENT: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Atom {
    /// 0 if it was never in a conflict.
    activity: f64,
    /// Its index in the heap.
    place: u32,
    /// Whether it last held.
    phase: bool,
}

pub(super) struct Order {
    atoms: Vec<Atom>,
    /// Has every open atom with any activity, the most active on top.
    heap: Vec<(f64, Literal)>,
    increment: f64,
    /// No cell atom before this is open.
    first_open: Literal,
}

impl Order {
    pub fn new(model: &Model, budget: &mut Budget) -> Result<Self, Stop> {
        let count = model.literal_count() / 2;
        let atoms = budget.filled(Atom { activity: 0.0, place: ABSENT, phase: true }, count)?;
        Ok(Self { atoms, heap: Vec::new(), increment: 1.0, first_open: 1 })
    }

    #[inline(always)]
    pub fn prefer(&mut self, model: &Model, literal: Literal) {
        let atom = model.atom(literal);
        self.atoms[atom as usize].phase = atom == literal;
    }

    /// `literal` has become open again.
    #[inline(always)]
    pub fn reopen(&mut self, model: &Model, literal: Literal) {
        let atom = model.atom(literal);
        self.first_open = self.first_open.min(atom);
        let Atom { activity, place, .. } = self.atoms[atom as usize];
        if (place == ABSENT) & (activity > 0.0) {
            self.heap.push((activity, atom));
            self.sift_up(self.heap.len() - 1, (activity, atom));
        }
    }

    /// `literal` holds, and is part of a conflict.
    #[inline]
    pub fn bump(&mut self, model: &Model, literal: Literal) {
        let atom = model.atom(literal);
        let entry = &mut self.atoms[atom as usize];
        entry.activity +=
            self.increment * if atom as usize >= model.cell_atoms.len() { RUN_WEIGHT } else { 1.0 };
        let Atom { activity, place, .. } = *entry;
        if place != ABSENT {
            self.sift_up(place as usize, (activity, atom));
        }
    }

    /// Makes all conflicts so far count for less, by `factor`. Returns the work done.
    pub fn decay(&mut self, factor: f64) -> usize {
        const HUGE: f64 = 1e300;
        self.increment /= factor;
        if self.increment < HUGE {
            return 0;
        }
        // What sinks too low for a normal number stays just above 0.
        let scaled = |activity: f64| match activity {
            0.0 => 0.0,
            _ => (activity / HUGE).max(1.0 / HUGE),
        };
        self.atoms.iter_mut().for_each(|atom| atom.activity = scaled(atom.activity));
        self.heap.iter_mut().for_each(|(activity, _)| *activity = scaled(*activity));
        self.increment = scaled(self.increment);
        self.atoms.len() / 8
    }

    pub fn activity(&self, model: &Model, literal: Literal) -> f64 {
        self.atoms[model.atom(literal) as usize].activity
    }

    /// `None` once every cell is decided.
    pub fn next(&mut self, model: &Model, trail: &Trail) -> Option<Literal> {
        let is_open = |atom: Literal| trail.value(atom) == Value::Open;
        while self.heap.first().is_some_and(|&(_, atom)| !is_open(atom)) {
            self.pop();
        }
        let atom = match self.heap.first() {
            Some(&(_, atom)) => atom,
            None => {
                let cells = model.cell_atoms.len() as Literal;
                self.first_open = (self.first_open..cells).find(|&atom| is_open(atom))?;
                self.first_open
            }
        };
        Some(if self.atoms[atom as usize].phase { atom } else { model.negated(atom) })
    }

    #[inline(always)]
    fn put(&mut self, place: usize, entry: (f64, Literal)) {
        self.heap[place] = entry;
        self.atoms[entry.1 as usize].place = place as u32;
    }

    #[inline]
    fn sift_up(&mut self, mut place: usize, entry: (f64, Literal)) {
        while place > 0 && self.heap[(place - 1) / 2].0 < entry.0 {
            self.put(place, self.heap[(place - 1) / 2]);
            place = (place - 1) / 2;
        }
        self.put(place, entry);
    }

    fn pop(&mut self) {
        self.atoms[self.heap[0].1 as usize].place = ABSENT;
        let Some(last) = self.heap.pop().filter(|_| !self.heap.is_empty()) else { return };
        let mut place = 0;
        while 2 * place + 1 < self.heap.len() {
            let left = 2 * place + 1;
            let right_is_more = self.heap.get(left + 1).is_some_and(|r| r.0 > self.heap[left].0);
            let child = left + usize::from(right_is_more);
            if self.heap[child].0 <= last.0 {
                break;
            }
            self.put(place, self.heap[child]);
            place = child;
        }
        self.put(place, last);
    }
}

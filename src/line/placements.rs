//! The exact solver, for one line given cell by cell.

use super::{ColorSet, LineSolver, ones};
use crate::puzzle::{Run, tight_length};

/// What all placements of a clue on a partly known line have in common.
pub(crate) struct Placements {
    solver: LineSolver,
    narrowed: Vec<u64>,
    length: usize,
}

impl Placements {
    /// `None` if there is no placement. The clue has no empty run.
    pub fn new(clue: &[Run], cells: impl ExactSizeIterator<Item = ColorSet>) -> Option<Self> {
        let length = cells.len();
        if tight_length(clue) > length as u64 {
            return None;
        }
        let colors = clue.iter().map(|run| usize::from(run.color)).max().unwrap_or(1) + 1;
        let mut solver = LineSolver::new(length, colors, clue.len());
        let words = solver.words();
        let mut line = vec![0; colors * words];
        for (position, cell) in cells.enumerate() {
            for color in ones(cell.0 & (u64::MAX >> (64 - colors))) {
                line[color * words + position / 64] |= 1 << (position % 64);
            }
        }
        let mut narrowed = vec![0; line.len()];
        solver.narrow(clue, &line, &mut narrowed).then_some(Self { solver, narrowed, length })
    }

    /// The colours that each cell takes in some placement.
    pub fn cells(&self) -> impl Iterator<Item = ColorSet> {
        (0..self.length).map(|position| {
            let by_color = self.narrowed.chunks_exact(self.solver.words()).enumerate();
            let bit = |words: &[u64]| words[position / 64] >> (position % 64) & 1;
            ColorSet(by_color.fold(0, |set, (color, words)| set | bit(words) << color))
        })
    }

    /// Where run `index` starts in some placement, in order.
    pub fn starts(&self, index: usize) -> impl Iterator<Item = usize> {
        self.solver.starts(index)
    }

    /// The first and the last of [`starts`](Self::starts).
    pub fn start_span(&self, index: usize) -> (usize, usize) {
        self.solver.start_span(index)
    }
}

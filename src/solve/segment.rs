//! What line logic leaves open in a line, cut into parts that do not affect each other.

use std::ops::Range;

use super::{Budget, Knowledge, Stop};

/// A run, and the span of its possible starts.
#[derive(Clone, Copy, Debug)]
pub(super) struct LooseRun {
    pub length: usize,
    pub color: u8,
    pub earliest: usize,
    pub latest: usize,
}

/// Neighbouring runs that can get in each other's way, and that are not all pinned down.
/// Every open cell lies in one segment of its row and one of its column.
#[derive(Clone, Debug)]
pub(super) struct Segment {
    pub line: usize,
    /// Indexes into the line's clue.
    pub numbers: Range<usize>,
    /// Indexes into [`Segments::runs`].
    runs: Range<usize>,
    pub cells: Range<usize>,
}

/// All segments, those of the rows first.
pub(super) struct Segments {
    pub all: Vec<Segment>,
    runs: Vec<LooseRun>,
}

impl Segments {
    /// Line logic must have settled.
    pub fn new(knowledge: &mut Knowledge, budget: &mut Budget) -> Result<Self, Stop> {
        let clues = knowledge.clues;
        let (mut all, mut runs) = (Vec::new(), Vec::<LooseRun>::new());
        for line in 0..clues.line_count() {
            let clue = clues.clue(line);
            let solver = knowledge.narrow(line).expect("line logic has settled");
            budget.spend((4 + 3 * clue.len()) * solver.words())?;
            let first = runs.len();
            runs.extend(clue.iter().enumerate().map(|(index, run)| {
                let (earliest, latest) = solver.start_span(index);
                LooseRun { length: run.length as usize, color: run.color, earliest, latest }
            }));
            let can_meet = |a: &LooseRun, b: &LooseRun| {
                a.latest + a.length + usize::from(a.color == b.color) > b.earliest
            };
            let mut next = 0;
            for group in runs[first..].chunk_by(can_meet) {
                let (numbers, last) = (next..next + group.len(), group[group.len() - 1]);
                next = numbers.end;
                if group.iter().any(|run| run.earliest < run.latest) {
                    let runs = first + numbers.start..first + numbers.end;
                    let cells = group[0].earliest..last.latest + last.length;
                    all.push(Segment { line, numbers, runs, cells });
                }
            }
        }
        Ok(Self { all, runs })
    }

    pub fn runs(&self, segment: &Segment) -> &[LooseRun] {
        &self.runs[segment.runs.clone()]
    }
}

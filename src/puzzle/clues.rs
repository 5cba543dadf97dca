//! The numbers beside the grid.

use super::{Axis, BACKGROUND, LineId, Picture};

/// One number of a clue: a stretch of cells of one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    /// The number of cells.
    pub length: u32,
    /// A palette index other than the background.
    pub color: u8,
}

impl Run {
    /// A run of a plain puzzle.
    pub const fn plain(length: u32) -> Self {
        Self { length, color: 1 }
    }

    /// The blanks that must lie between this run and the `next`: runs of one colour need a gap.
    #[inline]
    pub(crate) fn gap_before(self, next: Self) -> usize {
        usize::from(self.color == next.color)
    }
}

/// The runs that a finished line shows.
pub(crate) fn runs_of(cells: impl IntoIterator<Item = u8>) -> impl Iterator<Item = Run> {
    let mut cells = cells.into_iter().peekable();
    std::iter::from_fn(move || {
        let color = cells.find(|&cell| cell != BACKGROUND)?;
        let mut length = 1;
        while cells.next_if_eq(&color).is_some() {
            length += 1;
        }
        Some(Run { length, color })
    })
}

/// The fewest cells that hold `clue`.
pub(crate) fn tight_length(clue: &[Run]) -> u64 {
    let gaps: usize = clue.windows(2).map(|pair| pair[0].gap_before(pair[1])).sum();
    clue.iter().map(|run| u64::from(run.length)).sum::<u64>() + gaps as u64
}

/// Every line's clue. Lines are numbered with the rows first, then the columns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clues {
    pub width: usize,
    pub height: usize,
    /// The size of the palette.
    pub colors: usize,
    runs: Vec<Run>,
    starts: Vec<usize>,
}

impl Clues {
    pub fn new(
        width: usize,
        height: usize,
        colors: usize,
        lines: impl Iterator<Item = impl Iterator<Item = Run>>,
    ) -> Self {
        let (mut runs, mut starts) = (Vec::new(), Vec::with_capacity(width + height + 1));
        starts.push(0);
        for line in lines {
            runs.extend(line);
            starts.push(runs.len());
        }
        runs.shrink_to_fit();
        Self { width, height, colors, runs, starts }
    }

    pub fn of_picture(picture: &Picture, colors: usize) -> Self {
        let (width, height) = (picture.width(), picture.height());
        let lines = (0..height).map(LineId::row).chain((0..width).map(LineId::column));
        Self::new(width, height, colors, lines.map(|line| runs_of(picture.line(line))))
    }

    pub fn line_count(&self) -> usize {
        self.width + self.height
    }

    #[inline]
    pub fn clue(&self, line: usize) -> &[Run] {
        &self.runs[self.starts[line]..self.starts[line + 1]]
    }

    /// The number of cells in `line`.
    #[inline]
    pub fn length(&self, line: usize) -> usize {
        if line < self.height { self.width } else { self.height }
    }

    #[inline]
    pub fn id(&self, line: usize) -> LineId {
        if line < self.height { LineId::row(line) } else { LineId::column(line - self.height) }
    }

    /// The number of the line `id`, if there is one.
    pub fn number(&self, id: LineId) -> Option<usize> {
        match id.axis {
            Axis::Row => (id.index < self.height).then_some(id.index),
            Axis::Column => (id.index < self.width).then(|| self.height + id.index),
        }
    }

    pub fn line_fits(&self, line: usize, picture: &Picture) -> bool {
        runs_of(picture.line(self.id(line))).eq(self.clue(line).iter().copied())
    }

    /// The first line on which `picture`, which must be of this size, differs from its clue.
    pub fn first_misfit(&self, picture: &Picture) -> Option<LineId> {
        (0..self.line_count())
            .find(|&line| !self.line_fits(line, picture))
            .map(|line| self.id(line))
    }
}

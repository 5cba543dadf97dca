//! Shares pictures among pages, in order, so that none is cut. Lengths are in millimetres.

use std::ops::Range;

pub(super) const MARGIN: f64 = 12.0;
pub(super) const FOOTER: f64 = 8.0;
pub(super) const GAP: f64 = 4.0;

/// A width and a height.
pub(super) type Size = (f64, f64);

/// How the puzzles, or the answers, fill pages.
#[derive(Clone, Copy, Debug)]
pub(super) struct Section {
    /// What a page has for pictures and their captions.
    pub room: Size,
    /// The height of a caption.
    pub caption: f64,
    pub per_page: usize,
    /// Pictures share a page only if their cells are this large.
    pub least_cell: f64,
    pub most_cell: f64,
}

#[derive(Clone, Debug)]
pub(super) struct Page {
    pub entries: Range<usize>,
    pub columns: usize,
    /// What each picture has, with its caption.
    pub slot: Size,
    /// A wide picture that is alone lies on its side.
    pub is_turned: bool,
}

impl Section {
    /// `sizes` are in cells.
    pub fn pages(&self, sizes: &[Size]) -> Vec<Page> {
        let (mut pages, mut first) = (Vec::new(), 0);
        while first < sizes.len() {
            let smallest = |page: &Page| {
                let cells = sizes[page.entries.clone()].iter().map(|&size| self.cell(page, size));
                cells.fold(f64::INFINITY, f64::min)
            };
            // Of grids that are equally good, the last has the fewest columns.
            let best = |count: usize| {
                let entries = first..sizes.len().min(first + count);
                let grids =
                    (1..=count).rev().map(|columns| self.grid(entries.clone(), count, columns));
                grids.max_by(|a, b| smallest(a).total_cmp(&smallest(b)))
            };
            let mut shared = (2..=self.per_page).rev().filter_map(best);
            let page = shared.find(|page| smallest(page) >= self.least_cell).unwrap_or_else(|| {
                let upright = self.grid(first..first + 1, 1, 1);
                let turned =
                    Page { slot: (self.room.1, self.room.0), is_turned: true, ..upright.clone() };
                let gains = smallest(&turned) > 1.1 * smallest(&upright);
                if gains && smallest(&upright) < self.most_cell / 2.0 { turned } else { upright }
            });
            first = page.entries.end;
            pages.push(page);
        }
        pages
    }

    fn grid(&self, entries: Range<usize>, count: usize, columns: usize) -> Page {
        let share = |length: f64, parts: usize| (length + GAP) / parts as f64 - GAP;
        let slot = (share(self.room.0, columns), share(self.room.1, count.div_ceil(columns)));
        Page { columns: columns.min(entries.len()), entries, slot, is_turned: false }
    }

    /// The side of a cell, for a picture of this `size` on `page`.
    pub fn cell(&self, page: &Page, size: Size) -> f64 {
        // A caption needs some width too.
        let width = if page.slot.0 < 3.0 * self.caption { 0.0 } else { page.slot.0 };
        (width / size.0).min((page.slot.1 - self.caption) / size.1).min(self.most_cell)
    }
}

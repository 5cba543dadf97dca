//! Shares pictures among pages, in order, so that none is cut. Lengths are in millimetres.

use std::collections::HashMap;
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

/// A section, laid out.
#[derive(Clone, Debug)]
pub(super) struct Part {
    pub section: Section,
    pub pages: Vec<Page>,
    /// The side of each picture's cells.
    pub cells: Vec<f64>,
}

impl Section {
    /// `sizes` are in cells, with the clues. Pictures with equal `grids` get equal cells.
    pub fn lay_out(self, sizes: &[Size], grids: &[(usize, usize)]) -> Part {
        let mut by_grid = HashMap::new();
        for page in self.pages(sizes, &vec![self.least_cell; sizes.len()]) {
            for index in page.entries.clone() {
                let cell = by_grid.entry(grids[index]).or_insert(self.most_cell);
                *cell = self.cell(&page, sizes[index]).min(*cell);
            }
        }
        // Some cells have shrunk to match others, and may now leave room for a neighbour.
        let cells = Vec::from_iter(grids.iter().map(|grid| by_grid[grid]));
        Part { pages: self.pages(sizes, &cells), section: self, cells }
    }

    /// Pictures share a page only if each can have cells of its `least` side.
    fn pages(&self, sizes: &[Size], least: &[f64]) -> Vec<Page> {
        let (mut pages, mut first) = (Vec::new(), 0);
        while first < sizes.len() {
            let smallest = |page: &Page| {
                let cells = sizes[page.entries.clone()].iter().map(|&size| self.cell(page, size));
                cells.fold(f64::INFINITY, f64::min)
            };
            let fits = |page: &Page| {
                page.entries.clone().all(|index| self.cell(page, sizes[index]) >= least[index])
            };
            // Of grids that are equally good, the last has the fewest columns.
            let best = |count: usize| {
                let entries = first..sizes.len().min(first + count);
                let grids =
                    (1..=count).rev().map(|columns| self.grid(entries.clone(), count, columns));
                grids.filter(fits).max_by(|a, b| smallest(a).total_cmp(&smallest(b)))
            };
            let page = (2..=self.per_page).rev().find_map(best).unwrap_or_else(|| {
                let upright = self.grid(first..first + 1, 1, 1);
                let turned =
                    Page { slot: (self.room.1, self.room.0), is_turned: true, ..upright.clone() };
                let gains = smallest(&turned) > 1.1 * smallest(&upright);
                if gains && !fits(&upright) { turned } else { upright }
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
    fn cell(&self, page: &Page, size: Size) -> f64 {
        // A caption needs some width too.
        let width = if page.slot.0 < 3.0 * self.caption { 0.0 } else { page.slot.0 };
        (width / size.0).min((page.slot.1 - self.caption) / size.1).min(self.most_cell)
    }
}

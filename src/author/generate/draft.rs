//! A picture in the making, and what its own clues let a solver deduce.
//!
//! Every answer here is a fact about the picture, so nothing built on them depends on the machine,
//! on the order of the solver's queue, or on which solution a search finds.

use std::sync::Arc;

use super::hue::Hue;
use super::theme::Theme;
use crate::author::difficulty::{Difficulty, is_unique_within};
use crate::puzzle::{BACKGROUND, Clues, Marks, Picture};
use crate::solve::{Budget, Cell, Knowledge, Random, Stop};

/// With more of its cells changed, in percent, a drawing no longer earns its title.
const SPOILT_PERCENT: usize = 12;

#[derive(Clone)]
pub(super) struct Draft {
    pub picture: Picture,
    /// The size of the palette.
    pub colors: usize,
    /// What the first colours stand for.
    pub hues: Vec<Hue>,
    /// The cells as they were sketched, but for the loose ones.
    firm: Arc<Marks>,
    title: Arc<str>,
}

impl Draft {
    pub fn new(
        picture: Picture,
        colors: usize,
        hues: Vec<Hue>,
        theme: &Theme,
        is_loose: impl Fn((usize, usize)) -> bool,
    ) -> Self {
        let mut firm = picture.map(Some);
        picture.entries().filter(|&(at, _)| is_loose(at)).for_each(|(at, _)| firm[at] = None);
        Self { picture, colors, hues, firm: firm.into(), title: theme.title().into() }
    }

    /// Whether the subject is the same whatever becomes of `cell`.
    pub fn is_loose(&self, cell: Cell) -> bool {
        self.firm[cell.at()].is_none()
    }

    /// How many cells of the subject differ from the sketch.
    pub fn wear(&self) -> usize {
        let pairs = self.firm.cells().iter().zip(self.picture.cells());
        pairs.filter(|&(firm, &color)| firm.is_some_and(|firm| firm != color)).count()
    }

    pub fn title(&self) -> String {
        let is_spoilt = 100 * self.wear() > SPOILT_PERCENT * self.picture.cells().len();
        if is_spoilt { Theme::Noise.title() } else { self.title.to_string() }
    }

    /// Lets `look` see a blank grid under the picture's clues, with every line still queued.
    pub fn examine<T>(
        &self,
        budget: &mut Budget,
        look: impl FnOnce(&mut Knowledge, &mut Budget) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        budget.spend(self.picture.cells().len())?;
        let clues = Clues::of_picture(&self.picture, self.colors);
        look(&mut Knowledge::new(&clues), budget)
    }

    pub fn is_unique_at(&self, difficulty: Difficulty, budget: &mut Budget) -> Result<bool, Stop> {
        self.examine(budget, |known, budget| {
            is_unique_within(known, &self.picture, &(difficulty..=difficulty), budget)
        })
    }

    /// One cell for each place where line logic gets stuck: the open cells that have a `rank`,
    /// the lowest first, skipping any that follow once the earlier ones are revealed.
    /// `None` if line logic decides all the cells that `matter`.
    pub fn sticking_points(
        &self,
        matter: impl Fn(Cell) -> bool,
        rank: impl Fn(Cell) -> Option<u8>,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Cell>>, Stop> {
        self.examine(budget, |known, budget| {
            known.propagate(budget)?;
            let (mut by_rank, mut stuck) = (Vec::<Vec<Cell>>::new(), false);
            for cell in known.open_cells().filter(|&cell| matter(cell)) {
                budget.spend(2)?;
                stuck = true;
                let Some(rank) = rank(cell).map(usize::from) else { continue };
                by_rank.resize(by_rank.len().max(rank + 1), Vec::new());
                by_rank[rank].push(cell);
            }
            let mut points = Vec::new();
            for mut cells in by_rank {
                while !cells.is_empty() && !known.is_decided() {
                    budget.spend(4)?;
                    let cell = cells.swap_remove(random.below(cells.len()));
                    if known.is_open(cell) {
                        points.push(cell);
                        known.assign(cell, self.picture[cell.at()]);
                        known.propagate(budget)?;
                    }
                }
            }
            Ok(stuck.then_some(points))
        })
    }

    /// The colours of the cells above, below and beside `cell`.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = u8> {
        let ((row, column), picture) = (cell.at(), &self.picture);
        let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        [(above, column), (row + 1, column), (row, left), (row, column + 1)]
            .into_iter()
            .filter(|&(row, column)| row < picture.height() && column < picture.width())
            .map(|at| picture[at])
    }

    /// How many of the neighbours of `cell` have `color`.
    pub fn support(&self, cell: Cell, color: u8) -> u8 {
        self.neighbours(cell).filter(|&other| other == color).count() as u8
    }

    /// The background if `cell` is filled, and otherwise the colour that would blend in best.
    pub fn opposite(&self, cell: Cell) -> u8 {
        if self.picture[cell.at()] != BACKGROUND {
            return BACKGROUND;
        }
        let inks = self.neighbours(cell).filter(|&color| color != BACKGROUND);
        inks.max_by_key(|&color| self.support(cell, color)).unwrap_or(1)
    }
}

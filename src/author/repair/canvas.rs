//! A picture under repair: the edits that it may take, their price, and what its clues then show.
//!
//! Every answer here is a fact about the picture, so nothing built on them depends on the machine,
//! on the order of the solver's queue, or on which solution a search finds.

use std::rc::Rc;

use super::harm::{CERTAINTY, CHANGE, harm, inland};
use super::{Change, RepairMethod};
use crate::puzzle::{BACKGROUND, Clues, Grid, Picture};
use crate::solve::{Budget, Cell, Knowledge, Stop};

/// A cell with its new colour, or with the colour that it is given.
pub type Edit = (Cell, u8);

#[derive(Clone)]
pub struct Canvas {
    pub picture: Picture,
    /// The size of the palette.
    pub colors: usize,
    /// The cells that are given, with their colour in the picture.
    pub givens: Vec<Cell>,
    /// The cells that take no edit: locked, given, or edited already.
    pub fixed: Grid<bool>,
    pub method: RepairMethod,
    /// What it costs extra to change each cell, whatever else has changed.
    pub prices: Rc<Grid<u8>>,
}

impl Canvas {
    /// A cell of low `sureness`, from 0 to 255, is cheaper to change than one of high.
    pub fn set_prices(
        &mut self,
        sureness: Option<&Grid<u8>>,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        let prices = Rc::make_mut(&mut self.prices);
        for (at, _) in self.picture.entries().filter(|_| self.method == RepairMethod::Picture) {
            budget.spend(1)?;
            let certainty = sureness.map_or(0, |sure| u32::from(sure[at]) * CERTAINTY / 255);
            prices[at] = (certainty + inland(&self.picture, at)) as u8;
        }
        Ok(())
    }

    pub fn area(&self) -> usize {
        self.picture.cells().len()
    }

    pub fn apply(&mut self, (cell, color): Edit) {
        self.fixed[cell.at()] = true;
        match self.method {
            RepairMethod::Picture => self.picture[cell.at()] = color,
            RepairMethod::Givens => self.givens.push(cell),
        }
    }

    pub fn with(&self, edits: &[Edit]) -> Self {
        let mut canvas = self.clone();
        edits.iter().for_each(|&edit| canvas.apply(edit));
        canvas
    }

    pub fn change(&self, (cell, after): Edit) -> Change {
        let (row, column) = cell.at();
        Change { row, column, before: self.picture[(row, column)], after }
    }

    /// What `edit` does to the look of the picture.
    pub fn harm(&self, edit: Edit) -> u32 {
        self.harm_amid(&self.picture, edit)
    }

    fn harm_amid(&self, picture: &Picture, (cell, color): Edit) -> u32 {
        match self.method {
            RepairMethod::Picture => harm(picture, cell.at(), self.picture[cell.at()], color),
            RepairMethod::Givens => 0,
        }
    }

    fn base_price(&self, cell: Cell) -> u32 {
        CHANGE + u32::from(self.prices[cell.at()])
    }

    /// Each edit is judged with all the others made, so their order does not matter.
    pub fn price(&self, edits: &[Edit]) -> u32 {
        let edited = self.with(edits).picture;
        edits.iter().map(|&edit| self.base_price(edit.0) + self.harm_amid(&edited, edit)).sum()
    }

    /// Every edit that `cell` may take, with its price.
    pub fn edits_at(&self, cell: Cell) -> impl Iterator<Item = (u32, Edit)> {
        let (present, is_giving) = (self.picture[cell.at()], self.method == RepairMethod::Givens);
        let colors = if self.fixed[cell.at()] { 0..0 } else { 0..self.colors as u8 };
        // A colour that is not beside the cell would be a speck, so the first ink stands for all.
        let ring = self.picture.ring(cell.at());
        let is_offered = move |color: &u8| match is_giving {
            true => *color == present,
            false => *color != present && (*color <= BACKGROUND + 1 || ring.contains(color)),
        };
        let priced = move |color| (self.base_price(cell) + self.harm((cell, color)), (cell, color));
        colors.filter(is_offered).map(priced)
    }

    /// Lets `look` see what line logic deduces from the picture's clues and the given cells.
    pub fn after_line_logic<T>(
        &self,
        budget: &mut Budget,
        look: impl FnOnce(&mut Knowledge, &mut Budget) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        budget.spend(self.area() + self.givens.len())?;
        let clues = Clues::of_picture(&self.picture, self.colors);
        let mut known = Knowledge::new(&clues);
        self.givens.iter().for_each(|&cell| known.assign(cell, self.picture[cell.at()]));
        known.propagate(budget)?;
        look(&mut known, budget)
    }

    /// How many colours line logic leaves in cells, beyond one each.
    pub fn surplus(&self, budget: &mut Budget) -> Result<usize, Stop> {
        self.after_line_logic(budget, |known, _| Ok(known.surplus()))
    }

    /// The cells that line logic leaves open.
    pub fn open_cells(&self, budget: &mut Budget) -> Result<Vec<Cell>, Stop> {
        self.after_line_logic(budget, |known, _| Ok(known.open_cells().collect()))
    }

    /// Every cell in a row or a column with one of `cells`: those whose edit changes their clues.
    pub fn in_line_with(&self, cells: &[Cell]) -> Vec<Cell> {
        let mut rows = vec![false; self.picture.height()];
        let mut columns = vec![false; self.picture.width()];
        cells.iter().for_each(|cell| (rows[cell.at().0], columns[cell.at().1]) = (true, true));
        let places = self.picture.entries().map(|(at, _)| at);
        places.filter(|&(row, column)| rows[row] || columns[column]).map(Cell::new).collect()
    }
}

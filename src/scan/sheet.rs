//! One board with the readings of its clues, and whether it ends where they do.

use super::cells::Cell;
use super::clues::{Margin, Number, Reading, Sieve};
use super::lattice::{Board, LEAST_SIDE};
use super::marks::SAME_SHADE;
use super::measures::{contrast, median_color, quantile};
use super::network::Network;
use super::photo::Photo;
use crate::image::brightness;
use crate::puzzle::{Axis, BACKGROUND, LineId, Picture};
use crate::solve::{Budget, Stop};

pub const AXES: [Axis; 2] = [Axis::Row, Axis::Column];
/// The most cells that an empty outer line is compared with.
const MOST_COMPARED: usize = 400;

pub struct Sheet {
    pub board: Board,
    /// Of the rows, then of the columns.
    margins: Vec<Margin>,
}

impl Sheet {
    /// `None` if the board has no clues.
    pub fn read(
        photo: &Photo,
        mut board: Board,
        sieve: Sieve,
        network: &Network,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Stop> {
        let mut margins = Vec::new();
        for axis in AXES {
            let Some(mut margin) = Margin::read(photo, &board, axis, sieve, network, budget)?
            else {
                return Ok(None);
            };
            // A frame may have been taken for the far side of a line.
            while let [.., last] = &margin.lines[LEAST_SIDE..]
                && !board.could_have(photo, axis, margin.lines.len() - 1, last[0].total() as usize)
            {
                margin.lines.pop();
                margin.beyond = Reading::default();
                board.set_lines(axis, margin.lines.len());
            }
            let best = margin.lines.iter().map(|readings| &readings[0]);
            let legible = best.clone().filter(|it| it.is_legible()).count();
            let written = best.clone().filter(|it| !it.numbers.is_empty()).count();
            // Empty lines may have no clue at all.
            let is_legible = 2 * legible > written && 3 * legible >= margin.lines.len();
            // Any upright stroke passes for a 1.
            let has_others = best.flat_map(Reading::runs).any(|it| it.value > 1 && it.is_legible());
            if !is_legible || !has_others {
                return Ok(None);
            }
            margins.push(margin);
        }
        Ok(Some(Self { board, margins }))
    }

    /// The board with one more line wherever there is one more clue.
    pub fn larger_board(&self, photo: &Photo) -> Option<Board> {
        let mut larger = None;
        for axis in AXES.into_iter().filter(|&axis| self.has_another_line(photo, axis)) {
            larger
                .get_or_insert_with(|| self.board.clone())
                .set_lines(axis, self.board.lines(axis) + 1);
        }
        larger
    }

    pub fn margin(&self, axis: Axis) -> &Margin {
        &self.margins[usize::from(axis == Axis::Column)]
    }

    fn has_another_line(&self, photo: &Photo, axis: Axis) -> bool {
        let Margin { beyond, lines, .. } = self.margin(axis);
        beyond.is_legible()
            && self.board.could_have(photo, axis, lines.len(), beyond.total() as usize)
    }

    /// Whether most of its numbers are darker than their paper.
    pub fn has_dark_ink(&self) -> bool {
        let numbers = self.margins.iter().flat_map(Margin::numbers);
        2 * numbers.clone().filter(|it| brightness(it.ink) < brightness(it.paper)).count()
            >= numbers.count()
    }

    /// Whether `other` has, each way, a legible number where this has none. Clues that lack a whole
    /// colour, or a cell that stands alone, still have a solution.
    pub fn overlooks(&self, other: &Self) -> bool {
        self.margins.iter().zip(&other.margins).all(|(own, others)| {
            let is_missed = |it: &Number| !own.numbers().any(|own| own.patch.meets(&it.patch));
            others.numbers().any(|it| it.is_legible() && is_missed(it))
        })
    }

    /// The number of lines whose clues are plain to read.
    pub fn legible_lines(&self) -> usize {
        self.margins.iter().flat_map(|margin| &margin.lines).filter(|it| it[0].is_legible()).count()
    }

    /// Whether an empty line has a shade that hardly a blank cell further in has, as a ruler does.
    fn is_border(&self, photo: &Photo, solution: &Picture, line: LineId) -> bool {
        let (along, mesh) = (self.board.along(line.axis), self.board.mesh());
        let shade = |mesh, cell| Cell::new(photo, mesh, cell).look(false).color;
        let own = median_color((0..along.width()).map(|at| shade(&along, (line.index, at))));
        let is_inner =
            |(y, x)| (1..mesh.height() - 1).contains(&y) && (1..mesh.width() - 1).contains(&x);
        let blanks = solution.entries().filter(|&(cell, it)| it == BACKGROUND && is_inner(cell));
        let steps = blanks.take(MOST_COMPARED).map(|it| contrast(shade(&mesh, it.0), own).into());
        // A cursor may have the ruler's shade.
        quantile(steps, 0.05) > Some(SAME_SHADE.into())
    }

    /// The totals would show a line too few or too many, unless it is empty or a correction has made
    /// up for it. This looks for such a line.
    pub fn has_sure_edges(&self, photo: &Photo, solution: &Picture, is_corrected: bool) -> bool {
        let board = &self.board;
        let is_sure = |(axis, crossing): (Axis, &Margin)| {
            let is_line = |index: usize| {
                let filled = solution.line(LineId { axis, index }).filter(|&it| it != BACKGROUND);
                let filled = filled.count();
                board.could_have(photo, axis, index, filled)
                    && (filled > 0 || !self.is_border(photo, solution, LineId { axis, index }))
            };
            // Only a size that is seldom chosen shows that an empty line was cut off.
            let is_suspect = is_corrected || !board.lines(axis).is_multiple_of(5);
            let is_one_short = board.lines(axis) % 5 == 4 && board.length(axis).is_multiple_of(5);
            let is_cropped = is_suspect && board.ends_with_image(photo, axis)
                || is_one_short && !board.ends_with_frame(photo, axis);
            let runs_on = board.runs_on(photo, axis) && !board.has_clues_after(photo, axis);
            let starts_late = crossing.stands_off() && board.is_ruled(photo, axis, -1);
            // A number past the last clue is a caption's, if the totals leave no room for it.
            let has_room = is_corrected
                || self.margin(axis).beyond.total() == 0
                || AXES.into_iter().all(|axis| self.has_another_line(photo, axis));
            let has_more = has_room && self.has_another_line(photo, axis);
            let is_short = is_cropped || runs_on || starts_late || has_more;
            !is_short && is_line(0) && is_line(board.lines(axis) - 1)
        };
        AXES.into_iter().zip(self.margins.iter().rev()).all(is_sure)
    }
}

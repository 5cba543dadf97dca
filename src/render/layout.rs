//! Where the parts of an SVG or a PNG go, in whole pixels.

use super::canvas::{Area, Label};
use super::caption::{breadth, clipped};
use super::drawing::Drawing;
use crate::puzzle::{Axis, LineId};

/// The side of a cell, unless another is asked for.
pub(super) const CELL: usize = 28;
/// A title widens a narrow picture to at most this many cells.
const TITLE_CELLS: usize = 16;

pub(super) struct Layout {
    pub cell: usize,
    pub width: usize,
    pub height: usize,
    /// The length of a clue number's box along its line: more than a cell if it holds a symbol.
    pub slot: usize,
    /// The cells.
    pub grid: Area,
    /// The cells and the clues.
    pub board: Area,
    pub title: Option<Label>,
    /// Each colour in use, with its swatch and its name.
    pub legend: Vec<(u8, Area, Label)>,
}

impl Layout {
    /// Without fonts, no room is left for the title or for names.
    pub fn new(drawing: &Drawing, cell: usize, has_fonts: bool) -> Self {
        let (puzzle, (left, top)) = (drawing.puzzle, drawing.clue_depths());
        let margin = cell.div_ceil(2);
        let slot = if drawing.has_legend() { cell * 3 / 2 } else { cell };
        let (across, down) = (puzzle.width() * cell, puzzle.height() * cell);
        let (width, height) = (left * slot + across, top * slot + down);

        let title = if has_fonts { drawing.title.as_str() } else { "" };
        let names = legend_names(drawing, has_fonts);
        let name_size = cell * 4 / 7;
        let name_room = names.iter().map(|(_, name)| breadth(name) * name_size / 100).max();
        let entry = name_room.map_or(0, |room| cell * 3 / 2 + room);
        let title_room = (breadth(title) * cell * 3 / 400).min(TITLE_CELLS * cell);
        let room = width.max(entry).max(title_room);

        let title = (!title.is_empty()).then(|| {
            let font_size = (room * 100 / breadth(title)).clamp(cell / 2, cell * 3 / 4);
            let area = Area { x: margin, y: margin / 2, width: room, height: cell * 5 / 4 };
            Label {
                area,
                is_centred: true,
                font_size,
                text: clipped(title, room * 100 / font_size),
            }
        });
        let y = margin + title.as_ref().map_or(0, |title| title.area.height);
        let board = Area { x: margin + (room - width) / 2, y, width, height };
        let grid =
            Area { x: board.x + left * slot, y: y + top * slot, width: across, height: down };

        let (columns, mut bottom) = (room / entry.max(1), y + height);
        let legend = names.into_iter().enumerate().map(|(index, (color, text))| {
            let x = margin + index % columns * entry;
            let swatch =
                Area::square(x, y + height + margin + index / columns * cell * 5 / 4, cell);
            bottom = swatch.y + cell;
            let area = Area { x: x + cell + cell / 4, ..swatch };
            (color, swatch, Label { area, is_centred: false, font_size: name_size, text })
        });
        let legend = legend.collect();
        let (width, height) = (room + 2 * margin, bottom + margin);
        Self { cell, width, height, slot, grid, board, title, legend }
    }

    pub fn cell_at(&self, (row, column): (usize, usize)) -> Area {
        Area::square(self.grid.x + column * self.cell, self.grid.y + row * self.cell, self.cell)
    }

    /// The box of the clue number that is `back` boxes from the grid.
    pub fn number_at(&self, line: LineId, back: usize) -> Area {
        let first = self.cell_at(line.cell(0));
        match line.axis {
            Axis::Row => Area { x: first.x - back * self.slot, width: self.slot, ..first },
            Axis::Column => Area { y: first.y - back * self.slot, height: self.slot, ..first },
        }
    }

    /// A line with its clue.
    pub fn band(&self, line: LineId) -> Area {
        let first = self.cell_at(line.cell(0));
        match line.axis {
            Axis::Row => Area { y: first.y, height: self.cell, ..self.board },
            Axis::Column => Area { x: first.x, width: self.cell, ..self.board },
        }
    }
}

/// The colours of the clues, by the words that hints use.
fn legend_names(drawing: &Drawing, has_fonts: bool) -> Vec<(u8, String)> {
    if !drawing.has_legend() {
        return Vec::new();
    }
    let used = drawing.puzzle.rows().flatten().fold(0u64, |used, run| used | 1 << run.color);
    let words = (0..).zip(drawing.puzzle.palette().color_words());
    let named = words.map(|(color, word)| (color, if has_fonts { word } else { String::new() }));
    named.filter(|(color, _)| used >> color & 1 != 0).collect()
}

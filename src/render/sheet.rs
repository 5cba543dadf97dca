//! The layout that SVG and PNG share, in whole pixels.

use super::{Drawing, ink_on, shaded, shown};
use crate::{Axis, BACKGROUND, LineId, Rgb, Run};

/// The side of a cell, where there is room.
pub const CELL: usize = 28;
const HEAVY_RULE_EVERY: usize = 5;
const HIGHLIGHT: Rgb = Rgb::from_u32(0xff2d95);

#[derive(Clone, Copy)]
pub struct Area {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

impl Area {
    fn square(x: usize, y: usize, side: usize) -> Self {
        Self { x, y, width: side, height: side }
    }

    fn inset(self, across: usize, down: usize) -> Self {
        let width = self.width.saturating_sub(2 * across);
        let height = self.height.saturating_sub(2 * down);
        Self { x: self.x + across, y: self.y + down, width, height }
    }
}

pub trait Canvas {
    fn fill(&mut self, area: Area, rgb: Rgb);
    /// Writes `number` in the middle of `area`, small enough to fit.
    fn number(&mut self, area: Area, number: u32, rgb: Rgb);
}

pub struct Sheet<'a> {
    drawing: &'a Drawing<'a>,
    cell: usize,
    margin: usize,
    /// Where the cells are.
    grid: Area,
    finished: bool,
}

impl<'a> Sheet<'a> {
    pub fn new(drawing: &'a Drawing<'a>, cell: usize) -> Self {
        let ((left, top), margin) = (drawing.clue_depths(), cell.div_ceil(2));
        let (width, height) = (drawing.puzzle.width() * cell, drawing.puzzle.height() * cell);
        let grid = Area { x: margin + left * cell, y: margin + top * cell, width, height };
        Self { drawing, cell, margin, grid, finished: drawing.is_finished() }
    }

    pub fn size(&self) -> (usize, usize) {
        let Area { x, y, width, height } = self.grid;
        (x + width + self.margin, y + height + self.margin)
    }

    pub fn paint(&self, canvas: &mut impl Canvas) {
        let (width, height) = self.size();
        canvas.fill(Area { x: 0, y: 0, width, height }, Rgb::WHITE);
        canvas.fill(self.grid, self.drawing.rgb(BACKGROUND));
        self.paint_cells(canvas);
        if self.drawing.has_clues {
            self.paint_clues(canvas);
        }
        if self.drawing.has_clues || !self.finished {
            self.paint_rules(canvas);
        }
        for (place, _) in self.drawing.highlights.entries().filter(|&(_, lit)| lit) {
            self.paint_highlight(canvas, place);
        }
    }

    fn area(&self, (row, column): (usize, usize)) -> Area {
        Area::square(self.grid.x + column * self.cell, self.grid.y + row * self.cell, self.cell)
    }

    /// A cell without the light rules, which take its first row and column of pixels.
    fn inside(&self, area: Area) -> Area {
        Area::square(area.x + 1, area.y + 1, self.cell - 1)
    }

    fn paint_cells(&self, canvas: &mut impl Canvas) {
        for (row, marks) in self.drawing.marks.rows().enumerate() {
            let mut column = 0;
            for stretch in marks.chunk_by(|a, b| a == b) {
                match stretch[0] {
                    Some(BACKGROUND) if !self.finished => {
                        for column in column..column + stretch.len() {
                            self.paint_dot(canvas, self.area((row, column)));
                        }
                    }
                    None | Some(BACKGROUND) => {}
                    Some(color) => {
                        let width = stretch.len() * self.cell;
                        canvas.fill(
                            Area { width, ..self.area((row, column)) },
                            self.drawing.rgb(color),
                        );
                    }
                }
                column += stretch.len();
            }
        }
    }

    fn paint_dot(&self, canvas: &mut impl Canvas, area: Area) {
        let edge = (self.cell - 2) * 3 / 7;
        canvas.fill(self.inside(area).inset(edge, edge), shaded(self.drawing.rgb(BACKGROUND), 60));
    }

    fn paint_clues(&self, canvas: &mut impl Canvas) {
        let puzzle = self.drawing.puzzle;
        let rows = (0..).map(LineId::row).zip(puzzle.rows());
        for (line, clue) in rows.chain((0..).map(LineId::column).zip(puzzle.columns())) {
            let clue = shown(clue);
            for (index, &run) in clue.iter().enumerate() {
                let (mut area, back) = (self.area(line.cell(0)), (clue.len() - index) * self.cell);
                match line.axis {
                    Axis::Row => area.x -= back,
                    Axis::Column => area.y -= back,
                }
                let crossed = self.drawing.crossed_off.contains(&(line, index));
                self.paint_number(canvas, self.inside(area), run, crossed);
            }
        }
    }

    fn paint_number(&self, canvas: &mut impl Canvas, area: Area, run: Run, crossed: bool) {
        let colored = !self.drawing.puzzle.is_plain() && run.color != BACKGROUND;
        let paper = if colored { self.drawing.rgb(run.color) } else { Rgb::WHITE };
        if colored {
            canvas.fill(area, paper);
        }
        canvas.number(area, run.length, if crossed { shaded(paper, 55) } else { ink_on(paper) });
        if crossed {
            canvas.fill(area.inset(self.cell / 8, (area.height - 1) / 2), ink_on(paper));
        }
    }

    /// Rules run on between the clues, to lead the eye. The heavy ones go on top.
    fn paint_rules(&self, canvas: &mut impl Canvas) {
        let (puzzle, (right, bottom)) = (self.drawing.puzzle, self.size());
        let (right, bottom) = (right - self.margin, bottom - self.margin);
        let passes = [(false, 1, 0xb0b0b0), (true, 1 + 2 * (self.cell / 20), 0x404040)];
        for (heavy, thickness, gray) in passes {
            let (rgb, half) = (Rgb::from_u32(gray), thickness / 2);
            let chosen = |count: usize| {
                (0..=count).filter(move |&i| (i % HEAVY_RULE_EVERY == 0 || i == count) == heavy)
            };
            let start = self.margin - half;
            for row in chosen(puzzle.height()) {
                let (y, width) = (self.area((row, 0)).y - half, right + half + 1 - start);
                canvas.fill(Area { x: start, y, width, height: thickness }, rgb);
            }
            for column in chosen(puzzle.width()) {
                let (x, height) = (self.area((0, column)).x - half, bottom + half + 1 - start);
                canvas.fill(Area { x, y: start, width: thickness, height }, rgb);
            }
        }
    }

    /// A frame with a white lining, which shows on any colour.
    fn paint_highlight(&self, canvas: &mut impl Canvas, place: (usize, usize)) {
        let (area, frame) = (self.inside(self.area(place)), self.cell.div_ceil(10));
        let mark = self.drawing.marks[place];
        let core = frame + self.cell / 14;
        canvas.fill(area, HIGHLIGHT);
        canvas.fill(area.inset(frame, frame), Rgb::WHITE);
        canvas.fill(area.inset(core, core), self.drawing.rgb(mark.unwrap_or(BACKGROUND)));
        if mark == Some(BACKGROUND) && !self.finished {
            self.paint_dot(canvas, self.area(place));
        }
    }
}

//! The cells that are played on, within a lattice that may take in the boxes of the clues.

use super::rules::weight;
use super::{LEAST_SIDE, Lattice, Mesh};
use crate::puzzle::Axis;
use crate::scan::cells::Cell;
use crate::scan::measures::quantile;
use crate::scan::network::Network;
use crate::scan::photo::Photo;
use crate::solve::{Budget, Stop};

/// This many cells of a line are looked at. The boxes next to the board nearly all hold a number.
const SAMPLES: usize = 7;
/// A frame has so many times the ink of a rule, or more.
const HEAVY: f32 = 1.4;

#[derive(Clone)]
pub struct Board {
    lattice: Lattice,
    /// Its first cell in the lattice.
    left: usize,
    top: usize,
    pub width: usize,
    pub height: usize,
}

impl Board {
    pub fn whole(lattice: Lattice) -> Self {
        Self::all_of(lattice).without_boxes_if_flat()
    }

    fn all_of(lattice: Lattice) -> Self {
        Self {
            left: 0,
            top: 0,
            width: lattice.mesh.width(),
            height: lattice.mesh.height(),
            lattice,
        }
    }

    /// The longest stretch of the lattice, each way, in which no line is full of numbers.
    pub fn within(
        lattice: Lattice,
        photo: &Photo,
        network: &Network,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Stop> {
        let (width, height) = (lattice.mesh.width(), lattice.mesh.height());
        let mut stretch =
            |lines: usize, length: usize, place: fn(usize, usize) -> (usize, usize)| {
                let mut is_clue = Vec::new();
                for line in 0..lines {
                    // The first cells may be in the empty corner.
                    let (first, count) = (length / 3, SAMPLES.min(length - length / 3));
                    let mut numbers = 0;
                    for at in (0..count).map(|sample| first + sample * (length - first) / count) {
                        let cell = Cell::new(photo, &lattice.mesh, place(line, at));
                        numbers += usize::from(cell.holds_number(network, budget)?);
                    }
                    is_clue.push((line, 2 * numbers >= count));
                }
                let stretches = is_clue.split(|&(_, is_clue)| is_clue);
                let longest = stretches.max_by_key(|lines| lines.len());
                Ok(longest.filter(|it| it.len() >= LEAST_SIDE).map(|it| (it[0].0, it.len())))
            };
        let columns = stretch(width, height, |column, row| (row, column))?;
        let rows = stretch(height, width, |row, column| (row, column))?;
        let board = |((left, width), (top, height))| Self { lattice, left, top, width, height };
        Ok(columns.zip(rows).map(board).map(Self::without_boxes_if_flat))
    }

    /// The clues' boxes are followed less surely than cells, and are needed only on a curved page.
    fn without_boxes_if_flat(mut self) -> Self {
        let Some(mesh) = self.mesh().straightened() else { return self };
        self.lattice.mesh = if self.lattice.is_upright { mesh.evened() } else { mesh };
        Self::all_of(self.lattice)
    }

    pub fn mesh(&self) -> Mesh {
        self.lattice.mesh.part((self.left as isize, self.top as isize), (self.width, self.height))
    }

    /// The number of cells in a row, or in a column.
    pub fn length(&self, axis: Axis) -> usize {
        if axis == Axis::Row { self.width } else { self.height }
    }

    pub fn lines(&self, axis: Axis) -> usize {
        if axis == Axis::Row { self.height } else { self.width }
    }

    pub fn set_lines(&mut self, axis: Axis, count: usize) {
        *(if axis == Axis::Row { &mut self.height } else { &mut self.width }) = count;
    }

    /// Without its first row and its first column, where most of their cells are written on. They
    /// may be clues whose boxes are not quite cells.
    pub fn trimmed(&self, photo: &Photo) -> Option<Self> {
        let mut trimmed = None;
        for axis in [Axis::Row, Axis::Column] {
            let mesh = self.along(axis);
            if mesh.height() > LEAST_SIDE && is_written_on(photo, &mesh) {
                let board = trimmed.get_or_insert_with(|| self.clone());
                *(if axis == Axis::Row { &mut board.top } else { &mut board.left }) += 1;
                board.set_lines(axis, mesh.height() - 1);
            }
        }
        trimmed
    }

    /// The `depth` cells before each line, and before one more. Each line is a row of this mesh,
    /// and the board begins at its right.
    pub fn margin(&self, axis: Axis, depth: usize) -> Mesh {
        let (left, top, back) = (self.left as isize, self.top as isize, depth as isize);
        match axis {
            Axis::Row => self.lattice.mesh.part((left - back, top), (depth, self.height + 1)),
            Axis::Column => {
                self.lattice.mesh.part((left, top - back), (self.width + 1, depth)).transposed()
            }
        }
    }

    /// Whether a line is ruled into cells. It may be the one before the first, or past the last.
    pub fn is_ruled(&self, photo: &Photo, axis: Axis, line: isize) -> bool {
        self.lattice.share_ruled(photo, &self.along(axis), line as f32, line as f32 + 1.0) >= 0.5
    }

    /// Whether there could be such a line: it shows its rules, or is `filled` enough to hide them.
    pub fn could_have(&self, photo: &Photo, axis: Axis, line: usize, filled: usize) -> bool {
        3 * filled >= self.length(axis) || self.is_ruled(photo, axis, line as isize)
    }

    /// Whether the rules run on past the last line, as where the image cuts a board off.
    pub fn runs_on(&self, photo: &Photo, axis: Axis) -> bool {
        let (end, room) = (self.lines(axis) as f32, self.room_after(photo, axis).min(0.45));
        let ruled =
            || self.lattice.share_ruled(photo, &self.along(axis), end + room / 2.0, end + room);
        !self.ends_with_image(photo, axis) && ruled() >= 0.7
    }

    /// Whether its last rule is heavier than those inside it.
    pub fn ends_with_frame(&self, photo: &Photo, axis: Axis) -> bool {
        let mesh = self.along(axis);
        let of_rule = |rule: usize| {
            let at = |x: usize, down: f32| mesh.at(x as f32, rule as f32 + down);
            let of_cell =
                |x| weight(&photo.levels[0], at(x, 0.0), at(x + 1, 0.0), at(x, 1.0) - at(x, 0.0));
            // A fill hides the rule beside it.
            quantile((0..mesh.width()).map(of_cell), 0.8).unwrap_or(0.0)
        };
        of_rule(mesh.height()) > HEAVY * of_rule(1).max(of_rule(mesh.height() - 1))
    }

    /// Whether the image shows too little past the last line to tell that.
    pub fn ends_with_image(&self, photo: &Photo, axis: Axis) -> bool {
        self.room_after(photo, axis) < 0.15
    }

    /// In cells.
    fn room_after(&self, photo: &Photo, axis: Axis) -> f32 {
        let mesh = self.along(axis);
        (photo.room_at(mesh.at(mesh.width() as f32 / 2.0, mesh.height() as f32)) - 1.0)
            / mesh.pitch()
    }

    /// Whether the clues are repeated past the last line.
    pub fn has_clues_after(&self, photo: &Photo, axis: Axis) -> bool {
        let mesh = self.along(axis);
        // Marks that the image cuts in two would pass for writing.
        self.room_after(photo, axis) > 0.8
            && is_written_on(photo, &mesh.part((0, mesh.height() as isize), (mesh.width(), 1)))
    }

    /// Its mesh, with a row for each line.
    pub fn along(&self, axis: Axis) -> Mesh {
        if axis == Axis::Row { self.mesh() } else { self.mesh().transposed() }
    }
}

/// Whether most cells of the first row are written on.
fn is_written_on(photo: &Photo, mesh: &Mesh) -> bool {
    let written = (0..mesh.width()).filter(|&at| Cell::new(photo, mesh, (0, at)).is_written_on());
    2 * written.count() >= mesh.width()
}

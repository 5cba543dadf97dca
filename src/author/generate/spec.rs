//! A recipe in whole numbers, and whether a picture meets it.

use super::{PictureStyle, Symmetry};
use crate::author::difficulty::Difficulty;
use crate::puzzle::{BACKGROUND, Picture};

#[derive(Clone, Copy)]
pub(super) struct PictureSpec {
    pub width: usize,
    pub height: usize,
    pub inks: usize,
    pub style: PictureStyle,
    pub filled: usize,
    /// The least [`tolerance`](Self::tolerance).
    pub leeway: usize,
    pub symmetry: Symmetry,
    /// `None` leaves it to the level.
    pub difficulty: Option<Difficulty>,
    pub level: Option<u8>,
    pub allows_empty_lines: bool,
}

impl PictureSpec {
    pub fn area(&self) -> usize {
        self.width * self.height
    }

    /// How far the count of filled cells may be off.
    pub fn tolerance(&self) -> usize {
        // Cells that change four at a time may come no nearer than two.
        let least = if self.symmetry.images((0, 0)).count() >= 4 { 2 } else { 1 };
        (self.filled.min(self.area() - self.filled) / 16).max(least).max(self.leeway)
    }

    /// The clue numbers of a published puzzle of this size: 2.4 in a line of 15, 2.9 in one of 20.
    pub fn numbers(&self) -> usize {
        (self.height * (9 + self.width) + self.width * (9 + self.height)) / 10
    }

    pub fn twins(&self, at: (usize, usize)) -> impl Iterator<Item = (usize, usize)> + Clone {
        self.symmetry.twins(at, (self.width, self.height))
    }

    /// The twin that comes first in reading order, and stands for them all.
    pub fn leader(&self, at: (usize, usize)) -> (usize, usize) {
        self.twins(at).min().unwrap_or(at)
    }

    /// Gives a cell and its twins a colour, and says how many had another.
    pub fn paint(&self, picture: &mut Picture, at: (usize, usize), color: u8) -> usize {
        self.twins(at).filter(|&at| std::mem::replace(&mut picture[at], color) != color).count()
    }

    /// Whether a picture has every colour, about the density, and no empty line that it must not.
    pub fn accepts(&self, picture: &Picture) -> bool {
        let used = picture.cells().iter().fold(1u64, |used, color| used | 1 << color);
        filled_cells(picture).abs_diff(self.filled) <= self.tolerance()
            && used.count_ones() as usize > self.inks
            && (self.allows_empty_lines || !has_empty_line(picture))
    }
}

pub(super) fn filled_cells(picture: &Picture) -> usize {
    picture.cells().iter().filter(|&&color| color != BACKGROUND).count()
}

fn has_empty_line(picture: &Picture) -> bool {
    let mut columns = vec![BACKGROUND; picture.width()];
    for row in picture.rows() {
        if row.iter().all(|&color| color == BACKGROUND) {
            return true;
        }
        columns.iter_mut().zip(row).for_each(|(seen, color)| *seen |= color);
    }
    columns.contains(&BACKGROUND)
}

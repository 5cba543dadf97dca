//! Subjects at the sizes where every cell counts, drawn cell by cell in `icons.txt`.
//!
//! There a capital is a filled cell of that [hue](hue_of), and a dot a blank one. A small letter is
//! a cell that luck decides. Of those, `s`, `l` and `w` are sky, lawn and water.

use super::hue::Hue;
use super::relief::Spot;
use super::shape::CELL;
use crate::puzzle::Grid;
use crate::solve::Random;

pub(super) const SIDE: usize = 10;
/// From this many cells a side, shapes draw a subject better.
pub(super) const OUTGROWN: usize = 14;

/// One variant of the icon called `title`, stretched to `width` and `height`. A figure's two halves
/// have the same luck, but for their scenery.
pub(super) fn icon(
    title: &str,
    is_figure: bool,
    (width, height): (usize, usize),
    random: &mut Random,
) -> Grid<Spot> {
    let lines = include_str!("icons.txt").lines().skip_while(|line| *line != title);
    let rows = Vec::from_iter(lines.skip(1).take(SIDE).map(str::as_bytes));
    let mut spots = Grid::filled(SIDE, SIDE, Spot::default());
    for (row, column) in (0..SIDE * SIDE).map(|index| (index / SIDE, index % SIDE)) {
        let sign = rows[row][column];
        let (above, below) = (row.saturating_sub(1), (row + 1).min(SIDE - 1));
        let (left, right) = (column.saturating_sub(1), (column + 1).min(SIDE - 1));
        let around = rows[above..=below].iter().flat_map(|row| &row[left..=right]);
        let inked = around.filter(|sign| sign.is_ascii_uppercase()).count() as i64;
        let mut luck = |odds: i64| random.below(CELL as usize) as i64 - (CELL - odds - 1);
        // Beyond the cells of luck, another density first takes corners and fills notches.
        let depth = match sign {
            b'.' => inked + luck(CELL) / 4 - 2 * CELL,
            b's' => luck(CELL / 3),
            b'l' | b'w' => luck(CELL / 2),
            _ if is_figure && column >= SIDE / 2 => spots[(row, SIDE - 1 - column)].depth.into(),
            b'a'..=b'z' => luck(CELL / 2),
            _ => inked + luck(CELL) / 4 + CELL,
        };
        spots[(row, column)] = Spot::new(depth, hue_of(sign), sign.is_ascii_lowercase());
    }

    // The columns that are doubled lie alike in both halves, so that two eyes stay a pair.
    let (half, is_turned) = (width.div_ceil(2), random.below(2) == 0);
    let (across, down) = (random.below(SIDE / 2), random.below(SIDE));
    let inward = |column| (column * SIDE / 2 + across) / half;
    let mut stretched = Grid::filled(width, height, Spot::default());
    for (row, column) in (0..width * height).map(|index| (index / width, index % width)) {
        let source = match column < half {
            true => inward(column),
            false => SIDE - 1 - inward(width - 1 - column),
        };
        let source = if is_turned { SIDE - 1 - source } else { source };
        stretched[(row, column)] = spots[((row * SIDE + down) / height, source)];
    }
    stretched
}

fn hue_of(sign: u8) -> Hue {
    match sign.to_ascii_lowercase() {
        b'b' | b'w' => Hue::Blue,
        b'e' => Hue::Grey,
        b'g' => Hue::Green,
        b'i' => Hue::Pink,
        b'l' => Hue::Lime,
        b'n' => Hue::Brown,
        b'o' => Hue::Orange,
        b'p' => Hue::Purple,
        b'r' => Hue::Red,
        b's' => Hue::Sky,
        b'y' => Hue::Yellow,
        _ => Hue::Black,
    }
}

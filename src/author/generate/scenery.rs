//! What stands behind a subject. It brings the filled cells and the clue numbers up to the spec.

use super::hue::Hue::{Black, Blue, Brown, Green, Pink, Purple, Sky, Yellow};
use super::pen::Pen;
use super::shape::Shape::{Block, Line, Oval, Wedge};

/// The fewest cells a side that leave room for a frame.
const FRAMED_SIDE: i64 = 18;

/// Where a subject is at home.
pub(super) enum Setting {
    Air,
    Land,
    Water,
}

pub(super) fn scenery(pen: &mut Pen, setting: Setting) {
    match setting {
        Setting::Air => {}
        Setting::Land => pen.ground(Green, &[Block((0, 28), (30, 30))]),
        Setting::Water => waves(pen),
    }
    if pen.side() >= FRAMED_SIDE && pen.between(0, 4) == 0 {
        pen.warp(|(x, y)| (3 + (x * 4 + 2) / 5, 3 + (y * 4 + 2) / 5));
        return pen.pick::<fn(&mut Pen)>(&[frame, brackets, brackets])(pen);
    }
    // A larger grid has room for more.
    for _ in 0..pen.between(0, (pen.side() / 6).min(3)) {
        let extras = [sun, sun, cloud, star, star, bird, grass, grass, stripes, corners];
        pen.pick(&extras)(pen);
    }
}

fn waves(pen: &mut Pen) {
    let step = pen.pick(&[6, 8, 10]);
    pen.behind(Blue, &[Block((0, 28), (30, 30))]);
    for crest in 0..5 {
        pen.behind(Blue, &[Oval((15 + (crest - 2) * step, 29), 2, 3)]);
    }
}

fn sun(pen: &mut Pen) {
    let (x, radius) = (pen.pick(&[1, 3, 27, 29]), pen.between(3, 5));
    pen.behind(Yellow, &[Oval((x, 3), radius, radius)]);
}

fn cloud(pen: &mut Pen) {
    let (x, y) = (pen.pick(&[3, 5, 25, 27]), pen.pick(&[3, 5, 7]));
    pen.behind(Sky, &[Line((x - 4, y), (x + 4, y), 1), Oval((x, y - 1), 3, 2)]);
}

fn star(pen: &mut Pen) {
    let (x, y) = (pen.pick(&[3, 27]), pen.pick(&[3, 5, 11, 27]));
    pen.behind(Yellow, &[Line((x - 2, y), (x + 2, y), 1), Line((x, y - 2), (x, y + 2), 1)]);
}

fn bird(pen: &mut Pen) {
    let (x, y) = (pen.pick(&[3, 5, 25, 27]), pen.pick(&[3, 5, 7]));
    pen.behind(Black, &[Line((x - 2, y - 2), (x, y), 1), Line((x, y), (x + 2, y - 2), 1)]);
}

fn grass(pen: &mut Pen) {
    pen.behind(Green, &[Line((0, 29), (30, 29), 1)]);
    for x in [1, 5, 9, 21, 25, 29] {
        let top = pen.pick(&[23, 25, 27]);
        pen.behind(Green, &[Line((x, top), (x, 29), 1)]);
    }
}

fn stripes(pen: &mut Pen) {
    let (count, hue) = (pen.between(3, 3 + pen.side().min(40) / 8), pen.pick(&[Sky, Pink]));
    for stripe in 0..count {
        let y = 1 + stripe * 28 / count;
        pen.behind(hue, &[Line((0, y), (30, y), 1)]);
    }
}

fn frame(pen: &mut Pen) {
    let hue = pen.pick(&[Blue, Green, Brown]);
    for edge in [0, 29] {
        pen.fill(hue, &[Block((0, edge), (30, edge + 1)), Block((edge, 0), (edge + 1, 30))]);
    }
}

/// A frame that is open at the middle of each side.
fn brackets(pen: &mut Pen) {
    let (hue, across, down) =
        (pen.pick(&[Blue, Green, Brown]), pen.between(6, 12), pen.between(6, 12));
    for (x, left) in [(0, 0), (29, 30 - across)] {
        for (y, top) in [(0, 0), (29, 30 - down)] {
            pen.fill(hue, &[Block((left, y), (left + across, y + 1))]);
            pen.fill(hue, &[Block((x, top), (x + 1, top + down))]);
            pen.behind(hue, &[Oval((x, y), 4, 4)]);
        }
    }
}

fn corners(pen: &mut Pen) {
    let (reach, hue) = (pen.between(7, 13), pen.pick(&[Blue, Purple, Green]));
    for (x, across) in [(0, reach), (30, 30 - reach)] {
        for (y, down) in [(0, reach), (30, 30 - reach)] {
            pen.behind(hue, &[Wedge((x, y), (across, y), (x, down))]);
        }
    }
}

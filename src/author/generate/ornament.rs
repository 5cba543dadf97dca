//! Ornaments: rings of petals, points and blades, laid from the rim to the centre.

use super::Symmetry;
use super::hue::Hue;
use super::pen::Pen;
use super::shape::Shape::{self, Block, Line, Oval, Wedge};
use super::shape::{Point, SIDE};

const MIDDLE: i64 = SIDE / 2;
const CENTRE: Point = (MIDDLE, MIDDLE);
/// Each stands out from the next.
const HUES: [Hue; 7] =
    [Hue::Green, Hue::Red, Hue::Yellow, Hue::Purple, Hue::Orange, Hue::Blue, Hue::Pink];
/// The sine of each sixteenth of a turn, in hundredths.
const SINES: [i64; 16] = [0, 38, 71, 92, 100, 92, 71, 38, 0, -38, -71, -92, -100, -92, -71, -38];

/// The point `radius` from the centre, `angle` sixteenths of a turn from the top.
fn polar(radius: i64, angle: i64) -> Point {
    let along = |angle: i64| {
        let hundredths = radius * SINES[angle.rem_euclid(16) as usize];
        (hundredths + 50 * hundredths.signum()) / 100
    };
    (MIDDLE + along(angle), MIDDLE - along(angle + 4))
}

pub(super) fn ornament(pen: &mut Pen, symmetry: Symmetry) {
    let first = pen.between(0, 6) as usize;
    let mut hues = HUES.into_iter().cycle().skip(first);
    let mut next_hue = || hues.next().unwrap_or(Hue::Black);
    pen.symmetry = Symmetry::Quad;
    let border = border(pen);
    pen.fill(next_hue(), &border);
    let (mut radius, mut is_solid) = (pen.between(14, 17), false);
    // Layers are at least two cells apart.
    let step = (2 * SIDE / pen.side()).max(2);
    while radius > 1 {
        // A little symmetry alone looks like none, so some rings have more.
        let is_regular = radius < 6 || pen.between(0, 2) == 0;
        pen.symmetry = if is_regular { Symmetry::Kaleidoscope } else { symmetry };
        let shapes = layer(pen, radius);
        is_solid = !is_solid || pen.between(0, 2) == 0;
        match is_solid {
            true => pen.lay(next_hue(), &shapes),
            false => pen.cut(&shapes),
        }
        radius -= pen.between(step, 2 * step);
    }
}

fn border(pen: &mut Pen) -> Vec<Shape> {
    let reach = pen.between(3, 6);
    match pen.between(0, 4) {
        0 => vec![Oval((0, 0), 2 * reach, 2 * reach)],
        1 => vec![Wedge((0, 0), (2 * reach + 1, 0), (0, 2 * reach + 1))],
        2 => vec![Block((0, 0), (2 * reach, 2)), Block((0, 0), (2, 2 * reach))],
        3 => vec![Block((0, 0), (SIDE, 2)), Block((0, 0), (2, SIDE))],
        _ => vec![Block((0, 0), (SIDE, SIDE))],
    }
}

#[derive(Clone, Copy)]
enum Arm {
    Disc,
    Petal,
    Point,
    Spoke,
    Bud,
    Blade,
}

impl Arm {
    /// Those that do not lean, the handsomer ones twice.
    const PLAIN: [Self; 7] =
        [Self::Disc, Self::Petal, Self::Petal, Self::Point, Self::Point, Self::Spoke, Self::Bud];
}

/// One ring. The pen adds its images, so it holds only the arms that they do not give.
fn layer(pen: &mut Pen, radius: i64) -> Vec<Shape> {
    use Symmetry::{Diagonal, Flip, Kaleidoscope, Mirror, Quad, Rotate};
    // Blades come in sixes, never in fours.
    let has_blades = pen.symmetry == Rotate && radius > 7 && pen.between(0, 2) > 0;
    let angles = match pen.symmetry {
        _ if has_blades => pen.pick(&[&[0, 3, 5][..], &[1, 4, 7]]),
        Kaleidoscope => pen.pick(&[&[0][..], &[2], &[0, 2]]),
        Quad | Rotate => pen.pick(&[&[0, 4][..], &[2, 6], &[0, 3, 5], &[1, 4, 7], &[0, 2, 4, 6]]),
        Flip => pen.pick(&[&[4, 1, 14][..], &[12, 15, 2], &[4, 2, 0, 14], &[12, 0, 3]]),
        Diagonal => pen.pick(&[&[14, 1, 4][..], &[6, 3, 0], &[14, 0, 2, 4], &[6, 2, 15]]),
        Mirror | Symmetry::None => pen.pick(&[&[0, 3, 6, 10, 13][..], &[0, 4, 8, 12], &[2, 8, 14]]),
    };
    let kind = if has_blades { Arm::Blade } else { pen.pick(&Arm::PLAIN) };
    let girth = pen.between(2, 4);
    let (petal, hub) = ((radius * girth / 10).max(1), radius * girth / 6);
    let arm = |&angle: &i64| {
        let (tip, bud) = (polar(radius + 1, angle), polar(radius - petal, angle));
        match kind {
            Arm::Disc => vec![Oval(CENTRE, radius, radius)],
            Arm::Petal => vec![Oval(bud, petal, petal), Oval(CENTRE, hub, hub)],
            Arm::Point => vec![Wedge(tip, polar(hub, angle - 4), polar(hub, angle + 4))],
            Arm::Spoke => vec![Line(CENTRE, polar(radius - girth / 2, angle), girth / 2)],
            Arm::Bud => vec![Line(CENTRE, bud, 1), Oval(bud, petal, petal)],
            Arm::Blade => vec![Wedge(CENTRE, tip, polar(radius * 3 / 4, angle + 2))],
        }
    };
    angles.iter().flat_map(arm).collect()
}

//! Subjects seen from the front. Each draws its left half, and the pen mirrors it.

use super::hue::Hue::{Black, Blue, Brown, Green, Orange, Pink, Purple, Red, Yellow};
use super::pen::Pen;
use super::scenery::Setting;
use super::shape::Shape::{Block, Line, Oval, Wedge};
use super::theme::Subject;

pub(super) const FIGURES: [Subject; 14] = [
    ("Owl", owl),
    ("Cat", cat),
    ("Bear", bear),
    ("Frog", frog),
    ("Crab", crab),
    ("Octopus", octopus),
    ("Butterfly", butterfly),
    ("Robot", robot),
    ("Skull", skull),
    ("Mushroom", mushroom),
    ("Flower", flower),
    ("Fir tree", fir),
    ("Castle", castle),
    ("Rocket", rocket),
];

fn owl(pen: &mut Pen) -> Setting {
    let (left, eyes, coat) = (pen.pick(&[2, 4]), pen.pick(&[9, 11]), pen.pick(&[Brown, Purple]));
    pen.fill(coat, &[Oval((15, 15), 15 - left, 11), Wedge((left, -1), (left, 14), (15, 7))]);
    pen.cut(&[Oval((9, eyes), 3, 3), Block((6, eyes - 3), (12, eyes + 3))]);
    pen.fill(Black, &[Oval((9, eyes), 1, 1)]);
    pen.tint(Orange, &[Block((14, eyes + 1), (16, eyes + 5))]);
    match pen.between(0, 2) {
        0 => pen.cut(&[Oval((15, 21), 5, 3)]),
        1 => pen.cut(&[Line((7, 17), (11, 23), 1)]),
        _ => pen.cut(&[Oval((11, 19), 1, 1), Oval((15, 19), 1, 1), Oval((13, 21), 1, 1)]),
    }
    pen.fill(Orange, &[Block((10, 26), (12, 28))]);
    Setting::Land
}

fn cat(pen: &mut Pen) -> Setting {
    let (coat, ear, eyes) = (pen.pick(&[Orange, Black]), pen.between(3, 5), pen.pick(&[2, 4]));
    pen.fill(coat, &[Oval((15, 17), 13, 9), Wedge((ear, -1), (2, 16), (15, 11))]);
    pen.tint(Pink, &[Wedge((ear + 2, 4), (5, 10), (10, 9))]);
    pen.cut(&[Block((8, 12), (12, 12 + eyes)), Oval((15, 19), 1, 1), Line((13, 21), (11, 21), 1)]);
    if pen.maybe() {
        pen.cut(&[Line((1, 19), (5, 19), 1)]);
    }
    pen.fill(Black, &[Line((1, 17), (3, 17), 1), Line((1, 23), (5, 21), 1)]);
    match pen.maybe() {
        true => pen.fill(Red, &[Wedge((17, 28), (8, 25), (8, 32))]),
        false => pen.fill(Blue, &[Block((10, 26), (20, 28)), Oval((15, 29), 1, 1)]),
    }
    Setting::Air
}

fn bear(pen: &mut Pen) -> Setting {
    let (ear, eyes, coat) = (pen.pick(&[4, 5]), pen.pick(&[11, 13]), pen.pick(&[Brown, Orange]));
    pen.fill(coat, &[Oval((15, 17), 13, 13), Oval((ear, ear), ear, ear)]);
    pen.cut(&[Oval((ear, ear), ear - 3, ear - 3), Oval((15, 22), 7, 6)]);
    let eye = pen.between(1, 2);
    pen.cut(&[Oval((9 + eye - 1, eyes), eye, eye)]);
    pen.fill(Black, &[Block((12, 18), (18, 20)), Block((14, 20), (16, 24))]);
    if pen.maybe() {
        pen.fill(Red, &[Line((13, 25), (11, 23), 1)]);
    }
    pen.tint(Pink, &[Oval((5, 18), 2, 2)]);
    Setting::Air
}

fn frog(pen: &mut Pen) -> Setting {
    let (eye, smile) = (pen.pick(&[7, 9]), pen.pick(&[7, 9]));
    pen.fill(Green, &[Oval((15, 13), 13, 7), Oval((eye, 5), 5, 5), Oval((15, 22), 7, 6)]);
    pen.cut(&[Oval((eye, 5), 2, 2), Line((smile, 13), (smile + 2, 15), 1)]);
    pen.cut(&[Line((smile + 2, 15), (15, 15), 1)]);
    let knee = pen.pick(&[21, 23]);
    pen.fill(Green, &[Line((9, 25), (3, knee), 1), Line((3, knee), (5, 29), 1)]);
    pen.fill(Orange, &[Block((0, 28), (6, 30)), Block((10, 26), (12, 30))]);
    match pen.maybe() {
        true => pen.tint(Yellow, &[Oval((15, 23), 5, 3)]),
        false => pen.cut(&[Oval((15, 23), 3, 3)]),
    }
    Setting::Air
}

fn crab(pen: &mut Pen) -> Setting {
    let (shell, claw) = (pen.pick(&[9, 11]), pen.pick(&[5, 7]));
    pen.fill(Orange, &[Oval((5, claw), 5, claw), Line((3, 9), (7, 17), 1)]);
    pen.cut(&[Block((4, 0), (6, claw + 1))]);
    pen.fill(Red, &[Oval((15, 20), shell, 6)]);
    pen.fill(Black, &[Block((12, 10), (14, 14))]);
    pen.fill(Orange, &[Line((7, 19), (1, 19), 1), Line((7, 23), (3, 23), 1)]);
    pen.fill(Orange, &[Line((3, 23), (1, 27), 1), Line((9, 25), (7, 29), 1)]);
    match pen.maybe() {
        true => pen.cut(&[Line((13, 21), (15, 21), 1), Oval((11, 19), 1, 1)]),
        false => pen.cut(&[Oval((11, 19), 1, 1)]),
    }
    Setting::Water
}

fn octopus(pen: &mut Pen) -> Setting {
    let (head, skin) = (pen.pick(&[9, 11]), pen.pick(&[Purple, Red, Orange]));
    let (eye, curl) = (pen.between(1, 2), pen.pick(&[13, 15, 17]));
    pen.fill(skin, &[Oval((15, 9), head, 9), Block((8, 12), (22, 20))]);
    pen.cut(&[Oval((12 - eye, 10), eye, 2)]);
    if pen.maybe() {
        pen.cut(&[Line((13, 15), (15, 15), 1)]);
    }
    pen.fill(skin, &[Line((9, 19), (3, 21), 1), Line((1, 19), (1, curl), 1)]);
    pen.fill(skin, &[Line((9, 19), (9, 23), 1), Line((9, 23), (5, 27), 1)]);
    pen.fill(skin, &[Line((13, 19), (13, 27), 1)]);
    pen.fill(Pink, &[Line((5, 27), (1, 27), 1), Line((11, 29), (9, 29), 1)]);
    Setting::Water
}

fn butterfly(pen: &mut Pen) -> Setting {
    let (upper, lower) = (pen.pick(&[Orange, Blue, Red]), pen.pick(&[Purple, Yellow, Pink]));
    let (wing, tail) = (pen.between(7, 8), pen.between(5, 6));
    pen.fill(upper, &[Oval((6, 10), 6, wing), Wedge((0, 2), (2, 14), (14, 14))]);
    pen.fill(lower, &[Oval((7, 24), 5, tail), Line((13, 17), (9, 21), 1)]);
    let (spot, dot) = (pen.between(2, 3), pen.between(1, 2));
    pen.cut(&[Oval((5, 10), spot, spot), Oval((7, 24), dot, dot)]);
    pen.fill(Black, &[Block((14, 6), (16, 26)), Line((15, 7), (11, 1), 1)]);
    Setting::Air
}

fn robot(pen: &mut Pen) -> Setting {
    let (head, hand) = (pen.pick(&[6, 8]), pen.pick(&[9, 25]));
    let (metal, trim) = (pen.pick(&[Blue, Green, Purple]), pen.pick(&[Red, Orange]));
    let aerial = pen.pick(&[10, 14]);
    pen.fill(trim, &[Block((aerial, 0), (aerial + 2, 4)), Block((head - 2, 6), (head, 8))]);
    pen.fill(metal, &[Block((head, 2), (30 - head, 14)), Block((6, 16), (24, 24))]);
    let eye = pen.pick(&[6, 8]);
    pen.cut(&[Block((10, 4), (head + 6, eye)), Block((12, 10), (18, 12))]);
    pen.fill(Black, &[Block((12, 14), (18, 16)), Line((5, 17), (1, 17), 1)]);
    pen.fill(Black, &[Line((1, 17), (1, hand), 1), Block((10, 24), (14, 28))]);
    pen.fill(trim, &[Block((6, 28), (14, 30))]);
    match pen.maybe() {
        true => pen.cut(&[Block((12, 18), (18, 22))]),
        false => pen.cut(&[Block((10, 18), (12, 20)), Block((14, 18), (16, 20))]),
    }
    Setting::Air
}

fn skull(pen: &mut Pen) -> Setting {
    let (brow, eye, bone) = (pen.pick(&[11, 13]), pen.between(3, 4), pen.pick(&[Black, Purple]));
    pen.fill(bone, &[Oval((15, 10), brow, 10), Block((8, 16), (22, 24))]);
    pen.cut(&[Oval((10, 11), eye, 3), Wedge((15, 13), (12, 18), (18, 18))]);
    pen.cut(&[Block((10, 20), (12, 24)), Block((14, 20), (16, 24))]);
    pen.fill(Orange, &[Line((1, 23), (25, 29), 1), Block((0, 20), (2, 26))]);
    pen.fill(Orange, &[Block((2, 28), (6, 30))]);
    pen.tint(Red, &[Block((0, 2), (30, 6))]);
    Setting::Air
}

fn mushroom(pen: &mut Pen) -> Setting {
    let (brim, cap) = (pen.pick(&[14, 16]), pen.pick(&[Red, Red, Purple, Blue]));
    pen.fill(cap, &[Oval((15, brim), 15, brim)]);
    pen.cut(&[Block((-9, brim), (39, 39))]);
    let (spot, side, height) = (pen.between(2, 3), pen.between(6, 8), pen.between(9, 10));
    pen.cut(&[Oval((15, 5), 3, spot), Oval((side, height), 2, 2)]);
    let stem = pen.pick(&[8, 10]);
    pen.fill(Orange, &[Block((stem, brim), (30 - stem, 28))]);
    match pen.maybe() {
        true => pen.cut(&[Block((12, 22), (18, 28)), Oval((15, 21), 1, 1)]),
        false => pen.cut(&[Block((12, 18), (14, 22))]),
    }
    pen.behind(Green, &[Line((3, 27), (3, 23), 1)]);
    Setting::Land
}

fn flower(pen: &mut Pen) -> Setting {
    let (petals, leaf) = (pen.pick(&[Red, Pink, Purple, Orange]), pen.pick(&[13, 15, 17]));
    pen.fill(Green, &[Block((14, 12), (16, 24)), Line((13, 21), (2, leaf), 2)]);
    if pen.maybe() {
        pen.fill(petals, &[Oval((15, 7), 7, 7), Block((8, 0), (22, 6))]);
        pen.cut(&[Wedge((9, -1), (15, -1), (12, 6))]);
    } else {
        pen.fill(petals, &[Oval((15, 3), 3, 3), Oval((9, 5), 4, 3), Oval((11, 11), 4, 3)]);
        pen.cut(&[Oval((15, 7), 3, 3)]);
        pen.fill(Yellow, &[Oval((15, 7), 1, 1)]);
    }
    let rim = pen.pick(&[4, 6]);
    pen.fill(Brown, &[Block((rim, 22), (30 - rim, 24)), Block((rim + 2, 24), (28 - rim, 30))]);
    if pen.maybe() {
        pen.cut(&[Oval((11, 27), 1, 1), Oval((15, 27), 1, 1)]);
    }
    Setting::Air
}

fn fir(pen: &mut Pen) -> Setting {
    let spread = pen.between(0, 2);
    for (top, bottom, left) in [(-1, 10, 6), (4, 18, 2), (10, 26, -2)] {
        pen.fill(Green, &[Wedge((15, top), (left + spread, bottom), (30 - left - spread, bottom))]);
    }
    pen.fill(Brown, &[Block((12, 26), (18, 30))]);
    pen.tint(Yellow, &[Block((0, 0), (30, 4))]);
    for bauble in [(15, 7), (11, 15), (15, 19), (9, 23), (15, 13)] {
        match pen.maybe() {
            true => pen.cut(&[Oval(bauble, 1, 1)]),
            false => pen.tint(Red, &[Oval(bauble, 1, 1)]),
        }
    }
    Setting::Land
}

fn castle(pen: &mut Pen) -> Setting {
    let (tower, wall) = (pen.pick(&[8, 10, 12]), pen.pick(&[18, 20]));
    let (stone, roof) = (pen.pick(&[Brown, Purple, Black]), pen.pick(&[Red, Blue]));
    pen.fill(stone, &[Block((0, tower), (6, 30)), Block((0, wall), (30, 30))]);
    pen.fill(Orange, &[Block((12, 8), (18, wall))]);
    pen.fill(roof, &[Wedge((15, -1), (9, 8), (21, 8))]);
    match pen.maybe() {
        true => pen.fill(roof, &[Wedge((3, tower - 8), (-1, tower), (7, tower))]),
        false => pen.cut(&[Block((2, tower), (4, tower + 2))]),
    }
    pen.cut(&[Block((2, tower + 4), (4, tower + 8)), Block((14, 10), (16, 14))]);
    let gate = pen.pick(&[3, 5]);
    pen.cut(&[Oval((15, 29), gate, 7)]);
    if pen.maybe() {
        pen.cut(&[Block((4, 24), (6, 26))]);
    }
    Setting::Air
}

fn rocket(pen: &mut Pen) -> Setting {
    let (hull, fin, paint) = (pen.pick(&[5, 7]), pen.between(1, 4), pen.pick(&[Blue, Purple]));
    pen.fill(Red, &[Wedge((12, 11), (fin, 21), (12, 22)), Block((fin, 20), (fin + 3, 28))]);
    pen.fill(paint, &[Oval((15, 14), hull, 14)]);
    pen.tint(Red, &[Block((0, 0), (30, 6))]);
    pen.cut(&[Oval((15, 11), 3, 3), Block((10, 22), (20, 30))]);
    if pen.maybe() {
        pen.cut(&[Oval((15, 17), 1, 1)]);
    }
    pen.fill(Orange, &[Wedge((10, 24), (20, 24), (15, 33))]);
    Setting::Air
}

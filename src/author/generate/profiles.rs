//! Subjects seen from the side.

use super::hue::Hue::{Black, Blue, Brown, Green, Grey, Orange, Pink, Purple, Red, Yellow};
use super::pen::Pen;
use super::scenery::Setting;
use super::shape::Shape::{Block, Line, Oval, Wedge};
use super::theme::Subject;

pub(super) const PROFILES: [Subject; 14] = [
    ("Sailboat", sailboat),
    ("Fish", fish),
    ("Whale", whale),
    ("Duck", duck),
    ("Snail", snail),
    ("Rabbit", rabbit),
    ("Elephant", elephant),
    ("Dog", dog),
    ("House", house),
    ("Engine", engine),
    ("Car", car),
    ("Teapot", teapot),
    ("Cup", cup),
    ("Cherries", cherries),
];

fn sailboat(pen: &mut Pen) -> Setting {
    let (mast, jib) = (pen.pick(&[12, 14, 16]), pen.between(1, 5));
    let (main, fore) = (pen.pick(&[Red, Orange]), pen.pick(&[Yellow, Green, Purple]));
    pen.fill(main, &[Wedge((mast + 2, 0), (mast + 2, 18), (30, 18))]);
    pen.fill(fore, &[Wedge((mast - 2, jib), (mast - 2, 18), (0, 18))]);
    if pen.maybe() {
        pen.cut(&[Block((mast + 2, 12), (30, 14))]);
    }
    pen.fill(Brown, &[Block((mast, 0), (mast + 2, 20)), Block((6, 20), (24, 26))]);
    pen.fill(Brown, &[Wedge((0, 20), (30, 20), (15, 35))]);
    pen.cut(&[Block((0, 26), (30, 39))]);
    if pen.maybe() {
        pen.cut(&[9, 15, 21].map(|x| Oval((x, 23), 1, 1)));
    }
    Setting::Water
}

fn fish(pen: &mut Pen) -> Setting {
    let (body, fins) = (pen.pick(&[Orange, Red, Yellow]), pen.pick(&[Purple, Green]));
    let (girth, tail) = (pen.between(7, 9), pen.between(7, 10));
    pen.fill(fins, &[Wedge((19, 14), (31, 14 - tail), (31, 14 + tail))]);
    pen.fill(fins, &[Wedge((8, 8), (19, -1), (17, 9)), Wedge((10, 20), (18, 27), (16, 19))]);
    pen.fill(body, &[Oval((11, 14), 11, girth)]);
    pen.cut(&[Oval((5, 11), 1, 1), Line((1, 17), (3, 17), 1), Oval((32, 14), 4, 4)]);
    for x in [11, 15] {
        match pen.maybe() {
            true => pen.cut(&[Line((x, 11), (x, 17), 1)]),
            false => pen.tint(Black, &[Line((x, 7), (x, 21), 1)]),
        }
    }
    Setting::Water
}

fn whale(pen: &mut Pen) -> Setting {
    let (skin, spout) = (pen.pick(&[Purple, Black]), pen.pick(&[7, 9, 11]));
    let back = pen.between(7, 8);
    pen.fill(skin, &[Oval((11, 18), 11, back), Line((18, 21), (25, 17), 3)]);
    pen.fill(skin, &[Line((26, 16), (26, 10), 2), Wedge((26, 12), (19, 5), (33, 5))]);
    pen.cut(&[Oval((26, 5), 1, 2), Oval((9, 17), 1, 1), Line((1, 21), (9, 21), 1)]);
    pen.tint(Pink, &[Block((0, 22), (18, 26))]);
    pen.fill(Blue, &[Line((spout, 9), (spout, 3), 1)]);
    for side in [-2, 2] {
        pen.fill(Blue, &[Line((spout + side, 1), (spout + 2 * side, 1), 1)]);
        pen.fill(Blue, &[Oval((spout + 3 * side, 3), 1, 1)]);
    }
    Setting::Water
}

fn duck(pen: &mut Pen) -> Setting {
    let (coat, head) = (pen.pick(&[Yellow, Brown]), pen.pick(&[5, 6]));
    let tail = pen.between(7, 11);
    pen.fill(Orange, &[Block((0, 6), (6, 10))]);
    pen.fill(coat, &[Oval((10, 6), head, 6), Block((8, 10), (14, 16)), Oval((16, 20), 12, 6)]);
    pen.fill(coat, &[Wedge((31, tail), (18, 18), (27, 22))]);
    if coat == Brown {
        pen.tint(Green, &[Block((6, 0), (18, 12))]);
    }
    let wing = pen.pick(&[11, 13]);
    pen.cut(&[Oval((9, 5), 1, 1), Line((wing, 19), (wing + 2, 21), 1)]);
    pen.cut(&[Line((wing + 2, 21), (19, 21), 1), Line((19, 21), (23, 17), 1)]);
    Setting::Water
}

fn snail(pen: &mut Pen) -> Setting {
    let (shell, neck) = (pen.pick(&[Orange, Red, Purple]), pen.pick(&[10, 12, 14]));
    pen.fill(Green, &[Block((2, 26), (30, 30)), Line((3, neck + 2), (4, 27), 3)]);
    pen.fill(Black, &[Line((1, neck), (1, neck - 6), 1), Line((5, neck), (5, neck - 6), 1)]);
    pen.cut(&[Oval((3, neck + 3), 1, 1)]);
    let tall = pen.pick(&[11, 13]);
    let centre = (19, 26 - tall);
    pen.fill(shell, &[Oval(centre, 11, tall)]);
    pen.cut(&[Oval(centre, 7, tall - 4)]);
    pen.fill(Yellow, &[Oval(centre, 5, tall - 6), Block((18, 18), (24, 22))]);
    pen.cut(&[Line(centre, (17, 21), 1)]);
    Setting::Air
}

fn rabbit(pen: &mut Pen) -> Setting {
    let (coat, lean, haunch) = (pen.pick(&[Brown, Grey]), pen.between(13, 19), pen.between(8, 9));
    pen.fill(coat, &[Line((6, 10), (6, 2), 2), Line((10, 10), (lean, 2), 2)]);
    pen.fill(coat, &[Oval((7, 13), 7, 5), Oval((17, 22), haunch, 8), Block((6, 16), (10, 28))]);
    pen.fill(coat, &[Block((4, 28), (10, 30)), Block((12, 28), (22, 30))]);
    pen.fill(Pink, &[Oval((27, 24), 3, 3), Oval((1, 13), 1, 1)]);
    pen.tint(Pink, &[Line((7, 3), (7, 7), 1)]);
    pen.cut(&[Oval((5, 11), 1, 1)]);
    if pen.maybe() {
        pen.cut(&[Line((15, 25), (15, 23), 1), Line((17, 21), (19, 21), 1)]);
    }
    Setting::Air
}

fn elephant(pen: &mut Pen) -> Setting {
    let (hide, trunk) = (pen.pick(&[Grey, Purple]), pen.pick(&[20, 22, 24]));
    pen.fill(hide, &[Oval((19, 14), 10, 8), Oval((7, 10), 7, 6), Block((0, 10), (4, trunk))]);
    pen.fill(hide, &[Block((10, 16), (16, 28)), Block((22, 16), (28, 28))]);
    pen.fill(hide, &[Line((29, 13), (29, 19), 1), Block((2, trunk), (6, trunk + 2))]);
    let ear = pen.pick(&[15, 17]);
    pen.tint(Pink, &[Oval((12, 10), 4, 5)]);
    pen.cut(&[Oval((5, 9), 1, 1), Line((ear, 7), (ear, 13), 1), Line((ear - 2, 15), (11, 15), 1)]);
    pen.tint(Red, &[Block((20, 4), (26, 14))]);
    Setting::Land
}

fn dog(pen: &mut Pen) -> Setting {
    let (coat, belly, tail) = (pen.pick(&[Brown, Black]), pen.pick(&[20, 22]), pen.between(5, 9));
    pen.fill(coat, &[Block((0, 6), (8, 12)), Oval((9, 8), 5, 6), Wedge((12, -2), (8, 6), (15, 6))]);
    pen.fill(coat, &[Block((8, 12), (28, belly)), Line((27, 13), (29, tail), 1)]);
    pen.fill(coat, &[Block((8, 18), (12, 28)), Block((24, 18), (28, 28))]);
    pen.tint(Red, &[Line((9, 15), (13, 11), 1)]);
    pen.cut(&[Oval((7, 7), 1, 1)]);
    if pen.maybe() {
        pen.fill(Orange, &[Block((14, belly), (16, 28)), Block((20, belly), (22, 28))]);
    }
    if pen.maybe() {
        pen.cut(&[Oval((20, 16), 2, 2)]);
    }
    Setting::Land
}

fn house(pen: &mut Pen) -> Setting {
    let (eaves, chimney) = (pen.pick(&[12, 14]), pen.pick(&[20, 22]));
    let walls = pen.pick(&[Orange, Yellow, Blue]);
    pen.fill(Brown, &[Block((chimney, 2), (chimney + 4, eaves))]);
    pen.fill(Red, &[Wedge((15, -1), (-1, eaves), (31, eaves))]);
    pen.fill(walls, &[Block((4, eaves), (26, 28))]);
    let (door, attic) = (pen.pick(&[6, 8]), pen.pick(&[1, 3]));
    pen.cut(&[Block((door, 18), (12, 28)), Oval((15, 7), attic, attic)]);
    pen.cut(&[Block((14, eaves + 2), (24, eaves + 12))]);
    pen.fill(walls, &[Block((18, eaves), (20, 28)), Block((14, eaves + 6), (24, eaves + 8))]);
    Setting::Land
}

fn engine(pen: &mut Pen) -> Setting {
    let (paint, cab) = (pen.pick(&[Green, Blue]), pen.pick(&[4, 6]));
    pen.fill(paint, &[Block((2, 12), (20, 20)), Oval((3, 16), 3, 4), Block((12, 10), (14, 12))]);
    pen.fill(Red, &[Block((18, cab), (28, 22)), Block((16, cab), (30, cab + 2))]);
    let window = pen.pick(&[12, 14]);
    pen.cut(&[Block((20, cab + 2), (26, window))]);
    pen.fill(Black, &[Block((4, 6), (8, 12)), Block((0, 20), (30, 22))]);
    let smoke = pen.between(9, 12);
    pen.fill(Grey, &[Line((7, 3), (smoke, 1), 1), Line((smoke, 1), (smoke + 6, 1), 1)]);
    for (x, radius) in [(5, 3), (13, 3), (23, 5)] {
        pen.fill(Black, &[Oval((x, 30 - radius), radius, radius)]);
        pen.fill(Black, &[Block((x - 3, 22), (x + 3, 28))]);
        pen.cut(&[Oval((x, 25), 1, 1)]);
    }
    Setting::Air
}

fn car(pen: &mut Pen) -> Setting {
    let (paint, roof) = (pen.pick(&[Red, Blue, Orange]), pen.pick(&[9, 11]));
    pen.fill(paint, &[Oval((17, 15), 11, roof)]);
    pen.cut(&[Oval((17, 15), 8, roof - 2), Block((0, 22), (30, 30))]);
    pen.fill(paint, &[Block((16, 16 - roof), (18, 14)), Block((2, 14), (30, 22))]);
    pen.fill(Yellow, &[Block((0, 16), (2, 22))]);
    for x in [7, 23] {
        pen.fill(Black, &[Oval((x, 23), 5, 5)]);
        let hub = pen.pick(&[1, 3]);
        pen.cut(&[Oval((x, 23), hub, hub)]);
    }
    Setting::Land
}

fn teapot(pen: &mut Pen) -> Setting {
    let (glaze, belly) = (pen.pick(&[Blue, Red, Purple]), pen.between(9, 10));
    pen.fill(Brown, &[Oval((24, 17), 6, 7)]);
    pen.cut(&[Oval((24, 17), 4, 5)]);
    pen.fill(glaze, &[Oval((14, 19), 9, belly), Line((6, 20), (2, 12), 2)]);
    pen.fill(Orange, &[Oval((14, 8), 6, 4), Block((12, 2), (16, 4)), Line((1, 1), (1, 5), 1)]);
    pen.cut(&[Block((8, 8), (20, 10))]);
    match pen.maybe() {
        true => pen.cut(&[Oval((14, 19), 3, 3)]),
        false => pen.cut(&[9, 13, 17].map(|x| Oval((x, 19), 1, 1))),
    }
    Setting::Land
}

fn cup(pen: &mut Pen) -> Setting {
    let (glaze, rim) = (pen.pick(&[Blue, Red, Green]), pen.pick(&[10, 12]));
    pen.fill(glaze, &[Oval((23, rim + 7), 7, 5)]);
    pen.cut(&[Oval((24, rim + 7), 4, 3)]);
    pen.fill(glaze, &[Block((2, rim), (22, 20)), Oval((12, 19), 10, 9)]);
    pen.tint(Yellow, &[Block((2, rim), (22, rim + 2))]);
    pen.fill(Orange, &[Block((0, 26), (26, 28)), Block((4, 28), (22, 30))]);
    for x in [7, 13, 19] {
        let top = pen.pick(&[1, 3]);
        pen.fill(Brown, &[Line((x, top), (x - 2, 3), 1), Line((x - 2, 3), (x, rim - 3), 1)]);
    }
    match pen.maybe() {
        true => pen.cut(&[Oval((12, 19), 3, 3)]),
        false => pen.cut(&[Block((6, rim + 4), (8, 22))]),
    }
    Setting::Air
}

fn cherries(pen: &mut Pen) -> Setting {
    let (fork, low) = (pen.pick(&[15, 17, 19]), pen.pick(&[19, 21]));
    pen.fill(Brown, &[Line((fork, 1), (7, 15), 1), Line((fork, 1), (23, 17), 1)]);
    pen.fill(Green, &[Oval((fork + 6, 3), 6, 3)]);
    if pen.maybe() {
        pen.fill(Green, &[Oval((fork - 10, 3), 5, 3)]);
    }
    for (x, y) in [(7, low), (23, 23)] {
        pen.fill(Red, &[Oval((x, y), 7, 7)]);
        pen.cut(&[Line((x - 3, y - 1), (x - 1, y - 3), 1)]);
    }
    Setting::Air
}

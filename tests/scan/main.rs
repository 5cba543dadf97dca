//! Scans images that are drawn here.

mod doubts;
mod font;
mod games;
mod looks;
mod reading;

use image::RgbImage;
use nonorow::{Color, Grid, Options, Palette, Puzzle, Rgb, SavedGame, Scan, scan_pixels};

/// Unique, with numbers above 9, and with `1 1` beside `11`.
const HOUSE: &str = "
    .....rr.....
    ...rrrrr..#.
    ..rrrrrrr.#.
    .rrrrrrrrrr.
    rrrrrrrrrrrr
    .#........#.
    .#.bb.###.#.
    .#.bb.#.#.#.
    .#....#.#.#.
    .###########";

/// The puzzle of a picture in which `.` is blank, and `#`, `r` and `b` are black, red and blue.
fn colored(picture: &str) -> Puzzle {
    let colors =
        [("white", [255; 3]), ("black", [0; 3]), ("red", [210, 40, 40]), ("blue", [30, 90, 200])];
    let rows = Vec::from_iter(picture.split_whitespace());
    let cells = Vec::from_iter(rows.concat().chars().map(|cell| ".#rb".find(cell).unwrap() as u8));
    let used = &colors[..=usize::from(*cells.iter().max().unwrap())];
    let palette =
        Palette::new(used.iter().map(|&(name, rgb)| Color::new(name, Rgb(rgb))).collect());
    Puzzle::from_picture(Grid::new(rows[0].len(), rows.len(), cells).unwrap(), palette.unwrap())
        .unwrap()
}

fn plain(picture: &str) -> Puzzle {
    colored(&picture.replace(['r', 'b'], "#"))
}

/// With two cells in five marked, one of them wrongly.
fn begun(puzzle: Puzzle) -> Puzzle {
    let (picture, mut index) = (puzzle.goal().unwrap(), 0);
    let mut marks = picture.map(|cell| {
        index += 1;
        (index * 7 % 5 < 2).then_some(cell)
    });
    marks[(0, 1)] = Some(1);
    puzzle.with_saved(SavedGame { marks, crossed_off: Default::default() }).unwrap()
}

fn try_scan(image: &RgbImage) -> nonorow::Result<Scan> {
    scan_pixels(image, image.width() as usize, image.height() as usize, &Options::default())
}

fn scanned(image: &RgbImage) -> Scan {
    try_scan(image).unwrap()
}

/// That the scan is confirmed, with the clues and the marks of `puzzle` in like colours.
#[track_caller]
fn assert_reads(scan: &Scan, puzzle: &Puzzle) {
    assert!(scan.confirmed, "{:?} {:?} {:?}", scan.reason, scan.doubtful, scan.doubtful_cells);
    let read = &scan.puzzle;
    assert_eq!(read.palette().len(), puzzle.palette().len());
    let own = |index: u8| {
        let rgb = read.palette()[usize::from(index)].rgb.0;
        let distance = |&own: &usize| {
            puzzle.palette()[own]
                .rgb
                .0
                .iter()
                .zip(rgb)
                .map(|(a, b)| u32::from(a.abs_diff(b)))
                .sum::<u32>()
        };
        (0..puzzle.palette().len()).min_by_key(distance).unwrap() as u8
    };
    let clues = |puzzle: &Puzzle, color: &dyn Fn(u8) -> u8| {
        let lines = puzzle.rows().chain(puzzle.columns());
        Vec::from_iter(
            lines.map(|clue| Vec::from_iter(clue.iter().map(|run| (run.length, color(run.color))))),
        )
    };
    assert_eq!(
        (read.height(), clues(read, &own)),
        (puzzle.height(), clues(puzzle, &|color| color))
    );
    let marks = read.saved().map(|game| game.marks.map(|mark| mark.map(own)));
    assert_eq!(marks.as_ref(), puzzle.saved().map(|game| &game.marks));
}

//! The habits of games that a plain sheet does not have.

use image::RgbImage;
use nonorow::{Options, Puzzle, SavedGame};

use crate::font::{mixed, stroke, write};
use crate::looks::{CELL, LIGHT, Look, ORIGIN, PRINT, fill};
use crate::{HOUSE, assert_reads, plain, scanned};

const SMALL: &str = "#####\n...##\n#.###\n####.\n.###.";

/// With every cell marked.
fn finished(puzzle: &Puzzle) -> Puzzle {
    let game = SavedGame { marks: puzzle.goal().unwrap().map(Some), crossed_off: [].into() };
    puzzle.clone().with_saved(game).unwrap()
}

/// Calls `draw` with the first corner of each cell, and whether the picture fills it.
fn each_cell(puzzle: &Puzzle, mut draw: impl FnMut(f32, f32, bool)) {
    for (index, &cell) in puzzle.goal().unwrap().cells().iter().enumerate() {
        let [x, y] =
            [index % puzzle.width(), index / puzzle.width()].map(|it| ORIGIN + it as f32 * CELL);
        draw(x, y, cell > 0);
    }
}

fn outline(image: &mut RgbImage, (x, y): (f32, f32), side: f32) {
    for at in [0.0, side - 1.0] {
        fill(image, (x + at, y), (1.0, side), LIGHT.ink);
        fill(image, (x, y + at), (side, 1.0), LIGHT.ink);
    }
}

#[test]
fn cells_may_be_bevelled_buttons_with_a_letter_for_a_cross() {
    let puzzle = plain(SMALL);
    let mut image = Look { rule: LIGHT.paper, ..LIGHT }.draw(&puzzle);
    each_cell(&puzzle, |x, y, is_filled| {
        fill(
            &mut image,
            (x + 1.0, y + 1.0),
            (CELL - 2.0, CELL - 2.0),
            [if is_filled { 110 } else { 190 }; 3],
        );
        fill(
            &mut image,
            (x + 2.0, y + 2.0),
            (CELL - 5.0, CELL - 5.0),
            [if is_filled { 0 } else { 245 }; 3],
        );
        if !is_filled {
            stroke(&mut image, (x + 5.0, y + 5.0), (x + 12.0, y + 15.0), 1.0, [220, 0, 0]);
            stroke(&mut image, (x + 5.0, y + 15.0), (x + 12.0, y + 5.0), 1.0, [220, 0, 0]);
        }
    });
    assert_reads(&scanned(&image), &finished(&puzzle));
}

#[test]
fn fills_are_not_taken_for_untouched_cells_where_they_follow_another_solution() {
    let puzzle = plain("##.....\n#......\n..#....\n...#...\n....#..\n.....#.\n......#");
    for goal in puzzle.solve(&Options::default().with_max_solutions(4)).solutions {
        let mut index = 0;
        let marks = goal.map(|cell| {
            index += 1;
            (cell > 0 || index % 3 > 0).then_some(cell)
        });
        let game = SavedGame { marks, crossed_off: [].into() };
        let scan = scanned(&LIGHT.draw(&puzzle.clone().with_saved(game.clone()).unwrap()));
        assert!(!scan.confirmed || scan.puzzle.saved() == Some(&game));
    }
}

#[test]
fn the_paper_may_change_at_every_number() {
    let mut image = LIGHT.draw(&plain(HOUSE));
    for (x, y, pixel) in image.enumerate_pixels_mut() {
        let is_shaded = x < ORIGIN as u32 && y > ORIGIN as u32 && (ORIGIN as u32 - x) % 28 < 14;
        pixel.0 = mixed(
            pixel.0,
            [0; 3],
            if is_shaded && (y / CELL as u32).is_multiple_of(3) { 0.4 } else { 0.0 },
        );
    }
    assert_reads(&scanned(&image), &plain(HOUSE));
}

#[test]
fn lives_above_the_clues_do_not_set_the_size_of_a_digit() {
    let puzzle = plain(".###.\n#####\n#####\n.###.\n..#..");
    let mut image = LIGHT.draw(&puzzle);
    for column in 0..5 {
        let middle = (ORIGIN + (column as f32 + 0.5) * CELL, ORIGIN - 30.0);
        stroke(&mut image, middle, (middle.0, middle.1 - 6.0), 17.0, [220, 30, 40]);
    }
    assert_reads(&scanned(&image), &puzzle);
}

#[test]
fn empty_boxes_are_not_zeros() {
    let puzzle = plain(SMALL);
    let mut image = Look { rule: PRINT.paper, ..PRINT }.draw(&puzzle);
    each_cell(&puzzle, |x, y, _| {
        for top in [y, y - 3.0 * CELL] {
            outline(&mut image, (x + 2.0, top + 2.0), CELL - 3.0);
        }
    });
    assert_reads(&scanned(&image), &puzzle);
}

#[test]
fn a_number_below_the_clues_need_not_be_one_of_them() {
    let mut image = LIGHT.draw(&plain(SMALL));
    write(&mut image, 3, (ORIGIN - 8.0, ORIGIN + 5.5 * CELL), 11.0, LIGHT.ink);
    assert_reads(&scanned(&image), &plain(SMALL));
}

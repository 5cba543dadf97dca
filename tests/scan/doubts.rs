//! Images that must not be confirmed, and calls that must be refused.

use image::imageops::crop_imm;
use image::{Rgb, RgbImage};
use nonorow::{
    CancelToken, Color, ErrorKind, LineId, Options, Palette, Puzzle, Run, scan, scan_pixels,
};

use crate::font::{stroke, write};
use crate::looks::{CELL, LIGHT, ORIGIN, PRINT, fill};
use crate::{HOUSE, assert_reads, begun, colored, plain, scanned, try_scan};

/// `puzzle`, as a printer who made this `slip` in its rows would have it.
fn misprinted(puzzle: &Puzzle, slip: impl FnOnce(&mut [Vec<Run>])) -> Puzzle {
    let mut rows = Vec::from_iter(puzzle.rows().map(<[Run]>::to_vec));
    slip(&mut rows);
    let columns = Vec::from_iter(puzzle.columns().map(<[Run]>::to_vec));
    Puzzle::new(&rows, &columns, puzzle.palette().clone()).unwrap()
}

#[test]
fn a_clear_number_is_not_overruled_and_its_line_is_left_missing() {
    let misprint = misprinted(&plain(HOUSE), |rows| rows[2][0].length = 4);
    let scan = scanned(&LIGHT.draw(&misprint));
    assert!(!scan.confirmed && !scan.clues_confirmed && scan.reason.unwrap().contains("add up"));
    assert_eq!((&scan.doubtful[..], &scan.corrected[..]), (&[LineId::row(2)][..], &[][..]));
    assert_eq!(scan.puzzle.clue(LineId::row(2)).unwrap(), [Run::missing()]);
    assert!(scan.guess.rows().eq(misprint.rows()));
}

#[test]
fn clues_that_add_up_need_a_solution_too() {
    let scan = scanned(&LIGHT.draw(&misprinted(&plain(HOUSE), |rows| rows.swap(0, 4))));
    assert!(!scan.confirmed && scan.reason.unwrap().contains("no solution"));
}

#[test]
fn a_misprinted_color_puzzle_is_not_taken_for_a_plain_one() {
    let puzzle = colored("####.rrr\n##...rrr\n###...rr\n#....rrr\n........\n.bbbbb.r\n.bb.bb.r");
    let scan = scanned(&LIGHT.draw(&misprinted(&puzzle, |rows| rows[3][0].color = 2)));
    assert!(!scan.confirmed && !scan.guess.is_plain());
}

#[test]
fn two_close_hues_are_not_taken_for_one_color() {
    let puzzle = colored("###.rr\n#...rr\n##...r\n......\n.bbbb.\n.bb.b.");
    let shades = [[255; 3], [70, 85, 115], [210, 40, 40], [86, 78, 113]];
    let color = |rgb: [u8; 3]| Color::new(format!("{rgb:?}"), nonorow::Rgb(rgb));
    let palette = Palette::new(shades.map(color).into()).unwrap();
    let close = Puzzle::from_picture(puzzle.goal().unwrap().clone(), palette).unwrap();
    let scan = scanned(&LIGHT.draw(&close));
    assert!(!scan.clues_confirmed && scan.reason.unwrap().contains("colours"));
}

#[test]
fn a_cropped_board_is_unsure_even_if_only_an_empty_line_is_lost() {
    let with_empty_row = format!("{HOUSE}\n............");
    for (picture, rows) in [(HOUSE, 9.0), (&with_empty_row, 10.6)] {
        let image = LIGHT.draw(&plain(picture));
        let cropped = crop_imm(&image, 0, 0, image.width(), (ORIGIN + rows * CELL) as u32 + 1);
        assert!(!scanned(&cropped.to_image()).clues_confirmed, "{rows}");
    }
}

#[test]
fn a_board_one_line_short_of_a_round_size_needs_a_frame() {
    let puzzle = plain("#####\n...##\n#.###\n####.");
    let mut image = LIGHT.draw(&puzzle);
    assert!(scanned(&image).reason.unwrap().contains("where the grid ends"));
    fill(&mut image, (ORIGIN, ORIGIN + 4.0 * CELL), (5.0 * CELL, 2.0), LIGHT.ink);
    assert_reads(&scanned(&image), &puzzle);
}

#[test]
fn a_ruler_along_the_board_is_not_an_empty_line() {
    let mut image = LIGHT.draw(&plain("......\n.####.\n.#.##.\n.##.#.\n..#...\n..##.."));
    for cell in 0..6 {
        let corner = (ORIGIN + cell as f32 * CELL + 1.0, ORIGIN + 1.0);
        fill(&mut image, corner, (CELL - 1.0, CELL - 1.0), [150, 150, 255]);
    }
    assert!(!scanned(&image).clues_confirmed);
}

#[test]
fn a_very_faint_cross_is_doubtful() {
    let mut image = LIGHT.draw(&plain(HOUSE));
    let (near, far) = (ORIGIN + 0.25 * CELL, ORIGIN + 0.75 * CELL);
    stroke(&mut image, (near, near), (far, far), 1.6, [240; 3]);
    stroke(&mut image, (near, far), (far, near), 1.6, [240; 3]);
    let scan = scanned(&image);
    assert!(scan.clues_confirmed && scan.doubtful_cells == [(0, 0)]);
}

#[test]
fn several_solutions_vouch_for_clear_clues_but_recover_none() {
    let puzzle = plain(&format!("{HOUSE}\n............\n...#........\n....#......."));
    let mut image = LIGHT.draw(&puzzle);
    assert_eq!(puzzle.solve(&Options::default()).solutions.len(), 2);
    assert_reads(&scanned(&image), &puzzle);
    fill(&mut image, (0.0, ORIGIN + 6.0 * CELL), (ORIGIN - 1.0, CELL), LIGHT.paper);
    let scan = scanned(&image);
    assert!(!scan.confirmed && scan.doubtful.contains(&LineId::row(6)));
}

#[test]
fn a_strange_mark_leaves_the_clues_sure_and_the_scan_not() {
    let puzzle = begun(plain(HOUSE));
    assert_eq!(puzzle.saved().unwrap().marks[(1, 1)], None);
    let mut image = LIGHT.draw(&puzzle);
    write(&mut image, 4, (ORIGIN + 1.5 * CELL, ORIGIN + 1.5 * CELL), 14.0, LIGHT.ink);
    let scan = scanned(&image);
    assert!(scan.clues_confirmed && !scan.confirmed);
    assert_eq!((&scan.doubtful_cells[..], scan.puzzle.saved()), (&[(1, 1)][..], puzzle.saved()));
}

#[test]
fn an_image_without_a_puzzle_is_refused() {
    let page = PRINT.draw(&begun(plain(HOUSE)));
    let bare_grid = crop_imm(&page, ORIGIN as u32, ORIGIN as u32, 999, 999).to_image();
    let blank = |width, height| RgbImage::from_pixel(width, height, Rgb([200; 3]));
    for image in [bare_grid, blank(1, 1), blank(1, 300), blank(300, 1)] {
        assert_eq!(try_scan(&image).unwrap_err().kind(), ErrorKind::NoPuzzle);
    }
    let picture = scan(include_bytes!("../../examples/snowman.png"), &Options::default());
    assert_eq!(picture.unwrap_err().kind(), ErrorKind::NoPuzzle);
}

#[test]
fn bad_input_is_named() {
    let options = Options::default();
    assert_eq!(scan(b"width 5", &options).unwrap_err().kind(), ErrorKind::Parse);
    for (bytes, width, height) in [(0, 0, 0), (7, 2, 2), (20, 2, 2), (4, usize::MAX, 2)] {
        let error = scan_pixels(&vec![0; bytes], width, height, &options).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidArgument, "{error}");
    }
}

#[test]
fn limits_and_cancelling_stop_a_scan() {
    let (image, token) = (LIGHT.draw(&plain(HOUSE)), CancelToken::new());
    token.cancel();
    let limited = |work| Options::default().with_work_limit(work);
    let timed = Options::default().with_timeout(Default::default());
    for options in [Options::default().with_cancel(token), timed, limited(1000), limited(3_000_000)]
    {
        let scan = scan_pixels(&image, image.width() as usize, image.height() as usize, &options);
        assert_eq!(scan.unwrap_err().kind(), ErrorKind::Stopped);
    }
}

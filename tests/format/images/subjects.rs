//! What the import keeps of a subject, and what its settings do.

use nonorow::{
    Difficulty, ErrorKind, ImageImport, ImportGoal, Options, Picture, Puzzle, Remedy, RepairGoal,
    Rgb, import_image,
};

use super::{BLACK, CLEAR, Image, RED, WHITE, drawing, imported};
use crate::common::brute_force;
use crate::{colors, essence, example};

const SNOWMAN: &[u8] = include_bytes!("../../../examples/snowman.png");

/// For tests of what the image gives, before any cell is changed.
fn as_painted(bytes: &[u8], (width, height): (usize, usize), colors: usize) -> Puzzle {
    let import = ImageImport::new().with_size(width, height).with_colors(colors);
    imported(import.with_goal(ImportGoal::None), bytes)
}

fn gray(value: u8) -> [u8; 4] {
    [value, value, value, 255]
}

fn from(x: usize, y: usize, middle: (f64, f64)) -> f64 {
    (x as f64 + 0.5 - middle.0).hypot(y as f64 + 0.5 - middle.1)
}

/// A disc with two eyes, off the middle of a wide image.
fn face(skin: [u8; 4], backdrop: [u8; 4]) -> Image {
    Image::new(200, 130, |x, y| match from(x, y, (70.0, 60.0)) {
        50.0.. => backdrop,
        _ if from(x, y, (52.0, 48.0)).min(from(x, y, (88.0, 48.0))) < 7.0 => BLACK,
        _ => skin,
    })
}

/// How many separate areas there are of the cells that are `inside`, joined at corners or not.
fn areas(picture: &Picture, corners: bool, inside: impl Fn(u8) -> bool) -> usize {
    let places = (0..picture.height()).flat_map(|y| (0..picture.width()).map(move |x| (y, x)));
    let mut left: Vec<_> = places.filter(|&at| inside(picture[at])).collect();
    let mut count = 0;
    while let Some(seed) = left.pop() {
        let mut next = vec![seed];
        while let Some((y, x)) = next.pop() {
            let reach = if corners { 2 } else { 1 };
            next.extend(
                left.extract_if(.., |at| {
                    at.0.abs_diff(y).pow(2) + at.1.abs_diff(x).pow(2) <= reach
                }),
            );
        }
        count += 1;
    }
    count
}

fn size(puzzle: &Puzzle) -> (usize, usize) {
    (puzzle.width(), puzzle.height())
}

fn empty_lines(puzzle: &Puzzle) -> usize {
    puzzle.rows().chain(puzzle.columns()).filter(|clue| clue.is_empty()).count()
}

#[test]
fn margins_go_unless_they_are_asked_for() {
    let import = ImageImport::new().with_size(20, 0);
    for backdrop in [WHITE, CLEAR, [150, 200, 250, 255]] {
        let mut image = face(RED, backdrop);
        image.rgba[(120 * 200 + 190) * 4..][..4].copy_from_slice(&BLACK);
        let trimmed = imported(import.clone(), &image.png());
        assert_eq!((size(&trimmed), empty_lines(&trimmed)), ((20, 20), 0));
        assert_eq!(size(&imported(import.clone().with_trim(false), &image.png())), (20, 13));
    }
    let padded = import_image(&face(RED, WHITE).jpeg(), (30, 20), 1).unwrap();
    assert_eq!((size(&padded), empty_lines(&padded)), ((30, 20), 10));
    let halves = Image::new(64, 32, |x, _| if x < 32 { RED } else { WHITE });
    for bytes in [halves.png(), halves.jpeg()] {
        assert_eq!(drawing(&import_image(&bytes, (4, 0), 1).unwrap()), "11../11..");
    }
}

#[test]
fn a_pale_subject_keeps_its_shape_and_its_face() {
    for (skin, backdrop) in [(WHITE, CLEAR), (gray(240), WHITE), ([255, 230, 60, 255], WHITE)] {
        let bytes = face(skin, backdrop).png();
        let blue = ImageImport::new().with_palette(&[Rgb([0; 3]), Rgb([0, 0, 200])]);
        for import in [ImageImport::new(), blue] {
            let outlined = imported(import, &bytes);
            assert_eq!(areas(outlined.goal().unwrap(), true, |color| color != 0), 3, "{skin:?}");
            assert_eq!(empty_lines(&outlined), 0);
        }
        let colored = import_image(&bytes, (30, 0), 4).unwrap();
        assert_eq!(colored.palette().len(), 3);
        assert_ne!(colored.goal().unwrap()[(20, 15)], 0);
    }
}

#[test]
fn a_hairline_stays_closed() {
    for (ink, backdrop) in [(BLACK, WHITE), (RED, CLEAR), (WHITE, BLACK)] {
        let on_ring = |x, y| (from(x, y * 4 / 3, (200.0, 200.0)) - 180.0).abs() < 0.9;
        let bytes = Image::new(400, 300, |x, y| if on_ring(x, y) { ink } else { backdrop }).png();
        for (width, inks) in [(11, 1), (17, 3), (30, 1), (30, 3), (43, 1)] {
            let ring = as_painted(&bytes, (width, 0), inks);
            let (picture, paper) = (ring.goal().unwrap(), ring.goal().unwrap()[(0, 0)]);
            let parts =
                [true, false].map(|is_line| areas(picture, is_line, |c| (c != paper) == is_line));
            assert_eq!(parts, [1, 5], "{ink:?} {width} {inks}: {}", drawing(&ring));
        }
    }
}

#[test]
fn uneven_light_on_paper_is_not_drawn() {
    let lit = |x: usize, y: usize| 230 - (x / 2 + y / 5) as u8;
    let is_pencil = |x, y| (from(x, y, (90.0, 70.0)) - 40.0).abs() < 1.5;
    let photo = Image::new(200, 150, |x, y| gray(lit(x, y) / if is_pencil(x, y) { 3 } else { 1 }));
    let ring = as_painted(&photo.jpeg(), (20, 0), 1);
    assert_eq!(size(&ring), (20, 20));
    assert_eq!(areas(ring.goal().unwrap(), false, |color| color == 0), 5);
}

#[test]
fn like_colours_become_one_and_leave_room_for_a_small_vivid_one() {
    let cat = Image::new(120, 120, |x, y| match from(x, y, (60.0, 60.0)) {
        55.0.. => WHITE,
        ..6.0 => [0, 170, 0, 255],
        _ => [130 + (x / 24 * 8) as u8, 85 + (x / 24 * 6) as u8, 45, 255],
    });
    let puzzle = import_image(&cat.png(), (30, 0), 5).unwrap();
    assert_eq!(
        (puzzle.palette().len(), &colors(&puzzle)[1..].contains(&"#00aa00 #00aa00".into())),
        (3, &true)
    );
}

#[test]
fn without_white_the_colour_at_the_edge_is_the_background() {
    let pixel = |x, y| if (x, y) == (1, 1) { [250, 220, 0, 255] } else { [0, 0, 90, 255] };
    let puzzle = import_image(&Image::new(3, 3, pixel).png(), (0, 0), 9).unwrap();
    assert_eq!(drawing(&puzzle), ".../.1./...");
    assert_eq!(colors(&puzzle), ["#00005a #00005a", "#fadc00 #fadc00"]);
}

#[test]
fn a_small_black_and_white_image_is_kept_pixel_for_pixel() {
    for seed in 0..60 {
        let random = &mut crate::common::Random::new(seed);
        let puzzle = crate::common::random_puzzle(random, 9, 7, 1, 5 + seed as usize * 3 / 2);
        let again = import_image(&Image::of(&puzzle, 1.0).png(), (0, 0), 1).unwrap();
        assert_eq!(again.goal(), puzzle.goal());
    }
}

#[test]
fn the_grid_of_enlarged_pixel_art_is_found() {
    let (boat, auto) = (example("sailboat"), ImageImport::new().with_auto_size().with_colors(4));
    for pitch in [2.0, 3.0, 4.5, 7.3, 16.0] {
        let bytes = Image::of(&boat, pitch).png();
        let found = imported(auto.clone().with_trim(false), &bytes);
        assert_eq!((essence(&found), found.warnings()), (essence(&boat), &[][..]), "{pitch}");
        let warned = import_image(&bytes, (23, 0), 4).unwrap();
        assert_eq!(warned.warnings()[0].remedy(), Some(Remedy::AutoSize));
    }
    assert_eq!(import_image(SNOWMAN, (30, 0), 4).unwrap().warnings(), []);
    let smooth = imported(auto, SNOWMAN);
    assert!(smooth.height() == 30 && smooth.warnings()[0].to_string().contains("no grid"));
}

#[test]
fn the_settings_do_what_they_say() {
    let steps = Image::new(5, 1, |x, _| gray([0, 100, 101, 200, 255][x])).png();
    let new = ImageImport::new;
    assert_eq!(drawing(&imported(new().with_threshold(100), &steps)), "11...");
    assert_eq!(drawing(&imported(new().with_threshold(200).with_invert(true), &steps)), "....1");
    assert_eq!(drawing(&imported(new().with_threshold(100).with_crop(1, 0, 3, 1), &steps)), "1..");
    let fixed =
        imported(new().with_palette(&[[0, 0, 255], [255; 3], [110; 3], [0; 3]].map(Rgb)), &steps);
    assert_eq!(drawing(&fixed)[..3], *"322");
    assert_eq!(
        colors(&fixed),
        ["white #ffffff", "blue #0000ff", "#6e6e6e #6e6e6e", "black #000000"]
    );
    for bad in [
        new().with_crop(3, 0, 3, 1),
        new().with_crop(usize::MAX, 0, 2, 1),
        new().with_crop(0, 0, 0, 1),
        new().with_palette(&[]),
        new().with_colors(2).with_invert(true),
        new().with_colors(2).with_threshold(9),
    ] {
        let error = bad.run(&steps, &Options::default()).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidArgument, "{bad:?}");
    }
    let blank = imported(new(), &Image::new(3, 3, |_, _| CLEAR).png());
    assert!(blank.warnings()[0].to_string().contains("no cell is filled"));
}

#[test]
fn a_missing_side_follows_the_proportions() {
    let bytes = Image::new(300, 200, |_, _| BLACK).png();
    let sizes = [((0, 0), (30, 20)), ((0, 4), (6, 4)), ((1, 0), (1, 1)), ((400, 3), (400, 3))];
    for (asked, expected) in sizes {
        let puzzle = import_image(&bytes, asked, 1).unwrap();
        assert_eq!(size(&puzzle), expected);
        assert!(!puzzle.goal().unwrap().cells().contains(&0));
    }
    let kind = |size, inks| import_image(&bytes, size, inks).unwrap_err().kind();
    assert_eq!([kind((0, 2000), 1), kind((5, 5), 64)], [ErrorKind::Limit; 2]);
    assert_eq!(kind((5, 5), 0), ErrorKind::InvalidArgument);
}

#[test]
fn a_goal_is_met_by_the_changes_listed() {
    let (import, options) = (ImageImport::new().with_size(20, 0), Options::default());
    let mut picture =
        imported(import.clone().with_goal(ImportGoal::None), SNOWMAN).goal().unwrap().clone();
    let repaired = import.with_goal(RepairGoal::Line).run(SNOWMAN, &options).unwrap();
    assert!(
        repaired.puzzle.check(&options).meets(Difficulty::Line) && !repaired.changes.is_empty()
    );
    repaired.changes.iter().for_each(|change| picture[(change.row, change.column)] = change.after);
    assert_eq!(repaired.puzzle.goal(), Some(&picture));
}

#[test]
fn a_goal_changes_the_cell_of_which_the_image_is_least_sure() {
    for (unsure, at) in [(1, (0, 1)), (2, (1, 0))] {
        let shade = |x, y| if x + 2 * y == unsure { 140 } else { [0, 255, 255, 0][x + 2 * y] };
        let bytes = Image::new(2, 2, |x, y| gray(shade(x, y))).png();
        let import = ImageImport::new().with_threshold(128).with_goal(RepairGoal::Unique);
        let changes = import.run(&bytes, &Options::default()).unwrap().changes;
        assert_eq!(changes.iter().map(|c| (c.row, c.column)).collect::<Vec<_>>(), [at]);
    }
}

#[test]
fn a_resampled_image_ends_unique_and_pixel_art_stays_and_warns() {
    let stairs = |side: usize| {
        Image::new(side, side, |x, y| if x * 4 / side == y * 4 / side { BLACK } else { WHITE })
    };
    let smooth = Image::new(120, 120, |x, y| gray((x.abs_diff(y) * 12).min(255) as u8)).png();
    assert!(brute_force(&as_painted(&smooth, (5, 5), 1)).len() > 1);
    let firm = import_image(&smooth, (5, 5), 1).unwrap();
    assert_eq!((brute_force(&firm).len(), firm.warnings()), (1, &[][..]));

    let checks = Image::new(16, 16, |x, y| if x / 8 == y / 8 { BLACK } else { WHITE });
    assert_eq!(drawing(&import_image(&checks.png(), (2, 2), 1).unwrap()), "1./.1");
    let new = ImageImport::new;
    for (import, side) in [(new(), 4), (new().with_auto_size(), 160), (new().with_size(4, 0), 160)]
    {
        let art = imported(import.clone(), &stairs(side).png());
        assert_eq!(drawing(&art), "1.../.1../..1./...1");
        assert!(matches!(art.warnings(), [only] if only.to_string().contains("has several")));
        let firm = imported(import.with_goal(ImportGoal::Unique), &stairs(side).png());
        assert_eq!((brute_force(&firm).len(), firm.warnings()), (1, &[][..]));
    }
}

#[test]
fn a_level_is_met_by_the_size_or_else_by_the_changes_listed() {
    let (options, mut widths) = (Options::default(), Vec::new());
    let free = (1..=5).map(|level| (ImageImport::new(), level));
    let fixed = [2, 3, 4].map(|level| (ImageImport::new().with_size(18, 20), level));
    for (import, level) in free.chain(fixed) {
        let made = import.clone().with_level(level).run(SNOWMAN, &options).unwrap();
        let report = made.puzzle.check(&options);
        assert_eq!((report.level, report.difficulty), (Some(level), Some(Difficulty::Line)));
        widths.push(made.puzzle.width());
        if import != ImageImport::new() {
            let mut picture = as_painted(SNOWMAN, (18, 20), 1).goal().unwrap().clone();
            made.changes.iter().for_each(|it| picture[(it.row, it.column)] = it.after);
            assert_eq!(made.puzzle.goal(), Some(&picture));
        }
    }
    assert!(widths[..5].is_sorted() && widths[0] < widths[4], "{widths:?}");

    let kind = |import: ImageImport| import.run(SNOWMAN, &options).unwrap_err().kind();
    assert_eq!(kind(ImageImport::new().with_size(5, 5).with_level(5)), ErrorKind::Impossible);
    for level in [0, 6] {
        assert_eq!(kind(ImageImport::new().with_level(level)), ErrorKind::InvalidArgument);
    }
    let loose = ImageImport::new().with_level(2).with_goal(ImportGoal::None);
    assert_eq!(kind(loose), ErrorKind::InvalidArgument);
}

#[test]
fn a_silhouette_is_the_whole_subject_on_any_backdrop() {
    let on_ring = |x, y| (from(x, y, (70.0, 60.0)) - 49.0).abs() < 1.0;
    let ring = Image::new(200, 130, |x, y| if on_ring(x, y) { RED } else { CLEAR });
    let faces = [(gray(240), WHITE), (WHITE, CLEAR), (gray(200), gray(20))];
    let import = ImageImport::new().with_size(20, 20).with_silhouette(true);
    for image in faces.map(|(skin, backdrop)| face(skin, backdrop)).into_iter().chain([ring]) {
        let disc = imported(import.clone(), &image.png());
        for (row, column) in (0..400).map(|index| (index / 20, index % 20)) {
            let away = from(column, row, (10.0, 10.0));
            let is_filled = disc.goal().unwrap()[(row, column)] == 1;
            assert!((9.0..11.0).contains(&away) || is_filled == (away < 9.0), "{}", drawing(&disc));
        }
    }
    let colored = import.with_colors(2).run(SNOWMAN, &Options::default());
    assert_eq!(colored.unwrap_err().kind(), ErrorKind::InvalidArgument);
}

#[test]
fn pixels_give_what_their_file_gives() {
    let (image, options) = (face(RED, CLEAR), Options::default());
    let import = ImageImport::new().with_size(12, 0).with_colors(2).with_crop(0, 0, 70, 130);
    assert_eq!(
        import.run_pixels(&image.rgba, 200, 130, &options),
        import.run(&image.png(), &options)
    );
    let short = import.run_pixels(&image.rgba[1..], 200, 130, &options);
    assert_eq!(short.unwrap_err().kind(), ErrorKind::InvalidArgument);
}

//! `convert` on ordinary images.

use serde_json::json;

use crate::common::brute_force;
use crate::support::{Folder, assert_has};

/// A PNG in which each character of `rows` is a square of 8 pixels.
fn write_art(folder: &Folder, name: &str, rows: &[&str]) {
    let (width, height) = (rows[0].len() * 8, rows.len() * 8);
    let pixel = |index: usize| match rows[index / width / 8].as_bytes()[index % width / 8] {
        b'#' => [0, 0, 0],
        b'+' => [128, 128, 128],
        b'r' => [220, 20, 20],
        _ => [255, 255, 255],
    };
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let pixels = Vec::from_iter((0..width * height).flat_map(pixel));
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    folder.write(name, bytes);
}

#[test]
fn a_jpeg_comes_from_a_file_or_a_pipe() {
    let folder = Folder::new();
    folder.write_halves("photo.jpg");
    let ran = folder.run("convert photo.jpg --size 4x --no-trim --to text").exits(0);
    assert_eq!(ran.out, "##..\n##..\n");
    folder.run_with_input("convert - --size 6x5 --colors 2 -o photo.json", "photo.jpg").exits(0);
    let puzzle = folder.load("photo.json");
    assert_eq!((puzzle.width(), puzzle.height()), (6, 5));
    folder.run("convert unique.non --size 4x4").fails(2, "unique.non: ");
    folder.run("convert photo.jpg --size 0x4").fails(2, "at least 1");
    folder.run("convert photo.jpg --size 4x --crop 1,2").fails(2, "four numbers");
    folder.run("convert photo.jpg --size 4x --json").fails(2, "use -o FILE");
}

#[test]
fn each_flag_reaches_the_import() {
    let folder = Folder::new();
    write_art(&folder, "art.png", &["......", ".###+.", ".#.#+.", ".##.#.", "......"]);
    for (flags, picture) in [
        ("--size auto --threshold 200", "#### #.## ##.#"),
        ("--size auto --threshold 50", "###. #.#. ##.#"),
        ("--size auto --threshold 50 --no-trim", "...... .###.. .#.#.. .##.#. ......"),
        ("--size 6x5 --threshold 50 --no-trim --invert", "###### #...## #.#.## #..#.# ######"),
        ("--size auto --threshold 200 --silhouette", "#### #### ##.#"),
        ("--size 2x3 --crop 8,8,16,24", "## #. ##"),
        ("--size 2x3 --crop 16x24+8+8", "## #. ##"),
    ] {
        let ran = folder.run(&format!("convert art.png --to text {flags}")).exits(0);
        assert_eq!(ran.out, picture.replace(' ', "\n") + "\n", "{flags}");
    }
    let ran = folder.run("convert art.png --size 9x --json -o art.json").exits(0);
    assert!(ran.err.contains(ran.json()["warnings"][0].as_str().unwrap()), "{ran:?}");

    write_art(&folder, "red.png", &["#r.", "rr#"]);
    let line =
        folder.run("convert red.png --size 3x2 --palette #000,#f00 --json -o red.json").json();
    let inks = [1, 2].map(|index| line["palette"][index]["rgb"].as_str().unwrap());
    assert_eq!(inks, ["#000000", "#ff0000"]);
}

#[test]
fn a_goal_repairs_the_import_and_several_images_make_a_pack() {
    let folder = Folder::new();
    write_art(&folder, "stairs.png", &["#...", ".#..", "..#.", "...#"]);
    folder.run("convert stairs.png --size 4x4 -o loose.json").fails(0, "has several solutions");
    assert_eq!(brute_force(&folder.load("loose.json")).len(), 24);
    let line =
        folder.run("convert stairs.png --size 4x4 --goal line --json -o firm.json").exits(0).json();
    assert_has(&line, json!({"width": 4, "height": 4, "stopped_by": null}));
    assert!(line["changes"][0]["after"].is_u64());
    folder.run("solve firm.json --strategy line").exits(0);

    let ran = folder.run("convert stairs.png stairs.png --size 4x4 --goal unique -o two.nonpack");
    assert_eq!(ran.exits(0).err.matches("changed to meet the goal").count(), 2);
    assert_eq!(folder.run("check two.nonpack --json").exits(0).json_lines().len(), 2);
}

#[test]
fn an_ordinary_image_needs_no_flag_and_is_never_replaced() {
    let folder = Folder::new();
    let snowman = include_bytes!("../../examples/snowman.png");
    folder.write("snowman.png", snowman);
    folder.run("convert snowman.png -o plain.json").fails(0, "changed to make it unique");
    assert_has(
        &folder.run("solve plain.json --json").json(),
        json!({"verdict": "unique", "height": 30}),
    );
    assert_eq!(
        folder.run_with_input("convert -", "snowman.png").exits(0).out,
        folder.read("plain.json")
    );
    folder.run("convert snowman.png --goal none -o loose.json").exits(0);
    assert_has(
        &folder.run("solve loose.json --json").json(),
        json!({"verdict": "multiple", "height": 30}),
    );
    folder.run("convert snowman.png --level 2 -o easy.json").exits(0);
    assert_has(&folder.run("check easy.json --json").json(), json!({"level": 2}));
    folder.run("convert snowman.png --level 5 --size 5x5").fails(2, "try a larger size");

    write_art(&folder, "wide.png", &["##.............#", "#r..............", "................"]);
    folder.write_halves("photo.jpg");
    folder.run("convert wide.png -o wide.png").fails(2, "this is the input");
    folder.run("convert photo.jpg -o photo.jpg --to non").fails(2, "this is the input");
    folder.run("convert unique.non wide.png photo.jpg -o all.jsonl").exits(0);
    let lines = folder.run("solve all.jsonl --json").exits(0).json_lines();
    assert_eq!((lines.len(), &lines[1]["width"]), (3, &json!(30)));
}

#[test]
fn small_pixel_art_keeps_its_colours_and_says_if_it_is_ambiguous() {
    let folder = Folder::new();
    write_art(&folder, "art.png", &["#..", ".#.", "..r"]);
    folder.run("convert art.png -o art.json").fails(0, "has several solutions");
    let art = folder.load("art.json");
    assert_eq!((art.width(), art.palette().len()), (24, 3));
}

//! A screenshot in place of a puzzle's file, and the images that are no sheet.

use nonorow::{Format, Puzzle};
use serde_json::json;

use crate::common::{Random, random_puzzle};
use crate::support::{Folder, assert_has};

/// `..#..`, `.###.`, `#####`, `.#.#.`, `.###.`
const HOUSE: &str = "5x5:1/4/3.1/4/1/1/3/5/1.1/3";

/// Draws `game.png`, the house after these moves.
fn with_game(moves: &str) -> Folder {
    let folder = Folder::new();
    folder.run(&format!("play {HOUSE} {moves} -o game.json")).exits(0);
    folder.run("show game.json -o game.png").exits(0);
    folder
}

/// As another program would write it.
fn write_gray(folder: &Folder, name: &str, side: usize, is_black: impl Fn(usize, usize) -> bool) {
    let pixel = |index| if is_black(index % side, index / side) { 0 } else { 255 };
    let mut bytes = Vec::new();
    let mut writer =
        png::Encoder::new(&mut bytes, side as u32, side as u32).write_header().unwrap();
    writer.write_image_data(&Vec::from_iter((0..side * side).map(pixel))).unwrap();
    writer.finish().unwrap();
    folder.write(name, bytes);
}

#[test]
fn a_sheet_gives_what_its_file_gives() {
    let folder = with_game("fill 3,1-5");
    for command in ["hint", "explain", "play", "show"] {
        let ran = folder.run(&format!("{command} game.png")).exits(0);
        assert_eq!(
            ran.out,
            folder.run(&format!("{command} game.json")).out.replace("1 move ", "0 moves ")
        );
        assert!(ran.err.contains("the scan is confirmed (5x5, 5 marks)"), "{ran:?}");
    }
    let solved = folder.run_with_input("solve - --json", "game.png").exits(0).json();
    assert_has(&solved, json!({"verdict": "unique", "width": 5, "warnings": []}));
    assert_has(&folder.run("check game.png --json").exits(0).json(), json!({"height": 5}));
    folder.run("convert game.png -o read.json").exits(0);
    assert!(folder.load("read.json").rows().eq(folder.load("game.json").rows()));
    folder.run("solve game.png --index 1").fails(2, "one puzzle");
}

#[test]
fn a_hint_names_the_mistake_and_keeps_the_answer() {
    let ran = with_game("fill 3,1-5 fill 1,1").run("hint game.png --json").exits(0);
    assert_has(
        &ran.json(),
        json!({"kind": "mistake", "cells": [{"row": 0, "column": 0, "color": 1}]}),
    );
}

#[test]
fn an_unsure_scan_gives_no_verdict() {
    let folder = Folder::new();
    folder.run("show 5x5:1/4/3.1/4/1/4/5/5/5/5 -o torn.png").exits(0);
    for command in ["solve", "hint", "convert"] {
        let ran = folder.run(&format!("{command} torn.png"));
        assert!(ran.out.is_empty() && ran.err.contains("nonorow scan"), "{ran:?}");
        ran.fails(2, "unsure");
    }
}

#[test]
fn a_sheet_is_pixels_only_on_request_and_is_never_replaced() {
    let folder = Folder::new();
    folder.run(&format!("show {HOUSE} --cell-size 12 -o small.png")).exits(0);
    let pixels = folder.run("count small.png --format png --work-limit 1 --json").json();
    assert!((50..=100).contains(&pixels["width"].as_u64().unwrap()), "{pixels}");
    assert!(pixels["warnings"][0].as_str().unwrap().contains("scan it"), "{pixels}");
    assert!(folder.run("show small.png").err.contains("the scan is"));
    folder.run(&format!("show {HOUSE} -o sheet.png")).exits(0);
    folder.run("convert sheet.png -o sheet.png").fails(2, "this is the input");
}

#[test]
fn a_saved_picture_opens_whole_at_any_size() {
    let folder = Folder::new();
    for (width, height, colors) in [(30, 20, 1), (300, 40, 1), (120, 110, 5)] {
        let puzzle = random_puzzle(&mut Random::new(1), width, height, colors, 50);
        folder.save("saved.png", &[puzzle], Format::Png);
        folder.run("convert saved.png -o saved.json").exits(0);
        let cells = |puzzle: Puzzle| puzzle.goal().unwrap().clone();
        assert_eq!(cells(folder.load("saved.json")), cells(folder.load("saved.png")));
    }
}

#[test]
fn so_does_a_ruled_one_that_the_first_release_saved() {
    let folder = Folder::new();
    folder.write("ruled.png", include_bytes!("../fixtures/saved-picture-1.png"));
    let drawn = folder.run("convert ruled.png --to text").exits(0).out;
    let is_filled =
        |x: usize, y: usize| x * y % 7 == 3 || x.is_multiple_of(10) || y.is_multiple_of(10);
    let wanted = (0..30).flat_map(|y| (0..300).map(move |x| is_filled(x, y)));
    assert!(drawn.lines().flat_map(str::chars).map(|cell| cell != '.').eq(wanted), "{drawn}");
}

#[test]
fn another_programs_png_is_pixels_while_it_is_small() {
    let folder = Folder::new();
    let width =
        |name: &str| folder.run(&format!("solve {name} --json")).exits(0).json()["width"].clone();
    write_gray(&folder, "window.png", 41, |x, y| x % 8 == 0 || y % 8 == 0);
    write_gray(&folder, "wedge.png", 120, |x, y| x <= y);
    write_gray(&folder, "large.png", 260, |x, y| x <= y);
    assert_eq!([width("window.png"), width("wedge.png")], [41, 120]);
    folder.run("solve wedge.png -q").fails(0, "nonorow convert");
    folder.run("solve large.png").fails(2, "nonorow convert");
    assert_eq!(width("large.png --format png"), 260);
}

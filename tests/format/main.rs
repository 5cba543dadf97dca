//! Files and pictures.

#[path = "../common/mod.rs"]
mod common;

mod answers;
mod bad_input;
mod detection;
mod dialects;
mod drawing;
mod images;
mod layouts;
mod leftovers;
mod other_programs;
mod public_files;
mod reading;
mod reference;
mod replacing;
mod round_trip;
mod saved_games;
mod saving;
mod tolerant;
mod typed_colors;
mod typed_pictures;
mod unknown_clues;
mod variants;

use nonorow::{Format, Options, Picture, Puzzle, encode, parse};

fn read(bytes: impl AsRef<[u8]>) -> Puzzle {
    parse(bytes.as_ref(), None, None, None).unwrap()
}

fn refusal(text: impl AsRef<str>) -> String {
    parse(text.as_ref().as_bytes(), None, None, None).expect_err(text.as_ref()).to_string()
}

fn warnings(puzzle: &Puzzle) -> String {
    puzzle.warnings().iter().map(|warning| format!("{warning}\n")).collect()
}

fn written(puzzle: &Puzzle, format: Format) -> Vec<u8> {
    let encoded = encode(std::slice::from_ref(puzzle), format, &Options::default());
    encoded.unwrap_or_else(|error| panic!("{format}: {error}")).bytes
}

fn example(name: &str) -> Puzzle {
    let path = format!("{}/examples/puzzles/{name}.non", env!("CARGO_MANIFEST_DIR"));
    nonorow::load(path, None, None).unwrap()
}

/// A picture as `12./..1`, in palette indexes.
fn sketch(picture: &Picture) -> String {
    let cell = |&cell: &u8| if cell == 0 { '.' } else { char::from(b'0' + cell) };
    picture.rows().map(|row| row.iter().map(cell).collect::<String>()).collect::<Vec<_>>().join("/")
}

/// Every solution, by brute force.
fn solutions(puzzle: &Puzzle) -> Vec<String> {
    common::brute_force(puzzle).iter().map(sketch).collect()
}

fn colors(puzzle: &Puzzle) -> Vec<String> {
    puzzle.palette().iter().map(|color| format!("{} {}", color.name, color.rgb)).collect()
}

/// The size and the clues, with colours numbered in the order in which they are met.
fn essence(puzzle: &Puzzle) -> (usize, Vec<Vec<(u32, usize)>>) {
    let mut met = Vec::new();
    let mut run = |run: &nonorow::Run| {
        if run.is_missing() {
            return (run.length, 0);
        }
        met.extend((!met.contains(&run.color)).then_some(run.color));
        (run.length, met.iter().position(|&color| color == run.color).unwrap())
    };
    let clues = puzzle.rows().chain(puzzle.columns());
    (puzzle.width(), clues.map(|clue| clue.iter().map(&mut run).collect()).collect())
}

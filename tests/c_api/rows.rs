//! `print_row`, against enumeration and against a formula, and the course's program around it.

use std::process::Command;

use nonorow::Run;

use crate::build::{BUILD, Program, run, succeed, typed};
use crate::common::{Random, placements};

/// Four regions and a width.
type Case = [i32; 5];

fn every_case(regions: std::ops::RangeInclusive<i32>) -> impl Iterator<Item = [i32; 4]> {
    let (low, count) = (*regions.start(), regions.count() as i32);
    (0..count.pow(4)).map(move |n| [3, 2, 1, 0].map(|digit| low + n / count.pow(digit) % count))
}

fn enumerated([regions @ .., width]: Case) -> Option<String> {
    let width = usize::try_from(width).ok().filter(|&width| width > 0)?;
    let lengths: Vec<u32> = regions.iter().map(|&n| n.try_into().ok()).collect::<Option<_>>()?;
    let clue: Vec<Run> = lengths.into_iter().filter(|&n| n > 0).map(Run::plain).collect();
    let lines = placements(&clue, width);
    let sign = |cell| if lines.iter().all(|line| line[cell] == 1) { 'X' } else { '.' };
    (!lines.is_empty()).then(|| (0..width).map(sign).chain(['\n']).collect())
}

/// A region always covers a cell if, with the regions before it, it cannot fit to the left of the
/// cell, nor to the right with those after it.
fn by_formula([regions @ .., width]: Case) -> Option<String> {
    let room = |regions: &[i32]| regions.iter().map(|&n| n + n.signum()).sum::<i32>();
    let covers = |cell: i32, i: usize| {
        cell < room(&regions[..i]) + regions[i]
            && width - 1 - cell < room(&regions[i + 1..]) + regions[i]
    };
    let sign = |cell| if (0..4).any(|i| regions[i] > 0 && covers(cell, i)) { 'X' } else { '.' };
    (room(&regions) <= width + 1).then(|| (0..width).map(sign).chain(['\n']).collect())
}

fn hold_c_against(oracle: fn(Case) -> Option<String>, cases: &[Case]) {
    let input: String =
        cases.iter().map(|case| case.map(|n| n.to_string()).join(" ") + "\n").collect();
    let program = Program::new("c_tests/rows.c");
    let output = succeed(program.command().stdin(typed(&input)));
    let mut rest = output.as_str();
    for &case in cases {
        let expected = oracle(case).map_or("0\n".into(), |row| row + "1\n");
        rest = rest.strip_prefix(&expected).unwrap_or_else(|| panic!("{case:?} is {expected}"));
    }
    assert_eq!(rest, "");
}

#[test]
fn every_small_row_matches_enumeration() {
    let widths = |[a, b, c, d]: [i32; 4]| (-1..=14).map(move |width| [a, b, c, d, width]);
    hold_c_against(enumerated, &Vec::from_iter(every_case(-1..=6).flat_map(widths)));
}

#[test]
fn wide_rows_match_the_formula() {
    let mut random = Random::new(1);
    let case = |_| {
        let scale = [13, 50, 9000][random.below(3)];
        let [a, b, c, d] = [0; 4].map(|_| random.below(scale) * usize::from(random.chance(80)));
        [a, b, c, d, random.between(1, 4 * scale)].map(|n| n as i32)
    };
    hold_c_against(by_formula, &Vec::from_iter((0..600).map(case)));
}

fn onerow(arguments: &str) -> (Option<i32>, String, String) {
    let output = run(Command::new(BUILD.join("onerow")).args(arguments.split_whitespace()));
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

#[test]
fn onerow_prints_the_courses_examples() {
    assert_eq!(onerow("3 5 2 4 16"), (Some(3), "Impossible!\n".into(), String::new()));
    for row in [
        "XXX.XXXXX.XX.XXXX",
        ".XX..XXXX..X..XXX.",
        "..X...XXX......XX..",
        ".......XX.......X...",
        "........X............",
        "......................",
    ] {
        let printed = onerow(&format!("3 5 2 4 {}", row.len()));
        assert_eq!(printed, (Some(0), format!("{row}\n"), String::new()));
    }
}

#[test]
fn onerow_refuses_what_the_course_does_not_promise() {
    let counts = ["", "1 1 1 9", "1 1 1 1 9 9"];
    let values = ["0 1 1 1 9", "1 -1 1 1 9", "1 1 51 1 9", "1 0 0 0 0", "1 0 0 0 51"];
    for arguments in counts.iter().chain(&values).chain(&["1 0 0 0 5x", "4294967297 0 0 0 5"]) {
        let (code, stdout, stderr) = onerow(arguments);
        assert!(code == Some(2) && stdout.is_empty() && !stderr.is_empty(), "{arguments}");
    }
}

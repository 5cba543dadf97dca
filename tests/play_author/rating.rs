//! The rating is symmetric, counts what the manual says, and does not mistake size for work.

use nonorow::{Grid, Options, Palette, Puzzle, Rule};

use crate::common::{Random, random_puzzle};
use crate::oracle::{drawn, given_marks, hard_puzzles, small_puzzle};

fn rated(puzzle: &Puzzle) -> (Option<u64>, Option<u8>, Vec<(Rule, u64)>) {
    let report = puzzle.check(&Options::default());
    (report.rating, report.level, report.rules)
}

/// One of the eight symmetries: its bits mirror the rows, mirror the columns and transpose.
fn turned<T: Copy>(grid: &Grid<T>, way: usize) -> Grid<T> {
    let (width, height) = (grid.width(), grid.height());
    let (new_width, new_height) = if way & 4 == 0 { (width, height) } else { (height, width) };
    let cell = |index: usize| {
        let (row, column) = (index / new_width, index % new_width);
        let (row, column) = if way & 4 == 0 { (row, column) } else { (column, row) };
        let mirrored =
            |at: usize, size: usize, bit| if way & bit == 0 { at } else { size - 1 - at };
        grid[(mirrored(row, height, 1), mirrored(column, width, 2))]
    };
    Grid::new(new_width, new_height, (0..width * height).map(cell).collect()).unwrap()
}

#[test]
fn the_rating_is_the_same_under_all_eight_symmetries() {
    let (random, mut unique) = (&mut Random::new(8), 0);
    let mut puzzles: Vec<_> =
        (0..200).map(|_| small_puzzle(random)).chain(hard_puzzles(24)).collect();
    puzzles.extend((0..60).map(|index| random_puzzle(random, 20, 14, 1 + index % 3, 62)));
    for puzzle in puzzles {
        let rating = rated(&puzzle);
        if rating.0.is_none() {
            continue;
        }
        for way in 1..8 {
            let (picture, givens) =
                (turned(puzzle.goal().unwrap(), way), turned(&given_marks(&puzzle), way));
            let other = Puzzle::from_picture(picture, puzzle.palette().clone()).unwrap();
            assert_eq!(rated(&other.with_givens(givens).unwrap()), rating, "{way} {puzzle:?}");
        }
        unique += 1;
    }
    assert!(unique > 150, "{unique}");
}

#[test]
fn the_rating_counts_what_the_manual_says() {
    // Round 1: two solid lines among four. Round 2: the other two are finished.
    let rules = vec![(Rule::FullLine, 2), (Rule::FinishedLine, 2)];
    assert_eq!(rated(&drawn("##/#.")), (Some(3 * 4 / 2 + 3 * 2 / 2), Some(1), rules));
    // The row has two numbers. All four lines act in one round, and two of them are solid.
    let rules = vec![(Rule::FullLine, 3), (Rule::FinishedLine, 1)];
    assert_eq!(rated(&drawn("#.#")), (Some(2 + 3 * 4 / 4), Some(1), rules));
    assert_eq!(rated(&drawn("#./.#")), (None, None, vec![]));
}

#[test]
fn a_large_solid_square_is_easier_than_a_small_real_puzzle() {
    let solid = Grid::new(40, 40, vec![1; 1600]).unwrap();
    let solid = rated(&Puzzle::from_picture(solid, Palette::plain()).unwrap());
    let teacup = rated(&nonorow::load("examples/puzzles/teacup.non", None, None).unwrap());
    assert!(solid.0 < teacup.0 && solid.1 == Some(1), "{solid:?} {teacup:?}");
    assert!(hard_puzzles(6).all(|puzzle| rated(&puzzle).0 > teacup.0));
}

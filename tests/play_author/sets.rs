//! Sets for benchmarks: random cells, no twins, and no puzzle lost to a limit.

use std::collections::{BTreeSet, HashSet};

use nonorow::Difficulty::{Line, Probe};
use nonorow::{ErrorKind, Options, Palette, Picture, PictureStyle, Puzzle, Recipe, Symmetry};

use crate::common::{brute_force, clues_alone};
use crate::oracle::grade;

type Rows = Vec<Vec<u8>>;

fn random(width: usize, height: usize) -> Recipe {
    Recipe::new(width, height).with_style(PictureStyle::Random)
}

fn seeded(seed: u64) -> Options {
    Options::default().with_seed(seed)
}

fn rows(puzzle: &Puzzle) -> Rows {
    puzzle.goal().unwrap().rows().map(<[u8]>::to_vec).collect()
}

fn of_rows(rows: &Rows, palette: Palette) -> Puzzle {
    let picture = Picture::new(rows[0].len(), rows.len(), rows.concat()).unwrap();
    Puzzle::from_picture(picture, palette).unwrap()
}

fn turns(mut rows: Rows) -> Vec<Rows> {
    let turn = |step: usize| {
        match step % 2 {
            0 => rows.reverse(),
            _ => {
                rows = (0..rows[0].len()).map(|x| rows.iter().map(|row| row[x]).collect()).collect()
            }
        }
        rows.clone()
    };
    (0..8).map(turn).collect()
}

fn least_turn(puzzle: &Puzzle) -> Rows {
    turns(rows(puzzle)).into_iter().min().unwrap()
}

#[test]
fn random_cells_are_unique_at_the_density_and_difficulty_asked_for() {
    for (colors, density, difficulty) in [(1, 0.5, Line), (1, 0.4, Probe), (3, 0.6, Line)] {
        let recipe = random(7, 5).with_colors(colors).with_density(density);
        for puzzle in
            Puzzle::generate_pack(&recipe.with_difficulty(difficulty), 20, &seeded(1)).unwrap()
        {
            assert_eq!((brute_force(&puzzle).len(), grade(&puzzle).0), (1, difficulty));
            let filled = rows(&puzzle).concat().iter().filter(|&&color| color != 0).count();
            assert_eq!(filled, (35.0 * density).round() as usize);
        }
    }
    for (recipe, level) in
        [(random(10, 10), 3), (random(20, 20).with_symmetry(Symmetry::Rotate), 4)]
    {
        let puzzle = Puzzle::generate(&recipe.with_level(level), &seeded(1)).unwrap();
        assert_eq!(puzzle.check(&Options::default()).level, Some(level));
    }
    let large = Puzzle::generate(&random(40, 40), &seeded(1)).unwrap();
    assert_eq!(large.check(&Options::default()).difficulty, Some(Line));
}

#[test]
fn a_tiny_pack_runs_out_only_when_brute_force_does() {
    let picture = |bits: u32| {
        (0..3).map(|y| (0..3).map(|x| (bits >> (3 * y + x) & 1) as u8).collect()).collect()
    };
    let all = (0..512u32).filter(|bits| (4..=6).contains(&bits.count_ones()));
    let all = all.map(|bits| of_rows(&picture(bits), Palette::plain()));
    let unique = all.filter(|puzzle| brute_force(puzzle).len() == 1 && grade(puzzle).0 == Line);
    let expected = BTreeSet::from_iter(unique.map(|puzzle| least_turn(&puzzle)));
    for recipe in [Recipe::new(3, 3), random(3, 3)] {
        let mut made = Vec::from_iter(Puzzle::generate_each(&recipe, None, &seeded(2)).unwrap());
        assert_eq!(made.pop().unwrap().unwrap_err().kind(), ErrorKind::Impossible);
        assert_eq!(made.len(), expected.len());
        assert_eq!(BTreeSet::from_iter(made.iter().flatten().map(least_turn)), expected);
    }
}

#[test]
fn excluded_puzzles_stay_out_however_they_are_turned_or_recoloured() {
    let recipe = random(4, 3).with_colors(2);
    let first = Puzzle::generate_pack(&recipe, 64, &seeded(3)).unwrap();
    let disguised = first.iter().enumerate().map(|(index, puzzle)| {
        let mut rows = turns(rows(puzzle)).swap_remove(index % 8);
        rows.iter_mut().flatten().for_each(|color| *color = [0, 2, 1][usize::from(*color)]);
        clues_alone(&of_rows(&rows, puzzle.palette().clone()))
    });
    let recipe = recipe.with_exclude(&Vec::from_iter(disguised));
    let taken = HashSet::<_>::from_iter(first.iter().map(least_turn));
    // The same seed would make them all again.
    let second = Puzzle::generate_pack(&recipe, 64, &seeded(3)).unwrap();
    assert!(second.iter().all(|puzzle| !taken.contains(&least_turn(puzzle))));
}

#[test]
fn limits_keep_what_was_made_and_change_nothing() {
    let (recipe, hurried) = (Recipe::new(15, 15), seeded(4).with_work_limit(200_000));
    let mut generator = Puzzle::generate_each(&recipe, Some(30), &hurried).unwrap();
    let mut made = Vec::from_iter(generator.by_ref());
    assert_eq!(made.pop().unwrap().unwrap_err().kind(), ErrorKind::Stopped);
    assert!(!made.is_empty());
    generator.renew(&Options::default());
    let made: Result<Vec<_>, _> = made.into_iter().chain(generator).collect();
    assert_eq!(made, Puzzle::generate_pack(&recipe, 30, &seeded(4)));
}

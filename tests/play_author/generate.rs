//! Generated puzzles are what was asked for, and depend on the seed alone.

use std::collections::{BTreeSet, HashSet};

use nonorow::Difficulty::{Line, Probe, Search};
use nonorow::{Difficulty, ErrorKind, Options, Picture, PictureStyle, Puzzle, Recipe, Symmetry};

use crate::common::{brute_force, meets_clues};
use crate::oracle::grade;

/// Width, height, colours, density and difficulty.
type Request = (usize, usize, usize, f64, Difficulty);

pub const REQUESTS: [Request; 14] = [
    (1, 1, 1, 0.5, Line),
    (30, 1, 2, 0.5, Line),
    (5, 5, 1, 0.5, Line),
    (30, 30, 1, 0.5, Line),
    (25, 15, 1, 0.1, Line),
    (20, 30, 5, 0.9, Line),
    (70, 100, 63, 0.6, Line),
    (5, 5, 1, 0.5, Probe),
    (15, 15, 3, 0.5, Probe),
    (60, 40, 1, 0.7, Probe),
    (10, 10, 1, 0.4, Search),
    (15, 15, 1, 0.5, Search),
    (20, 20, 3, 0.5, Search),
    (80, 80, 2, 0.4, Search),
];

pub fn generate(request: Request, options: &Options) -> nonorow::Result<Puzzle> {
    let (width, height, colors, density, difficulty) = request;
    let recipe = Recipe::new(width, height).with_colors(colors).with_density(density);
    Puzzle::generate(&recipe.with_difficulty(difficulty), options)
}

fn seeded(seed: u64) -> Options {
    Options::default().with_seed(seed)
}

#[test]
fn puzzles_have_the_size_colours_density_and_difficulty_asked_for() {
    for request @ (width, height, colors, density, difficulty) in REQUESTS {
        let puzzle = generate(request, &seeded(1)).unwrap();
        let (picture, area) = (puzzle.goal().unwrap(), (width * height) as f64);
        assert_eq!((puzzle.width(), puzzle.height()), (width, height));
        assert!(meets_clues(&puzzle, picture));
        let filled: Vec<_> = picture.cells().iter().filter(|&&color| color != 0).collect();
        assert_eq!(puzzle.palette().len(), colors + 1);
        assert_eq!(filled.iter().collect::<BTreeSet<_>>().len(), colors);
        let tolerance = (density.min(1.0 - density) * area / 16.0).max(1.0);
        assert!((filled.len() as f64 - (density * area).round()).abs() <= tolerance, "{request:?}");
        assert_eq!(puzzle.check(&Options::default()).difficulty, Some(difficulty), "{request:?}");
        if area <= 100.0 {
            assert_eq!((brute_force(&puzzle).len(), grade(&puzzle).0), (1, difficulty));
        }
    }
}

#[test]
fn pictures_take_some_solving_and_differ_by_seed() {
    let mut pictures = HashSet::new();
    for seed in 0..30 {
        let puzzle =
            generate((30, 30, 1, 0.5, [Line, Probe][seed % 2]), &seeded(seed as u64)).unwrap();
        let report = puzzle.check(&Options::default());
        assert!(report.difficulty == Some(Probe) || report.effort > Some(60));
        assert!(pictures.insert(puzzle.goal().unwrap().clone()));
    }
}

fn clues(puzzle: &Puzzle) -> impl Iterator<Item = usize> {
    puzzle.rows().chain(puzzle.columns()).map(<[_]>::len)
}

#[test]
fn lines_have_as_many_numbers_as_published_ones_and_none_is_empty() {
    for (side, published) in [(15, 2.4), (20, 2.9)] {
        let pack = Puzzle::generate_pack(&Recipe::new(side, side), 56, &seeded(0)).unwrap();
        let mean = pack.iter().flat_map(clues).sum::<usize>() as f64 / (56 * 2 * side) as f64;
        assert!((mean - published).abs() < 0.15, "{mean} numbers a line at {side}");
        assert!(pack.iter().flat_map(clues).all(|numbers| numbers > 0));
    }
    for (width, height, density) in [(5, 5, 0.5), (8, 30, 0.5), (15, 15, 0.25), (60, 45, 0.4)] {
        let recipe = Recipe::new(width, height).with_density(density);
        let pack = Puzzle::generate_pack(&recipe, 5, &seeded(0)).unwrap();
        assert!(pack.iter().flat_map(clues).all(|numbers| numbers > 0), "{recipe:?}");
    }
}

fn has_symmetry(picture: &Picture, symmetry: Symmetry) -> bool {
    let (right, bottom) = (picture.width() - 1, picture.height() - 1);
    let mut places = (0..=bottom).flat_map(|row| (0..=right).map(move |column| (row, column)));
    places.all(|(row, column)| {
        let (mirrored, flipped) = ((row, right - column), (bottom - row, column));
        let twins = match symmetry.name() {
            "none" => vec![],
            "mirror" => vec![mirrored],
            "flip" => vec![flipped],
            "diagonal" => vec![(column, row)],
            "rotate" => vec![(bottom - row, right - column)],
            "quad" => vec![mirrored, flipped],
            "kaleidoscope" => vec![mirrored, flipped, (column, row)],
            other => panic!("{other}"),
        };
        twins.into_iter().all(|twin| picture[twin] == picture[(row, column)])
    })
}

#[test]
fn symmetric_puzzles_are_symmetric_in_colour_too_and_unique() {
    let requests = [
        (6, 6, 1, Line),
        (15, 15, 4, Line),
        (31, 12, 2, Line),
        (14, 14, 1, Probe),
        (25, 25, 2, Probe),
    ];
    for &symmetry in Symmetry::ALL {
        for (width, height, colors, difficulty) in requests {
            let recipe = Recipe::new(width, height).with_colors(colors).with_symmetry(symmetry);
            let made = Puzzle::generate(&recipe.clone().with_difficulty(difficulty), &seeded(2));
            if width != height && matches!(symmetry, Symmetry::Diagonal | Symmetry::Kaleidoscope) {
                assert_eq!(made.unwrap_err().kind(), ErrorKind::InvalidArgument);
                continue;
            }
            let puzzle = made.unwrap();
            assert!(has_symmetry(puzzle.goal().unwrap(), symmetry), "{recipe:?}");
            assert_eq!(
                puzzle.check(&Options::default()).difficulty,
                Some(difficulty),
                "{recipe:?}"
            );
            assert!(width > 6 || brute_force(&puzzle).len() == 1);
        }
    }
}

#[test]
fn colours_lie_in_patches() {
    let pack = Puzzle::generate_pack(&Recipe::new(20, 20).with_colors(4), 10, &seeded(0)).unwrap();
    let pairs =
        pack.iter().flat_map(|puzzle| puzzle.goal().unwrap().rows()).flat_map(|row| row.windows(2));
    let inked: Vec<_> = pairs.filter(|pair| !pair.contains(&0)).collect();
    assert!(inked.iter().filter(|pair| pair[0] != pair[1]).count() * 8 < inked.len());
}

#[test]
fn each_level_is_the_one_that_check_reports() {
    let plain = (2..=5).map(|level| (Recipe::new(15, 15), level));
    let others = [
        (Recipe::new(5, 5), 1),
        (Recipe::new(15, 15).with_symmetry(Symmetry::Mirror), 3),
        (Recipe::new(20, 20).with_colors(3), 3),
    ];
    for (recipe, level) in plain.chain(others) {
        for puzzle in Puzzle::generate_pack(&recipe.with_level(level), 1, &seeded(3)).unwrap() {
            assert_eq!(puzzle.check(&Options::default()).level, Some(level));
            assert!(clues(&puzzle).all(|numbers| numbers > 0));
        }
    }
    let both = Recipe::new(15, 15).with_level(4).with_difficulty(Probe);
    let report = Puzzle::generate(&both, &seeded(3)).unwrap().check(&Options::default());
    assert_eq!((report.level, report.difficulty), (Some(4), Some(Probe)));
    let refusal = |side, level| {
        Puzzle::generate(&Recipe::new(side, side).with_level(level), &seeded(0)).unwrap_err().kind()
    };
    assert_eq!([refusal(9, 0), refusal(9, 6)], [ErrorKind::InvalidArgument; 2]);
    assert_eq!(refusal(3, 5), ErrorKind::Impossible);
}

#[test]
fn a_pack_has_no_repeats_and_begins_with_any_shorter_one() {
    let pack = |side, count| Puzzle::generate_pack(&Recipe::new(side, side), count, &seeded(4));
    let long = pack(4, 20).unwrap();
    assert_eq!(long.iter().map(Puzzle::goal).collect::<HashSet<_>>().len(), 20);
    assert_eq!(pack(4, 7).unwrap(), long[..7]);
    assert_eq!(Puzzle::generate(&Recipe::new(4, 4), &seeded(4)).unwrap(), long[0]);
    let too_many = Puzzle::generate_pack(&Recipe::new(2, 2).with_level(1), 17, &seeded(4));
    let refusals = [too_many, pack(4, 0), pack(4, usize::MAX)].map(|p| p.unwrap_err().kind());
    assert_eq!(refusals, [ErrorKind::Impossible, ErrorKind::InvalidArgument, ErrorKind::Limit]);
    let hurried = seeded(4).with_work_limit(1_000_000);
    let stopped = Puzzle::generate_pack(&Recipe::new(15, 15), 1000, &hurried).unwrap_err();
    assert_eq!(stopped.kind(), ErrorKind::Stopped);
}

#[test]
fn threads_and_memory_change_nothing() {
    let hard = Recipe::new(12, 12).with_density(0.4).with_difficulty(Search);
    let random = Recipe::new(12, 12).with_style(PictureStyle::Random).with_difficulty(Probe);
    for recipe in [hard, random, Recipe::new(15, 15).with_colors(3).with_level(3)] {
        let pack = |options| Puzzle::generate_pack(&recipe, 2, &options).unwrap();
        assert_eq!(pack(seeded(7)), pack(seeded(7).with_threads(3).with_memory_limit(0)));
    }
}

fn titles(recipe: &Recipe, count: usize) -> BTreeSet<String> {
    let pack = Puzzle::generate_pack(recipe, count, &seeded(5)).unwrap();
    pack.iter().map(|puzzle| puzzle.metadata().get("title").unwrap().to_owned()).collect()
}

#[test]
fn every_subject_comes_before_any_repeats() {
    let subjects = titles(&Recipe::new(15, 15), 28);
    assert!(subjects.len() == 28 && subjects.contains("Owl"));
    for side in [10, 11, 13] {
        assert_eq!(titles(&Recipe::new(side, side), 28), subjects);
    }
    let hard = titles(&Recipe::new(15, 15).with_level(4), 8);
    assert!(hard.len() == 8 && hard.is_subset(&subjects));
    assert!(titles(&Recipe::new(30, 15), 1).first().unwrap().contains(" and "));
    assert_eq!(titles(&Recipe::new(6, 6), 1), ["Abstract".to_owned()].into());
}

#[test]
fn two_seeds_seldom_share_a_puzzle() {
    let pack = |seed| Puzzle::generate_pack(&Recipe::new(10, 10), 1000, &seeded(seed)).unwrap();
    let first = HashSet::<_>::from_iter(pack(1).iter().map(|puzzle| puzzle.goal().cloned()));
    assert!(pack(2).iter().filter(|puzzle| first.contains(&puzzle.goal().cloned())).count() < 10);
}

#[test]
fn impossible_and_invalid_requests_are_refused() {
    let refusals = [
        ((1, 1, 1, 0.5, Search), ErrorKind::Impossible),
        ((2000, 1, 1, 0.5, Probe), ErrorKind::Impossible),
        ((2, 2, 1, 0.5, Probe), ErrorKind::Impossible),
        ((3, 3, 1, 0.5, Search), ErrorKind::Impossible),
        ((2000, 2000, 1, 0.999_999, Search), ErrorKind::Impossible),
        ((3, 3, 8, 0.5, Line), ErrorKind::Impossible),
        ((0, 5, 1, 0.5, Line), ErrorKind::InvalidArgument),
        ((5, 5, 0, 0.5, Line), ErrorKind::InvalidArgument),
        ((5, 5, 1, 0.0, Line), ErrorKind::InvalidArgument),
        ((5, 5, 1, 1.0, Line), ErrorKind::InvalidArgument),
        ((5, 5, 1, f64::NAN, Line), ErrorKind::InvalidArgument),
        ((usize::MAX, 5, 1, 0.5, Line), ErrorKind::Limit),
        ((50, 50, 64, 0.5, Line), ErrorKind::Limit),
    ];
    for (request, kind) in refusals {
        assert_eq!(generate(request, &seeded(0)).unwrap_err().kind(), kind, "{request:?}");
    }
}

//! Generated puzzles are what was asked for, and depend on the seed alone.

use std::collections::{BTreeSet, HashSet};

use nonorow::Difficulty::{Line, Probe, Search};
use nonorow::{Difficulty, ErrorKind, Options, Picture, Puzzle, Recipe};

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
fn pictures_are_shapes_that_take_some_solving() {
    let mut pictures = HashSet::new();
    for seed in 0..30 {
        let puzzle =
            generate((30, 30, 1, 0.5, [Line, Probe][seed % 2]), &seeded(seed as u64)).unwrap();
        // Static has about 7.7 runs in a line of 30.
        let runs: usize = puzzle.rows().chain(puzzle.columns()).map(<[_]>::len).sum();
        assert!((60..60 * 4).contains(&runs), "{runs} runs for seed {seed}");
        let report = puzzle.check(&Options::default());
        assert!(report.difficulty == Some(Probe) || report.effort > Some(60));
        assert!(pictures.insert(puzzle.goal().unwrap().clone()));
    }
}

fn fingerprint(picture: &Picture) -> u64 {
    picture.cells().iter().fold(0, |hash, &cell| (hash * 257 + u64::from(cell)) % 1_000_000_007)
}

#[test]
fn a_seed_means_the_same_on_every_machine_and_however_the_solver_searches() {
    // These may change from one release to the next, but only with the generator itself.
    let pinned = [
        ((30, 30, 3, 0.5, Line), 446_570_071),
        ((25, 25, 1, 0.5, Probe), 877_166_410),
        ((12, 12, 1, 0.4, Search), 205_140_941),
    ];
    for options in [seeded(7), seeded(7).with_threads(3), seeded(7).with_memory_limit(0)] {
        let made = pinned
            .map(|(request, _)| fingerprint(generate(request, &options).unwrap().goal().unwrap()));
        assert_eq!(made, pinned.map(|(_, expected)| expected));
    }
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

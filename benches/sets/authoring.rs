//! Checking, generating and repairing.

use nonorow::{
    Grid, Options, Palette, Puzzle, Recipe, RepairGoal, RepairMethod, Strategy, Verdict,
};

use crate::common::{Random, random_picture, random_puzzle};
use crate::table::{Table, time};
use crate::timing::{quantile, tally, timed, verify};

pub fn run(table: &Table, seed: u64) {
    let (random, options) = (&mut Random::new(seed), Options::default());

    let (outcomes, times): (Vec<_>, Vec<_>) = (0..200)
        .map(|_| {
            let puzzle = sketch(random);
            let (report, seconds) = timed(|| puzzle.check(&options));
            verify(&puzzle, &report.outcome);
            (report.outcome, seconds)
        })
        .unzip();
    let notes = format!("{}; {}", spread(&times), tally(&outcomes));
    table.row("Check a 30×30 sketch, median of 200", quantile(times, 0.5), &notes);

    for (side, count) in [(30, 50), (100, 11)] {
        let times = Vec::from_iter((0..count).map(|index| {
            let options = options.clone().with_seed(seed * 1000 + index);
            let (puzzle, seconds) = timed(|| Puzzle::generate(&Recipe::new(side, side), &options));
            assert_unique(&puzzle.unwrap(), Strategy::Line);
            seconds
        }));
        let work = format!("Generate a line-solvable {side}×{side}, median of {count}");
        table.row(&work, quantile(times.clone(), 0.5), &spread(&times));
    }

    let (changes, times): (Vec<_>, Vec<_>) = (0..21)
        .map(|_| {
            let puzzle = random_puzzle(random, 30, 30, 1, 50);
            let (repair, seconds) = timed(|| {
                puzzle.repair(RepairGoal::Unique, RepairMethod::Picture, &options).unwrap()
            });
            assert_unique(&repair.puzzle, Strategy::Clauses);
            let [before, after] = [&puzzle, &repair.puzzle].map(|p| p.goal().unwrap().cells());
            (before.iter().zip(after).filter(|(a, b)| a != b).count() as f64, seconds)
        })
        .unzip();
    let percent = quantile(changes, 0.5) * 100.0 / (30.0 * 30.0);
    let notes = format!("{}; a median of {percent:.2}% of cells changed", spread(&times));
    table.row("Repair a random 30×30 at 50%, median of 21", quantile(times, 0.5), &notes);
}

fn spread(times: &[f64]) -> String {
    format!("slowest {}", time(quantile(times.to_vec(), 1.0)))
}

fn assert_unique(puzzle: &Puzzle, strategy: Strategy) {
    let outcome = puzzle.solve(&Options::default().with_strategy(strategy));
    assert_eq!(outcome.verdict, Verdict::Unique);
    verify(puzzle, &outcome);
}

/// Blobs that nobody has made unique: noise in which each cell follows its neighbours.
fn sketch(random: &mut Random) -> Puzzle {
    let noise = random_picture(random, 32, 32, 1, 48);
    let cell = |index: usize| {
        let around = (0..9).map(|near| noise[(index / 30 + near / 3, index % 30 + near % 3)]);
        u8::from(around.sum::<u8>() > 4)
    };
    let picture = Grid::new(30, 30, (0..30 * 30).map(cell).collect()).unwrap();
    Puzzle::from_picture(picture, Palette::plain()).unwrap()
}

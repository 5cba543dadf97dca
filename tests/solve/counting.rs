//! Counts, and the lower bounds of counts that were stopped.

use nonorow::{BigUint, Grid, Options, Palette, Puzzle, Stop, Strategy};

use crate::common::{Random, clues_alone, random_puzzle};
use crate::grids::small_puzzles;

#[test]
fn counts_match_brute_force_and_a_stop_never_overstates() {
    let (random, mut bounds) = (&mut Random::new(1), 0);
    for (puzzle, solutions) in small_puzzles(11, 1500) {
        let (whole, expected) = (puzzle.count(&Options::default()), BigUint::from(solutions.len()));
        assert_eq!(
            (&whole.count, whole.exact, whole.stopped_by),
            (&expected, true, None),
            "{puzzle:?}"
        );

        let limit = random.below(whole.work as usize + 1) as u64;
        let part = puzzle.count(&Options::default().with_work_limit(limit));
        assert!(part.count <= expected && (!part.exact || part.count == expected), "{puzzle:?}");
        assert_eq!(part.stopped_by, (!part.exact).then_some(Stop::WorkLimit));
        bounds += usize::from(!part.exact && part.count > BigUint::from(2u8));
    }
    assert!(bounds > 20, "{bounds}");
}

#[test]
fn counts_match_listing_where_there_are_dead_ends() {
    let (random, mut compared) = (&mut Random::new(2), 0);
    let all = Options::default().with_max_solutions(0).with_strategy(Strategy::Backtrack);
    for round in 0..60 {
        let (inks, percent) = [(1, 40), (2, 36)][round % 2];
        let puzzle = clues_alone(&random_puzzle(random, 15, 14, inks, percent));
        let listed = puzzle.solve(&all.clone().with_work_limit(3_000_000));
        if listed.complete {
            assert_eq!(puzzle.count(&Options::default()).count, listed.solutions.len().into());
            compared += 1;
        }
    }
    assert!(compared > 20, "{compared}");
}

#[test]
fn independent_switches_multiply() {
    // Each 2x2 switch lies on the diagonal, in a frame of its own, and has two states.
    let side = 70 * 6;
    let cell = |index: usize| {
        let (row, column) = (index / side, index % side);
        u8::from(row % 6 < 2 || column % 6 < 2 || row == column && (3..5).contains(&(row % 6)))
    };
    let picture = Grid::new(side, side, (0..side * side).map(cell).collect()).unwrap();
    let puzzle = clues_alone(&Puzzle::from_picture(picture, Palette::plain()).unwrap());
    let count = puzzle.count(&Options::default().with_work_limit(50_000_000));
    assert_eq!((count.count, count.exact), (BigUint::from(1u8) << 70, true));
}

#[test]
fn a_count_that_cannot_end_gives_a_lower_bound() {
    let rooks = Puzzle::plain(&[[1]; 30], &[[1]; 30]).unwrap();
    let count = rooks.count(&Options::default().with_work_limit(1_000_000));
    assert_eq!((count.exact, count.stopped_by), (false, Some(Stop::WorkLimit)));
    assert!(count.count > BigUint::from(100u8));
}

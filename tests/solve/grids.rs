//! Verdicts and solutions against brute force.

use std::collections::HashSet;

use nonorow::{Grid, Options, Picture, Puzzle, Strategy, Verdict};

use crate::common::{Random, brute_force, doubtful_puzzle, meets_clues, random_puzzle};

/// Small puzzles of every kind: plain and colour, with no solution or many, some with given cells.
fn small_puzzles(seed: u64, count: usize) -> impl Iterator<Item = (Puzzle, HashSet<Picture>)> {
    let mut random = Random::new(seed);
    (0..count).map(move |_| {
        let (width, height) = (random.between(1, 8), random.between(1, 8));
        let (inks, percent) = ([1, 1, 1, 2, 3, 6][random.below(6)], random.between(15, 55));
        let make = if random.chance(40) { doubtful_puzzle } else { random_puzzle };
        let mut puzzle = make(&mut random, width, height, inks, percent);
        if random.chance(20) {
            let given = |_| random.chance(5).then(|| random.cell(inks, percent));
            let givens = Grid::new(width, height, (0..width * height).map(given).collect());
            puzzle = puzzle.with_givens(givens.unwrap()).unwrap();
        }
        let solutions = brute_force(&puzzle).into_iter().collect();
        (puzzle, solutions)
    })
}

fn assert_complete(strategy: Strategy, seed: u64) {
    let mut verdicts = Vec::new();
    for (puzzle, expected) in small_puzzles(seed, 1500) {
        let options = Options::default().with_strategy(strategy).with_seed(seed);
        let verdict = puzzle.solve(&options).verdict;
        let right = [Verdict::None, Verdict::Unique, Verdict::Multiple][expected.len().min(2)];
        assert_eq!(verdict, right, "{puzzle:?}");
        verdicts.push(verdict);

        let all = puzzle.solve(&options.with_max_solutions(0));
        assert!(all.complete && all.stopped_by.is_none(), "{puzzle:?}");
        assert_eq!(all.reason.is_some(), expected.is_empty());
        assert_eq!(all.solutions.len(), expected.len(), "{puzzle:?}");
        assert_eq!(HashSet::from_iter(all.solutions), expected, "{puzzle:?}");
    }
    for verdict in [Verdict::None, Verdict::Unique, Verdict::Multiple] {
        assert!(verdicts.iter().filter(|&&seen| seen == verdict).count() > 100, "few {verdict}");
    }
}

#[test]
fn backtracking_finds_every_solution() {
    assert_complete(Strategy::Backtrack, 1);
}

#[test]
fn clause_learning_finds_every_solution() {
    assert_complete(Strategy::Clauses, 2);
}

#[test]
fn the_scheduler_finds_every_solution() {
    assert_complete(Strategy::Auto, 3);
}

#[test]
fn incomplete_techniques_claim_nothing_false() {
    for (puzzle, expected) in small_puzzles(4, 800) {
        for strategy in [Strategy::Line, Strategy::Probe, Strategy::Belief] {
            let options = Options::default().with_strategy(strategy).with_work_limit(100_000);
            let outcome = puzzle.solve(&options);
            assert!(outcome.solutions.iter().all(|found| expected.contains(found)), "{puzzle:?}");
            assert!(!outcome.complete || outcome.solutions.len() == expected.len(), "{puzzle:?}");
            assert_eq!(outcome.deduced.is_some(), outcome.verdict == Verdict::Unknown);
            for (marks, solution) in
                outcome.deduced.iter().flat_map(|marks| expected.iter().map(move |s| (marks, s)))
            {
                let mut pairs = marks.cells().iter().zip(solution.cells());
                assert!(pairs.all(|(mark, &cell)| mark.is_none_or(|mark| mark == cell)));
            }
        }
    }
}

/// Too large for brute force, so the complete techniques answer for each other.
#[test]
fn techniques_agree_on_larger_puzzles() {
    let random = &mut Random::new(5);
    for round in 0..150 {
        let (width, height) = (random.between(12, 17), random.between(12, 17));
        let (inks, percent) = [(1, 42), (2, 40), (4, 30)][round % 3];
        let make = if round % 2 == 0 { doubtful_puzzle } else { random_puzzle };
        let puzzle = make(random, width, height, inks, percent);
        let [auto, backtrack, clauses] = [Strategy::Auto, Strategy::Backtrack, Strategy::Clauses]
            .map(|strategy| {
                puzzle.solve(&Options::default().with_strategy(strategy).with_max_solutions(30))
            });
        for other in [&backtrack, &clauses] {
            assert_eq!(auto.solutions.len(), other.solutions.len(), "{puzzle:?}");
            assert!(other.solutions.iter().all(|solution| meets_clues(&puzzle, solution)));
        }
        assert!(auto.solutions.iter().all(|solution| meets_clues(&puzzle, solution)));
        assert!(!auto.complete || puzzle.goal().is_none_or(|goal| auto.solutions.contains(goal)));
    }
}

#[test]
fn belief_propagation_alone_finds_solutions() {
    let random = &mut Random::new(6);
    for (inks, percent) in [(1, 40), (2, 35), (4, 30), (12, 25)] {
        for (width, height) in [(20, 20), (70, 9), (7, 130)] {
            let puzzle = random_puzzle(random, width, height, inks, percent);
            let options = Options::default().with_strategy(Strategy::Belief).with_max_solutions(1);
            let outcome = puzzle.solve(&options.with_work_limit(100_000_000));
            assert_eq!(outcome.solutions.len(), 1, "{width}x{height} in {inks} colours");
            assert!(meets_clues(&puzzle, &outcome.solutions[0]));
        }
    }
}

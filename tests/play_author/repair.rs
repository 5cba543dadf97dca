//! Repairs meet their goal, list what they did, and do little.

use nonorow::{
    Board, Difficulty, ErrorKind, LineId, Metadata, Options, Puzzle, Repair, RepairGoal,
    RepairMethod, Run,
};

use crate::common::{Random, brute_force, meets_clues, random_puzzle};
use crate::oracle::{
    Lines, cells, drawn, given_marks, hard_puzzles, lines, small_puzzle, with_row, without_goal,
};

pub const WAYS: [(RepairGoal, RepairMethod); 4] = [
    (RepairGoal::Unique, RepairMethod::Picture),
    (RepairGoal::Unique, RepairMethod::Givens),
    (RepairGoal::Line, RepairMethod::Picture),
    (RepairGoal::Line, RepairMethod::Givens),
];

fn repair(puzzle: &Puzzle) -> nonorow::Result<Repair> {
    puzzle.repair(RepairGoal::Unique, RepairMethod::Picture, &Options::default())
}

fn meets(puzzle: &Puzzle, goal: RepairGoal) -> bool {
    if goal == RepairGoal::Unique {
        return brute_force(puzzle).len() == 1;
    }
    let lines = Lines::new(puzzle, lines(puzzle));
    let mut reasoner = lines.given(&given_marks(puzzle));
    reasoner.line_logic().is_some() && reasoner.open_cells().is_empty()
}

fn edited(puzzle: &Puzzle, method: RepairMethod, edits: &[((usize, usize), u8)]) -> Puzzle {
    let (mut picture, mut givens) = (puzzle.goal().unwrap().clone(), given_marks(puzzle));
    for &(at, color) in edits {
        match method {
            RepairMethod::Picture => picture[at] = color,
            _ => givens[at] = Some(picture[at]),
        }
    }
    Puzzle::from_picture(picture, puzzle.palette().clone()).unwrap().with_givens(givens).unwrap()
}

#[test]
fn repairs_agree_with_brute_force() {
    let (random, mut several) = (&mut Random::new(4), 0);
    for puzzle in (0..200).map(|_| small_puzzle(random)).chain(hard_puzzles(4)) {
        for (goal, method) in WAYS {
            let repair = puzzle.repair(goal, method, &Options::default()).unwrap();
            assert!(meets(&repair.puzzle, goal), "{goal} {method} {puzzle:?}");
            assert_eq!(repair.changes.is_empty(), meets(&puzzle, goal));

            let edits: Vec<_> =
                repair.changes.iter().map(|c| ((c.row, c.column), c.after)).collect();
            assert_eq!(repair.puzzle, edited(&puzzle, method, &edits));
            for change in &repair.changes {
                assert_eq!(change.before, puzzle.goal().unwrap()[(change.row, change.column)]);
                assert_eq!(change.before == change.after, method == RepairMethod::Givens);
            }
            let differs = |&line: &LineId| puzzle.clue(line) != repair.puzzle.clue(line);
            assert_eq!(repair.changed_clues, lines(&puzzle).filter(differs).collect::<Vec<_>>());

            if edits.len() > 1 {
                several += 1;
                let colors = 0..puzzle.palette().len() as u8;
                let free = cells(&puzzle).filter(|&at| given_marks(&puzzle)[at].is_none());
                let mut singles = free.flat_map(|at| colors.clone().map(move |color| (at, color)));
                let better = singles.find(|&edit| meets(&edited(&puzzle, method, &[edit]), goal));
                assert_eq!(better, None, "{goal} {method} {puzzle:?}");
            }
        }
    }
    assert!(several > 10, "{several}");
}

#[test]
fn random_30x30_pictures_change_in_under_two_percent_of_their_cells() {
    for seed in 0..2 {
        let repair = repair(&random_puzzle(&mut Random::new(seed), 30, 30, 1, 50)).unwrap();
        assert!(repair.puzzle.check(&Options::default()).meets(Difficulty::Search));
        assert!(repair.changes.len() < 18, "{}", repair.changes.len());
    }
}

#[test]
fn repairs_do_not_depend_on_how_the_solver_searches() {
    let puzzle = random_puzzle(&mut Random::new(5), 12, 12, 1, 35);
    let other = Options::default().with_threads(2).with_memory_limit(0);
    for (goal, method) in WAYS {
        let repair = puzzle.repair(goal, method, &Options::default()).unwrap();
        assert!(!repair.changes.is_empty());
        assert_eq!(puzzle.repair(goal, method, &other), Ok(repair));
    }
}

#[test]
fn what_is_not_repaired_is_kept() {
    let mut metadata = Metadata::default();
    metadata.set("title", "Diagonal");
    let mut board = Board::new(drawn("#./.#").with_metadata(metadata.clone()));
    board.mark_spot(0, 0).unwrap();
    let game = board.to_puzzle();
    let changed = repair(&game).unwrap().puzzle;
    assert_eq!((changed.metadata(), changed.saved()), (&metadata, None));
    let given = game.repair(RepairGoal::Line, RepairMethod::Givens, &Options::default()).unwrap();
    assert_eq!((given.puzzle.metadata(), given.puzzle.saved()), (&metadata, game.saved()));

    let good = without_goal(&drawn("##/#."));
    assert_eq!(repair(&good).unwrap().puzzle, good);
}

#[test]
fn it_starts_from_the_stored_picture_or_else_a_solution() {
    let corner = drawn("##/#.");
    let mistyped = with_row(&corner, 1, &[Run::plain(2)]);
    assert_eq!(repair(&mistyped).unwrap_err().kind(), ErrorKind::Impossible);
    let mended = repair(&mistyped.with_goal(corner.goal().unwrap().clone()).unwrap()).unwrap();
    assert_eq!((mended.puzzle, mended.changed_clues), (corner, vec![LineId::row(1)]));

    let diagonals = without_goal(&drawn("#./.#"));
    let mended = repair(&diagonals).unwrap();
    let (mut start, change) = (mended.puzzle.goal().unwrap().clone(), mended.changes[0]);
    start[(change.row, change.column)] = change.before;
    assert!(meets_clues(&diagonals, &start));
}

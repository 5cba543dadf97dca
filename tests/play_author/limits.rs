//! Whenever a call is stopped, it says so, and what it does say is true.

use std::collections::BTreeSet;

use nonorow::{
    Board, CancelToken, Difficulty, ErrorKind, HintKind, Options, Puzzle, Recipe, Run, Stop,
    Verdict,
};

use crate::common::{Random, random_puzzle};
use crate::oracle::{Lines, given_marks, hard_puzzles, with_row, without_goal};
use crate::repair::WAYS;

/// Work limits from nothing to plenty, each a fifth above the last.
fn growing_limits() -> impl Iterator<Item = Options> {
    let limits = std::iter::successors(Some(0), |limit| Some(limit + limit / 5 + 20));
    limits.take_while(|&limit| limit < 1 << 32).map(|work| Options::default().with_work_limit(work))
}

fn ambiguous() -> Puzzle {
    random_puzzle(&mut Random::new(6), 9, 9, 1, 30)
}

#[test]
fn a_stopped_check_is_partial_and_true() {
    let mistyped = with_row(&random_puzzle(&mut Random::new(6), 6, 6, 1, 50), 2, &[Run::plain(6)]);
    for puzzle in [ambiguous(), hard_puzzles(1).next().unwrap(), mistyped] {
        let (full, mut partial) = (puzzle.check(&Options::default()), 0);
        for options in growing_limits() {
            let report = puzzle.check(&options);
            assert!(report.ambiguous.iter().all(|cell| full.ambiguous.contains(cell)));
            assert!(!report.ambiguous_complete || report.ambiguous == full.ambiguous);
            assert!(report.difficulty.is_none_or(|_| report.effort == full.effort));
            let lines = Lines::new(&puzzle, report.conflict.iter().copied());
            let conflicts = !lines.given(&given_marks(&puzzle)).satisfiable();
            assert_eq!(conflicts, report.outcome.verdict == Verdict::None);
            if report.stopped_by.is_none() {
                assert_eq!((report.ambiguous_complete, report.difficulty), (true, full.difficulty));
                break;
            }
            assert_eq!(report.stopped_by, Some(Stop::WorkLimit));
            partial += 1;
        }
        assert!(partial > 5);
    }
}

#[test]
fn a_stopped_board_says_not_settled_and_keeps_its_marks() {
    let mut board = Board::new(without_goal(&hard_puzzles(1).next().unwrap()));
    (0..9).for_each(|column| board.mark_spot(3, column).unwrap());
    let (full, mut kinds) = (board.clone().hint(&Options::default()).unwrap(), BTreeSet::new());
    for options in growing_limits() {
        let hint = board.clone().hint(&options).unwrap();
        kinds.insert(hint.kind.name());
        if hint == full {
            break;
        }
        // Without a solution to judge by, a hint still says what lines show.
        assert_eq!(hint.stopped_by.is_some(), hint.cells.is_empty());
        assert!(hint.stopped_by.is_none_or(|stop| stop == Stop::WorkLimit));
        let mut copy = board.clone();
        match copy.solve(&options) {
            Ok(solved) => assert!(solved && copy.is_won()),
            Err(error) => {
                assert_eq!((error.kind(), copy.marks()), (ErrorKind::Stopped, board.marks()))
            }
        }
    }
    assert_eq!(kinds, ["mistake", "unknown"].into());
}

#[test]
fn a_stopped_repair_is_an_error_or_a_true_repair() {
    for (goal, method) in WAYS {
        let mut cut_short = 0;
        for options in growing_limits() {
            match ambiguous().repair(goal, method, &options) {
                Err(error) => assert_eq!(error.kind(), ErrorKind::Stopped),
                Ok(repair) if repair.stopped_by.is_none() => break,
                Ok(repair) => {
                    assert!(repair.puzzle.check(&Options::default()).meets(Difficulty::Search));
                    cut_short += 1;
                }
            }
        }
        assert!(cut_short > 0);
    }
}

#[test]
fn a_tripped_token_stops_every_call() {
    let token = CancelToken::new();
    token.cancel();
    let (options, puzzle) = (Options::default().with_cancel(token), without_goal(&ambiguous()));
    assert_eq!(puzzle.check(&options).stopped_by, Some(Stop::Cancelled));
    let board = Board::new(puzzle.clone());
    assert_eq!(board.hint(&options).unwrap().stopped_by, Some(Stop::Cancelled));
    let errors = [
        board.mistakes(&options).map(drop),
        puzzle.repair(WAYS[0].0, WAYS[0].1, &options).map(drop),
        Puzzle::generate(&Recipe::new(20, 20), &options).map(drop),
    ];
    assert_eq!(errors.map(|error| error.unwrap_err().kind()), [ErrorKind::Stopped; 3]);
}

#[test]
fn large_grids_fit_a_small_stack() {
    let work = || {
        let options = Options::default();
        let recipe = Recipe::new(1100, 60).with_colors(2).with_difficulty(Difficulty::Probe);
        let puzzle = Puzzle::generate(&recipe, &options).unwrap();
        assert_eq!(puzzle.check(&options).difficulty, Some(Difficulty::Probe));
        let repair =
            puzzle.repair(WAYS[3].0, WAYS[3].1, &options.clone().with_work_limit(60_000_000));
        assert!(repair.unwrap().puzzle.check(&options).meets(Difficulty::Line));

        let mut board = Board::new(without_goal(&puzzle));
        assert_eq!(board.hint(&options).unwrap().kind, HintKind::Deduction);
        (0..1100).for_each(|column| board.mark_spot(30, column).unwrap());
        let wrong =
            puzzle.goal().unwrap().rows().nth(30).unwrap().iter().filter(|&&cell| cell != 1);
        assert_eq!(board.mistakes(&options).unwrap().len(), wrong.count());
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(work).unwrap().join().unwrap();
}

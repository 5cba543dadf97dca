//! Repairs meet their goal, list what they did, and do little.

use nonorow::{
    Board, Change, Difficulty, ErrorKind, LineId, Metadata, Options, Picture, Puzzle, Repair,
    RepairGoal, RepairMethod, RepairRules, Run,
};

use crate::common::{Random, brute_force, meets_clues, random_puzzle};
use crate::oracle::{
    At, Lines, cells, drawn, given_marks, hard_puzzles, lines, small_puzzle, with_row, without_goal,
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

/// Whether the cell's ring has just two colours, each in one piece and on two of its sides.
fn is_smooth(picture: &Picture, (row, column): At, color: u8) -> bool {
    let steps = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
    let ring = steps.map(|(down, right)| {
        let at = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
        if at.0 < picture.height() && at.1 < picture.width() { picture[at] } else { 0 }
    });
    let sides = |color| ring.iter().step_by(2).filter(|&&other| other == color).count();
    let turns = (0..8).filter(|&place| ring[place] != ring[(place + 1) % 8]).count();
    turns == 2 && sides(color) == 2 && sides(picture[(row, column)]) == 2
}

/// The cells that differ between solutions, or that line logic leaves open.
fn ambiguity(puzzle: &Puzzle, goal: RepairGoal) -> usize {
    if goal == RepairGoal::Unique {
        let solutions = brute_force(puzzle);
        return cells(puzzle)
            .filter(|&at| solutions.iter().any(|s| s[at] != solutions[0][at]))
            .count();
    }
    let lines = Lines::new(puzzle, lines(puzzle));
    let mut reasoner = lines.given(&given_marks(puzzle));
    reasoner.line_logic().unwrap();
    reasoner.open_cells().len()
}

/// The number of filled shapes, joined at corners too.
fn shapes(puzzle: &Puzzle) -> usize {
    let mut left: Vec<At> = cells(puzzle).filter(|&at| puzzle.goal().unwrap()[at] != 0).collect();
    let mut count = 0;
    while let Some(seed) = left.pop() {
        let mut next = vec![seed];
        while let Some((y, x)) = next.pop() {
            next.extend(left.extract_if(.., |at| at.0.abs_diff(y).max(at.1.abs_diff(x)) == 1));
        }
        count += 1;
    }
    count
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
                let singles = free.flat_map(|at| colors.clone().map(move |color| (at, color)));
                let mut singles = singles.filter(|&(at, color)| {
                    method == RepairMethod::Givens || is_smooth(puzzle.goal().unwrap(), at, color)
                });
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

#[test]
fn a_thin_line_is_neither_broken_nor_speckled() {
    let mut changed = 0;
    for seed in 0..12 {
        let (random, mut at) = (&mut Random::new(seed), (7, 7));
        let mut picture = Picture::new(15, 15, vec![0; 225]).unwrap();
        for _ in 0..12 {
            let step = (random.below(3), random.below(3));
            for _ in 0..4 {
                at = ((at.0 + step.0).clamp(1, 15) - 1, (at.1 + step.1).clamp(1, 15) - 1);
                picture[at] = 1;
            }
        }
        let scribble = Puzzle::from_picture(picture, nonorow::Palette::plain()).unwrap();
        for goal in [RepairGoal::Unique, RepairGoal::Line] {
            let repair = scribble.repair(goal, RepairMethod::Picture, &Options::default()).unwrap();
            assert_eq!(shapes(&repair.puzzle), 1, "{seed} {goal}");
            changed += repair.changes.len();
        }
    }
    assert!(changed > 24, "{changed}");
}

#[test]
fn locked_cells_are_left_alone_and_only_they_prevent_a_repair() {
    let (random, mut outcomes) = (&mut Random::new(8), [0; 2]);
    for puzzle in (0..300).map(|_| small_puzzle(random)).collect::<Vec<_>>() {
        let percent = [50, 90][random.below(2)];
        let (locked, free): (Vec<At>, _) =
            cells(&puzzle).partition(|_| random.below(100) < percent);
        for (goal, method) in WAYS.into_iter().filter(|&(goal, _)| !meets(&puzzle, goal)) {
            let rules = RepairRules::new(goal, method).with_locked(locked.iter().copied());
            match puzzle.repair_with(&rules, &Options::default()) {
                Ok(repair) => {
                    assert!(meets(&repair.puzzle, goal));
                    assert!(repair.changes.iter().all(|c| free.contains(&(c.row, c.column))));
                    outcomes[0] += 1;
                }
                Err(error) => {
                    assert_eq!(error.kind(), ErrorKind::Impossible);
                    for &at in free.iter().filter(|&&at| given_marks(&puzzle)[at].is_none()) {
                        let helps = |color| meets(&edited(&puzzle, method, &[(at, color)]), goal);
                        assert!(!helps(0) && !helps(1), "{at:?} {rules:?} {puzzle:?}");
                    }
                    outcomes[1] += 1;
                }
            }
        }
    }
    assert!(outcomes.iter().all(|&count| count > 10), "{outcomes:?}");
    let outside = RepairRules::default().with_locked([(0, 2)]);
    let error = drawn("#./.#").repair_with(&outside, &Options::default()).unwrap_err();
    assert_eq!(error.to_string(), "the locked cell at row 1, column 3 is outside the 2x2 grid");
}

#[test]
fn suggestions_are_ranked_and_counted_as_brute_force_counts() {
    let (random, options, mut offered) = (&mut Random::new(9), Options::default(), 0);
    for puzzle in (0..150).map(|_| small_puzzle(random)).chain(hard_puzzles(2)) {
        for (goal, method) in WAYS {
            let rules = RepairRules::new(goal, method).with_locked([(0, 0)]);
            let found = puzzle.suggest_changes(&rules, 4, &options).unwrap();
            assert_eq!(found.ambiguous, ambiguity(&puzzle, goal));
            assert!(found.changes.len() <= 4 && found.changes.is_empty() == (found.ambiguous == 0));
            assert!(found.changes.is_sorted_by_key(|suggestion| suggestion.remaining));
            for suggestion in &found.changes {
                let Change { row, column, after, .. } = suggestion.change;
                let changed = puzzle.apply_change(suggestion.change, &options).unwrap();
                assert_eq!(changed, edited(&puzzle, method, &[((row, column), after)]));
                assert_eq!(suggestion.remaining, ambiguity(&changed, goal));
                assert_eq!(suggestion.remaining + suggestion.removes, found.ambiguous);
                assert!(suggestion.removes > 0 && (row, column) != (0, 0));
                assert!(suggestion.harms_picture || shapes(&changed) <= shapes(&puzzle));
                offered += 1;
            }
        }
    }
    assert!(offered > 100, "{offered}");
}

#[test]
fn a_change_that_does_not_fit_the_picture_is_refused() {
    for change in [Change::new(2, 0, 0, 1), Change::new(0, 0, 0, 1), Change::new(0, 0, 1, 2)] {
        let refused = drawn("#./.#").apply_change(change, &Options::default());
        assert_eq!(refused.unwrap_err().kind(), ErrorKind::InvalidArgument);
    }
}

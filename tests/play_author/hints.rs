//! Every hint is true, is the easiest there is, and can be followed to the end.

use std::collections::BTreeMap;

use nonorow::{
    Board, ErrorKind, Hint, HintKind, HintRequest, LineId, Mark, Options, Palette, Picture, Puzzle,
    Technique, line_overlap,
};

use crate::common::{Random, brute_force, random_picture};
use crate::explanations::Reader;
use crate::oracle::{
    Lines, agrees, cells, cells_of, drawn, hard_puzzles, lines, small_puzzle, torn_puzzles,
    without_goal,
};

fn hint(board: &Board) -> Hint {
    board.hint(&Options::default()).unwrap()
}

fn follow(board: &mut Board, hint: &Hint) {
    for &Mark { row, column, color } in &hint.cells {
        board.set(row, column, (hint.kind != HintKind::Mistake).then_some(color)).unwrap();
    }
}

/// The easiest technique that decides a cell, on a board that `fitting` solutions agree with.
fn easiest(board: &Board, all_lines: &Lines, fitting: &[&Picture]) -> Option<Technique> {
    let (puzzle, marks) = (board.puzzle(), board.marks());
    let has_overlap = |line| {
        let cells = cells_of(puzzle, line);
        let overlap = line_overlap(puzzle.clue(line).unwrap(), cells.len()).unwrap().unwrap();
        cells.into_iter().zip(overlap).any(|(at, color)| color != 0 && marks[at].is_none())
    };
    if lines(puzzle).any(has_overlap) {
        return Some(Technique::Overlap);
    }
    let undecided: Vec<_> = cells(puzzle).filter(|&at| marks[at].is_none()).collect();
    let mut reasoner = all_lines.given(marks);
    reasoner.line_logic().unwrap();
    if reasoner.open_cells() != undecided {
        return Some(Technique::Line);
    }
    reasoner.probe();
    if reasoner.open_cells() != undecided {
        return Some(Technique::Probe);
    }
    let is_forced = |&at: &_| fitting.iter().all(|solution| solution[at] == fitting[0][at]);
    undecided.iter().any(is_forced).then_some(Technique::Search)
}

fn check_deduction(board: &Board, hint: &Hint, fitting: &[&Picture]) {
    let puzzle = board.puzzle();
    let marks = || hint.cells.iter().map(|mark| ((mark.row, mark.column), mark.color));
    assert!(marks().all(|(at, color)| fitting.iter().all(|solution| solution[at] == color)));
    assert_eq!(hint.line.is_none(), hint.technique == Some(Technique::Search));
    let Some(line) = hint.line else { return };
    assert!(hint.reason.contains(&line.to_string()), "{hint:?}");
    let clue = puzzle.clue(line).unwrap();
    assert!(hint.numbers.iter().all(|&number| number < clue.len()));
    assert!(Reader::new(puzzle, board.marks()).follows(hint), "{hint:?}");
}

/// Follows hints to the end, with a few slips on the way, and counts each sort.
fn play(puzzle: &Puzzle, random: &mut Random, seen: &mut BTreeMap<(bool, &str), usize>) {
    let (solutions, all_lines) = (brute_force(puzzle), Lines::new(puzzle, lines(puzzle)));
    let (mut board, mut slips) = (Board::new(without_goal(puzzle)), random.below(3));
    while !board.is_won() {
        if slips > 0 && random.chance(20) {
            let (row, column) = (random.below(puzzle.height()), random.below(puzzle.width()));
            board.set(row, column, Some(random.below(puzzle.palette().len()) as u8)).ok();
            slips -= 1;
            continue;
        }
        let hint = hint(&board);
        let fitting: Vec<_> = solutions.iter().filter(|s| agrees(board.marks(), s)).collect();
        if fitting.is_empty() {
            assert_eq!((hint.kind, hint.technique), (HintKind::Mistake, None));
        } else {
            assert_eq!(hint.technique, easiest(&board, &all_lines, &fitting), "{hint:?} {board:?}");
            assert!(hint.cells.iter().all(|m| board.get(m.row, m.column) == Ok(None)));
            match hint.kind {
                HintKind::Deduction => check_deduction(&board, &hint, &fitting),
                kind => assert_eq!((kind, hint.technique), (HintKind::Ambiguous, None)),
            }
        }
        assert!(!hint.cells.is_empty());
        follow(&mut board, &hint);
        assert!(solutions.iter().any(|solution| agrees(board.marks(), solution)));
        let sort = hint.technique.map_or(hint.kind.name(), Technique::name);
        *seen.entry((puzzle.is_plain(), sort)).or_default() += 1;
    }
    assert_eq!(hint(&board).kind, HintKind::Done);
}

#[test]
fn hints_are_true_and_easiest_and_lead_to_a_solution() {
    let (random, mut seen) = (&mut Random::new(1), BTreeMap::new());
    for _ in 0..600 {
        play(&small_puzzle(random), random, &mut seen);
    }
    for puzzle in hard_puzzles(24).chain(torn_puzzles(150)) {
        play(&puzzle, random, &mut seen);
    }
    assert_eq!(seen.len(), 12, "four techniques, mistakes and choices, plain and colour: {seen:?}");
}

/// The sentences that lead from an empty board to the end.
fn sentences(picture: &str) -> Vec<String> {
    let (mut board, mut sentences) = (Board::new(drawn(picture)), Vec::new());
    while !board.is_won() {
        let hint = hint(&board);
        follow(&mut board, &hint);
        sentences.push(hint.reason);
    }
    sentences
}

#[test]
fn sentences_name_the_line_the_numbers_and_the_cells() {
    let first = hint(&Board::new(drawn("###.###./......../........")));
    assert_eq!((first.line, first.numbers), (Some(LineId::row(0)), vec![0, 1]));
    assert_eq!(first.cells.iter().map(|mark| mark.column).collect::<Vec<_>>(), [1, 2, 5, 6]);
    assert_eq!(
        first.reason,
        "In row 1, the runs need 3 + 3 + 1 gap = 7 of the 8 cells, so each can slide by only 1, which \
         fixes 2 cells of the 1st 3 and 2 of the 2nd 3: fill columns 2, 3, 6 and 7."
    );
    assert_eq!(
        sentences("1222")[0],
        "In row 1, the runs, with a blank only between two of one colour, take up every cell: fill \
         column 1 with black; fill columns 2 to 4 with red."
    );
    assert!(sentences("#./.#")[0].starts_with("The clues leave a real choice"));
    assert!(sentences(&"#.".repeat(40)[..79])[0].ends_with("12, 14 and 32 more."));
}

#[test]
fn colours_that_lines_only_narrow_do_not_stall_the_hints() {
    let sentences = sentences("1./.2");
    assert_eq!(
        sentences[0],
        "In row 1, only black can reach this cell, but in its column it cannot: rule out column 2."
    );
}

#[test]
fn a_mistake_comes_before_an_overlap() {
    let mut board = Board::new(drawn("###/#../..."));
    board.mark_spot(2, 1).unwrap();
    let hint = hint(&board);
    assert_eq!(hint.cells, [Mark { row: 2, column: 1, color: 1 }]);
    assert_eq!(
        hint.reason,
        "The marks in row 3 cannot meet its clue: take back the mark at row 3, column 2."
    );
}

#[test]
fn the_reason_for_a_mistake_covers_all_its_marks() {
    let mut board = Board::new(drawn("#../###/..."));
    board.mark_spot(2, 0).unwrap();
    board.set(0, 0, Some(0)).unwrap();
    assert_eq!(
        hint(&board).reason,
        "The marks in row 3 cannot meet its clue, and a mark elsewhere is wrong too: take back the \
         marks at row 1, column 1 and row 3, column 1."
    );
}

#[test]
fn a_mistake_lists_every_wrong_mark_or_says_that_it_may_not() {
    let (random, mut partial) = (&mut Random::new(3), 0);
    for puzzle in hard_puzzles(6) {
        let mut board = Board::new(without_goal(&puzzle));
        for (row, column) in cells(&puzzle) {
            board.set(row, column, random.chance(50).then(|| random.cell(1, 50))).unwrap();
        }
        let wrong = board.clone().mistakes(&Options::default()).unwrap();
        for work in (8..24).map(|power| 1 << power) {
            let hint = board.clone().hint(&Options::default().with_work_limit(work)).unwrap();
            if hint.kind == HintKind::Mistake {
                assert_eq!(hint.assumes_marks, hint.reason.ends_with("may be wrong too."));
                assert!(hint.assumes_marks || hint.cells == wrong, "{hint:?}");
                partial += usize::from(hint.cells != wrong);
            }
        }
    }
    assert!(partial > 5, "{partial}");
}

#[test]
fn fills_alone_lead_to_a_solution_with_just_the_crosses_that_they_need() {
    let (random, request, mut crosses) =
        (&mut Random::new(7), HintRequest::default().with_fill(true), 0);
    for puzzle in (0..300).map(|_| small_puzzle(random)).chain(hard_puzzles(12)) {
        let mut board = Board::new(without_goal(&puzzle));
        while !board.is_won() {
            let hint = board.hint_for(request, &Options::default()).unwrap();
            assert!(hint.cells.iter().any(|mark| mark.color != 0), "{hint:?}");
            assert!(hint.needs.iter().flat_map(|need| &need.cells).all(|mark| mark.color == 0));
            if hint.line.is_some() {
                assert!(Reader::new(&puzzle, board.marks()).follows(&hint), "{hint:?}");
            }
            if let [need] = &hint.needs[..] {
                let mut alone = hint.clone();
                alone.needs.clear();
                alone.cells.drain(..need.cells.len());
                let is_other_line = need.line != hint.line;
                assert!(!is_other_line || !Reader::new(&puzzle, board.marks()).follows(&alone));
                crosses += need.cells.len();
            }
            follow(&mut board, &hint);
        }
    }
    assert!(crosses > 50, "{crosses}");
}

#[test]
fn a_chosen_line_gives_its_step_or_names_a_better_one() {
    let board = Board::new(drawn("###/#../..."));
    let ask = |line, fill| {
        board.hint_for(HintRequest::default().with_line(line).with_fill(fill), &Options::default())
    };
    assert_eq!(
        ask(LineId::column(0), false).unwrap().cells,
        [Mark { row: 1, column: 0, color: 1 }]
    );
    assert_eq!(ask(LineId::row(2), false).unwrap().cells.len(), 3);
    let stuck = ask(LineId::row(2), true).unwrap();
    assert_eq!((stuck.kind, stuck.line), (HintKind::Stuck, Some(LineId::row(2))));
    assert_eq!(stuck.reason, "Row 3 shows no cell to fill for now: look at row 1.");
    assert_eq!(ask(LineId::row(3), false).unwrap_err().kind(), ErrorKind::InvalidArgument);
}

#[test]
fn what_lines_show_needs_no_solution() {
    // Too large for a short search. The first row has one run of 200, and the last one of 1.
    let mut picture = random_picture(&mut Random::new(1), 300, 300, 1, 35);
    for column in 0..300 {
        picture[(0, column)] = u8::from(column < 200);
        picture[(299, column)] = u8::from(column == 0);
    }
    let puzzle = Puzzle::from_picture(picture, Palette::plain()).unwrap();
    let mut board = Board::new(without_goal(&puzzle));
    for options in [Options::default(), Options::default().with_work_limit(4_000_000)] {
        board.clear();
        let first = board.hint(&options).unwrap();
        assert_eq!((first.line, first.assumes_marks), (Some(LineId::row(0)), false));
        board.mark_spot(299, 0).unwrap();
        let second = board.hint(&options).unwrap();
        assert_eq!((second.cells, second.assumes_marks), (first.cells, true));

        // Only a search tells which of the two is wrong.
        board.mark_spot(299, 50).unwrap();
        let wrong = board.hint(&options).unwrap();
        assert_eq!((wrong.kind, wrong.line), (HintKind::Mistake, Some(LineId::row(299))));
        assert!(wrong.cells.len() == 2 && wrong.reason.ends_with("one is wrong."), "{wrong:?}");
    }
    board.clear();
    board.set(0, 150, Some(0)).unwrap();
    assert_eq!(hint(&board).cells, [Mark { row: 0, column: 150, color: 0 }]);

    // No line is broken yet. But the first row then fills a cell that makes a column's run too long.
    board.clear();
    board.mark_spot(0, 0).unwrap();
    let first_run = puzzle.clue(LineId::column(50)).unwrap()[0].length as usize;
    (1..=first_run).for_each(|row| board.mark_spot(row, 50).unwrap());
    board.mark_spot(299, 0).unwrap();
    let wrong = hint(&board);
    assert_eq!((wrong.kind, wrong.line), (HintKind::Mistake, None));
    let is_off = |mark: &Mark| puzzle.goal().unwrap()[(mark.row, mark.column)] != mark.color;
    assert!(wrong.cells.iter().all(|mark| mark.row < 299), "{wrong:?}");
    assert!(wrong.cells.iter().any(is_off), "{wrong:?}");
}

//! Undo, pencil marks and revealed cells, against a model that keeps a copy of every board.

use std::collections::BTreeSet;

use nonorow::{Board, ErrorKind, Format, LineId, Marks, Options, Picture, Puzzle, encode, parse};

use crate::common::{Random, brute_force, clue_of, placements};
use crate::oracle::{agrees, cells, cells_of, drawn, given_marks, lines, small_puzzle};

#[derive(Clone, Debug, PartialEq)]
struct State {
    marks: Marks,
    pencil: Marks,
    crossed: BTreeSet<(LineId, usize)>,
}

fn state_of(board: &Board) -> State {
    let crossed = |line| {
        let numbers = board.crossed_off(line).unwrap().into_iter().enumerate();
        numbers.filter(|&(_, crossed)| crossed).map(move |(number, _)| (line, number))
    };
    let crossed = lines(board.puzzle()).flat_map(crossed).collect();
    State { marks: board.marks().clone(), pencil: board.pencil_marks().clone(), crossed }
}

struct Model {
    now: State,
    past: Vec<State>,
    future: Vec<State>,
    depth: usize,
    /// Whether the open group has its copy in `past`.
    is_recorded: bool,
    hints: u32,
}

impl Model {
    fn play(&mut self, change: impl FnOnce(&mut State)) {
        let before = self.now.clone();
        change(&mut self.now);
        for (at, _) in cells_with(&self.now.marks) {
            self.now.pencil[at] = None;
        }
        if self.now != before {
            self.past.extend((!self.is_recorded).then_some(before));
            self.future.clear();
            self.is_recorded = self.depth > 0;
        }
    }
}

fn step(from: &mut Vec<State>, now: &mut State, to: &mut Vec<State>) -> bool {
    from.pop().map(|state| to.push(std::mem::replace(now, state))).is_some()
}

fn cells_with(marks: &Marks) -> Vec<((usize, usize), u8)> {
    let at = |index| (index / marks.width(), index % marks.width());
    marks.cells().iter().enumerate().filter_map(|(i, mark)| Some((at(i), (*mark)?))).collect()
}

fn can_progress(puzzle: &Puzzle, marks: &Marks, line: LineId) -> bool {
    let marks: Vec<_> = cells_of(puzzle, line).into_iter().map(|at| marks[at]).collect();
    let mut ways = placements(puzzle.clue(line).unwrap(), marks.len());
    ways.retain(|way| marks.iter().zip(way).all(|(m, &cell)| m.is_none_or(|m| m == cell)));
    let is_forced = |i: usize| marks[i].is_none() && ways.iter().all(|way| way[i] == ways[0][i]);
    !ways.is_empty() && (0..marks.len()).any(is_forced)
}

fn reopened(board: &Board, format: Format) -> Board {
    let file = encode(&[board.to_puzzle()], format, &Options::default()).unwrap();
    assert!(!file.warnings.concat().contains("does not keep"), "{:?}", file.warnings);
    let puzzle = parse(&file.bytes, None, None, None).unwrap();
    assert!(puzzle.warnings().is_empty(), "{:?}", puzzle.warnings());
    Board::new(puzzle)
}

fn random_call(random: &mut Random, board: &mut Board, model: &mut Model, solutions: &[Picture]) {
    let (puzzle, options) = (board.puzzle().clone(), Options::default());
    let at @ (row, column) = (random.below(puzzle.height()), random.below(puzzle.width()));
    let any = Some(random.below(puzzle.palette().len()) as u8);
    let mark = *[None, any].get(random.below(5)).unwrap_or(&Some(solutions[0][at]));
    let line = if random.chance(50) { LineId::row(row) } else { LineId::column(column) };
    let (givens, clue) = (given_marks(&puzzle), puzzle.clue(line).unwrap());
    match random.below(40) {
        0..10 => {
            let is_allowed = givens[at].is_none() || givens[at] == mark;
            assert_eq!(board.set(row, column, mark).is_ok(), is_allowed);
            model.play(|state| state.marks[at] = givens[at].or(mark));
        }
        10..15 => {
            let is_allowed = mark.is_none() || model.now.marks[at].is_none();
            assert_eq!(board.set_pencil(row, column, mark).is_ok(), is_allowed);
            model.play(|state| state.pencil[at] = mark);
            assert_eq!(board.pencil(row, column), Ok(model.now.pencil[at]));
        }
        15 | 16 if !clue.is_empty() => {
            let (number, crossed) = (random.below(clue.len()), random.chance(70));
            board.set_crossed_off(line, number, crossed).unwrap();
            model.play(|state| {
                state.crossed.remove(&(line, number));
                state.crossed.extend(crossed.then_some((line, number)));
            });
        }
        17..23 => {
            assert_eq!(board.undo(), step(&mut model.past, &mut model.now, &mut model.future));
            model.is_recorded = false;
        }
        23..27 => {
            assert_eq!(board.redo(), step(&mut model.future, &mut model.now, &mut model.past));
        }
        27 => {
            board.begin_move();
            model.depth += 1;
        }
        28 | 29 => {
            assert_eq!(board.end_move().is_ok(), model.depth > 0);
            model.depth = model.depth.saturating_sub(1);
            model.is_recorded &= model.depth > 0;
        }
        30 | 31 => {
            let pencilled = cells_with(&model.now.pencil);
            let commits = random.chance(50);
            let count = if commits { board.commit_pencil() } else { board.clear_pencil() };
            assert_eq!(count, pencilled.len());
            model.play(|state| {
                for (at, color) in pencilled {
                    (state.pencil[at], state.marks[at]) = (None, commits.then_some(color));
                }
            });
        }
        32 | 33 => {
            let color = board.reveal(row, column, &options).unwrap();
            let mut candidates: Vec<_> = solutions.iter().collect();
            if candidates.iter().any(|solution| agrees(&model.now.marks, solution)) {
                candidates.retain(|solution| agrees(&model.now.marks, solution));
            }
            assert!(candidates.iter().any(|solution| solution[at] == color));
            model.hints += u32::from(givens[at].is_none());
            model.play(|state| state.marks[at] = Some(color));
        }
        34 | 35 => {
            let mut rest = cells_of(&puzzle, line);
            let shown: Vec<u8> = rest.iter().map(|&at| model.now.marks[at].unwrap_or(0)).collect();
            rest.retain(|&at| model.now.marks[at].is_none() && clue_of(&shown) == clue);
            assert_eq!(board.cross_out_rest(line), Ok(rest.len()));
            model.play(|state| rest.into_iter().for_each(|at| state.marks[at] = Some(0)));
        }
        36 if random.chance(50) => {
            board.clear();
            let pencil = givens.map(|_| None);
            model.play(|state| *state = State { marks: givens, pencil, crossed: [].into() });
        }
        36 => {
            assert_eq!(board.solve(&options), Ok(true));
            assert!(solutions.contains(&board.marks().map(Option::unwrap)));
            model.play(|state| state.marks = board.marks().clone());
        }
        37 if random.chance(20) => {
            board.forget_history();
            (model.past, model.future, model.is_recorded) = (vec![], vec![], false);
        }
        37 => {
            board.count_hint();
            model.hints += 1;
        }
        _ => {
            *board = match random.below(3) {
                0 => Board::new(board.to_puzzle().transposed().transposed()),
                1 => reopened(board, Format::Json),
                _ => reopened(board, Format::Ipuz),
            };
            (model.depth, model.is_recorded) = (0, false);
        }
    }
}

#[test]
fn random_calls_agree_with_the_model() {
    let mut longest = 0;
    for seed in 0..150 {
        let random = &mut Random::new(seed);
        let puzzle = small_puzzle(random);
        let (solutions, mut board) = (brute_force(&puzzle), Board::new(puzzle.clone()));
        let marks = given_marks(&puzzle);
        let now = State { pencil: marks.map(|_| None), marks, crossed: [].into() };
        let mut model =
            Model { now, past: vec![], future: vec![], depth: 0, is_recorded: false, hints: 0 };
        for call in 0..120 {
            random_call(random, &mut board, &mut model, &solutions);
            assert_eq!(state_of(&board), model.now, "seed {seed}, call {call}");
            assert_eq!(
                (board.undo_count(), board.redo_count(), board.hints_used()),
                (model.past.len(), model.future.len(), model.hints),
                "seed {seed}, call {call}"
            );
            let open = lines(&puzzle).filter(|&line| can_progress(&puzzle, board.marks(), line));
            assert_eq!(board.lines_with_progress(), open.collect::<Vec<_>>());
        }
        longest = longest.max(model.past.len());
        while let Some(state) = model.past.pop() {
            assert!(board.undo());
            assert_eq!(state_of(&board), state, "seed {seed}");
        }
    }
    assert!(longest > 20, "{longest}");
}

#[test]
fn a_failed_call_is_no_move_and_no_hint() {
    let mut board = Board::new(Puzzle::plain(&[[2], [0]], &[[2], [0]]).unwrap());
    board.mark_spot(0, 0).unwrap();
    let before = state_of(&board);
    let errors = [
        board.set_pencil(0, 0, Some(1)),
        board.set_pencil(1, 1, Some(2)),
        board.set_pencil(2, 0, None),
        board.pencil(0, 2).map(drop),
        board.cross_out_rest(LineId::row(2)).map(drop),
        board.reveal(0, 2, &Options::default()).map(drop),
        board.end_move(),
    ];
    assert_eq!(errors.map(|e| e.unwrap_err().kind()), [ErrorKind::InvalidArgument; 7]);
    assert_eq!(board.reveal(1, 1, &Options::default()).unwrap_err().kind(), ErrorKind::Impossible);
    assert_eq!((state_of(&board), board.undo_count(), board.hints_used()), (before, 1, 0));
}

#[test]
fn a_transposed_game_undoes_the_transposed_cells() {
    let mut board = Board::new(drawn("#.#/###"));
    board.set_pencil(0, 2, Some(1)).unwrap();
    board.set_crossed_off(LineId::row(0), 1, true).unwrap();
    board.mark_spot(0, 2).unwrap();
    let mut turned = Board::new(board.to_puzzle().transposed());
    assert!(turned.undo() && turned.undo());
    assert_eq!((turned.get(2, 0), turned.pencil(2, 0)), (Ok(None), Ok(Some(1))));
    assert_eq!(turned.crossed_off(LineId::column(0)).unwrap(), [false, false]);
}

#[test]
fn a_long_history_forgets_whole_moves_from_its_start() {
    let puzzle = drawn("##/#.");
    let mut board = Board::new(puzzle.clone());
    let drag = |board: &mut Board, changes: usize| {
        board.begin_move();
        for change in 0..changes {
            board.set(0, 0, Some(change as u8 % 2)).unwrap();
        }
        board.end_move().unwrap();
    };
    for expected in [1, 2, 2] {
        drag(&mut board, 400_000);
        assert_eq!(board.undo_count(), expected);
    }
    drag(&mut board, 1_000_004);
    assert_eq!((board.undo_count(), board.get(0, 0)), (0, Ok(Some(1))));
    cells(&puzzle).for_each(|(row, column)| board.set(row, column, Some(0)).unwrap());
    assert_eq!(board.undo_count(), 4);
}

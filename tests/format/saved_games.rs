//! Saved boards, and those of earlier releases. Never edit these fixtures: add new ones.

use nonorow::{Board, ErrorKind, Format, LineId, Options, encode, parse};
use serde_json::{Value, json};

use crate::{colors, read, sketch, written};

const SAVED: [&[u8]; 2] = [
    include_bytes!("../fixtures/saved-board-1.json"),
    include_bytes!("../fixtures/saved-board-1.ipuz"),
];

#[test]
fn saved_boards_open_whole() {
    for puzzle in SAVED.map(read) {
        assert_eq!(sketch(puzzle.goal().unwrap()), "112/.2.");
        assert_eq!(
            colors(&puzzle),
            ["paper #fffff0", "leaf #00aa00", "sky #3366ff", "spare #ff0000"]
        );
        assert_eq!(puzzle.givens().unwrap().cells(), [None, None, Some(2), Some(0), None, None]);
        let game = puzzle.saved().unwrap();
        assert_eq!(game.marks.cells(), [Some(1), None, Some(2), None, Some(3), Some(0)]);
        assert_eq!(game.crossed_off, [(LineId::row(0), 1), (LineId::column(0), 0)].into());
        let metadata: Vec<_> = puzzle.metadata().iter().collect();
        assert_eq!(metadata, [("license", "MIT"), ("mood", "calm"), ("title", "Café \"Nord\"")]);

        let ipuz: Value = serde_json::from_slice(&written(&puzzle, Format::Ipuz)).unwrap();
        assert_eq!(ipuz["org.example:level"], json!({"stars": [1, 2.5]}));
        assert_eq!(ipuz["styles"]["sky"], json!({"color": "#3366ff", "shapebg": "circle"}));
        assert_eq!(ipuz["styles"]["hint"], json!({"highlight": true}));
        assert_eq!(ipuz["puzzle"][1], json!([null, {"cell": "sky", "style": "hint"}, "-"]));
    }
    assert_eq!(read(SAVED[0]), read(SAVED[1]));
}

#[test]
fn json_keeps_unknown_keys_even_through_ipuz() {
    let puzzle = read(r#"{"rows": [[1]], "columns": [[1]], "kind": "daily", "stars": [3]}"#);
    let copy = read(written(&puzzle, Format::Ipuz));
    let file: Value = serde_json::from_slice(&written(&copy, Format::Json)).unwrap();
    assert_eq!((&file["kind"], &file["stars"]), (&json!("daily"), &json!([3])));
}

#[test]
fn a_bare_plain_puzzle_gets_none_of_our_keys() {
    let file: Value = serde_json::from_slice(&written(&read("2x1:1//1,Ab"), Format::Json)).unwrap();
    assert_eq!(file, json!({"rows": [[1]], "columns": [[1], []], "content": [1, 0]}));
}

/// The first fixture, played on.
fn played_board() -> Board {
    let mut board = Board::new(read(SAVED[0]));
    board.set_pencil(0, 1, Some(2)).unwrap();
    board.begin_move();
    board.reveal(1, 1, &Options::default()).unwrap();
    board.set_crossed_off(LineId::column(1), 1, true).unwrap();
    board.end_move().unwrap();
    board.erase_spot(0, 0).unwrap();
    board.undo();
    board
}

fn as_json(board: &Board, format: Format) -> Value {
    serde_json::from_slice(&written(&board.to_puzzle(), format)).unwrap()
}

#[test]
fn a_saved_history_opens_whole() {
    let files: [&[u8]; 2] = [
        include_bytes!("../fixtures/saved-history-1.json"),
        include_bytes!("../fixtures/saved-history-1.ipuz"),
    ];
    for mut board in files.map(read).map(Board::new) {
        assert_eq!(board.to_puzzle(), played_board().to_puzzle());
        assert_eq!((board.undo_count(), board.redo_count(), board.hints_used()), (2, 1, 1));
        assert!(board.redo() && board.get(0, 0) == Ok(None));
        while board.undo() {}
        assert_eq!(board.to_puzzle().saved(), Board::new(read(SAVED[0])).to_puzzle().saved());
    }
}

#[test]
fn all_that_version_1_lacked_is_under_one_key() {
    let board = played_board();
    let old =
        Board::new(read(SAVED[0]).with_saved(board.to_puzzle().saved().unwrap().clone()).unwrap());
    for (format, key) in [(Format::Json, "nonorow_play"), (Format::Ipuz, "nonorow:play")] {
        let mut file = as_json(&board, format);
        assert!(file.as_object_mut().unwrap().remove(key).is_some());
        assert_eq!(file, as_json(&old, format));
    }
    assert_eq!(as_json(&board, Format::Json)["nonorow_version"], 1);
}

#[test]
fn a_program_that_copies_the_key_may_move_on_or_convert() {
    let mut file = as_json(&played_board(), Format::Json);
    let play = file.as_object_mut().unwrap().remove("nonorow_play").unwrap();
    file["ipuz_keys"]["nonorow:play"] = play;
    assert_eq!(Board::new(read(file.to_string())).undo_count(), 2);

    file["saved"][0][1] = json!(1);
    let puzzle = read(file.to_string());
    assert!(puzzle.warnings()[0].to_string().contains("history of moves is dropped"));
    let board = Board::new(puzzle);
    assert_eq!((board.get(0, 1), board.pencil(0, 1)), (Ok(Some(1)), Ok(None)));
    assert_eq!((board.undo_count(), board.redo_count(), board.hints_used()), (0, 0, 1));
}

#[test]
fn a_damaged_history_is_refused() {
    let cases = [
        ("/undo/1/0/4", json!(1), "move 2 of undo does not fit the board"),
        ("/redo/0/0/3", json!(0), "move 1 of redo does not fit the board"),
        ("/undo/0/0/1", json!(65536), "a cell of the grid"),
        ("/undo/0/0/2", json!(2), "not given"),
        ("/undo/0/0/3", json!(9), "palette index"),
        ("/undo/0/0/0", json!("ink"), "cell, pencil, row or column"),
        ("/undo/1/1/2", json!(2), "2 clue numbers"),
        ("/undo/1/1/3", json!(0), "true or false"),
        ("/undo/0/0", json!(["cell"]), "5 parts"),
        ("/undo/0", json!([]), "changes nothing"),
        ("/redo", json!(3), "a list"),
        ("/board", json!("xyz"), "hex digits"),
    ];
    for (format, key) in [(Format::Json, "nonorow_play"), (Format::Ipuz, "nonorow:play")] {
        for (place, value, cause) in &cases {
            let mut file = as_json(&played_board(), format);
            *file[key].pointer_mut(place).unwrap() = value.clone();
            let error = parse(file.to_string().as_bytes(), None, None, None).unwrap_err();
            let message = error.to_string();
            assert!(message.starts_with("line 1: the history of moves is damaged: "), "{message}");
            assert!(message.contains(cause) && error.kind() == ErrorKind::Parse, "{message}");
        }
    }
}

#[test]
fn other_formats_warn_of_the_new_parts_only_when_they_were_used() {
    let mut board = Board::new(read("#.\n##\n"));
    let warnings = |board: &Board| {
        encode(&[board.to_puzzle()], Format::Non, &Options::default()).unwrap().warnings.concat()
    };
    board.mark_spot(0, 0).unwrap();
    assert_eq!(warnings(&board), "");
    board.set_pencil(0, 1, Some(0)).unwrap();
    board.reveal(1, 1, &Options::default()).unwrap();
    board.undo();
    let lost = "the count of hints, the history of moves, the pencil marks";
    assert_eq!(warnings(&board), format!("non does not keep {lost}"));
}

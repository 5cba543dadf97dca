//! Boards saved by earlier releases. Never edit these fixtures: add new ones.

use nonorow::{Format, LineId};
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

use nonorow::{Board, Format};
use serde_json::json;

use crate::support::{Folder, assert_has};

fn save_game(folder: &Folder, puzzle: &str, filled: &[(usize, usize)]) {
    let mut board = Board::new(folder.load(puzzle));
    for &(row, column) in filled {
        board.mark_spot(row, column).unwrap();
    }
    folder.save("game.json", &[board.to_puzzle()], Format::Json);
}

#[test]
fn show_draws_the_game_unless_asked_for_the_blank_puzzle() {
    let folder = Folder::new();
    save_game(&folder, "unique.non", &[(0, 1)]);
    assert_eq!(folder.run("show game.json").exits(0).out, "  120\n  ---\n2| * |\n1|   |\n  ---\n");
    assert_eq!(folder.run("show game.json --blank").out, folder.run("show unique.non").out);
    assert_eq!(folder.run("show game.json --no-clues").out, "?#?\n???\n");
    folder.run("show game.json --goal").fails(2, "stores no picture");
    folder.run("show pack.nonpack").fails(2, "--index");
}

#[test]
fn guesses_do_not_bind_the_solver() {
    let folder = Folder::new();
    save_game(&folder, "diagonals.non", &[(0, 0), (0, 1)]);
    assert_eq!(folder.run("solve game.json --json").exits(0).json()["verdict"], "multiple");
}

#[test]
fn hint_gives_each_kind() {
    let folder = Folder::new().with_hard_puzzle();
    let hint = folder.run("hint unique.non --json").exits(0).json();
    assert_has(&hint, json!({"kind": "deduction", "technique": "overlap"}));
    let cells = hint["cells"].as_array().unwrap();
    assert!(!cells.is_empty());
    for cell in cells {
        let index = |key: &str| cell[key].as_u64().unwrap() as usize;
        assert_eq!(cell["color"], [[1, 1, 0], [0, 1, 0]][index("row")][index("column")]);
    }
    let sentence = format!("{}\n", hint["reason"].as_str().unwrap());
    assert_eq!(folder.run("hint unique.non -q").out, sentence);

    save_game(&folder, "unique.non", &[(0, 1), (1, 0)]);
    let mistake = json!({"kind": "mistake", "cells": [{"row": 1, "column": 0, "color": 1}]});
    assert_has(&folder.run("hint game.json --json").exits(0).json(), mistake);
    save_game(&folder, "unique.non", &[(0, 0), (0, 1), (1, 1)]);
    assert_eq!(folder.run("hint game.json --json").exits(0).json()["kind"], "done");
    assert_eq!(folder.run("hint diagonals.non --json").exits(0).json()["kind"], "ambiguous");
    assert_eq!(folder.run("hint hard.non --json --timeout 0").exits(3).json()["kind"], "unknown");
    folder.run("hint none.non").fails(1, "no solution");
    assert!(folder.run("hint bad.non --json").exits(2).json()["error"].is_string());
}

//! Warnings, the flags that mend an error, and the limits on reading.

use std::fs;

use serde_json::json;

use crate::support::{Folder, assert_has};

/// Nothing says which list is the rows.
const UNLABELLED: &str = "3\n1\n1\n1\n2\n1\n0\n";

#[test]
fn every_record_has_the_warnings_that_standard_error_shows() {
    let folder = Folder::new();
    folder.write("bare.txt", UNLABELLED);
    for words in [
        "solve",
        "check",
        "count",
        "prove -o p",
        "hint",
        "explain",
        "play",
        "repair -o r.json",
        "repair --suggest 1",
    ] {
        let ran = folder.run(&format!("{words} bare.txt --json"));
        let warning = ran.json()["warnings"][0].as_str().expect(words).to_owned();
        assert!(warning.ends_with("(--transpose)"), "{warning}");
        assert_eq!(ran.err, format!("nonorow: bare.txt: warning: {warning}\n"), "{words}");
        for file in ["unique.non", "gone.non"] {
            let line = folder.run(&format!("{words} {file} --json")).json();
            assert_eq!(line["warnings"], json!([]), "{words} {file}");
        }
    }
    for words in ["show", "convert", "convert --to non", "book -o b.html"] {
        assert!(folder.run(&format!("{words} bare.txt")).err.contains("(--transpose)"), "{words}");
    }
}

#[test]
fn transpose_swaps_the_axes_and_ends_the_doubt() {
    let folder = Folder::new();
    let line = folder.run("solve unique.non --transpose --json").exits(0).json();
    assert_has(&line, json!({"width": 2, "solutions": [[[1, 0], [1, 1], [0, 0]]]}));
    folder.write("bare.txt", UNLABELLED);
    assert_eq!(folder.run_with_input("show - --transpose", "bare.txt").exits(0).err, "");
}

#[test]
fn the_command_names_the_flag_that_the_library_cannot() {
    let folder = Folder::new();
    let cause = nonorow::load(folder.path("pack.nonpack"), None, None).unwrap_err().to_string();
    assert!(!cause.contains("--index"), "{cause}");
    let ran = folder.run("hint pack.nonpack --json").exits(2);
    assert!(ran.json()["error"].as_str().unwrap().ends_with("from 0 to 1 (--index)"));
    ran.fails(2, "from 0 to 1 (--index)");
    folder.write_halves("photo.jpg");
    folder.run("solve photo.jpg").fails(2, "convert --size");
}

#[test]
fn the_time_limit_covers_reading_and_writing() {
    let folder = Folder::new();
    let clues = vec![vec![vec![1; 400]; 800]; 2];
    folder.write("large.json", json!({"rows": clues[0], "columns": clues[1]}).to_string());
    let line = folder.run("solve large.json --timeout 0 --json").exits(3).json();
    assert!(line["error"].is_string() && line["stopped_by"] == "timeout", "{line}");

    // Small enough to be read whatever the limit, and many times as large in XML.
    let clues = vec![vec![1; 150]; 300];
    folder.write("medium.json", json!({"rows": clues, "columns": clues}).to_string());
    folder.write("old.xml", "old");
    folder.run("convert medium.json -o old.xml --timeout 0").fails(3, "time ran out");
    assert_eq!(folder.read("old.xml"), "old");
}

#[test]
fn names_may_have_spaces_and_any_letters() {
    let folder = Folder::new();
    fs::create_dir(folder.path("мои задачи")).unwrap();
    let (input, output) = ("мои задачи/猫 1.non", "мои задачи/résolu.xml");
    folder.write(input, folder.read("unique.non"));
    let ran = folder.command("solve --json").args([input, "-o", output]).output().unwrap();
    assert_eq!(crate::support::Ran::from(ran).exits(0).json()["file"], input);
    assert!(folder.load(output).goal().is_some());
}

#[test]
fn a_record_escapes_what_would_turn_text_round() {
    let ran = Folder::new().run("solve --json a\u{202e}b").exits(2);
    assert!(ran.out.is_ascii() && ran.err.is_ascii(), "{ran:?}");
    assert_eq!(ran.json()["file"], "a\u{202e}b");
}

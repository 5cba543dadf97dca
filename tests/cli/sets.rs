//! Making a set, explaining it and grading answers to it.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::Value;

use crate::support::Folder;

#[test]
fn a_line_of_a_set_says_what_check_does() {
    let folder = Folder::new();
    let set = folder
        .run("generate --size 10x10 --difficulty probe --count 4 --seed 1 --to jsonl")
        .exits(0);
    folder.write("set.jsonl", &set.out);
    assert_eq!(folder.run("convert set.jsonl --to jsonl").exits(0).out, set.out);
    let checked = folder.run("check set.jsonl --json").exits(0);
    assert_eq!((set.json_lines().len(), checked.json_lines().len()), (4, 4));
    for (line, report) in set.json_lines().iter().zip(checked.json_lines()) {
        assert!(
            ["difficulty", "rating", "level"]
                .iter()
                .all(|&key| line.get(key) == Some(&report[key]))
        );
        assert_eq!(line["goal"], report["solutions"][0]);
        assert!(line["metadata"]["title"].is_string());
    }
}

#[test]
fn exclude_keeps_out_other_files_and_never_writes_over_them() {
    let (folder, words) = (Folder::new(), "generate --size 4x4 --style random --count 30 --seed 1");
    folder.run(&format!("{words} -o first.nonpack")).exits(0);
    let goals = |more: &str| {
        let lines = folder.run(&format!("{words} --to jsonl {more}")).exits(0).json_lines();
        Vec::from_iter(lines.iter().map(|line| line["goal"].clone()))
    };
    let (first, second) = (goals(""), goals("--exclude unique.non --exclude first.nonpack"));
    assert!(second.len() == 30 && second.iter().all(|goal| !first.contains(goal)));
    folder.run(&format!("{words} --exclude first.nonpack -o first.nonpack")).fails(2, "input");
    folder.run(&format!("{words} --exclude bad.non")).fails(2, "bad.non");
}

#[test]
fn a_limit_keeps_what_was_made() {
    let (folder, words) = (Folder::new(), "generate --size 10x10 --count 500 --seed 1");
    for name in ["part.jsonl", "part.nonpack", "part.xml"] {
        let ran = folder.run(&format!("{words} --work-limit 200000 -o {name}"));
        let kept = nonorow::load_all(folder.path(name), None).unwrap().len();
        assert!((2..500).contains(&kept));
        ran.fails(3, &format!("the pack has {kept} puzzles"));
    }
    folder.run(&format!("{words} --work-limit 1 -o unique.non")).fails(3, "work limit");
    assert_eq!(folder.load("unique.non").width(), 3);
}

#[test]
fn a_pack_is_printed_as_it_is_made() {
    // The whole would take hours.
    let (folder, words) =
        (Folder::new(), "generate --size 10x10 --level 4 --count 100000 --to jsonl");
    let mut child = folder.command(words).stdout(Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(serde_json::from_str::<Value>(&line).unwrap()["level"], 4);
    assert_eq!(child.wait().unwrap().code(), Some(141));
}

#[test]
fn explain_goes_through_a_pack() {
    let folder = Folder::new();
    folder.run("convert none.non unique.non color.non -o three.nonpack").exits(0);
    let lines = folder.run("explain three.nonpack --json").exits(1).json_lines();
    assert_eq!(Vec::from_iter(lines.iter().map(|line| &line["index"])), [0, 1, 2]);
    assert_eq!(lines[1]["steps"], folder.run("explain unique.non --json").json()["steps"]);
    let (text, alone) =
        (folder.run("explain three.nonpack").out, folder.run("explain color.non").out);
    assert!(text.ends_with(&format!("three.nonpack[2]:\n{alone}")), "{text}");
    folder.run("explain three.nonpack --step 1").fails(2, "--index");
}

#[test]
fn grade_says_right_or_wrong() {
    let folder = Folder::new();
    folder.write("right.txt", folder.run("solve unique.non").out);
    folder.write("wrong.txt", ".##\n.#.\n");
    assert_eq!(folder.run_with_input("grade unique.non -", "right.txt").exits(0).out, "right\n");
    assert_eq!(folder.run("grade pack.nonpack --index 0 wrong.txt").exits(1).out, "wrong\n");
    folder.run("grade diagonals.non wrong.txt").fails(2, "3 cells, not 2");
}

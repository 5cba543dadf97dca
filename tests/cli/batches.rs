//! Many puzzles at once: folders, summaries and packs.

use std::fs;

use serde_json::Value;

use crate::common::brute_force;
use crate::support::Folder;

fn with_levels() -> Folder {
    let folder = Folder::new();
    fs::create_dir_all(folder.path("levels/more")).unwrap();
    for (name, source) in [
        ("10.non", "diagonals.non"),
        ("2.non", "unique.non"),
        ("more/no-suffix", "color.non"),
        (".hidden.non", "bad.non"),
    ] {
        folder.write(&format!("levels/{name}"), folder.read(source));
    }
    folder.write("levels/README.md", "These are the levels of our game.\n");
    folder
}

#[test]
fn a_folder_stands_for_its_puzzles_in_order() {
    let folder = with_levels();
    for (command, code) in [("solve", 0), ("check", 1), ("count", 0)] {
        let ran = folder.run(&format!("{command} levels --json")).exits(code);
        let name = |line: &Value| line["file"].as_str().unwrap().replace('\\', "/");
        let names = Vec::from_iter(ran.json_lines().iter().map(name));
        assert_eq!(names, ["levels/2.non", "levels/10.non", "levels/more/no-suffix"]);
        assert!(ran.err.contains("README.md: skipped") && ran.err.ends_with("; 1 file skipped\n"));
    }
    folder.write("levels/3.non", folder.read("bad.non"));
    folder.run("solve levels").fails(2, "3.non: line 5");
    fs::create_dir(folder.path("empty")).unwrap();
    folder.run("solve empty").fails(2, "holds no files");
    folder.run("show levels").fails(2, "this is a folder");
}

#[test]
fn a_batch_is_summed_up_on_standard_error() {
    let folder = Folder::new();
    let ran = folder.run("solve -q pack.nonpack unique.non none.non gone.non").exits(2);
    assert_eq!(ran.out.lines().count(), 4);
    let summary = ran.err.lines().last().unwrap();
    assert!(summary.starts_with("nonorow: 4 puzzles in "), "{summary}");
    assert!(summary.ends_with(" s: 2 unique, 1 multiple, 1 none; 1 file not read"), "{summary}");
    assert_eq!(folder.run("solve unique.non").err, "");
}

#[test]
fn convert_merges_files_into_a_pack() {
    let folder = with_levels();
    let sizes = |name| {
        let pack = nonorow::load_all(folder.path(name), None).unwrap();
        Vec::from_iter(pack.iter().map(|puzzle| (puzzle.width(), puzzle.height())))
    };
    folder.run("convert color.non pack.nonpack -o all.xml").exits(0);
    assert_eq!(sizes("all.xml"), [(2, 1), (3, 2), (2, 2)]);
    folder.run("convert all.xml unique.non -o all.xml").exits(0);
    assert_eq!(sizes("all.xml").len(), 4);
    folder.run("convert unique.non bad.non -o all.xml").fails(2, "bad.non: line 5");
    assert_eq!(sizes("all.xml").len(), 4);
    folder.run("convert unique.non color.non -o two.json").fails(2, "holds one puzzle");

    folder.run("convert levels -o levels/all.nonpack").exits(0);
    assert_eq!(sizes("levels/all.nonpack"), [(3, 2), (2, 2), (2, 1)]);
    folder.run("convert levels -o levels/all.nonpack").fails(2, "is the input");
}

#[test]
fn solve_writes_a_solved_pack_and_keeps_the_unsolved() {
    let folder = Folder::new();
    folder.run("solve unique.non none.non color.non -o solved.nonpack").exits(1);
    let pack = nonorow::load_all(folder.path("solved.nonpack"), None).unwrap();
    assert_eq!(pack.len(), 3);
    for puzzle in &pack {
        assert_eq!(puzzle.goal(), brute_force(puzzle).first());
    }
    folder.run("solve pack.nonpack -o solved.ipuz").fails(2, "--index");
}

#[test]
fn book_lays_out_files_and_folders() {
    let folder = with_levels();
    folder.run("convert unique.non --title Кот --author Olšák -o cat.non").exits(0);
    let ran = folder.run("book cat.non levels -o book.html --per-page 1 --paper letter").exits(0);
    assert!(ran.out.starts_with("book.html: 4 puzzles on "), "{ran:?}");
    assert!(ran.err.contains("warning: ") && ran.err.contains("solutions"), "{ran:?}");
    let book = folder.read("book.html");
    assert!(["Кот", "Olšák", "<svg"].iter().all(|part| book.contains(part)));
    let bare = folder.run("book cat.non levels -o bare.html --per-page 1 --no-answers").exits(0);
    assert_eq!(bare.out, "bare.html: 4 puzzles on 4 pages\n");
    assert_ne!(
        folder.run("book cat.non -o -").out,
        folder.run("book cat.non -o - --paper letter").out
    );
    assert!(folder.run("book cat.non -o - --title Winter").exits(0).out.contains("Winter"));

    folder.run("book cat.non none.non -o book.html").fails(1, "no solution");
    folder.run("book cat.non bad.non -o book.html").fails(2, "line 5");
    assert_eq!(folder.read("book.html"), book);
    folder.run("book cat.non -o book.pdf").fails(2, ".html");
}

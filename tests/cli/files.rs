//! What the commands write, and what they refuse to write.

use std::fs::{self, File};
use std::io;

use nonorow::Format;

use crate::support::{Folder, Ran};

#[test]
fn convert_writes_every_format_and_reads_it_back() {
    let folder = Folder::new();
    folder.write("square.txt", "##.\n.#.\n###\n");
    let original = folder.load("square.txt");
    for format in Format::ALL {
        folder.run(&format!("convert square.txt --to {format} -o there")).exits(0);
        folder.run(&format!("convert there --format {format} -o back.json")).exits(0);
        let back = folder.load("back.json");
        assert!(
            back.rows().eq(original.rows()) && back.columns().eq(original.columns()),
            "{format}"
        );
    }
}

#[test]
fn convert_keeps_many_puzzles_or_asks_for_one() {
    let folder = Folder::new();
    folder.run("convert pack.nonpack -o pack.xml").exits(0);
    assert_eq!(folder.run("solve pack.xml --json").json_lines().len(), 2);
    folder.run("convert pack.nonpack --to nin").fails(2, "--index");
    let picked = folder.run("convert pack.nonpack --to nin --index 1").exits(0);
    assert_eq!(picked.out, "2 2\n1\n1\n1\n1\n");
    assert!(folder.run("convert diagonals.non -o one.ipuz").exits(0).err.contains("warning: "));
}

#[test]
fn pictures_follow_the_suffix() {
    let folder = Folder::new();
    for command in ["show", "solve"] {
        folder.run(&format!("{command} color.non -o {command}.svg")).exits(0);
        assert!(folder.read(&format!("{command}.svg")).contains("<svg"));
        folder.run(&format!("{command} color.non -o {command}.png")).exits(0);
        assert!(png_width(&folder, &format!("{command}.png")) > 2 * 28);
        let piped = folder.run(&format!("{command} color.non --to svg")).exits(0);
        assert_eq!(piped.out, folder.read(&format!("{command}.svg")));
    }
    assert_ne!(folder.read("show.svg"), folder.read("solve.svg"));
}

#[test]
fn a_refusal_leaves_the_old_file_whole() {
    let folder = Folder::new();
    for (words, output, cause) in [
        ("convert color.non", "old.nin", "nin"),
        ("convert none.non", "old.ipuz", "solution"),
        ("convert bad.non", "old.xml", "line 5"),
        ("convert unique.non", "old.docx", "--to"),
        ("show unique.non", "old.gif", ".svg"),
        ("solve unique.non color.non", "old.svg", "several files"),
        ("solve pack.nonpack", "old.svg", "--index"),
    ] {
        folder.write(output, "old");
        folder.run(&format!("{words} -o {output}")).fails(2, cause);
        assert_eq!(folder.read(output), "old");
    }
    folder.run("solve none.non -o old.svg").exits(1);
    assert_eq!(folder.read("old.svg"), "old");
    folder.run("solve unique.non -o gone/new.svg").fails(2, "folder does not exist");
}

#[test]
fn the_input_is_never_drawn_over() {
    let folder = Folder::new();
    folder.write("art.txt", "##\n#.\n");
    fs::hard_link(folder.path("art.txt"), folder.path("link.txt")).unwrap();
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("art.txt", folder.path("soft.txt")).unwrap();
        folder.run("show art.txt -o soft.txt").fails(2, "is the input");
    }
    for command in ["show", "solve", "check", "hint", "repair", "book", "convert --index 0"] {
        folder.run(&format!("{command} art.txt -o ./art.txt")).fails(2, "is the input");
        folder.run(&format!("{command} art.txt -o link.txt")).fails(2, "is the input");
        folder
            .run_with_input(&format!("{command} - -o art.txt"), "art.txt")
            .fails(2, "is the input");
    }
    assert_eq!(fs::read(folder.path("art.txt")).unwrap(), b"##\n#.\n");
}

const PRINTERS: [&str; 10] = [
    "line 1 --width 1",
    "solve pack.nonpack --threads 2",
    "check pack.nonpack --json",
    "show unique.non",
    "count unique.non",
    "explain unique.non",
    "book unique.non -o -",
    "convert unique.non",
    "manpage",
    "completions bash",
];

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = Folder::new();
    for words in PRINTERS {
        // Another test's child may hold the reading end for a moment, between fork and exec.
        let (_, mut pipe) = io::pipe().unwrap();
        while io::Write::write(&mut pipe, b".").is_ok() {}
        let ran = Ran::from(folder.command(words).stdout(pipe).output().unwrap());
        assert_eq!(ran.exits(141).err, "", "{words}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let (folder, full) = (Folder::new(), || File::create("/dev/full").unwrap());
    for words in PRINTERS {
        Ran::from(folder.command(words).stdout(full()).output().unwrap()).fails(2, "No space left");
    }
    Ran::from(folder.command("solve gone.non").stderr(full()).output().unwrap()).exits(2);
}

#[test]
#[cfg(unix)]
fn dev_stdout_is_the_descriptor_and_not_the_file_behind_it() {
    let folder = Folder::new();
    let script = "(echo a; \"$0\" convert 1x1:1/1 --to pattern -o /dev/stdout; echo b) > log";
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, crate::support::PROGRAM]).current_dir(folder.path(""));
    assert!(shell.status().unwrap().success());
    assert_eq!(folder.read("log"), "a\n1x1:1/1\nb\n");
}

#[test]
fn the_look_of_a_picture_follows_the_flags() {
    let folder = Folder::new();
    folder.run("convert color.non --title Flag -o flag.non").exits(0);
    let svg = |flags| folder.run(&format!("show flag.non --to svg {flags}")).exits(0).out;
    assert!(svg("").contains("Flag</text>") && svg("--title Other").contains("Other"));
    assert!(!svg("--title=").contains("Flag</text>") && svg("--symbols").len() > svg("").len());
    let width = |pixels| {
        folder.run(&format!("solve flag.non --no-clues --cell-size {pixels} -o flag.png")).exits(0);
        png_width(&folder, "flag.png")
    };
    assert!((20..40).contains(&width(10)) && (100..200).contains(&width(50)));
    folder.run("show flag.non --cell-size 0").fails(2, "cell");
}

fn png_width(folder: &Folder, name: &str) -> u32 {
    let file = io::BufReader::new(File::open(folder.path(name)).unwrap());
    png::Decoder::new(file).read_info().unwrap().info().width
}

#[test]
fn each_flag_of_a_book_changes_it() {
    let folder = Folder::new();
    folder.run("convert color.non --title Flag -o flag.json").exits(0);
    let flags = "--paper=a4 --paper=a5 --paper=6x9 --paper=170x240mm --gutter=5 --rules --title-page \
                 --puzzle-titles --no-symbols";
    let books = flags
        .split(' ')
        .map(|flag| folder.run(&format!("book flag.json -o - {flag}")).exits(0).out);
    assert_eq!(books.collect::<std::collections::BTreeSet<_>>().len(), 9);
    assert!(folder.run("book flag.json -o - --title-page --author Ann").out.contains(">Ann<"));
    folder.run("book flag.json -o - --paper 7x10").fails(2, "8x10in");
    folder.run("book flag.json -o - --gutter -1").fails(2, "a gutter is 0 to");
}

//! Behaviour on a pseudo-terminal: colour, progress and untrusted text.

#![allow(unsafe_code, reason = "the standard library has no terminals")]

use std::fs::File;
use std::io::Read;
use std::os::fd::FromRawFd;
use std::process::Command;
use std::ptr::null_mut;

use nonorow::{Color, Format, Grid, Metadata, Palette, Puzzle, Rgb};

use crate::support::Folder;

/// The screen to read from, and the terminal to give to a program.
pub fn open_terminal() -> (File, File) {
    let (mut screen, mut terminal) = (0, 0);
    // SAFETY: the last three arguments may be NULL, and success gives two new descriptors.
    let (screen, terminal) = unsafe {
        assert_eq!(
            libc::openpty(&mut screen, &mut terminal, null_mut(), null_mut(), null_mut()),
            0
        );
        (File::from_raw_fd(screen), File::from_raw_fd(terminal))
    };
    // Clones are closed on exec, so other tests' programs do not keep them open.
    (screen.try_clone().unwrap(), terminal.try_clone().unwrap())
}

/// All that `command` shows on a terminal.
fn shown(mut command: Command) -> String {
    let (mut screen, terminal) = open_terminal();
    let mut child = command.stdout(terminal.try_clone().unwrap()).stderr(terminal).spawn().unwrap();
    drop(command);
    let mut bytes = Vec::new();
    // The end of a terminal's output is an error.
    let _ = screen.read_to_end(&mut bytes);
    child.wait().unwrap();
    String::from_utf8(bytes).unwrap().replace("\r\n", "\n")
}

#[test]
fn colour_is_for_terminals_that_want_it() {
    let folder = Folder::new();
    for words in ["solve color.non", "show color.non"] {
        assert!(shown(folder.command(words)).contains("255;0;0"));
        for (variable, value) in [("NO_COLOR", "1"), ("TERM", "dumb")] {
            let mut command = folder.command(words);
            command.env(variable, value);
            assert_eq!(shown(command), folder.run(words).out);
        }
    }
}

#[test]
fn progress_stays_out_of_pipes() {
    let ran = Folder::new().with_hard_puzzle().run("solve -q hard.non --timeout 0.6").exits(3);
    assert_eq!((&*ran.out, &*ran.err), ("hard.non: unknown (stopped by --timeout)\n", ""));
}

#[test]
fn text_from_files_cannot_command_the_terminal() {
    const CODES: &str = "\x1b[2J\u{9b}2J\x07\x7f";
    let folder = Folder::new();
    let colors = [("white", [255; 3]), (CODES, [255, 0, 0]), ("blue", [0, 0, 255])];
    let palette =
        Palette::new(colors.map(|(name, rgb)| Color::new(name, Rgb(rgb))).into()).unwrap();
    let mut metadata = Metadata::default();
    metadata.set("title", CODES);
    let picture = Grid::new(3, 2, vec![1, 0, 0, 0, 1, 2]).unwrap();
    let puzzle = Puzzle::from_picture(picture, palette).unwrap().with_metadata(metadata);
    let name = format!("{CODES}.json");
    folder.save(&name, &[puzzle], Format::Json);

    let commands = [
        "solve",
        "solve --json",
        "check",
        "show",
        "hint",
        "explain --draw",
        "play",
        "show --to svg",
        "book -o -",
        "repair --suggest 1",
        "repair -o -",
        "show --index 7",
    ];
    let conversions = Format::ALL.iter().map(|format| format!("convert --to {format}"));
    for words in commands.map(String::from).into_iter().chain(conversions) {
        let mut command = folder.command(&words);
        command.arg(&name).env("NO_COLOR", "1");
        let text = shown(command);
        assert!(!text.is_empty());
        assert!(text.chars().all(|c| !c.is_control() || "\n\t".contains(c)), "{words}: {text:?}");
    }
}

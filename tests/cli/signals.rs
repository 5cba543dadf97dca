//! Ctrl-C and requests to end.

#![allow(unsafe_code, reason = "the standard library has no signals")]

use std::fs::File;
use std::io::Read;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Stdio};

use libc::{SIG_DFL, SIG_IGN, SIGHUP, SIGINT, SIGTERM, c_int, sighandler_t};
use nonorow::Format;
use serde_json::json;

use crate::common::{Random, random_puzzle};
use crate::support::{Folder, Ran, assert_has};
use crate::terminal::open_terminal;

struct Running {
    child: Child,
    screen: File,
}

impl Running {
    /// Starts the command with SIGINT as a shell would leave it, and waits for its progress bar.
    fn start(folder: &Folder, words: &str, on_sigint: sighandler_t) -> Self {
        let (mut screen, terminal) = open_terminal();
        let mut command = folder.command(words);
        // SAFETY: `signal` may be called between fork and exec.
        unsafe {
            command.pre_exec(move || {
                libc::signal(SIGINT, on_sigint);
                libc::signal(SIGHUP, SIG_DFL);
                Ok(())
            });
        }
        let child = command.stdout(Stdio::piped()).stderr(terminal).spawn().unwrap();
        drop(command);
        let mut byte = [0];
        while byte != *b"[" {
            screen.read_exact(&mut byte).expect(words);
        }
        Self { child, screen }
    }

    fn send(self, signal: c_int) -> Self {
        // SAFETY: the child has not been waited for, so the id is still its own.
        assert_eq!(unsafe { libc::kill(self.child.id() as i32, signal) }, 0);
        self
    }

    #[track_caller]
    fn ends_by(mut self, signal: c_int) -> Ran {
        let output = self.child.wait_with_output().unwrap();
        assert_eq!(output.status.signal(), Some(signal), "{output:?}");
        let mut err = Vec::new();
        // The end of a terminal's output is an error.
        let _ = self.screen.read_to_end(&mut err);
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { code: 128 + signal, out: text(output.stdout), err: text(err) }
    }
}

#[track_caller]
fn stop(folder: &Folder, words: &str, signal: c_int) -> Ran {
    Running::start(folder, words, SIG_DFL).send(signal).ends_by(signal)
}

#[test]
fn what_is_known_is_printed_and_then_the_signal_ends_the_program() {
    let folder = Folder::new().with_hard_puzzle();
    let lines = stop(&folder, "solve unique.non hard.non hard.non --json", SIGINT).json_lines();
    assert_eq!((lines.len(), &lines[0]["verdict"]), (3, &json!("unique")));
    assert_has(&lines[1], json!({"verdict": "unknown", "stopped_by": "cancelled"}));
    for (command, signal) in [("solve", SIGTERM), ("check", SIGHUP)] {
        let ran = stop(&folder, &format!("{command} -q hard.non hard.non --threads 2"), signal);
        assert_eq!(ran.out, "hard.non: unknown (interrupted)\n");
        assert!(ran.err.contains("1 unknown, 1 not reached"), "{ran:?}");
    }
}

#[test]
fn an_ignored_sigint_stays_ignored() {
    let folder = Folder::new().with_hard_puzzle();
    // The first signal that is caught is the one that ends the program.
    Running::start(&folder, "solve -q hard.non", SIG_IGN)
        .send(SIGINT)
        .send(SIGTERM)
        .ends_by(SIGTERM);
}

#[test]
fn the_same_signal_twice_at_once_loses_nothing() {
    let folder = Folder::new().with_hard_puzzle();
    let running = Running::start(&folder, "count hard.non --json", SIG_DFL);
    let line = running.send(SIGTERM).send(SIGTERM).ends_by(SIGTERM).json();
    assert_has(&line, json!({"exact": false, "stopped_by": "cancelled"}));
}

#[test]
fn old_files_stay_and_nothing_is_left_behind() {
    let folder = Folder::new().with_hard_puzzle();
    let old = ["old.ipuz", "old.svg", "old.html", "old.cnf", "old.drat"];
    old.iter().for_each(|name| folder.write(name, "old"));
    let before = folder.names();
    for (words, signal) in [
        ("convert hard.non -o old.ipuz", SIGINT),
        ("convert hard.non -o new.ipuz", SIGTERM),
        ("solve hard.non -o old.svg", SIGINT),
        ("prove hard.non -o old", SIGTERM),
        ("book hard.non -o old.html", SIGINT),
    ] {
        stop(&folder, words, signal);
        assert_eq!(folder.names(), before, "{words}");
        assert!(old.iter().all(|name| folder.read(name) == "old"), "{words}");
    }
}

#[test]
fn the_answers_so_far_go_into_a_new_file_only() {
    let (folder, random) = (Folder::new(), &mut Random::new(1));
    let puzzles = [random_puzzle(random, 5, 5, 1, 60), random_puzzle(random, 250, 250, 1, 45)];
    folder.save("questions.txt", &puzzles, Format::Tournament);
    stop(&folder, "solve questions.txt -o answers.txt", SIGINT);
    assert_eq!(folder.read("answers.txt").lines().count(), 1 + 5);
    folder.write("answers.txt", "old");
    assert!(
        stop(&folder, "solve questions.txt -o answers.txt", SIGINT).err.contains("stays as it was")
    );
    assert_eq!(folder.read("answers.txt"), "old");
}

#[test]
fn a_request_to_end_is_obeyed_though_nobody_reads_the_output() {
    let folder = Folder::new();
    let rooks = format!("solve 9x9:{} --max-solutions 2000 --json", ["1"; 18].join("/"));
    let mut child = folder.command(&rooks).stdout(Stdio::piped()).spawn().unwrap();
    // Once it prints, it has caught the signals, and it has more to print than a pipe holds.
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    // SAFETY: the child has not been waited for, so the id is still its own.
    assert_eq!(unsafe { libc::kill(child.id() as i32, SIGTERM) }, 0);
    assert_eq!(child.wait().unwrap().signal(), Some(SIGTERM));
}

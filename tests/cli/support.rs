//! A scratch folder to run the command in, and small puzzles to give it.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use nonorow::{Format, Options, Puzzle, encode};
use serde_json::Value;
use tempfile::TempDir;

use crate::common::{Random, clues_alone, random_puzzle};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_nonorow");

/// `##.` over `.#.`
const UNIQUE: &str = "width 3\nheight 2\nrows\n2\n1\ncolumns\n1\n2\n0\n";
const DIAGONALS: &str = "width 2\nheight 2\nrows\n1\n1\ncolumns\n1\n1\n";
const NONE: &str = "width 2\nheight 2\nrows\n2\n0\ncolumns\n2\n0\n";
/// Red, then blue.
const COLOR: &str =
    "width 2\nheight 1\ncolor r #ff0000\ncolor b #0000ff\nrows\n1r,1b\ncolumns\n1r\n1b\n";

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.write("unique.non", UNIQUE);
        folder.write("diagonals.non", DIAGONALS);
        folder.write("none.non", NONE);
        folder.write("color.non", COLOR);
        folder.write("pack.nonpack", format!("{UNIQUE}====\n{DIAGONALS}"));
        folder.write("bad.non", "width 2\nheight 2\nrows\n1\n1,!\ncolumns\n1\n1\n");
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn save(&self, name: &str, puzzles: &[Puzzle], format: Format) {
        self.write(name, encode(puzzles, format, &Options::default()).unwrap().bytes);
    }

    pub fn load(&self, name: &str) -> Puzzle {
        nonorow::load(self.path(name), None, None).unwrap()
    }

    /// Adds `hard.non`, which no search finishes.
    pub fn with_hard_puzzle(self) -> Self {
        let hard = clues_alone(&random_puzzle(&mut Random::new(1), 250, 250, 1, 45));
        self.save("hard.non", &[hard], Format::Non);
        self
    }

    /// Adds `probe.non`, an 8×8 that line logic cannot finish.
    pub fn with_probe_puzzle(self) -> Self {
        self.run("generate --size 8x8 --difficulty probe --seed 1 -o probe.non").exits(0);
        self
    }

    /// A JPEG of 64×32 pixels, red on the left and white on the right.
    pub fn write_halves(&self, name: &str) {
        let pixel = |index| if index % 64 < 32 { [200, 0, 0] } else { [255; 3] };
        let (pixels, mut bytes) = (Vec::from_iter((0..64 * 32).flat_map(pixel)), Vec::new());
        let encoder = jpeg_encoder::Encoder::new(&mut bytes, 90);
        encoder.encode(&pixels, 64, 32, jpeg_encoder::ColorType::Rgb).unwrap();
        self.write(name, bytes);
    }

    /// The names of all its files.
    pub fn names(&self) -> BTreeSet<OsString> {
        fs::read_dir(self.0.path()).unwrap().map(|entry| entry.unwrap().file_name()).collect()
    }

    /// The command, with `words` split at spaces.
    pub fn command(&self, words: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(words.split_whitespace()).current_dir(self.0.path()).stdin(Stdio::null());
        command.env_remove("NO_COLOR").env("TERM", "xterm");
        command
    }

    pub fn run(&self, words: &str) -> Ran {
        self.command(words).output().unwrap().into()
    }

    pub fn run_with_input(&self, words: &str, name: &str) -> Ran {
        self.command(words).stdin(fs::File::open(self.path(name)).unwrap()).output().unwrap().into()
    }
}

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let code = output.status.code().expect("no signal ended it");
        Self { code, out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Ran {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{self:?}");
        self
    }

    /// It exits with `code`, and says `cause` on standard error.
    #[track_caller]
    pub fn fails(self, code: i32, cause: &str) {
        assert!(self.code == code && self.err.contains(cause), "wanted {code}, {cause}: {self:?}");
    }

    pub fn json_lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        let [only] = &self.json_lines()[..] else { panic!("not one line: {self:?}") };
        only.clone()
    }
}

/// `actual` has every key of `wanted`, with the same value.
#[track_caller]
pub fn assert_has(actual: &Value, wanted: Value) {
    for (key, value) in wanted.as_object().unwrap() {
        assert_eq!(actual.get(key), Some(value), "{key} in {actual}");
    }
}

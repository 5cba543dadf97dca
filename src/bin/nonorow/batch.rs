//! Reports on many files in order. One that cannot be read does not stop the rest.

use std::collections::VecDeque;
use std::fmt;
use std::path::{Path, PathBuf};

use nonorow::{Puzzle, printable};

use crate::exit::{Exit, Result};
use crate::input::Input;
use crate::json::{self, Object};
use crate::{console, limits};

/// Where a puzzle came from.
pub struct Origin {
    file: String,
    pub index: usize,
    /// Whether the file alone does not say which puzzle is meant.
    one_of_several: bool,
}

impl Origin {
    pub fn new(file: &Path, index: Option<usize>) -> Self {
        let file = file.to_string_lossy().into_owned();
        Self { file, index: index.unwrap_or(0), one_of_several: index.is_some() }
    }

    /// The keys that every line of JSON about a puzzle starts with.
    pub fn json(&self, puzzle: &Puzzle) -> Object {
        let mut object = Object::new();
        object.field("file", &*self.file).field("index", self.index);
        object.field("width", puzzle.width()).field("height", puzzle.height());
        object
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.file))?;
        if self.one_of_several { write!(f, "[{}]", self.index) } else { Ok(()) }
    }
}

enum Entry {
    Puzzle(Origin),
    Unreadable { file: String, cause: String },
}

/// What is still to be reported, and the worst exit status so far.
pub struct Batch {
    waiting: VecDeque<Entry>,
    json: bool,
    exit: Exit,
}

impl Batch {
    /// Reads every file. Each of the puzzles is then due one call of [`Self::report`], in order.
    pub fn read(files: &[PathBuf], input: &Input, json: bool) -> Result<(Vec<Puzzle>, Self)> {
        let (mut puzzles, mut waiting) = (Vec::new(), VecDeque::new());
        for file in files {
            match input.all(file) {
                Ok(found) => {
                    let index = |index| input.index.or((found.len() > 1).then_some(index));
                    let origins = (0..found.len()).map(|i| Origin::new(file, index(i)));
                    waiting.extend(origins.map(Entry::Puzzle));
                    puzzles.extend(found);
                }
                Err(failure) => waiting.push_back(Entry::Unreadable {
                    file: file.to_string_lossy().into_owned(),
                    cause: failure.message,
                }),
            }
        }
        let mut batch = Self { waiting, json, exit: Exit::Success };
        batch.report_unreadable()?;
        Ok((puzzles, batch))
    }

    /// Has `print` report on the next puzzle, and returns whether to go on.
    pub fn report(&mut self, print: impl FnOnce(&Origin) -> Result<Exit>) -> Result<bool> {
        if let Some(Entry::Puzzle(origin)) = self.waiting.pop_front() {
            self.exit = self.exit.max(print(&origin)?);
        }
        self.report_unreadable()?;
        // Programs are promised a line for each puzzle; people who press Ctrl-C want no more.
        Ok(self.json || !limits::interrupted())
    }

    /// The exit status of the whole batch.
    pub fn finish(mut self) -> Result<Exit> {
        let mut left = 0;
        while self.waiting.pop_front().is_some() {
            self.report_unreadable()?;
            left += 1;
        }
        if left == 0 {
            return Ok(self.exit);
        }
        console::tell(&format!("interrupted, with {left} of the puzzles left"));
        Ok(self.exit.max(Exit::Unsettled))
    }

    fn report_unreadable(&mut self) -> Result<()> {
        while let Some(Entry::Unreadable { file, cause }) = self.waiting.front() {
            console::tell(cause);
            if self.json {
                console::print(json::error(file, cause))?;
            }
            self.exit = Exit::Error;
            self.waiting.pop_front();
        }
        Ok(())
    }
}

//! Reports on many files in order, and sums them up. An unreadable one does not stop the rest.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use nonorow::{Options, Puzzle};

use crate::exit::{Exit, Failure, Result};
use crate::files::Listed;
use crate::input::{Input, Origin};
use crate::wording::{counted, list};
use crate::{console, signals};

/// A puzzle's status, and a word for it in the summary.
type Ending = (Exit, &'static str);

enum Unreported {
    Puzzle(Origin),
    Unread(PathBuf, Failure),
}

/// What is still to be reported, and what has been.
pub struct Batch {
    waiting: VecDeque<Unreported>,
    last: Option<Origin>,
    json: bool,
    exit: Exit,
    started: Instant,
    /// How many puzzles ended in each way, in the order in which the ways were met.
    tally: Vec<(&'static str, usize)>,
    unread: usize,
    skipped: usize,
}

impl Batch {
    /// Reads every file. Each of the puzzles is then due one call of [`Self::report`], in order.
    pub fn read(
        files: Vec<Listed>,
        input: &Input,
        options: &Options,
        json: bool,
    ) -> Result<(Vec<Puzzle>, Self)> {
        let (puzzles, mut batch) = Self::gather(files, input, options, json)?;
        batch.report_unread()?;
        Ok((puzzles, batch))
    }

    /// Every puzzle of every file, and the time that counts as [`Self::reading`], for a command
    /// that makes one thing of them all. So a file that cannot be read ends it.
    pub fn read_whole(
        files: Vec<Listed>,
        input: &Input,
        options: &Options,
    ) -> Result<(Vec<Puzzle>, Duration)> {
        let (puzzles, mut batch) = Self::gather(files, input, options, false)?;
        let reading = batch.reading();
        while let Some(entry) = batch.waiting.pop_front() {
            match entry {
                Unreported::Puzzle(origin) => batch.warn(origin),
                Unreported::Unread(_, failure) => return Err(failure),
            };
        }
        Ok((puzzles, reading))
    }

    fn gather(
        files: Vec<Listed>,
        input: &Input,
        options: &Options,
        json: bool,
    ) -> Result<(Vec<Puzzle>, Self)> {
        let (mut puzzles, mut batch) = (Vec::new(), Self::new(json));
        for Listed { path, fault, is_doubtful } in files {
            let read = match fault {
                Some(fault) => Err(Failure::at(&path, fault)),
                None => input.all(&path, options),
            };
            match read {
                Ok(found) => {
                    for (puzzle, origin) in found {
                        puzzles.push(puzzle);
                        batch.waiting.push_back(Unreported::Puzzle(origin));
                    }
                }
                Err(failure) if is_doubtful && failure.exit == Exit::Error => {
                    console::tell(&format!(
                        "{}: skipped, since it does not read as a puzzle",
                        Origin::new(&path)
                    ));
                    batch.skipped += 1;
                }
                Err(failure) => batch.waiting.push_back(Unreported::Unread(path, failure)),
            }
        }
        if batch.waiting.is_empty() {
            return Err(Failure::usage("none of these files is a puzzle"));
        }
        Ok((puzzles, batch))
    }

    fn new(json: bool) -> Self {
        let (waiting, exit, started) = (VecDeque::new(), Exit::Success, Instant::now());
        Self { waiting, last: None, json, exit, started, tally: Vec::new(), unread: 0, skipped: 0 }
    }

    /// The time that counts against a lone puzzle's limit. Several do not share theirs.
    pub fn reading(&self) -> Duration {
        match self.waiting.front() {
            Some(Unreported::Puzzle(origin)) if self.waiting.len() == 1 => origin.reading,
            _ => Duration::ZERO,
        }
    }

    /// Has `print` report on the next puzzle.
    pub fn report(&mut self, print: &mut dyn FnMut(&Origin) -> Result<Ending>) -> Result<()> {
        if let Some(Unreported::Puzzle(origin)) = self.waiting.pop_front() {
            let (exit, word) = print(self.warn(origin))?;
            self.exit = self.exit.max(exit);
            match self.tally.iter_mut().find(|(other, _)| *other == word) {
                Some((_, count)) => *count += 1,
                None => self.tally.push((word, 1)),
            }
        }
        self.report_unread()
    }

    /// Programs are promised a line for each puzzle; people who press Ctrl-C want no more.
    pub fn goes_on(&self) -> bool {
        self.json || !signals::interrupted()
    }

    /// Sums up on standard error, which leaves standard output a line a puzzle. Gives the status.
    pub fn finish(mut self) -> Result<Exit> {
        while !self.waiting.is_empty() {
            self.report(&mut |_| Ok((Exit::Unsettled, "not reached")))?;
        }
        let puzzles: usize = self.tally.iter().map(|(_, count)| count).sum();
        if puzzles + self.unread + self.skipped > 1 {
            let seconds = self.started.elapsed().as_secs_f64();
            let mut summary = format!("{} in {seconds:.2} s", counted(puzzles, "puzzle"));
            self.tally.sort_by_key(|&(_, count)| Reverse(count));
            if puzzles > 0 {
                let endings = self.tally.iter().map(|(word, count)| format!("{count} {word}"));
                summary += &format!(": {}", list(endings));
            }
            for (count, fate) in [(self.unread, "not read"), (self.skipped, "skipped")] {
                if count > 0 {
                    summary += &format!("; {} {fate}", counted(count, "file"));
                }
            }
            console::tell(&summary);
        }
        Ok(self.exit)
    }

    fn warn(&mut self, origin: Origin) -> &Origin {
        if !self.last.as_ref().is_some_and(|last| origin.echoes(last)) {
            console::warn(Some(&origin), &origin.warnings);
        }
        self.last.insert(origin)
    }

    fn report_unread(&mut self) -> Result<()> {
        while let Some(Unreported::Unread(file, failure)) = self.waiting.front() {
            console::tell(&failure.message);
            if self.json {
                Origin::new(file).print_failure(failure)?;
            }
            self.exit = self.exit.max(failure.exit);
            self.unread += 1;
            self.waiting.pop_front();
        }
        Ok(())
    }
}

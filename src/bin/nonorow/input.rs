//! Puzzles from files and from standard input.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::time::{Duration, Instant};

use nonorow::limits::MAX_FILE_BYTES;
use nonorow::record::Record;
use nonorow::{ErrorKind, Format, Options, Puzzle, Reader, Scan, Stop, printable, scan_if_sheet};

use crate::exit::{Failure, Result};
use crate::sheet::{self, Needs};
use crate::{console, files, values, wording};

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Input")]
pub struct Input {
    /// Read this format, whatever the content and the suffix suggest. png is a pixel a cell
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = values::formats(Format::ALL))]
    pub format: Option<Format>,
    /// Pick one puzzle from a file of several, counting from 0
    #[arg(long, value_name = "N")]
    pub index: Option<usize>,
    /// Take the rows for the columns, and the columns for the rows
    #[arg(long)]
    pub transpose: bool,
}

/// Where a puzzle came from, and how its reading went.
pub struct Origin {
    file: String,
    /// Set if the file alone does not say which puzzle is meant.
    index: Option<usize>,
    /// What was assumed.
    pub warnings: Vec<String>,
    /// The time that the whole file took, without any wait for standard input.
    pub reading: Duration,
}

impl Input {
    /// The only puzzle in `file`, or the one that `--index` picks. Its warnings are told.
    pub fn one(&self, file: &Path, options: &Options) -> Result<(Puzzle, Origin)> {
        self.one_with(Needs::Clues, file, options)
    }

    /// As [`one`](Self::one), for a command that may depend on the player's marks.
    pub fn one_with(
        &self,
        needs: Needs,
        file: &Path,
        options: &Options,
    ) -> Result<(Puzzle, Origin)> {
        let (puzzle, origin) = self.read(file, options, false, needs)?.swap_remove(0);
        console::warn(Some(&origin), &origin.warnings);
        Ok((puzzle, origin))
    }

    /// Every puzzle in `file`, or the one that `--index` picks.
    pub fn all(&self, file: &Path, options: &Options) -> Result<Vec<(Puzzle, Origin)>> {
        self.all_with(Needs::Clues, file, options)
    }

    /// As [`all`](Self::all), for a command that may depend on the player's marks.
    pub fn all_with(
        &self,
        needs: Needs,
        file: &Path,
        options: &Options,
    ) -> Result<Vec<(Puzzle, Origin)>> {
        self.read(file, options, self.index.is_none(), needs)
    }

    pub fn reader(&self, options: &Options) -> Reader {
        Reader::new().with_format(self.format).with_transpose(self.transpose).with_options(options)
    }

    /// The scan of `bytes`, if they are a puzzle's sheet and no format is named.
    pub fn scan(&self, bytes: &[u8], file: &Path, options: &Options) -> Result<Option<Scan>> {
        let scan = self.format.map_or_else(|| scan_if_sheet(bytes, options), |_| Ok(None));
        scan.map_err(|error| unread(error).in_file(file))
    }

    fn read(
        &self,
        file: &Path,
        options: &Options,
        all: bool,
        needs: Needs,
    ) -> Result<Vec<(Puzzle, Origin)>> {
        if files::is_folder(file) {
            return Err(Failure::at(file, "this is a folder, so name one of its files"));
        }
        // A pipe can be read only once.
        let is_pipe = is_standard_stream(file) || file.exists() && !file.is_file();
        let piped = is_pipe.then(|| read_bytes(file)).transpose()?;
        let started = Instant::now();
        let scan = match &piped {
            Some(bytes) => self.scan(bytes, file, options)?,
            // The reader knows better what to say of a file that is not there.
            None => self.scan(&read_bytes(file).unwrap_or_default(), file, options)?,
        };
        let (puzzles, mut notes) = match scan {
            Some(_) if self.index > Some(0) => {
                return Err(Failure::at(file, "a scan finds one puzzle, so leave out --index"));
            }
            Some(scan) => {
                let (puzzle, notes) = sheet::confirmed(scan, needs, file)?;
                (vec![if self.transpose { puzzle.transposed() } else { puzzle }], notes)
            }
            None => (self.parse(file, piped.as_deref(), options, all).map_err(unread)?, Vec::new()),
        };
        let (reading, is_pack) = (started.elapsed(), puzzles.len() > 1);
        let with_origin = |(position, puzzle): (usize, Puzzle)| {
            let index = self.index.or(is_pack.then_some(position));
            let mut warnings = wording::warnings(puzzle.warnings());
            warnings.append(&mut notes);
            (puzzle, Origin { index, warnings, reading, ..Origin::new(file) })
        };
        Ok(puzzles.into_iter().enumerate().map(with_origin).collect())
    }

    fn parse(
        &self,
        file: &Path,
        piped: Option<&[u8]>,
        options: &Options,
        all: bool,
    ) -> nonorow::Result<Vec<Puzzle>> {
        let (reader, path) = (self.reader(options), file.to_string_lossy());
        let name = Some(if is_standard_stream(file) { "standard input" } else { &path });
        match (piped, all) {
            (Some(bytes), true) => reader.parse_all(bytes, name),
            (Some(bytes), false) => reader.parse(bytes, name, self.index).map(|one| vec![one]),
            (None, true) => reader.load_all(file),
            (None, false) => reader.load(file, self.index).map(|one| vec![one]),
        }
    }
}

fn unread(error: nonorow::Error) -> Failure {
    let stopped_by = (error.kind() == ErrorKind::Stopped).then_some(Stop::Timeout);
    Failure { stopped_by, ..error.into() }
}

impl Origin {
    pub fn new(file: &Path) -> Self {
        let file = file.to_string_lossy().into_owned();
        Self { file, index: None, warnings: Vec::new(), reading: Duration::ZERO }
    }

    pub fn index(&self) -> usize {
        self.index.unwrap_or(0)
    }

    /// Whether its warnings would only repeat those of `other`, as in a pack.
    pub fn echoes(&self, other: &Self) -> bool {
        (&self.file, &self.warnings) == (&other.file, &other.warnings)
    }

    /// Prints the line of JSON that stands in for this puzzle's result.
    pub fn print_failure(&self, failure: &Failure) -> Result<()> {
        let record = Record::error(&failure.message, failure.stopped_by);
        console::print_record(&record.with_origin(&self.file, self.index))
    }

    /// Prints a line of JSON about this puzzle, with `later` warnings after those of its reading.
    pub fn print(&self, record: Record, later: &[String]) -> Result<()> {
        let record = record.with_origin(&self.file, Some(self.index()));
        console::print_record(&record.with_warnings([&self.warnings, later].concat()))
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.file))?;
        self.index.map_or(Ok(()), |index| write!(f, "[{index}]"))
    }
}

/// Passes `ended` on. A program that asked for JSON gets a line for a failure too.
pub fn or_failure_line<T>(ended: Result<T>, file: &Path, json: bool) -> Result<T> {
    if let (Err(failure), true) = (&ended, json) {
        Origin::new(file).print_failure(failure)?;
    }
    ended
}

pub fn is_standard_stream(file: &Path) -> bool {
    file.as_os_str() == "-"
}

/// The content of a file or of standard input.
pub fn read_bytes(file: &Path) -> Result<Vec<u8>> {
    // One byte past the limit is enough for the library to refuse it.
    let (most, mut bytes) = (MAX_FILE_BYTES as u64 + 1, Vec::new());
    let read = if is_standard_stream(file) {
        io::stdin().take(most).read_to_end(&mut bytes)
    } else {
        File::open(file).and_then(|file| file.take(most).read_to_end(&mut bytes))
    };
    read.map(|_| bytes).map_err(|cause| Failure::at(file, cause))
}

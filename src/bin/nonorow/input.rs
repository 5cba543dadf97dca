//! Puzzles from files and from standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use nonorow::limits::MAX_FILE_BYTES;
use nonorow::{Format, Puzzle};

use crate::exit::{Failure, Result};
use crate::values;

const STDIN: Option<&str> = Some("standard input");

#[derive(clap::Args)]
#[command(next_help_heading = "Input")]
pub struct Input {
    /// Read this format, whatever the content and the suffix suggest
    #[arg(long, value_name = "NAME", value_parser = values::formats(), ignore_case = true)]
    pub format: Option<Format>,
    /// Pick one puzzle from a file of several, counting from 0
    #[arg(long, value_name = "N")]
    pub index: Option<usize>,
}

impl Input {
    /// The only puzzle in `file`, or the one that `--index` picks.
    pub fn one(&self, file: &Path) -> Result<Puzzle> {
        if is_standard_stream(file) {
            return Ok(nonorow::parse(&read_bytes(file)?, STDIN, self.format, self.index)?);
        }
        Ok(nonorow::load(file, self.format, self.index)?)
    }

    /// Every puzzle in `file`, or the one that `--index` picks.
    pub fn all(&self, file: &Path) -> Result<Vec<Puzzle>> {
        if self.index.is_some() {
            return Ok(vec![self.one(file)?]);
        }
        if is_standard_stream(file) {
            return Ok(nonorow::parse_all(&read_bytes(file)?, STDIN, self.format)?);
        }
        Ok(nonorow::load_all(file, self.format)?)
    }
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
    read.map(|_| bytes).map_err(|cause| Failure::usage(format!("{}: {cause}", file.display())))
}

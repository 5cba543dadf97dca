//! Reading puzzles from files and from memory.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::support::quote::shortened;
use super::support::source::Source;
use super::support::{check_file_size, io_error, malformed};
use super::{Evidence, Format, detect};
use crate::limits::MAX_FILE_BYTES;
use crate::{Error, Puzzle, Result};

/// Reads one puzzle from a file, as [`load_all`] does.
///
/// `index` counts from 0. Without it, a file of several puzzles is an error.
pub fn load(
    path: impl AsRef<Path>,
    format: Option<Format>,
    index: Option<usize>,
) -> Result<Puzzle> {
    let path = path.as_ref();
    pick(load_all(path, format)?, index).map_err(|error| in_path(error, path))
}

/// Reads every puzzle in a file. Without `format`, the content decides, and the suffix breaks ties.
///
/// When no such file exists, `path` may itself be a Pattern game ID or a puzz.link address.
pub fn load_all(path: impl AsRef<Path>, format: Option<Format>) -> Result<Vec<Puzzle>> {
    let path = path.as_ref();
    let puzzles = match File::open(path) {
        Ok(file) => read_bounded(file).and_then(|bytes| read(&bytes, Some(path), format)),
        Err(cause) => {
            let source = Source::new(path.as_os_str().as_encoded_bytes());
            match detect::recognised(&source, Evidence::Address).next() {
                Some(found) => (format.unwrap_or(found).spec().read)(&source),
                None => Err(io_error(&cause)),
            }
        }
    };
    puzzles.map_err(|error| in_path(error, path))
}

/// Reads one puzzle from memory, as [`parse_all`] does.
///
/// `index` counts from 0. Without it, several puzzles are an error.
pub fn parse(
    bytes: &[u8],
    name: Option<&str>,
    format: Option<Format>,
    index: Option<usize>,
) -> Result<Puzzle> {
    pick(parse_all(bytes, name, format)?, index).map_err(|error| in_name(error, name))
}

/// Reads every puzzle in `bytes`. The file's `name` appears in errors, and its suffix breaks ties.
pub fn parse_all(bytes: &[u8], name: Option<&str>, format: Option<Format>) -> Result<Vec<Puzzle>> {
    read(bytes, name.map(Path::new), format).map_err(|error| in_name(error, name))
}

fn read(bytes: &[u8], path: Option<&Path>, format: Option<Format>) -> Result<Vec<Puzzle>> {
    check_file_size(bytes.len() as u64)?;
    let source = Source::new(bytes);
    if bytes.trim_ascii().is_empty() {
        return Err(malformed("the file is empty"));
    }
    match format {
        Some(format) => (format.spec().read)(&source),
        None => detect::read(&source, path.and_then(Format::from_path)),
    }
}

fn read_bounded(file: File) -> Result<Vec<u8>> {
    // Pipes and devices report no size, so the read is bounded too.
    let size = file.metadata().map_or(0, |metadata| metadata.len());
    check_file_size(size)?;
    let mut bytes = Vec::with_capacity(size as usize);
    let mut bounded = file.take(MAX_FILE_BYTES as u64 + 1);
    bounded.read_to_end(&mut bytes).map_err(|cause| io_error(&cause))?;
    Ok(bytes)
}

fn pick(mut puzzles: Vec<Puzzle>, index: Option<usize>) -> Result<Puzzle> {
    let (count, last) = (puzzles.len(), puzzles.len().saturating_sub(1));
    match index {
        None if count == 1 => Ok(puzzles.swap_remove(0)),
        Some(index) if index < count => Ok(puzzles.swap_remove(index)),
        None => Err(Error::invalid(format!(
            "there are {count} puzzles: pick one with an index (--index) from 0 to {last}"
        ))),
        Some(index) => {
            Err(Error::invalid(format!("there is no puzzle at index {index}: the last is {last}")))
        }
    }
}

pub(super) fn in_path(error: Error, path: &Path) -> Error {
    error.in_file(shortened(&path.to_string_lossy(), 300))
}

fn in_name(error: Error, name: Option<&str>) -> Error {
    match name {
        Some(name) => in_path(error, Path::new(name)),
        None => error,
    }
}

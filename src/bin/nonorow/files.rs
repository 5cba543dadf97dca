//! The files that a list of files and folders stands for.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use nonorow::Format;

use crate::input::is_standard_stream;

/// A file to read, or a folder that could not be listed.
pub struct Listed {
    pub path: PathBuf,
    pub fault: Option<io::Error>,
    /// Found in a folder, with a suffix that stands for no format: it may well be no puzzle.
    pub is_doubtful: bool,
}

/// Each of `named` in turn. A folder gives the files in and below it, in the order of their names.
pub fn list(named: &[PathBuf]) -> Vec<Listed> {
    let mut listed = Vec::new();
    for path in named {
        let (before, mut fault) = (listed.len(), None);
        if is_folder(path) {
            add_folder(path, &mut listed);
            fault = Some(io::Error::other("this folder holds no files"));
        }
        if listed.len() == before {
            listed.push(Listed { path: path.clone(), fault, is_doubtful: false });
        }
    }
    listed
}

/// Those that no output may replace.
pub fn inputs(listed: &[Listed]) -> impl Iterator<Item = &Path> {
    listed.iter().filter(|file| !file.is_doubtful).map(|file| &*file.path)
}

pub fn is_folder(path: &Path) -> bool {
    !is_standard_stream(path) && path.is_dir()
}

fn add_folder(folder: &Path, listed: &mut Vec<Listed>) {
    let mut entries = match fs::read_dir(folder).and_then(visible_entries) {
        Ok(entries) => entries,
        Err(fault) => {
            listed.push(Listed { path: folder.into(), fault: Some(fault), is_doubtful: false });
            return;
        }
    };
    entries.sort_unstable();
    for (_, name, is_folder) in entries {
        let path = folder.join(name);
        // A link to a folder could lead round in a circle, and a pipe could keep us waiting.
        if is_folder {
            add_folder(&path, listed);
        } else if path.is_file() {
            let is_doubtful =
                !Format::from_path(&path).is_some_and(|format| Format::ALL.contains(&format));
            listed.push(Listed { path, fault: None, is_doubtful });
        }
    }
}

/// For each one that is not hidden: its place in the order, its name, and whether it is a folder.
fn visible_entries(folder: fs::ReadDir) -> io::Result<Vec<(Vec<u8>, OsString, bool)>> {
    let mut entries = Vec::new();
    for entry in folder {
        let entry = entry?;
        let (name, is_folder) =
            (entry.file_name(), entry.file_type().is_ok_and(|kind| kind.is_dir()));
        if !name.as_encoded_bytes().starts_with(b".") {
            entries.push((natural_order(&name.to_string_lossy()), name, is_folder));
        }
    }
    Ok(entries)
}

/// A key that puts `level-2` before `level-10`, as a book's pages should be.
fn natural_order(name: &str) -> Vec<u8> {
    let mut key = Vec::new();
    for piece in name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if piece[0].is_ascii_digit() {
            key.extend(std::iter::repeat_n(b'0', 20_usize.saturating_sub(piece.len())));
        }
        key.extend(piece);
    }
    key
}

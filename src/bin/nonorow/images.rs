//! The files of `convert`, where some are images.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use nonorow::record::Record;
use nonorow::{ErrorKind, FromImage, Imported, Puzzle, Scan, is_image, scan_or_import};

use crate::exit::{Failure, Result};
use crate::files::Listed;
use crate::import::Import;
use crate::input::{Input, Origin, is_standard_stream, read_bytes};
use crate::limits::Limits;
use crate::sheet::{self, Needs};
use crate::{console, wording};

pub struct Images<'a> {
    /// With any of these flags, every file is imported as an ordinary image.
    pub import: Option<&'a Import>,
    pub input: &'a Input,
    pub limits: &'a Limits,
    /// Refuses a file that the output would replace, unless it was read whole and loses nothing.
    pub protect: &'a dyn Fn(&Path, bool) -> Result<()>,
}

/// Standard input keeps what is looked at. Another pipe would not, so it is taken for no image.
pub fn starts_as_image(path: &Path) -> bool {
    let peek = |source: &mut dyn BufRead| source.fill_buf().is_ok_and(is_image);
    if is_standard_stream(path) {
        return peek(&mut io::stdin().lock());
    }
    path.is_file() && File::open(path).is_ok_and(|file| peek(&mut BufReader::new(file)))
}

impl Images<'_> {
    pub fn read(&self, listed: &[Listed]) -> Result<Vec<Puzzle>> {
        let mut puzzles = Vec::new();
        for file in listed {
            if let Some(fault) = &file.fault {
                return Err(Failure::at(&file.path, fault));
            } else if self.import.is_some() || starts_as_image(&file.path) {
                puzzles.extend(self.image(file)?);
            } else {
                puzzles.extend(self.other(file)?);
            }
        }
        Ok(puzzles)
    }

    fn other(&self, Listed { path, is_doubtful, .. }: &Listed) -> Result<Vec<Puzzle>> {
        let read = match self.input.all(path, &self.limits.for_reading()) {
            Err(failure) if *is_doubtful && failure.stopped_by.is_none() => {
                console::tell(&format!("{}: skipped, since it is no puzzle", Origin::new(path)));
                return Ok(Vec::new());
            }
            read => read?,
        };
        (self.protect)(path, true)?;
        read.first().inspect(|(_, origin)| console::warn(Some(origin), &origin.warnings));
        Ok(read.into_iter().map(|(puzzle, _)| puzzle).collect())
    }

    fn image(&self, Listed { path, is_doubtful, .. }: &Listed) -> Result<Option<Puzzle>> {
        let (bytes, mut origin) = (read_bytes(path)?, Origin::new(path));
        let options = self.limits.start(origin.reading);
        let made = match self.import {
            Some(import) => import.settings().run(&bytes, &options).map(FromImage::Imported),
            None => scan_or_import(&bytes, &options),
        };
        let made = match made {
            Err(error) if *is_doubtful && error.kind() == ErrorKind::Parse => {
                console::tell(&format!("{origin}: skipped: {error}"));
                return Ok(None);
            }
            made => made.map_err(|error| Failure::refusal(error).in_file(path))?,
        };
        (self.protect)(path, matches!(made, FromImage::Pixels(_)))?;
        let mut warn = |puzzle: &Puzzle| {
            origin.warnings = wording::warnings(puzzle.warnings());
            console::warn(Some(&origin), &origin.warnings);
        };
        Ok(Some(match made {
            FromImage::Sheet(scan) => scanned(*scan, path)?,
            FromImage::Pixels(puzzle) => {
                warn(&puzzle);
                puzzle
            }
            FromImage::Imported(imported) => {
                warn(&imported.puzzle);
                self.report(&imported, &origin)?;
                imported.puzzle
            }
        }))
    }

    fn report(&self, imported: &Imported, origin: &Origin) -> Result<()> {
        if self.import.is_some_and(|import| import.json) {
            return origin.print(Record::import(imported), &[]);
        }
        if !imported.changes.is_empty() {
            let (width, height) = (imported.puzzle.width(), imported.puzzle.height());
            let cells = wording::counted(imported.changes.len(), "cell");
            let aim = self.import.unwrap_or(&Import::default()).aim();
            let stop = wording::fewer_may_do(imported.stopped_by);
            console::tell(&format!("{origin}: {width}x{height}, with {cells} changed {aim}{stop}"));
        }
        Ok(())
    }
}

fn scanned(scan: Scan, path: &Path) -> Result<Puzzle> {
    let (puzzle, warnings) =
        sheet::confirmed(scan, Needs::Clues, path).map_err(|mut failure| {
            failure.message += "\nor, to make a puzzle of its picture, give a --size";
            failure
        })?;
    console::warn(Some(&Origin::new(path)), &warnings);
    Ok(puzzle)
}

//! Where pictures and puzzle files go.

use std::collections::BTreeSet;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use nonorow::limits::MAX_FILE_BYTES;
use nonorow::{Drawing, Format, Options, Puzzle, Style, encode, printable, write_file_with};
use same_file::Handle;

use crate::exit::{Exit, Failure, Result};
use crate::input::{Input, is_standard_stream, read_bytes};
use crate::wording::list;
use crate::{console, signals};

const IS_INPUT: &str = "this is the input, so name another file to write";
const UPSETTING: &str = "this output would upset a terminal, so use -o FILE";

/// A file that is replaced atomically, or else standard output.
pub struct Output(Option<PathBuf>);

impl Output {
    /// Refuses, before any work is done, a file that is one of `inputs` or cannot be made.
    pub fn new<'a>(
        path: Option<&Path>,
        inputs: impl IntoIterator<Item = &'a Path>,
    ) -> Result<Self> {
        let Some(path) = path.filter(|path| !is_standard_stream(path)) else {
            return Ok(Self(None));
        };
        let refuse = |cause| Err(Failure::at(path, cause));
        if is_among(path, inputs) {
            return refuse(IS_INPUT);
        }
        if path.is_dir() {
            return refuse("this is a folder, so name a file to write");
        }
        if path.parent().is_some_and(|folder| !Path::new(".").join(folder).is_dir()) {
            return refuse("its folder does not exist");
        }
        Ok(Self(Some(path.into())))
    }

    /// Refuses a file that is one of `inputs`, unless it loses nothing by being written as `format`.
    pub fn check_rewrite<'a>(
        &self,
        inputs: impl IntoIterator<Item = &'a Path>,
        input: &Input,
        options: &Options,
        format: Format,
    ) -> Result<()> {
        let Some(path) = self.0.as_ref().filter(|path| is_among(path, inputs)) else {
            return Ok(());
        };
        if path.is_file() && input.scan(&read_bytes(path)?, path, options)?.is_some() {
            return Err(Failure::at(path, IS_INPUT));
        }
        Ok(input.reader(options).check_rewrite(path, format)?)
    }

    pub fn is_file(&self) -> bool {
        self.0.is_some()
    }

    /// Refuses to mix a record with the product.
    pub fn leave_room_for(&self, json: bool) -> Result<()> {
        if json && !self.is_file() {
            return Err(Failure::usage("--json takes standard output, so use -o FILE"));
        }
        Ok(())
    }

    pub fn suffix_style(&self) -> Option<Style> {
        self.0.as_deref().and_then(Style::from_path)
    }

    pub fn suffix_format(&self) -> Option<Format> {
        self.0.as_deref().and_then(Format::from_path)
    }

    /// The style that `--to` asks for, or else the one that suits this output.
    pub fn style(&self, asked: Option<Style>) -> Result<Style> {
        let Some(path) = &self.0 else { return Ok(asked.unwrap_or_else(console::screen_style)) };
        let cause = "end a picture's name in .svg, .png or .txt";
        asked.or(self.suffix_style()).ok_or_else(|| Failure::at(path, cause))
    }

    /// The format that `--to` asks for, or else the suffix's, or on standard output `default`.
    pub fn format(&self, asked: Option<Format>, default: Format) -> Result<Format> {
        let Some(path) = &self.0 else { return Ok(asked.unwrap_or(default)) };
        let cause = "the suffix names no format, so use --to";
        asked.or(self.suffix_format()).ok_or_else(|| Failure::at(path, cause))
    }

    pub fn draw(&self, drawing: &Drawing, style: Style, options: &Options) -> Result<()> {
        if style == Style::Png && self.is_terminal() {
            return Err(Failure::usage(UPSETTING));
        }
        self.stream(options, &|out| drawing.write_to(style, out))
    }

    /// Writes the puzzles, and tells and returns what the format could not keep.
    pub fn save(
        &self,
        puzzles: &[Puzzle],
        format: Format,
        options: &Options,
    ) -> Result<Vec<String>> {
        let encoded = encode(puzzles, format, options).map_err(Failure::refusal)?;
        self.write(&encoded.bytes, options)?;
        console::warn(None, &encoded.warnings);
        Ok(encoded.warnings)
    }

    /// As [`save`](Self::save), and if the format allows it, each puzzle as it comes.
    pub fn save_each(
        &self,
        puzzles: impl Iterator<Item = Puzzle>,
        format: Format,
        options: impl Fn() -> Options,
    ) -> Result<()> {
        let Some(separator) = format.separator() else {
            return self.save(&Vec::from_iter(puzzles), format, &options()).map(drop);
        };
        let (mut size, mut warnings) = (0, BTreeSet::new());
        let mut pieces = puzzles.map(|puzzle| {
            let encoded = encode(&[puzzle], format, &Options::default())?;
            let piece =
                [if size > 0 { separator.as_bytes() } else { b"" }, &encoded.bytes].concat();
            size += piece.len();
            warnings.extend(encoded.warnings);
            Ok::<_, nonorow::Error>(piece)
        });
        match &self.0 {
            None => pieces.try_for_each(|piece| console::print(piece?))?,
            Some(path) => {
                // Ctrl-C ends the pack, and is to stop the writing only where that spares a file.
                let options = if path.is_file() { options() } else { Options::default() };
                let write =
                    |out: &mut dyn Write| pieces.try_for_each(|piece| Ok(out.write_all(&piece?)?));
                replace(path, || write_file_with(path, &options, write))?;
            }
        }
        if size > MAX_FILE_BYTES {
            let most = MAX_FILE_BYTES >> 20;
            warnings.insert(format!("nonorow reads no file over {most} MiB, so split this one"));
        }
        console::warn(None, &Vec::from_iter(warnings));
        Ok(())
    }

    pub fn write(&self, bytes: &[u8], options: &Options) -> Result<()> {
        if let Some(path) = &self.0 {
            return replace(path, || nonorow::write_file(path, bytes, options));
        }
        let is_safe = |text: &str| text.split(['\n', '\t']).all(|piece| printable(piece) == piece);
        if self.is_terminal() && !str::from_utf8(bytes).is_ok_and(is_safe) {
            return Err(Failure::usage(UPSETTING));
        }
        console::print(bytes)
    }

    /// For the library's drawings and books, which may be too large to hold.
    pub fn stream(
        &self,
        options: &Options,
        write: &dyn Fn(&mut dyn Write) -> nonorow::Result<()>,
    ) -> Result<()> {
        let was_interrupted = signals::interrupted();
        let write = |out: &mut dyn Write| write(&mut UntilInterrupted { out, was_interrupted });
        match &self.0 {
            Some(path) => replace(path, || write_file_with(path, options, write)),
            None => console::stream(&write),
        }
    }

    fn is_terminal(&self) -> bool {
        !self.is_file() && io::stdout().is_terminal()
    }
}

/// Ends a long drawing at Ctrl-C, unless that came first and this is what was known by then.
struct UntilInterrupted<'a> {
    out: &'a mut dyn Write,
    was_interrupted: bool,
}

impl Write for UntilInterrupted<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if signals::interrupted() != self.was_interrupted {
            return Err(io::Error::other("interrupted"));
        }
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// Refuses a format that cannot be a pack, before the puzzles are made or read.
pub fn require_many(format: Format) -> Result<()> {
    if format.holds_many() {
        return Ok(());
    }
    let able = list(Format::ALL.iter().filter(|format| format.holds_many()));
    Err(Failure::usage(format!("{format} holds one puzzle: for a pack, use one of {able}")))
}

/// What was known at Ctrl-C is worth a new file, but not the loss of an old one.
fn replace(path: &Path, write: impl FnOnce() -> nonorow::Result<()>) -> Result<()> {
    if signals::interrupted() && path.is_file() {
        return Err(
            Failure::new(Exit::Unsettled, "interrupted, so it stays as it was").in_file(path)
        );
    }
    Ok(signals::while_replacing(write)?)
}

fn is_among<'a>(path: &Path, inputs: impl IntoIterator<Item = &'a Path>) -> bool {
    identity(path).is_some_and(|old| inputs.into_iter().filter_map(identity).any(|it| it == old))
}

/// The same for every name of one file. A pipe has none, since opening it could wait.
fn identity(path: &Path) -> Option<Handle> {
    if is_standard_stream(path) {
        return Handle::stdin().ok();
    }
    path.is_file().then(|| Handle::from_path(path).ok())?
}

//! Where pictures and puzzle files go.

use std::env;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use nonorow::{Drawing, Format, Options, Puzzle, Style, encode, printable, write_atomically};

use crate::console;
use crate::exit::{Failure, Result};
use crate::input::is_standard_stream;

/// A file that is replaced atomically, or else standard output.
pub struct Output(Option<PathBuf>);

impl Output {
    /// Refuses, before any work is done, a file that is one of `inputs` or cannot be made.
    pub fn new(path: Option<PathBuf>, inputs: &[PathBuf]) -> Result<Self> {
        let Some(path) = path.filter(|path| !is_standard_stream(path)) else {
            return Ok(Self(None));
        };
        let refuse = |cause| Err(Failure::usage(format!("{}: {cause}", path.display())));
        let real = |input: &PathBuf| {
            if is_standard_stream(input) { Path::new("/dev/stdin") } else { input }.canonicalize()
        };
        if let Ok(existing) = path.canonicalize()
            && existing.is_file()
            && inputs.iter().flat_map(real).any(|input| input == existing)
        {
            return refuse("this is the input, so name another file to write");
        }
        if path.is_dir() {
            return refuse("this is a folder, so name a file to write");
        }
        if path.parent().is_some_and(|folder| !Path::new(".").join(folder).is_dir()) {
            return refuse("its folder does not exist");
        }
        Ok(Self(Some(path)))
    }

    pub fn is_file(&self) -> bool {
        self.0.is_some()
    }

    /// The style that the file's suffix stands for.
    pub fn suffix_style(&self) -> Option<Style> {
        self.0.as_deref().and_then(Style::from_path)
    }

    /// The style that `--to` asks for, or else the one that suits this output.
    pub fn style(&self, asked: Option<Style>) -> Result<Style> {
        let Some(path) = &self.0 else { return Ok(asked.unwrap_or_else(screen_style)) };
        asked.or(self.suffix_style()).ok_or_else(|| {
            let path = path.display();
            Failure::usage(format!(
                "{path}: end a picture's name in .svg, .png or .txt, or use --to"
            ))
        })
    }

    /// The format that `--to` asks for, or else the suffix's, or on standard output `default`.
    pub fn format(&self, asked: Option<Format>, default: Format) -> Result<Format> {
        let Some(path) = &self.0 else { return Ok(asked.unwrap_or(default)) };
        asked.or(Format::from_path(path)).ok_or_else(|| {
            Failure::usage(format!("{}: the suffix names no format, so use --to", path.display()))
        })
    }

    pub fn draw(&self, drawing: &Drawing, style: Style) -> Result<()> {
        let bytes = drawing.render(style)?;
        match (&self.0, style) {
            // Its control codes are the library's own.
            (None, Style::Ansi) => console::print(bytes),
            _ => self.write(&bytes),
        }
    }

    pub fn save(&self, puzzles: &[Puzzle], format: Format, options: &Options) -> Result<()> {
        let encoded = encode(puzzles, format, options).map_err(Failure::refusal)?;
        self.write(&encoded.bytes)?;
        for warning in encoded.warnings {
            console::tell(&format!("warning: {warning}"));
        }
        Ok(())
    }

    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        if let Some(path) = &self.0 {
            return Ok(write_atomically(path, bytes)?);
        }
        let is_safe = |text: &str| text.split(['\n', '\t']).all(|piece| printable(piece) == piece);
        if io::stdout().is_terminal() && !str::from_utf8(bytes).is_ok_and(is_safe) {
            return Err(Failure::usage("this output would upset a terminal, so use -o FILE"));
        }
        console::print(bytes)
    }
}

/// How to draw on standard output.
pub fn screen_style() -> Style {
    let declined = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let unable = !io::stdout().is_terminal() || env::var_os("TERM").is_some_and(|t| t == "dumb");
    if declined || unable { Style::Text } else { Style::Ansi }
}

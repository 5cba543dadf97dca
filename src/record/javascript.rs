//! What the JavaScript binding hands back to the library. No other program should depend on it.

use crate::error::{Error, Remedy, Result};
use crate::explain::{Hint, HintKind};
use crate::format::{Encoded, Format, encode, parse};
use crate::puzzle::{Puzzle, Warning};
use crate::solve::Options;

/// Whether the layout was guessed, and each warning with its remedy.
type Reading = (bool, Vec<(String, Option<String>)>);

/// A puzzle with its warnings, which no file keeps: a line of them, and then the `json` format.
pub fn snapshot(puzzle: &Puzzle) -> Result<Encoded> {
    let mut encoded = encode(std::slice::from_ref(puzzle), Format::Json, &Options::default())?;
    let is_guessed = puzzle.has_guessed_layout();
    let parts = |warning: &Warning| (warning.to_string(), warning.remedy().map(Remedy::name));
    let reading =
        serde_json::json!([is_guessed, Vec::from_iter(puzzle.warnings().iter().map(parts))]);
    encoded.bytes.splice(..0, format!("{reading}\n").into_bytes());
    Ok(encoded)
}

/// The puzzle of a [`snapshot`].
pub fn restore(bytes: &[u8]) -> Result<Puzzle> {
    let (head, file) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n').unwrap_or(0));
    let (is_guessed, warnings): Reading =
        serde_json::from_slice(head).map_err(|_| Error::invalid("this is not a snapshot"))?;
    let puzzle = parse(&file[1..], None, Some(Format::Json), None)?.with_guessed_layout(is_guessed);
    warnings.into_iter().try_fold(puzzle, |puzzle, (text, remedy)| {
        let remedy = remedy.map(|name| name.parse()).transpose()?;
        Ok(puzzle.with_warning(remedy.into_iter().fold(Warning::new(text), Warning::with_remedy)))
    })
}

/// A hint that says nothing, to be filled in from a record and drawn.
pub fn blank_hint() -> Hint {
    Hint::new(HintKind::Deduction, Vec::new(), String::new())
}

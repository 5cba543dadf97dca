//! Choosing a reader. A wrong guess can transpose a puzzle, so a tie is an error.

use super::support::malformed;
use super::support::numbers::totals_agree;
use super::support::source::Source;
use super::{Evidence, Format, Spec, text};
use crate::error::{Error, Remedy, Result};
use crate::puzzle::Puzzle;
use crate::puzzle::tight_length;

/// Reads `source` in the format that its content, and then its `suffix`, points to.
pub(super) fn read(source: &Source, suffix: Option<Format>) -> Result<Vec<Puzzle>> {
    let recognised = |evidence| recognised(source, evidence);
    let read = |format: Format| (format.spec().read)(source);
    // Every kind of puzzle is saved as `.txt`.
    let suffix = suffix.filter(|format| format.spec().evidence != Evidence::LastResort);

    let labelled_suffix = suffix.filter(|format| {
        format.spec().evidence < Evidence::Layout && (format.spec().recognises)(source)
    });
    let labelled = [Evidence::Signature, Evidence::Labels, Evidence::Address];
    let labelled = labelled.into_iter().flat_map(recognised).filter(|&other| Some(other) != suffix);
    let bare_suffix = suffix.filter(|_| labelled_suffix.is_none());
    let mut failure = None;
    for format in labelled_suffix.into_iter().chain(labelled).chain(bare_suffix) {
        match read(format) {
            Ok(puzzles) => return Ok(puzzles),
            Err(error) => failure = failure.or(Some(error)),
        }
    }

    // Against labels or a suffix, a count of lines is only believed when the clues add up.
    let contested = failure.is_some();
    let mut readings: Vec<(Format, Vec<Puzzle>)> = Vec::new();
    let mut layout_failure = None;
    for format in recognised(Evidence::Layout) {
        match read(format) {
            Ok(puzzles) if readings.iter().any(|(_, other)| *other == puzzles) => {}
            Ok(puzzles) => readings.push((format, puzzles)),
            // The later formats of the table ask more of a file, so their complaint fits better.
            Err(error) => layout_failure = Some(error),
        }
    }
    let adds_up = |(_, puzzles): &(Format, Vec<Puzzle>)| puzzles.iter().all(clues_add_up);
    if contested || readings.iter().any(adds_up) {
        readings.retain(adds_up);
    }
    if let [(first, _), (second, _), ..] = readings[..] {
        return Err(malformed(format!(
            "this reads both as {first} and as {second}: name the format"
        ))
        .with_remedy(Remedy::NameFormat));
    }
    if let Some((_, puzzles)) = readings.pop() {
        return Ok(puzzles);
    }
    if let Some(error) = failure {
        return Err(error);
    }
    match recognised(Evidence::LastResort).next() {
        Some(format) => text::check_guess(source).and_then(|()| read(format)),
        None => Err(layout_failure.unwrap_or_else(|| {
            malformed("this is in no format that can be recognised: name the format")
                .with_remedy(Remedy::NameFormat)
        })),
    }
}

/// The formats of one strength that `source` looks like.
pub(super) fn recognised(source: &Source, evidence: Evidence) -> impl Iterator<Item = Format> {
    let fits = move |spec: &Spec| spec.evidence == evidence && (spec.recognises)(source);
    Format::ALL.iter().copied().filter(move |format| fits(format.spec()))
}

fn clues_add_up(puzzle: &Puzzle) -> bool {
    puzzle.rows().all(|clue| tight_length(clue) <= puzzle.width() as u64)
        && puzzle.columns().all(|clue| tight_length(clue) <= puzzle.height() as u64)
        && totals_agree(puzzle)
}

pub(super) fn is_web_address(text: &str) -> bool {
    let text = text.trim();
    let opens =
        |start: &str| text.get(..start.len()).is_some_and(|s| s.eq_ignore_ascii_case(start));
    ["http://", "https://", "ftp://", "www."].into_iter().any(opens)
        && !text.contains(char::is_whitespace)
}

pub(super) fn not_downloaded() -> Error {
    super::support::unsupported(
        "this web address holds no clues, and nonorow downloads nothing: \
         save or export the puzzle as a file, and open that",
    )
}

//! Choosing a reader. A wrong guess can transpose a puzzle, so a guess is always said.

use super::support::numbers::totals_agree;
use super::support::source::Source;
use super::support::{malformed, unsupported};
use super::tolerant::{self, Finding, Found};
use super::{Evidence, Format, Spec, text};
use crate::error::{Error, ErrorKind, Remedy, Result};
use crate::puzzle::{Axis, Puzzle, Warning, tight_length};

/// Reads `source` in the format that its content, and then its `suffix`, points to.
pub(super) fn read(source: &Source, suffix: Option<Format>) -> Result<Vec<Puzzle>> {
    // Every kind of puzzle is saved as `.txt`.
    let suffix = suffix.filter(|format| format.spec().evidence != Evidence::LastResort);
    let labelled_suffix = suffix.filter(|format| {
        format.spec().evidence < Evidence::Layout && (format.spec().recognises)(source)
    });
    let labelled = [Evidence::Signature, Evidence::Labels, Evidence::Address];
    let labelled = labelled.into_iter().flat_map(|evidence| recognised(source, evidence));
    let (mut failure, mut is_claimed) = (None, false);
    for format in labelled_suffix.into_iter().chain(labelled.filter(|&f| Some(f) != suffix)) {
        match (format.spec().read)(source) {
            Ok(puzzles) => return Ok(puzzles),
            Err(error) => {
                is_claimed |= claims(format, &error, source);
                failure = failure.or(Some(error));
            }
        }
    }
    let loose = if is_claimed { Finding::Nothing } else { tolerant::read(source) };
    if let Some(format) = suffix.filter(|_| labelled_suffix.is_none()) {
        match (format.spec().read)(source) {
            Ok(puzzles) => return Ok(overrule_suffix(format, puzzles, loose)),
            Err(error) => failure = failure.or(Some(error)),
        }
    }
    let loose = match loose {
        // Only clues that add up overrule the error of the format that the suffix names.
        Finding::Read(found) if suffix.is_some() && !found.adds_up && !found.is_labelled => {
            Finding::Nothing
        }
        loose => loose,
    };
    read_unlabelled(source, loose, failure)
}

/// The formats of one strength that `source` looks like.
pub(super) fn recognised(source: &Source, evidence: Evidence) -> impl Iterator<Item = Format> {
    let fits = move |spec: &Spec| spec.evidence == evidence && (spec.recognises)(source);
    Format::ALL.iter().copied().filter(move |format| fits(format.spec()))
}

/// Whether a file that failed as `format` is surely one, so that to read only its clues would
/// hide the mistake or drop the rest.
fn claims(format: Format, error: &Error, source: &Source) -> bool {
    const JSON_KEYS: [&str; 4] =
        ["\"nonorow_version\"", "\"givens\"", "\"palette\"", "\"content\""];
    const NON_KEYS: [&str; 5] = ["goal ", "saved ", "color ", "colour ", "===="];
    let has = |key: &str| source.text().contains(key);
    match format {
        Format::Ipuz => has("ipuz"),
        _ if error.kind() != ErrorKind::Parse => true,
        Format::Json => JSON_KEYS.into_iter().any(has),
        Format::Xml => has("<clues") || has("<solution"),
        Format::Non => {
            let opens = |key: &str| source.head().any(|line| line.text.starts_with(key));
            let is_whole = || opens("height ") && source.head().any(|line| line.text == "rows");
            opens("width ") && (is_whole() || NON_KEYS.into_iter().any(opens))
        }
        _ => true,
    }
}

/// The suffix of a format of bare numbers gives way to labels, and to clues that add up.
fn overrule_suffix(format: Format, puzzles: Vec<Puzzle>, loose: Finding) -> Vec<Puzzle> {
    match loose {
        Finding::Read(found)
            if format.spec().evidence == Evidence::Layout
                && found.puzzles != puzzles
                && ((found.adds_up && !add_up(&puzzles)) || is_stated(&found)) =>
        {
            let guess =
                format!("the content does not fit its suffix, so it was not read as {format}");
            found.guessing(&guess).puzzles
        }
        _ if format.spec().evidence == Evidence::Layout && !add_up(&puzzles) => {
            let doubt =
                format!("only its suffix says that this is {format}, and the clues do not add up");
            warned(puzzles, &Warning::new(doubt).about_layout())
        }
        _ => puzzles,
    }
}

fn is_stated(found: &Found) -> bool {
    found.is_labelled && found.puzzles.iter().all(|puzzle| puzzle.warnings().is_empty())
}

/// Weighs the formats of bare numbers, what the tolerant reader found, and a typed picture.
fn read_unlabelled(source: &Source, loose: Finding, failure: Option<Error>) -> Result<Vec<Puzzle>> {
    let loose = match loose {
        Finding::Read(found) if is_stated(&found) => return Ok(found.puzzles),
        loose => loose,
    };
    let (mut layouts, mut layout_failure) = (Vec::<(Format, Vec<Puzzle>)>::new(), None);
    for format in recognised(source, Evidence::Layout) {
        match (format.spec().read)(source) {
            Ok(puzzles) if layouts.iter().any(|(_, other)| *other == puzzles) => {}
            Ok(puzzles) => layouts.push((format, puzzles)),
            // The later formats of the table ask more of a file, so their complaint fits better.
            Err(error) => layout_failure = Some(error),
        }
    }
    // Against labels, a suffix or another reading, a count of lines is only believed when the
    // clues add up.
    let is_rival = |puzzles: &[Puzzle]| match &loose {
        Finding::Read(found) => found.is_labelled || !are_alike(&found.puzzles, puzzles),
        Finding::Ambiguous(_) | Finding::Flawed(_) => true,
        Finding::Nothing => false,
    };
    let is_contested = failure.is_some() || layouts.iter().any(|(_, puzzles)| add_up(puzzles));
    layouts.retain(|(_, puzzles)| add_up(puzzles) || !(is_contested || is_rival(puzzles)));
    if let [(first, _), (second, _), ..] = layouts[..] {
        let cause = format!("this reads both as {first} and as {second}: name the format");
        return Err(malformed(cause).with_remedy(Remedy::NameFormat));
    }
    let is_labelled = matches!(&loose, Finding::Read(found) if found.is_labelled);
    if let Some((format, puzzles)) = layouts.pop().filter(|_| !is_labelled) {
        let (first, count) = match format {
            Format::Nonogrid => (Axis::Column, puzzles[0].width()),
            _ => (Axis::Row, puzzles[0].height()),
        };
        let is_rivalled =
            add_up(&puzzles) && is_rival(&puzzles) && !matches!(loose, Finding::Flawed(_));
        let rival =
            Warning::new(format!("this was read as {format}, though another layout fits too"));
        let puzzles = warned(puzzles, &tolerant::assumed_order(first, count).about_layout());
        return Ok(if is_rivalled { warned(puzzles, &rival) } else { puzzles });
    }

    let is_picture = !is_labelled && failure.is_none() && (text::SPEC.recognises)(source);
    match (is_picture.then(|| text::read_guess(source)), loose) {
        (Some(Ok(puzzles)), _) => Ok(puzzles),
        (_, Finding::Read(found)) => Ok(found.puzzles),
        (Some(Err(error)), _) | (_, Finding::Ambiguous(error)) => Err(error),
        (_, Finding::Flawed(error)) => {
            Err(failure.filter(|failure| knows_better(failure, &error, source)).unwrap_or(error))
        }
        _ if is_web_address(source.text()) && failure.is_none() => Err(not_downloaded()),
        _ => Err(failure
            .or(layout_failure.filter(|error| is_slip(error, source)))
            .unwrap_or_else(|| tolerant::unrecognised(source))),
    }
}

/// The reader that came furthest knows best what is wrong. Past the first line, a named format
/// wins a tie if the text opens as `non` or `json` does.
fn knows_better(named: &Error, tolerant: &Error, source: &Source) -> bool {
    let opens =
        || source.head().any(|line| line.text.starts_with("width") || line.text.starts_with('{'));
    named.line() > tolerant.line()
        || (named.line() == tolerant.line() && named.line() > Some(1) && opens())
}

/// Whether a format of bare numbers failed so late that the file is likely one, with a slip in it.
fn is_slip(error: &Error, source: &Source) -> bool {
    let last = source.head().filter(|line| !line.text.is_empty()).last();
    error.line().zip(last).is_some_and(|(line, last)| line > 2 && line >= last.number)
}

fn warned(puzzles: Vec<Puzzle>, warning: &Warning) -> Vec<Puzzle> {
    puzzles.into_iter().map(|puzzle| puzzle.with_warning(warning.clone())).collect()
}

fn are_alike(some: &[Puzzle], others: &[Puzzle]) -> bool {
    matches!((some, others), ([a], [b]) if a == b || a.transposed() == *b)
}

fn add_up(puzzles: &[Puzzle]) -> bool {
    puzzles.iter().all(|puzzle| {
        puzzle.rows().all(|clue| tight_length(clue) <= puzzle.width() as u64)
            && puzzle.columns().all(|clue| tight_length(clue) <= puzzle.height() as u64)
            && totals_agree(puzzle)
    })
}

pub(super) fn is_web_address(text: &str) -> bool {
    let text = text.trim();
    let opens =
        |start: &str| text.get(..start.len()).is_some_and(|s| s.eq_ignore_ascii_case(start));
    ["http://", "https://", "ftp://", "www."].into_iter().any(opens)
        && !text.contains(char::is_whitespace)
}

pub(super) fn not_downloaded() -> Error {
    unsupported(
        "this web address holds no clues, and nonorow downloads nothing: \
         save or export the puzzle as a file, and open that",
    )
}

//! Writing puzzles. What changes the solutions is never dropped, and the rest never silently.

use std::collections::BTreeSet;
use std::path::Path;

use super::load::in_path;
use super::losses::losses;
use super::support::source::Source;
use super::support::{check_file_size, unsupported};
use super::{Feature, Format, Writer, write_atomically};
use crate::{BACKGROUND, Error, ErrorKind, Options, Picture, Puzzle, Result, Strategy, Verdict};

/// The work spent on looking for a second solution when one is stored: a fraction of a second.
const SECOND_LOOK_WORK: u64 = 20_000_000;

/// The content of a file, and what a person should know about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Encoded {
    /// UTF-8 text, but for [`Format::Png`].
    pub bytes: Vec<u8>,
    /// Sentences on what the format could not keep.
    pub warnings: Vec<String>,
}

/// Writes `puzzles` in `format`, or refuses if it cannot hold them.
///
/// `ipuz`, `text`, `pbm` and `png` store a picture in place of clues. They take the goal if it is
/// a solution, and otherwise solve the puzzle within the limits of `options`.
///
/// ```
/// use nonorow::{Format, Options, Puzzle, encode};
///
/// let puzzle = Puzzle::plain(&[[2]], &[[1], [1]])?;
/// assert_eq!(encode(&[puzzle], Format::Pattern, &Options::default())?.bytes, b"2x1:1/1/2\n");
/// # Ok::<(), nonorow::Error>(())
/// ```
pub fn encode(puzzles: &[Puzzle], format: Format, options: &Options) -> Result<Encoded> {
    puzzles.iter().try_for_each(|puzzle| check_features(puzzle, format))?;
    let mut warnings = Vec::new();
    let bytes = match (&format.spec().write, puzzles) {
        (_, []) => return Err(Error::invalid("there is no puzzle to write")),
        (Writer::Many(write), _) => write(puzzles)?,
        (Writer::One(write), [puzzle]) => write(puzzle)?,
        (Writer::Picture(write), [puzzle]) => {
            write(puzzle, &solution(puzzle, format, options, &mut warnings)?)?
        }
        _ => {
            let (count, many) = (puzzles.len(), names_of(Format::holds_many));
            return Err(unsupported(format!(
                "{format} holds one puzzle, not {count}: pick one (--index), or use one of {many}"
            )));
        }
    };
    let lost = read_back(&bytes, format, puzzles)?;
    if !lost.is_empty() {
        warnings.push(format!("{format} does not keep {}", Vec::from_iter(lost).join(", ")));
    }
    Ok(Encoded { bytes, warnings })
}

/// Writes `puzzles` to a file, as [`encode`] and [`write_atomically`] do, and returns the warnings.
///
/// Without `format`, the suffix of `path` picks it.
pub fn save(
    puzzles: &[Puzzle],
    path: impl AsRef<Path>,
    format: Option<Format>,
    options: &Options,
) -> Result<Vec<String>> {
    let path = path.as_ref();
    let format = format.or_else(|| Format::from_path(path)).ok_or_else(|| {
        Error::invalid("the suffix stands for no format: name one (--to), or use one such as .non")
    });
    let encoded = format.and_then(|format| encode(puzzles, format, options));
    let Encoded { bytes, warnings } = encoded.map_err(|error| in_path(error, path))?;
    write_atomically(path, &bytes).map(|()| warnings)
}

fn names_of(chosen: impl Fn(Format) -> bool) -> String {
    let formats = Format::ALL.iter().filter(|&&format| chosen(format));
    formats.map(|format| format.name()).collect::<Vec<_>>().join(", ")
}

fn check_features(puzzle: &Puzzle, format: Format) -> Result<()> {
    let runs = puzzle.rows().chain(puzzle.columns()).flatten().map(|run| run.color);
    let givens = puzzle.givens().into_iter().flat_map(|givens| givens.cells().iter().flatten());
    let mut inks = runs.chain(givens.copied()).filter(|&color| color != BACKGROUND);
    let colored = inks.next().is_some_and(|first| inks.any(|color| color != first));
    let needs = [
        (Feature::Colors, colored, "a colour puzzle"),
        (Feature::Givens, puzzle.givens().is_some(), "given cells"),
    ];
    for (feature, needed, what) in needs {
        if needed && !format.spec().holds.contains(&feature) {
            let able = names_of(|other| other.spec().holds.contains(&feature));
            return Err(unsupported(format!("{format} cannot hold {what}: use one of {able}")));
        }
    }
    Ok(())
}

fn solution(
    puzzle: &Puzzle,
    format: Format,
    options: &Options,
    warnings: &mut Vec<String>,
) -> Result<Picture> {
    let goal = puzzle.goal().filter(|goal| puzzle.is_solution(goal));
    let mut options = options.clone().with_max_solutions(2).with_strategy(Strategy::Auto);
    if goal.is_some() {
        options = options.with_work_limit(SECOND_LOOK_WORK);
    }
    let outcome = puzzle.solve(&options);
    let Some(picture) = goal.or(outcome.solutions.first()) else {
        return Err(match outcome.stopped_by {
            Some(stop) => stop.before(&format!("a solution was found, and {format} stores one")),
            None => {
                let reason = outcome.reason.unwrap_or_default();
                let cause =
                    format!("{format} stores a picture, but there is no solution: {reason}");
                Error::new(ErrorKind::Impossible, cause)
            }
        });
    };
    if outcome.solutions.iter().any(|other| other != picture) {
        warnings.push(format!("the puzzle has several solutions, and {format} stores one of them"));
    } else if outcome.verdict != Verdict::Unique {
        warnings
            .push(format!("{format} stores one solution; whether there are others is not settled"));
    }
    Ok(picture.clone())
}

/// Reads what was written, to be sure of it and to learn what it lost.
fn read_back(bytes: &[u8], format: Format, puzzles: &[Puzzle]) -> Result<BTreeSet<String>> {
    let read = |()| (format.spec().read)(&Source::new(bytes));
    let copies = check_file_size(bytes.len() as u64).and_then(read).map_err(|error| {
        unsupported(format!("as {format}, this could not be read again: {error}"))
    })?;
    let changed = || unsupported(format!("{format} cannot hold this puzzle without changing it"));
    let mut lost = BTreeSet::new();
    for (index, puzzle) in puzzles.iter().enumerate() {
        lost.extend(copies.get(index).and_then(|copy| losses(puzzle, copy)).ok_or_else(changed)?);
    }
    Ok(lost)
}

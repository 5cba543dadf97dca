//! The one place that chooses among readings. `docs/formats.md` states the rule.

use std::cmp::Reverse;

use super::answer::{Answer, Evidence, Reading};
use super::support::fit::Fit;
use super::support::malformed;
use super::support::source::Source;
use super::{Format, foreign, tolerant};
use crate::error::{Error, ErrorKind, Remedy, Result};
use crate::puzzle::Puzzle;
use crate::solve::{Options, Outcome, Strategy, Verdict};

/// The work spent on showing that one of two equal readings has no solution: some milliseconds.
const TIE_BREAK_WORK: u64 = 2_000_000;

pub const HOW_TO_TYPE: &str =
    "write one clue a line, and 0 for an empty one, below the lines \"rows\" and \"columns\"";

/// Reads `source` as the `named` format, or else asks every reader.
pub fn read(source: &Source, named: Option<Format>, suffix: Option<Format>) -> Result<Vec<Puzzle>> {
    let answer = match (foreign::refusal(source.bytes), named) {
        (Some(error), _) => return Err(error),
        (None, Some(format)) => format.answer(source, Some(Evidence::Signature)),
        (None, None) => best(answers(source, suffix)),
    };
    match answer {
        Answer::Mine(reading)
            if reading.needs_totals && reading.puzzles.iter().any(|it| !it.clues().are_whole) =>
        {
            Err(malformed(format!(
                "this may be {}, but with hidden numbers or missing clues the totals cannot \
                 show that: {HOW_TO_TYPE}",
                reading.name
            )))
        }
        Answer::Mine(reading) => reading.rest.account(source, reading.puzzles),
        Answer::Broken(_, error) => Err(error),
        Answer::NotMine => Err(tolerant::unrecognised(source)),
    }
}

fn answers(source: &Source, suffix: Option<Format>) -> Vec<Answer> {
    // Every kind of puzzle is saved as `.txt`.
    let suffix = suffix.filter(|&format| format != Format::Text);
    // And nearly anything is `text`, so that never overrules a suffix.
    let is_other =
        |&format: &Format| suffix.is_none_or(|it| format != it && format != Format::Text);
    let mut formats = Vec::from_iter(Format::ALL.iter().copied().filter(is_other));
    // These know at a glance, and an image is read before anyone takes its bytes for text.
    formats.sort_by_key(|format| match format {
        Format::Png => 0,
        Format::Pbm if source.bytes.starts_with(b"P4") => 0,
        Format::Pbm | Format::Tournament | Format::Jsonl => 1,
        _ => 2,
    });
    let mut answers = Vec::new();
    for format in suffix.into_iter().chain(formats) {
        match format.answer(source, (Some(format) == suffix).then_some(Evidence::Suffix)) {
            // Nothing could outrank it.
            Answer::Mine(reading) if reading.evidence == Evidence::Signature => {
                return vec![Answer::Mine(reading)];
            }
            // The others would only be slow to find nothing in so large a file.
            Answer::Broken(Evidence::Signature, error) if error.kind() == ErrorKind::Limit => {
                return vec![Answer::Broken(Evidence::Signature, error)];
            }
            answer => answers.push(answer),
        }
    }
    answers.extend(tolerant::answers(source));
    answers
}

/// Each field counts only where those above it are equal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// A signature, or labels.
    statement: Option<Evidence>,
    adds_up: bool,
    has_suffix: bool,
    /// How near it comes to adding up. An error has nothing to show.
    nearness: Option<Reverse<Fit>>,
    evidence: Evidence,
    is_as_written: bool,
    /// Of two readers that failed, the one that came further knows better what is wrong.
    error_line: Option<usize>,
}

impl Rank {
    fn of(answer: &Answer) -> Option<Self> {
        let (evidence, fit, is_strained, error_line) = match answer {
            Answer::NotMine => return None,
            Answer::Mine(it) => (it.evidence, Some(Fit::of(&it.puzzles)), it.is_strained, None),
            Answer::Broken(evidence, error) => (*evidence, None, false, error.line()),
        };
        Some(Self {
            statement: (evidence >= Evidence::Labels).then_some(evidence),
            adds_up: fit.is_some_and(Fit::adds_up),
            has_suffix: evidence == Evidence::Suffix,
            nearness: fit.map(Reverse),
            evidence,
            is_as_written: !is_strained,
            error_line,
        })
    }
}

/// The answer that ranks highest, with a warning of any rival, or an error if there is a tie.
pub fn best(mut answers: Vec<Answer>) -> Answer {
    answers.retain(|answer| !matches!(answer, Answer::NotMine));
    if answers.len() < 2 {
        return answers.pop().unwrap_or(Answer::NotMine);
    }
    let mut ranked = Vec::from_iter(answers.into_iter().flat_map(|it| Some((Rank::of(&it)?, it))));
    ranked.sort_by_key(|(rank, _)| Reverse(*rank));
    let (top, mut overruled, mut rivals) = (ranked[0].0, None, Vec::<(Rank, Reading)>::new());
    for (rank, answer) in ranked {
        let is_rival = rank.adds_up && rank.statement == top.statement && !top.has_suffix;
        match answer {
            Answer::Mine(new) if rivals.iter().any(|(_, old)| are_alike(old, &new)) => {}
            Answer::Mine(new) if rivals.is_empty() || is_rival => rivals.push((rank, new)),
            Answer::Mine(new) if rank.has_suffix => overruled = Some(new.name),
            broken if rivals.is_empty() => return broken,
            _ => {}
        }
    }
    // Numbers that are parted the wrong way seldom have a solution, or fit a grid nearly as small.
    let has_no_solution = |it: &Reading| probed(&it.puzzles[0]).verdict == Verdict::None;
    drop_worse(&mut rivals, top, &|it| u64::from(has_no_solution(it)), |least| least);
    drop_worse(&mut rivals, top, &area, |least| least + least.max(16) - 1);
    let (_, chosen) = rivals.remove(0);
    let guess = match (rivals.first(), overruled) {
        (Some((rank, other)), _) if *rank == top => {
            return Answer::Broken(top.evidence, tie(&chosen, other));
        }
        (_, Some(name)) => {
            format!("the content does not fit its suffix, so it was not read as {name}")
        }
        (Some((_, other)), _) => {
            format!("this was read as {}, but another layout fits too: {}", chosen.name, other.name)
        }
        (None, None) => return Answer::Mine(chosen),
    };
    Answer::Mine(chosen.guessing(&guess))
}

/// Drops the rivals whose `fault` is over what is `allowed` beside the least of the `top` rank.
fn drop_worse(
    rivals: &mut Vec<(Rank, Reading)>,
    top: Rank,
    fault: &dyn Fn(&Reading) -> u64,
    allowed: fn(u64) -> u64,
) {
    if rivals.len() > 1 {
        let faults = Vec::from_iter(rivals.iter().map(|(rank, it)| (*rank == top, fault(it))));
        let least = faults.iter().filter(|it| it.0).map(|it| it.1).min().unwrap_or(1);
        let mut faults = faults.into_iter();
        rivals.retain(|_| faults.next().is_some_and(|(_, fault)| fault <= allowed(least)));
    }
}

/// Whether the two differ at most by which list is the rows.
fn are_alike(one: &Reading, other: &Reading) -> bool {
    let are_alike = |(a, b): (&Puzzle, &Puzzle)| {
        (a.rows().eq(b.rows()) && a.columns().eq(b.columns()))
            || (a.rows().eq(b.columns()) && a.columns().eq(b.rows()))
    };
    one.puzzles.len() == other.puzzles.len()
        && one.puzzles.iter().zip(&other.puzzles).all(are_alike)
}

fn area(reading: &Reading) -> u64 {
    reading.puzzles.iter().map(|puzzle| (puzzle.width() * puzzle.height()) as u64).sum()
}

/// A short look at whether a reading can be right.
pub fn probed(puzzle: &Puzzle) -> Outcome {
    let options = Options::default().with_strategy(Strategy::Probe).with_work_limit(TIE_BREAK_WORK);
    puzzle.solve(&options)
}

fn tie(one: &Reading, other: &Reading) -> Error {
    let cause = format!("this reads both as {} and as {}", one.name, other.name);
    match one.evidence {
        Evidence::Layout => malformed(cause + ": name the format").with_remedy(Remedy::NameFormat),
        _ => malformed(format!("{cause}: {HOW_TO_TYPE}")),
    }
}

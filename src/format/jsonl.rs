//! `jsonl`: many puzzles, one `json` object a line.

use super::answer::{Claim, Evidence};
use super::sink::Sink;
use super::support::json::{Document, start, write_line};
use super::support::numbers::is_comment;
use super::support::tally::Pack;
use super::{Feature, Spec, Writer, ipuz, json};
use crate::error::{Error, Result};
use crate::puzzle::Puzzle;

pub(super) const SPEC: Spec = Spec {
    name: "jsonl",
    suffixes: &["jsonl", "ndjson"],
    read,
    write: Writer::Many(write),
    holds: &[
        Feature::Colors,
        Feature::Givens,
        Feature::Picture,
        Feature::HiddenNumbers,
        Feature::MissingClues,
    ],
};

fn read(claim: &mut Claim) -> Result<Vec<Puzzle>> {
    let (source, start, mut pack) = (claim.source, start(claim)?, Pack::default());
    let lines = source.lines().filter(|line| !line.text.is_empty());
    for line in lines.skip_while(|line| source.span(line.text).end < start) {
        if is_comment(line.text) {
            claim.skip(line.text);
            continue;
        }
        // A second line after a whole puzzle is what tells this from `json`.
        claim.offer_if(!pack.puzzles.is_empty(), Evidence::Signature);
        claim.start_puzzle(pack.puzzles.len());
        let puzzle = Document::parse(line, &source.budget).and_then(|it| json::read_puzzle(&it));
        puzzle.and_then(|puzzle| pack.push(puzzle)).map_err(|error| error.at_line(line.number))?;
    }
    Ok(pack.puzzles)
}

fn write(puzzles: &[Puzzle], out: &mut Sink) -> Result<()> {
    puzzles.iter().try_for_each(|puzzle| {
        let (puzzle, _) = ipuz::without_outdated(puzzle, puzzle.goal());
        write_line(&mut *out, &json::File(&puzzle)).map_err(Error::io)?;
        out.push("\n");
        Ok(())
    })
}

//! Clues as JSON lists, and our extension of them, which holds all that a puzzle can.

mod read;
mod write;

use super::support::json;
use super::{Evidence, Feature, Spec, Writer, ipuz};

pub(super) const SPEC: Spec = Spec {
    name: "json",
    suffixes: &["json"],
    evidence: Evidence::Labels,
    recognises: |source| json::start(source).is_some() && !ipuz::recognises(source),
    read: read::read,
    write: Writer::One(write::write),
    holds: &[Feature::Colors, Feature::Givens, Feature::Picture],
};

/// Marks the extended form. Raise the version only for a change that this reader would misread.
const VERSION_KEY: &str = "nonorow_version";
const VERSION: u32 = 1;

/// The file of a small puzzle that has nothing which could be lost, and so needs no reading back.
#[cfg(target_family = "wasm")]
pub(crate) fn surely_whole(puzzle: &crate::puzzle::Puzzle) -> Option<Vec<u8>> {
    const FAR_FROM_ANY_LIMIT: usize = 128;
    let is_simple = puzzle.width().max(puzzle.height()) <= FAR_FROM_ANY_LIMIT
        && puzzle.metadata().leftovers == Default::default()
        && puzzle.play().is_empty();
    let mut out = is_simple.then(super::sink::Sink::bounded)?;
    write::write(puzzle, &mut out).and(out.finish()).ok()
}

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

//! The `non` format: keys, and labelled sections of clues. A pack joins several with `====`.

mod colors;
mod read;
mod strings;
mod write;

use super::{Feature, Spec, Writer};

pub(super) const SPEC: Spec = Spec {
    name: "non",
    suffixes: &["non", "nonpack"],
    read: read::read,
    write: Writer::Many(write::write),
    holds: &[Feature::Colors, Feature::Picture, Feature::HiddenNumbers, Feature::MissingClues],
};

/// Each key of the file, with ours for it.
const METADATA: [(&str, &str); 8] = [
    ("catalogue", "id"),
    ("title", "title"),
    ("by", "author"),
    ("copyright", "copyright"),
    ("license", "license"),
    ("description", "description"),
    ("notes", "notes"),
    ("source", "source"),
];

/// The line between the puzzles of a pack.
pub(super) const SEPARATOR: &str = "====\n";

//! What a file says about a puzzle besides its clues.

use std::collections::BTreeMap;

/// Text about a puzzle, by key.
///
/// Every format maps its own spellings to `title`, `author`, `copyright`, `license`,
/// `description`, `notes`, `source` and `id`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Metadata {
    text: BTreeMap<String, String>,
    pub(crate) leftovers: Leftovers,
}

/// The parts of a JSON file that mean nothing to us, as compact JSON, kept for writing it back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Leftovers {
    /// The top-level keys of a `json` file.
    pub json_keys: BTreeMap<String, String>,
    /// The top-level keys of an `ipuz` file.
    pub keys: BTreeMap<String, String>,
    /// By row and column: `null` for a cell outside the shape, or an object of other fields.
    pub cells: BTreeMap<(usize, usize), String>,
}

impl Leftovers {
    /// Whether `other` has a value in every place where this has one.
    pub fn is_within(&self, other: &Self) -> bool {
        self.json_keys.keys().all(|key| other.json_keys.contains_key(key))
            && self.keys.keys().all(|key| other.keys.contains_key(key))
            && self.cells.keys().all(|place| other.cells.contains_key(place))
    }
}

impl Metadata {
    /// The text under `key`.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.text.get(key).map(String::as_str)
    }

    /// Sets the text under `key`.
    pub fn set(&mut self, key: impl Into<String>, text: impl Into<String>) {
        self.text.insert(key.into(), text.into());
    }

    /// Every key with its text, in the order of the keys.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.text.iter().map(|(key, text)| (key.as_str(), text.as_str()))
    }
}

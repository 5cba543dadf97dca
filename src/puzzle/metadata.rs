//! What a file says about a puzzle besides its clues.

use std::collections::BTreeMap;

/// Text about a puzzle, by key.
///
/// Every format maps its own spellings to `title`, `author`, `copyright`, `license`,
/// `description`, `notes`, `source` and `id`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Metadata {
    text: BTreeMap<String, String>,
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

//! What a file says about a puzzle besides its clues.

use std::collections::BTreeMap;
use std::sync::Arc;

/// Text about a puzzle, by key.
///
/// Every format maps its own spellings to `title`, `author`, `copyright`, `license`,
/// `description`, `notes`, `source` and `id`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Metadata {
    /// The puzzles of a set, and the copies of a puzzle, share their text.
    text: BTreeMap<String, Arc<str>>,
    pub(crate) leftovers: Leftovers,
}

/// Keys with their values as compact JSON.
pub(crate) type KeptKeys = BTreeMap<String, Arc<str>>;

/// The parts of a JSON file that mean nothing to us, kept for writing it back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Leftovers {
    /// The top-level keys of a `json` file.
    pub json_keys: KeptKeys,
    /// The top-level keys of an `ipuz` file.
    pub keys: KeptKeys,
    pub cells: KeptCells,
    /// Fingerprints of the picture and the given cells, if any of `keys` holds only for those.
    pub origin: Option<(u64, u64)>,
}

impl Leftovers {
    /// Whether `other` has a value in every place where this has one.
    pub fn is_within(&self, other: &Self) -> bool {
        self.json_keys.keys().all(|key| other.json_keys.contains_key(key))
            && self.keys.keys().all(|key| other.keys.contains_key(key))
            && self.cells.iter().all(|(place, _)| other.cells.get(place).is_some())
    }
}

/// By row and column: `null` for a cell outside the shape, or an object of other fields.
/// Every cell of a grid may have one, so they are packed into one text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct KeptCells {
    /// Each place, in order, and where its text ends.
    ends: Vec<((u16, u16), u32)>,
    text: String,
}

impl KeptCells {
    /// `place` must come after those already here, row by row.
    pub fn push(&mut self, (row, column): (usize, usize), json: &str) {
        self.text += json;
        self.ends.push(((row as u16, column as u16), self.text.len() as u32));
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    pub fn get(&self, (row, column): (usize, usize)) -> Option<&str> {
        let found = self.ends.binary_search_by_key(&(row as u16, column as u16), |entry| entry.0);
        found.ok().map(|index| self.entry(index).1)
    }

    pub fn iter(&self) -> impl Iterator<Item = ((usize, usize), &str)> {
        (0..self.ends.len()).map(|index| self.entry(index))
    }

    pub fn transposed(&self) -> Self {
        let by_column =
            |&((row, column), _): &((u16, u16), _)| u32::from(column) << 16 | u32::from(row);
        let mut places: Vec<u32> = self.ends.iter().map(by_column).collect();
        places.sort_unstable();
        let mut turned = Self::default();
        for place in places {
            let (row, column) = ((place & 0xffff) as usize, (place >> 16) as usize);
            turned.push((column, row), self.get((row, column)).expect("it is one of the places"));
        }
        turned
    }

    fn entry(&self, index: usize) -> ((usize, usize), &str) {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before].1);
        let ((row, column), end) = self.ends[index];
        ((row.into(), column.into()), &self.text[start as usize..end as usize])
    }
}

impl Metadata {
    /// The text under `key`.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.text.get(key).map(|text| &**text)
    }

    /// Sets the text under `key`.
    pub fn set(&mut self, key: impl Into<String>, text: impl Into<String>) {
        self.text.insert(key.into(), text.into().into());
    }

    /// Every key with its text, in the order of the keys.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.text.iter().map(|(key, text)| (key.as_str(), &**text))
    }

    /// Shares the text of `defaults` under `key`, unless there is some here.
    pub(crate) fn inherit(&mut self, defaults: &Self, key: &str) {
        if let Some(text) = defaults.text.get(key) {
            self.text.entry(key.into()).or_insert_with(|| text.clone());
        }
    }
}

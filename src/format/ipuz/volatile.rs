//! Keys that we copy without understanding them, and that a change to the puzzle makes untrue.

use std::borrow::Cow;
use std::collections::HashSet;

use super::{HTML_KEYS, METADATA, html};
use crate::format::support::fingerprint::{fingerprint, numbers_of};
use crate::format::support::json::Node;
use crate::puzzle::{KeptKeys, Picture, Puzzle};

/// The standard keys that describe the picture.
const OF_THE_PICTURE: [&str; 2] = ["solution", "checksum"];

fn origin(puzzle: &Puzzle, picture: Option<&Picture>) -> (u64, u64) {
    let cells = picture.into_iter().flat_map(|picture| numbers_of(picture.cells()));
    let givens = puzzle.givens().into_iter().flat_map(|givens| numbers_of(givens.cells()));
    (fingerprint(cells.chain([puzzle.width()])), fingerprint(givens))
}

/// Notes what the keys that were just read are true of.
pub fn with_origin(mut puzzle: Puzzle) -> Puzzle {
    if !perishable(&puzzle.metadata().leftovers.keys, true).is_empty() {
        puzzle.metadata_mut().leftovers.origin = Some(origin(&puzzle, puzzle.goal()));
    }
    puzzle
}

/// The puzzle without the keys that are untrue now that it has `picture`, and their names.
pub fn without_outdated<'a>(
    puzzle: &'a Puzzle,
    picture: Option<&Picture>,
) -> (Cow<'a, Puzzle>, Vec<String>) {
    let (metadata, kept) = (puzzle.metadata(), &puzzle.metadata().leftovers);
    let outdated = match kept.origin.map(|then| (then, origin(puzzle, picture))) {
        Some((then, now)) if then != now => perishable(&kept.keys, then.0 != now.0),
        _ => Vec::new(),
    };
    let mut puzzle = Cow::Borrowed(puzzle);
    for key in &outdated {
        puzzle.to_mut().metadata_mut().leftovers.keys.remove(key);
    }
    // The markup of a text goes with that text.
    for (key, ours) in METADATA.into_iter().filter(|(key, _)| HTML_KEYS.contains(key)) {
        let markup = kept.keys.get(key).and_then(|raw| Node::of(raw).string().ok());
        if markup.is_some_and(|markup| Some(&*html::decode(&markup).0) != metadata.get(ours)) {
            puzzle.to_mut().metadata_mut().leftovers.keys.remove(key);
        }
    }
    (puzzle, outdated)
}

/// The keys that do not outlast a change to the given cells or, if so told, to the picture.
///
/// `volatile` maps a key, or the start of several, to the keys that it depends on: `*` for all.
/// A list in that place names volatile keys.
fn perishable(keys: &KeptKeys, of_picture: bool) -> Vec<String> {
    let rules = keys.get("volatile").and_then(|raw| Node::of(raw).object().ok());
    let [mut listed, mut ruled, mut dependent]: [HashSet<Cow<str>>; 3] = Default::default();
    for (prefix, rule) in rules.into_iter().flat_map(|rules| rules.fields) {
        let matters = |key: &str| {
            matches!(key, "*" | "puzzle") || (of_picture && OF_THE_PICTURE.contains(&key))
        };
        let is_kept = |key: &Cow<str>| keys.contains_key(&**key);
        listed.extend(rule.items().into_iter().flatten().flat_map(Node::string).filter(is_kept));
        if let Ok(causes) = rule.string() {
            let prefix: Cow<str> = prefix.trim_end_matches([':', '.']).to_string().into();
            if causes.split([',', ' ']).any(matters) {
                dependent.insert(prefix.clone());
            }
            ruled.insert(prefix);
        }
    }
    let is_perishable = |key: &&String| {
        let shorter = key.rmatch_indices([':', '.']).take(16).map(|(end, _)| &key[..end]);
        let nearest = [key.as_str()].into_iter().chain(shorter).find(|&p| ruled.contains(p));
        (of_picture && OF_THE_PICTURE.contains(&key.as_str()))
            || listed.contains(key.as_str())
            || nearest.is_some_and(|prefix| dependent.contains(prefix))
    };
    keys.keys().filter(is_perishable).cloned().collect()
}

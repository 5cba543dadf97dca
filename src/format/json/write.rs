//! Writing JSON. A bare plain puzzle gets none of our own keys.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{FIRST_VERSION, VERSION, VERSION_KEY};
use crate::format::support::json::{self, JSON_PLAY_KEY, List, Map, Node};
use crate::puzzle::{BACKGROUND, Palette, Puzzle, Run, is_missing};

/// A puzzle as the `json` format holds it.
pub struct File<'a>(pub &'a Puzzle);

#[derive(serde::Serialize)]
#[serde(untagged)]
enum Number {
    Plain(Option<u32>),
    Colored(Option<u32>, u8),
}

/// One of the puzzle's clues, as the `json` format holds it.
pub struct Clue<'a>(pub &'a Puzzle, pub &'a [Run]);

impl Serialize for Clue<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(puzzle, runs) = *self;
        let number = |run: &Run| match (puzzle.is_plain(), run.is_known().then_some(run.length)) {
            (true, length) => Number::Plain(length),
            (false, length) => Number::Colored(length, run.color),
        };
        (!is_missing(runs)).then_some(List(|| runs.iter().map(number))).serialize(serializer)
    }
}

impl<'a> Serialize for File<'a> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (puzzle, mut file) = (self.0, serializer.serialize_map(None)?);
        let (metadata, leftovers) = (puzzle.metadata(), &puzzle.metadata().leftovers);
        let clue = |runs: &'a [Run]| Clue(puzzle, runs);
        if !puzzle.clues().are_whole {
            file.serialize_entry(VERSION_KEY, &VERSION)?;
        } else if is_extended(puzzle) {
            file.serialize_entry(VERSION_KEY, &FIRST_VERSION)?;
        }
        file.serialize_entry("rows", &List(|| puzzle.rows().map(clue)))?;
        file.serialize_entry("columns", &List(|| puzzle.columns().map(clue)))?;
        if let Some(givens) = puzzle.givens().filter(|_| puzzle.is_plain()) {
            let cell =
                |given: &Option<u8>| given.map_or(0, |c| if c == BACKGROUND { -1 } else { 1 });
            file.serialize_entry("content", &List(|| givens.cells().iter().map(cell)))?;
        }
        if metadata.iter().next().is_some() {
            file.serialize_entry("metadata", &Map(|| metadata.iter()))?;
        }
        if *puzzle.palette() != Palette::plain() {
            file.serialize_entry("palette", &puzzle.palette()[..])?;
        }
        if let Some(givens) = puzzle.givens().filter(|_| !puzzle.is_plain()) {
            file.serialize_entry("givens", givens)?;
        }
        if let Some(goal) = puzzle.goal() {
            file.serialize_entry("goal", goal)?;
        }
        if let Some(grades) = puzzle.origin().grades {
            file.serialize_entry("difficulty", grades.difficulty)?;
            file.serialize_entry("rating", &grades.rating)?;
            file.serialize_entry("level", &grades.level)?;
        }
        if let Some(game) = puzzle.saved() {
            file.serialize_entry("saved", &game.marks)?;
        }
        if let Some(game) = puzzle.saved().filter(|game| !game.crossed_off.is_empty()) {
            let indexes = |line, _: &[Run]| {
                let crossed = game.crossed_off.range((line, 0)..=(line, usize::MAX));
                Vec::from_iter(crossed.map(|&(_, index)| index))
            };
            file.serialize_entry("crossed_off", &json::by_line(puzzle, indexes))?;
        }
        if let Some(play) = json::play_value(puzzle) {
            file.serialize_entry(JSON_PLAY_KEY, &play)?;
        }
        if !leftovers.keys.is_empty() {
            file.serialize_entry("ipuz_keys", &Map(|| json::kept(&leftovers.keys)))?;
        }
        if !leftovers.cells.is_empty() {
            let cell = |((row, column), cell)| (format!("{row},{column}"), Node::of(cell));
            file.serialize_entry("ipuz_cells", &Map(|| leftovers.cells.iter().map(cell)))?;
        }
        for (key, value) in json::kept(&leftovers.json_keys) {
            file.serialize_entry(key, &value)?;
        }
        file.end()
    }
}

/// Unknown keys count too: without our version, a reader would look for cells in them again.
fn is_extended(puzzle: &Puzzle) -> bool {
    *puzzle.metadata() != Default::default()
        || *puzzle.palette() != Palette::plain()
        || puzzle.goal().is_some()
        || puzzle.saved().is_some()
        || !puzzle.play().is_empty()
}

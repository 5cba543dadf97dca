//! Writing JSON. A bare plain puzzle gets none of our own keys.

use super::{VERSION, VERSION_KEY};
use crate::error::Result;
use crate::format::sink::Sink;
use crate::format::support::json::{self, Fields, JSON_PLAY_KEY, Raw, Value};
use crate::puzzle::{BACKGROUND, Palette, Puzzle, Run};

pub fn write(puzzle: &Puzzle, out: &mut Sink) -> Result<()> {
    let clue = |runs| clue(runs, puzzle.is_plain());
    json::file(out, |file| {
        if is_extended(puzzle) {
            file.field(VERSION_KEY, VERSION);
        }
        file.field("rows", json::tall_list(puzzle.rows().map(clue)));
        file.field("columns", json::tall_list(puzzle.columns().map(clue)));
        if let Some(givens) = puzzle.givens().filter(|_| puzzle.is_plain()) {
            let cell = |given: &Option<u8>| match *given {
                None => Raw("0"),
                Some(BACKGROUND) => Raw("-1"),
                Some(_) => Raw("1"),
            };
            file.field("content", json::list(givens.cells().iter().map(cell)));
        }
        write_extension(puzzle, file);
        for (key, value) in json::kept(&puzzle.metadata().leftovers.json_keys) {
            file.field(key, value);
        }
    });
    Ok(())
}

fn clue(runs: &[Run], is_plain: bool) -> impl Value {
    struct Number(Run, bool);
    impl Value for Number {
        fn write(self, out: &mut Sink) {
            match self {
                Self(run, true) => run.length.write(out),
                Self(run, false) => json::list([run.length, run.color.into()]).write(out),
            }
        }
    }
    json::list(runs.iter().map(move |&run| Number(run, is_plain)))
}

fn is_extended(puzzle: &Puzzle) -> bool {
    let metadata = puzzle.metadata();
    metadata.iter().next().is_some()
        || !(metadata.leftovers.keys.is_empty() && metadata.leftovers.cells.is_empty())
        || *puzzle.palette() != Palette::plain()
        || puzzle.goal().is_some()
        || puzzle.saved().is_some()
        || !puzzle.play().is_empty()
}

fn write_extension(puzzle: &Puzzle, file: &mut Fields) {
    let (metadata, leftovers) = (puzzle.metadata(), &puzzle.metadata().leftovers);
    if metadata.iter().next().is_some() {
        file.field("metadata", json::map(metadata.iter()));
    }
    if *puzzle.palette() != Palette::plain() {
        file.field("palette", json::tall_list(puzzle.palette().iter()));
    }
    if let Some(givens) = puzzle.givens().filter(|_| !puzzle.is_plain()) {
        file.field("givens", json::tall_grid(givens));
    }
    if let Some(goal) = puzzle.goal() {
        file.field("goal", json::tall_grid(goal));
    }
    if let Some(game) = puzzle.saved() {
        file.field("saved", json::tall_grid(&game.marks));
        if !game.crossed_off.is_empty() {
            let indexes = |line, _: &[Run]| {
                let crossed = game.crossed_off.range((line, 0)..=(line, usize::MAX));
                json::list(crossed.map(|&(_, index)| index))
            };
            file.field("crossed_off", json::by_line(puzzle, indexes));
        }
    }
    if let Some(play) = json::play_value(puzzle) {
        file.field(JSON_PLAY_KEY, play);
    }
    if !leftovers.keys.is_empty() {
        file.field("ipuz_keys", json::map(json::kept(&leftovers.keys)));
    }
    if !leftovers.cells.is_empty() {
        let cell = |((row, column), cell)| (format!("{row},{column}"), Raw(cell));
        file.field("ipuz_cells", json::map(leftovers.cells.iter().map(cell)));
    }
}

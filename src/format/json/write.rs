//! Writing JSON. A bare plain puzzle gets none of our own keys.

use super::{VERSION, VERSION_KEY};
use crate::format::support::json;
use crate::{BACKGROUND, Marks, Palette, Puzzle, Result, Run};

type Fields = Vec<(String, String)>;

pub fn write(puzzle: &Puzzle) -> Result<Vec<u8>> {
    let run = |&Run { length, color }: &Run| {
        if puzzle.is_plain() { length.to_string() } else { format!("[{length},{color}]") }
    };
    let clue = |clue: &[Run]| json::list(clue.iter().map(run));
    let mut fields = vec![
        ("rows".into(), json::tall_list(puzzle.rows().map(clue))),
        ("columns".into(), json::tall_list(puzzle.columns().map(clue))),
    ];
    if let Some(givens) = puzzle.givens().filter(|_| puzzle.is_plain()) {
        let cell = |given: &Option<u8>| match *given {
            None => "0",
            Some(BACKGROUND) => "-1",
            Some(_) => "1",
        };
        fields.push(("content".into(), json::list(givens.cells().iter().map(cell))));
    }
    let extension = extension(puzzle);
    if !extension.is_empty() {
        fields.insert(0, (VERSION_KEY.into(), VERSION.to_string()));
    }
    fields.extend(extension);
    fields.extend(puzzle.metadata().leftovers.json_keys.clone());
    Ok(json::file(fields))
}

fn extension(puzzle: &Puzzle) -> Fields {
    let mut fields = Fields::new();
    let mut add = |key: &str, value: String| {
        fields.extend((value != "{}").then(|| (key.into(), value)));
    };
    let metadata = puzzle.metadata();
    add("metadata", json::object(metadata.iter().map(|(key, text)| (key, json::string(text)))));
    if *puzzle.palette() != Palette::plain() {
        add("palette", json::colors(puzzle.palette()));
    }
    if let Some(givens) = puzzle.givens().filter(|_| !puzzle.is_plain()) {
        add("givens", grid(givens));
    }
    if let Some(goal) = puzzle.goal() {
        add("goal", grid(&goal.map(Some)));
    }
    if let Some(game) = puzzle.saved() {
        add("saved", grid(&game.marks));
        if !game.crossed_off.is_empty() {
            let indexes = |line, clue: &[Run]| {
                let crossed = (0..clue.len()).filter(|&i| game.crossed_off.contains(&(line, i)));
                json::list(crossed.map(|index| index.to_string()))
            };
            add("crossed_off", json::by_line(puzzle, indexes));
        }
    }
    add("ipuz_keys", json::object(metadata.leftovers.keys.clone()));
    let cells = metadata.leftovers.cells.iter();
    let cells = cells.map(|((row, column), cell)| (format!("{row},{column}"), cell.clone()));
    add("ipuz_cells", json::object(cells));
    fields
}

fn grid(marks: &Marks) -> String {
    let cell = |mark: &Option<u8>| mark.map_or("null".into(), |color| color.to_string());
    json::tall_list(marks.rows().map(|row| json::list(row.iter().map(cell))))
}

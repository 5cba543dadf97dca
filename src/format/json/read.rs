//! Reading JSON puzzles, plain and extended.

use std::collections::BTreeSet;

use super::{VERSION, VERSION_KEY};
use crate::error::Result;
use crate::format::answer::{Claim, Evidence};
use crate::format::ipuz::with_origin;
use crate::format::rest::look_through;
use crate::format::support::fit::Fit;
use crate::format::support::json::{
    Document, JSON_PLAY_KEY, Node, Object, compacted, line, read_play, start,
};
use crate::format::support::numbers::{check_zeros, number, side};
use crate::format::support::quote::quoted;
use crate::format::support::tally::{RunTally, check_crossed_off};
use crate::format::support::{check_size, malformed, unsupported};
use crate::puzzle::{Grades, Grid, LineId, Marks, Metadata, Palette, Puzzle, Run, SavedGame};

pub fn read(claim: &mut Claim) -> Result<Vec<Puzzle>> {
    let (source, start) = (claim.source, start(claim)?);
    let has_key = |key: &str| source.text().contains(&format!("\"{key}\""));
    claim.offer(Evidence::Shape);
    claim.offer_if(has_key("rows") && (has_key("columns") || has_key("cols")), Evidence::Labels);
    claim.offer_if(has_key(VERSION_KEY), Evidence::Signature);
    let puzzles = vec![read_puzzle(&Document::of_file(source, start)?)?];
    // Other programs put other things under the same keys, such as a count before each clue.
    claim.offer(if Fit::of(&puzzles).adds_up() { Evidence::Signature } else { Evidence::Labels });
    Ok(puzzles)
}

pub fn read_puzzle(document: &Document) -> Result<Puzzle> {
    read_keys(document).map_err(|error| document.root().locate(error))
}

fn read_keys(document: &Document) -> Result<Puzzle> {
    let mut top = document.root().object()?;
    let is_ours = top.get(VERSION_KEY).is_some();
    if let Some(node) = top.optional(VERSION_KEY) {
        node.read(check_version)?;
    }
    let palette = top.optional("palette").map_or(Ok(Palette::plain()), read_palette)?;
    let mut tally = RunTally::default();
    let rows = read_clues(top.required("rows")?, &palette, &mut tally)?;
    let columns = match (top.take("columns"), top.take("cols")) {
        (Some(node), None) | (None, Some(node)) => read_clues(node, &palette, &mut tally)?,
        (Some(_), Some(node)) => return Err(node.error("there are both \"columns\" and \"cols\"")),
        (None, None) => return Err(malformed("the key \"columns\" is missing")),
    };
    let size = (columns.len(), rows.len());
    check_size(size.0, size.1)?;
    for (key, count) in [("width", size.0), ("height", size.1)] {
        if let Some(node) = top.optional(key).filter(|node| node.read(side) != Ok(count)) {
            return Err(node.expected(&format!("a {key} of {count}, as the clues have")));
        }
    }

    let mut puzzle = Puzzle::new(&rows, &columns, palette.clone())?;
    drop((rows, columns));
    puzzle = match (top.optional("content"), top.optional("givens")) {
        (Some(node), None) => puzzle.with_givens(read_content(node, size)?)?,
        (None, Some(node)) => puzzle.with_givens(node.marks(size, &palette)?)?,
        (Some(_), Some(node)) => {
            return Err(node.error("there are both \"content\" and \"givens\""));
        }
        (None, None) => puzzle,
    };
    if let Some(node) = top.optional("goal") {
        puzzle = puzzle.with_goal(node.grid(size, |_, cell| cell.color_index(&palette))?)?;
    }
    let marks = top.optional("saved").map(|node| node.marks(size, &palette));
    let crossed_off = top.optional("crossed_off").map(|node| read_crossed_off(node, &puzzle));
    if marks.is_some() || crossed_off.is_some() {
        let marks = marks.unwrap_or_else(|| Ok(Marks::filled(size.0, size.1, None)))?;
        let crossed_off = crossed_off.transpose()?.unwrap_or_default();
        puzzle = puzzle.with_saved(SavedGame { marks, crossed_off })?;
    }
    let play = top.optional(JSON_PLAY_KEY);
    puzzle = with_origin(puzzle.with_metadata(read_metadata(&mut top, size)?));
    if is_ours {
        puzzle.origin_mut().grades = take_grades(&mut top);
    } else {
        let spans = document.root().spans_of(&top.fields);
        look_through(&document.text, document.lines_above + 1, spans, &mut puzzle)?;
    }
    puzzle.metadata_mut().leftovers.json_keys = compacted(top.fields);
    read_play(play, puzzle)
}

/// Under these keys, anything else is the author's own, and stays an unknown key.
fn take_grades(top: &mut Object) -> Option<Grades> {
    let name = top.get("difficulty")?.string().ok()?;
    let difficulty = ["line", "probe", "search"].into_iter().find(|&known| known == name)?;
    let rating = top.get("rating")?.read(number).ok()?.into();
    let level = top.get("level")?.read(number).ok()?.try_into().ok()?;
    ["difficulty", "rating", "level"].into_iter().for_each(|key| _ = top.take(key));
    Some(Grades { difficulty, rating, level })
}

fn check_version(word: &str) -> Result<()> {
    match number(word)? {
        ..=VERSION => Ok(()),
        later => {
            Err(unsupported(format!("{VERSION_KEY} {later} needs a later release of nonorow")))
        }
    }
}

fn read_palette(node: Node) -> Result<Palette> {
    Palette::new(node.colors()?).map_err(|error| node.error(error.to_string()))
}

fn read_clues(list: Node, palette: &Palette, tally: &mut RunTally) -> Result<Vec<Vec<Run>>> {
    let mut read_clue = |numbers: Node| {
        if numbers.is_null() {
            return Ok(vec![Run::missing()]);
        }
        let mut clue = Vec::new();
        for node in numbers.items()? {
            node.count_as_read()?;
            tally.push(&mut clue, read_run(node, palette)?).map_err(|e| node.locate(e))?;
        }
        check_zeros(&clue).map_err(|error| numbers.locate(error))?;
        Ok(clue)
    };
    list.lines()?.into_iter().map(&mut read_clue).collect()
}

fn read_length(node: Node) -> Result<u32> {
    if node.is_null() { Ok(Run::HIDDEN) } else { node.read(number) }
}

fn read_run(node: Node, palette: &Palette) -> Result<Run> {
    if !node.is_list() {
        return read_length(node).map(Run::plain);
    }
    let pair = node.exactly(2, "numbers, a length and a colour")?;
    match pair[1].color_index(palette)? {
        0 => Err(node.error("this run has the colour of the background")),
        color => Ok(Run { length: read_length(pair[0])?, color }),
    }
}

fn read_content(node: Node, (width, height): (usize, usize)) -> Result<Marks> {
    let cell = |word: &str| match word {
        "1" => Ok(Some(1)),
        "-1" => Ok(Some(0)),
        "0" => Ok(None),
        _ => Err(malformed(format!("expected 1, -1 or 0, found {}", quoted(word)))),
    };
    let cells: Vec<_> = node
        .items()?
        .map(|node| node.count_as_read().and_then(|()| node.read(cell)))
        .collect::<Result<_>>()?;
    Grid::new(width, height, cells).map_err(|error| node.error(error.to_string()))
}

fn read_crossed_off(node: Node, puzzle: &Puzzle) -> Result<BTreeSet<(LineId, usize)>> {
    let mut crossed_off = BTreeSet::new();
    for (line, numbers) in node.by_line(puzzle)? {
        for node in numbers.items()? {
            let index = node.read(number)? as usize;
            puzzle.check_clue_number(line, index).map_err(|error| node.error(error.to_string()))?;
            crossed_off.insert((line, index));
            check_crossed_off(crossed_off.len()).map_err(|error| node.locate(error))?;
        }
    }
    Ok(crossed_off)
}

fn read_metadata(top: &mut Object, (width, height): (usize, usize)) -> Result<Metadata> {
    let mut metadata = Metadata::default();
    for key in ["title", "author", "copyright", "license", "description"] {
        if top.get(key).is_some_and(Node::is_string) {
            metadata.set(key, top.required(key)?.string()?);
        }
    }
    for (key, text) in top.fields_of("metadata")? {
        metadata.set(key, text.string()?);
    }
    let leftovers = &mut metadata.leftovers;
    leftovers.keys = compacted(top.fields_of("ipuz_keys")?);
    let (cells, mut order) = (top.fields_of("ipuz_cells")?, Vec::new());
    for (index, (place, cell)) in cells.iter().enumerate() {
        let (row, column) = place.split_once(',').unwrap_or_default();
        let place: Option<(usize, usize)> = row.parse().ok().zip(column.parse().ok());
        let place = place.filter(|&(row, column)| row < height && column < width);
        let place = place.filter(|_| cell.is_null() || cell.is_object());
        let (row, column) =
            place.ok_or_else(|| cell.expected("null or an object under \"ROW,COLUMN\""))?;
        order.push((row * width + column, index));
    }
    order.sort_unstable();
    if let Some(pair) = order.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        let (place, cell) = &cells[pair[1].1];
        return Err(cell.error(format!("the cell {} appears twice", quoted(place))));
    }
    for (offset, index) in order {
        leftovers.cells.push((offset / width, offset % width), &line(&cells[index].1));
    }
    Ok(metadata)
}

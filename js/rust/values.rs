//! Values as the flat arrays that `src/values.ts` makes and reads.

use nonorow::{Axis, Color, Grid, LineId, Mark, Marks, Palette, Run};

use crate::host::Result;

const UNDECIDED: u8 = u8::MAX;

pub fn marks(cells: &[u8], width: usize, height: usize) -> Result<Marks> {
    let marks = cells.iter().map(|&cell| (cell != UNDECIDED).then_some(cell));
    Ok(Grid::new(width, height, marks.collect())?)
}

pub fn flat_marks(marks: &Marks) -> Vec<u8> {
    marks.cells().iter().map(|mark| mark.unwrap_or(UNDECIDED)).collect()
}

/// From 0 for a row or 1 for a column, and an index.
pub fn line(flat: &[usize]) -> LineId {
    if flat[0] == 0 { LineId::row(flat[1]) } else { LineId::column(flat[1]) }
}

pub fn flat_line(line: LineId) -> [usize; 2] {
    [usize::from(line.axis == Axis::Column), line.index]
}

pub fn places(flat: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    flat.chunks_exact(2).map(|place| (place[0], place[1]))
}

pub fn mark_list(flat: &[usize]) -> Vec<Mark> {
    let mark = |mark: &[usize]| Mark { row: mark[0], column: mark[1], color: mark[2] as u8 };
    flat.chunks_exact(3).map(mark).collect()
}

/// From the length and the colour of each run.
pub fn clue(flat: &[u32]) -> Vec<Run> {
    flat.chunks_exact(2).map(|run| Run { length: run[0], color: run[1] as u8 }).collect()
}

pub fn flat_clue(clue: &[Run]) -> Vec<u32> {
    clue.iter().flat_map(|run| [run.length, run.color.into()]).collect()
}

/// From each clue, after its number of runs.
pub fn clues(mut flat: &[u32]) -> Vec<Vec<Run>> {
    let mut clues = Vec::new();
    while let [count, rest @ ..] = flat {
        let runs;
        (runs, flat) = rest.split_at(*count as usize * 2);
        clues.push(clue(runs));
    }
    clues
}

/// From each name and its `#rrggbb`. Without any, the colours that are `used` get distinct ones.
pub fn palette(flat: &[String], used: impl Iterator<Item = u8>) -> Result<Palette> {
    if flat.is_empty() {
        return Ok(Palette::distinct(used.fold(1, u8::max).into())?);
    }
    let colors = flat.chunks_exact(2).map(|pair| Ok(Color::new(&pair[0], pair[1].parse()?)));
    Ok(Palette::new(colors.collect::<Result<_>>()?)?)
}

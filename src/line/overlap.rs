//! The simple overlap: what a clue says of an empty line.

use std::io;

use crate::puzzle::{Run, tight_length};

/// The cells that a run covers both when all runs are packed left and when they are packed right.
pub(crate) struct Overlap {
    /// The run's index in its clue.
    pub run: usize,
    pub cells: std::ops::Range<u64>,
}

/// The overlaps that are not empty, in order, or `None` if the clue does not fit.
pub(crate) fn overlaps(clue: &[Run], length: u64) -> Option<impl Iterator<Item = Overlap>> {
    let slack = length.checked_sub(tight_length(clue))?;
    let mut end = 0;
    let all = clue.iter().enumerate().map(move |(index, run)| {
        let start = end + clue[..index].last().map_or(0, |last| last.gap_before(*run) as u64);
        end = start + u64::from(run.length);
        Overlap { run: index, cells: start + slack..end }
    });
    Some(all.filter(|overlap| !overlap.cells.is_empty()))
}

/// Writes a plain row as `print_row` does: `X` for each cell that is filled in every placement,
/// `.` for the others, and a newline. Regions of 0 do not exist.
///
/// Returns false and writes nothing if the regions do not fit, a region is negative, or `width`
/// is below 1. Any width takes constant memory.
///
/// ```
/// let mut row = Vec::new();
/// assert!(nonorow::write_row(&mut row, &[3, 5, 2, 4], 18)?);
/// assert_eq!(row, b".XX..XXXX..X..XXX.\n");
/// # std::io::Result::Ok(())
/// ```
pub fn write_row(out: &mut impl io::Write, regions: &[i32], width: i32) -> io::Result<bool> {
    if width < 1 || regions.iter().any(|&region| region < 0) {
        return Ok(false);
    }
    let present = regions.iter().filter(|&&region| region > 0);
    let clue: Vec<Run> = present.map(|region| Run::plain(region.unsigned_abs())).collect();
    let width = u64::from(width.unsigned_abs());
    let Some(overlaps) = overlaps(&clue, width) else { return Ok(false) };

    let mut repeat = |byte, count| io::copy(&mut io::Read::take(io::repeat(byte), count), out);
    let mut written = 0;
    for Overlap { cells, .. } in overlaps {
        repeat(b'.', cells.start - written)?;
        repeat(b'X', cells.end - cells.start)?;
        written = cells.end;
    }
    repeat(b'.', width - written)?;
    repeat(b'\n', 1)?;
    Ok(true)
}

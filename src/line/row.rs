//! The arithmetic of the overlap, and the course's row as text.
//!
//! The drop-in compiles this file on its own, into an object with no Rust runtime behind it. So it
//! imports nothing of the crate's, and nothing here may allocate or panic.

use std::ops::Range;

/// For each run, the cells that it covers both when all are packed left and when all are packed
/// right, which may be none. A run is its length, and whether a blank must come before it.
/// `None` if the runs do not fit.
pub(crate) fn always_covered(
    runs: impl Iterator<Item = (u32, bool)> + Clone,
    length: u64,
) -> Option<impl Iterator<Item = Range<u64>>> {
    let tight = runs.clone().map(|(run, gap)| u64::from(run) + u64::from(gap)).sum();
    let slack = length.checked_sub(tight)?;
    let mut end = 0;
    Some(runs.map(move |(run, gap)| {
        let start = end + u64::from(gap);
        end = start + u64::from(run);
        start + slack..end
    }))
}

/// Passes the row's text to `put` in pieces, or returns false if there is no such row.
pub(crate) fn put_row<E>(
    regions: &[i32],
    width: i32,
    mut put: impl FnMut(&[u8]) -> Result<(), E>,
) -> Result<bool, E> {
    const PIECE: usize = 512;

    if width < 1 || regions.iter().any(|&region| region < 0) {
        return Ok(false);
    }
    let present = regions.iter().filter(|&&region| region > 0);
    let runs = present.enumerate().map(|(index, region)| (region.unsigned_abs(), index > 0));
    let width = u64::from(width.unsigned_abs());
    let Some(covered) = always_covered(runs, width) else { return Ok(false) };

    let mut repeat = |signs: &[u8; PIECE], mut count: u64| {
        while count > 0 {
            let piece = count.min(PIECE as u64);
            put(&signs[..piece as usize])?;
            count -= piece;
        }
        Ok(())
    };
    let mut written = 0;
    for cells in covered.filter(|cells| !cells.is_empty()) {
        repeat(&[b'.'; PIECE], cells.start - written)?;
        repeat(&[b'X'; PIECE], cells.end - cells.start)?;
        written = cells.end;
    }
    repeat(&[b'.'; PIECE], width - written)?;
    put(b"\n")?;
    Ok(true)
}

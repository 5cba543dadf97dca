//! Telling whether something has changed since it was written down.

/// FNV-1a, a number at a time. Files hold these, so it must never change.
pub fn fingerprint(numbers: impl IntoIterator<Item = usize>) -> u64 {
    let step = |hash: u64, number| (hash ^ number as u64).wrapping_mul(0x100_0000_01b3);
    numbers.into_iter().fold(0xcbf2_9ce4_8422_2325, step)
}

/// A number for each cell: 0 if it is undecided, and otherwise one more than its colour.
pub fn numbers_of(cells: &[impl Copy + Into<Option<u8>>]) -> impl Iterator<Item = usize> {
    cells.iter().map(|&cell| cell.into().map_or(0, |color| usize::from(color) + 1))
}

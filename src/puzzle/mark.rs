//! One cell with its value.

/// A value in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mark {
    /// Counting from 0.
    pub row: usize,
    /// Counting from 0.
    pub column: usize,
    /// A palette index. The background stands for a cell that is ruled out.
    pub color: u8,
}

impl Mark {
    pub(crate) fn new((row, column): (usize, usize), color: u8) -> Self {
        Self { row, column, color }
    }
}

//! The colours that one cell can still take.

use super::ones;

/// A set of palette indexes: bit `c` is set if the cell can take colour `c`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ColorSet(pub u64);

impl ColorSet {
    /// An undecided cell.
    pub const ANY: Self = Self(u64::MAX);

    /// A cell of one colour. An index past the largest palette gives the empty set.
    pub fn only(color: u8) -> Self {
        Self(1u64.checked_shl(color.into()).unwrap_or(0))
    }

    /// Whether the cell can take `color`.
    pub fn contains(self, color: u8) -> bool {
        self.0 & Self::only(color).0 != 0
    }

    /// The cell's colour, if just one is left.
    pub fn decided(self) -> Option<u8> {
        self.0.is_power_of_two().then(|| self.0.trailing_zeros() as u8)
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = u8> {
        ones(self.0).map(|color| color as u8)
    }
}

impl From<Option<u8>> for ColorSet {
    /// A mark's colour, or any colour if there is no mark.
    fn from(mark: Option<u8>) -> Self {
        mark.map_or(Self::ANY, Self::only)
    }
}

//! A game in progress, as files hold it.

use std::collections::BTreeSet;

use super::{LineId, Marks};

/// A player's guesses. They travel with a puzzle and never bind the solver.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    /// The player's cells: undecided, ruled out (the background) or a colour.
    pub marks: Marks,
    /// The clue numbers crossed off by hand: a line, and an index into its clue.
    pub crossed_off: BTreeSet<(LineId, usize)>,
}

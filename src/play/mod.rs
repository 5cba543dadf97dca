//! A player's board.

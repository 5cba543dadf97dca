//! The flags of every command that draws.

use nonorow::{Drawing, Puzzle};

use crate::exit::Result;

#[derive(clap::Args)]
#[command(next_help_heading = "Pictures")]
pub struct Look {
    /// Draw the grid alone
    #[arg(long)]
    no_clues: bool,
}

impl Look {
    /// The blank puzzle, as the flags ask for it.
    pub fn drawing<'a>(&self, puzzle: &'a Puzzle) -> Result<Drawing<'a>> {
        let drawing = Drawing::new(puzzle);
        Ok(if self.no_clues { drawing.without_clues() } else { drawing })
    }

    /// The same with its game in progress, if it has one.
    pub fn game<'a>(&self, puzzle: &'a Puzzle) -> Result<Drawing<'a>> {
        let blank = self.drawing(puzzle)?;
        Ok(match puzzle.saved() {
            Some(saved) => blank.with_saved_game(saved)?,
            None => blank,
        })
    }
}

//! The flags of every command that draws.

use nonorow::{Drawing, Puzzle};

use crate::exit::Result;

#[derive(clap::Args)]
#[command(next_help_heading = "Pictures")]
pub struct Look {
    /// Draw the grid alone
    #[arg(long)]
    no_clues: bool,
    /// The side of a cell in an SVG or PNG [default: 28]
    #[arg(long, value_name = "PIXELS")]
    cell_size: Option<usize>,
    /// Give each colour a symbol and add a legend, for print in greys
    #[arg(long)]
    symbols: bool,
    /// The heading of an SVG; '' leaves it out [default: the puzzle's title, if clues are drawn]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
}

impl Look {
    /// The blank puzzle, as the flags ask for it.
    pub fn drawing<'a>(&self, puzzle: &'a Puzzle) -> Result<Drawing<'a>> {
        let mut drawing = Drawing::new(puzzle);
        let own_title = puzzle.metadata().get("title").filter(|_| !self.no_clues);
        if let Some(title) = self.title.as_deref().or(own_title).filter(|title| !title.is_empty()) {
            drawing = drawing.with_title(title);
        }
        if let Some(pixels) = self.cell_size {
            drawing = drawing.with_cell_size(pixels)?;
        }
        if self.symbols {
            drawing = drawing.with_symbols();
        }
        Ok(if self.no_clues { drawing.without_clues() } else { drawing })
    }

    /// The same with its game in progress, if it has one.
    pub fn game<'a>(&self, puzzle: &'a Puzzle) -> Result<Drawing<'a>> {
        let mut drawing = self.drawing(puzzle)?;
        if let Some(saved) = puzzle.saved() {
            drawing = drawing.with_saved_game(saved)?;
        }
        if let Some(marks) = puzzle.pencil_marks() {
            drawing = drawing.with_pencil_marks(marks)?;
        }
        Ok(drawing)
    }
}

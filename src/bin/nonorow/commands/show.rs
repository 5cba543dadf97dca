//! `nonorow show`: a blank puzzle, a game in progress or the stored picture.

use std::path::PathBuf;
use std::slice;

use nonorow::{Drawing, Style};

use crate::exit::{Exit, Failure, Result};
use crate::input::Input;
use crate::output::Output;
use crate::values::{one_of, style_names};

#[derive(clap::Args)]
pub struct Args {
    /// The puzzle; - is standard input
    file: PathBuf,
    /// Draw into this file: .svg, .png or .txt
    #[arg(short, long, value_name = "PICTURE")]
    output: Option<PathBuf>,
    /// How to draw, in place of what the suffix of -o suggests
    #[arg(long, value_name = "STYLE", value_parser = one_of::<Style>(style_names()))]
    to: Option<Style>,
    /// Leave out the game in progress
    #[arg(long)]
    blank: bool,
    /// Draw the picture that the file stores
    #[arg(long, conflicts_with = "blank")]
    goal: bool,
    /// Draw the grid alone
    #[arg(long)]
    no_clues: bool,
    #[command(flatten)]
    input: Input,
}

pub fn run(args: Args) -> Result<Exit> {
    let output = Output::new(args.output, slice::from_ref(&args.file))?;
    let style = output.style(args.to)?;
    let puzzle = args.input.one(&args.file)?;
    let mut drawing = Drawing::new(&puzzle);
    if args.goal {
        let cause = "the file stores no picture, but `nonorow solve` can find one";
        drawing = drawing.with_picture(puzzle.goal().ok_or_else(|| Failure::usage(cause))?)?;
    } else if let Some(saved) = puzzle.saved().filter(|_| !args.blank) {
        drawing = drawing.with_saved_game(saved)?;
    }
    if args.no_clues {
        drawing = drawing.without_clues();
    }
    output.draw(&drawing, style)?;
    Ok(Exit::Success)
}

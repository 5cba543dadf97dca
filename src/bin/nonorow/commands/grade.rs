//! `nonorow grade`: whether an answer is right.

use std::path::PathBuf;

use nonorow::Options;

use crate::console;
use crate::exit::{Exit, Failure, Result};
use crate::input::{Input, is_standard_stream, read_bytes};

#[derive(clap::Args)]
pub struct Args {
    /// The puzzle
    file: PathBuf,
    /// A file with the grid, such as rows of # and . or a drawing; - is standard input
    answer: PathBuf,
    #[command(flatten)]
    input: Input,
}

pub fn run(args: Args) -> Result<Exit> {
    if is_standard_stream(&args.file) && is_standard_stream(&args.answer) {
        return Err(Failure::usage("standard input can hold the puzzle or the answer, not both"));
    }
    let (puzzle, _) = args.input.one(&args.file, &Options::default())?;
    let picture = puzzle.parse_picture(read_bytes(&args.answer)?);
    let is_right = puzzle.is_solution(&picture.map_err(|error| Failure::at(&args.answer, error))?);
    console::print(if is_right { "right\n" } else { "wrong\n" })?;
    Ok(if is_right { Exit::Success } else { Exit::No })
}

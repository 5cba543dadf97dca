//! `nonorow show`: a blank puzzle, a game in progress or the stored picture.

use std::path::PathBuf;

use nonorow::{Options, Style};

use crate::exit::{Exit, Failure, Result};
use crate::input::Input;
use crate::look::Look;
use crate::output::Output;
use crate::signals;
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
    #[command(flatten)]
    look: Look,
    #[command(flatten)]
    input: Input,
}

pub fn run(args: Args) -> Result<Exit> {
    let output = Output::new(args.output.as_deref(), [&*args.file])?;
    let style = output.style(args.to)?;
    let mut options = Options::default();
    let (puzzle, _) = args.input.one(&args.file, &options)?;
    let drawing = if args.goal {
        let cause = "the file stores no picture, but `nonorow solve` can find one";
        let goal = puzzle.goal().ok_or_else(|| Failure::usage(cause))?;
        args.look.drawing(&puzzle)?.with_picture(goal)?
    } else if args.blank {
        args.look.drawing(&puzzle)?
    } else {
        args.look.game(&puzzle)?
    };
    if output.is_file() {
        options = options.with_cancel(signals::catch());
    }
    output.draw(&drawing, style, &options)?;
    Ok(Exit::Success)
}

//! `nonorow hint`: the easiest next step.

use std::path::PathBuf;

use nonorow::record::Record;
use nonorow::{Board, HintKind, printable};

use crate::console;
use crate::exit::{Exit, Result};
use crate::input::{Input, or_failure_line};
use crate::limits::Limits;
use crate::look::Look;
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// The puzzle or saved game; - is standard input
    file: PathBuf,
    /// Print the hint as one line of JSON
    #[arg(long)]
    json: bool,
    /// Print the sentences without the board
    #[arg(short, long)]
    quiet: bool,
    /// Draw the board with the hint into this file: .svg, .png or .txt
    #[arg(short, long, value_name = "PICTURE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    look: Look,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: Args) -> Result<Exit> {
    let output = Output::new(args.output.as_deref(), [&*args.file])?;
    let style = output.style(None)?;
    let found =
        args.input.one(&args.file, &args.limits.for_reading()).and_then(|(puzzle, origin)| {
            let board = Board::new(puzzle);
            let hint = board.hint(&args.limits.start(origin.reading))?;
            Ok((origin, board, hint))
        });
    let (origin, board, hint) = or_failure_line(found, &args.file, args.json)?;
    if args.json {
        origin.print(Record::hint(board.puzzle(), &hint), &[])?;
    } else {
        console::print(printable(&hint.reason) + "\n")?;
    }
    if output.is_file() || !(args.json || args.quiet || hint.cells.is_empty()) {
        let drawing = args.look.drawing(board.puzzle())?.with_marks(board.marks())?;
        output.draw(
            &drawing.with_highlights(hint.cells.iter().map(|cell| (cell.row, cell.column)))?,
            style,
            &args.limits.for_writing(),
        )?;
    }
    Ok(if hint.kind == HintKind::Unknown { Exit::Unsettled } else { Exit::Success })
}

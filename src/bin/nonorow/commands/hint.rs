//! `nonorow hint`: the easiest next step.

use std::path::PathBuf;

use nonorow::{Board, Drawing, Hint, HintKind, Stop, Technique, printable};
use serde_json::{Value, json};

use crate::batch::Origin;
use crate::exit::{Exit, Result};
use crate::input::Input;
use crate::limits::Limits;
use crate::output::screen_style;
use crate::{console, json};

#[derive(clap::Args)]
pub struct Args {
    /// The puzzle or saved game; - is standard input
    file: PathBuf,
    /// Print the hint as one line of JSON
    #[arg(long)]
    json: bool,
    /// Print the sentence without the board
    #[arg(short, long)]
    quiet: bool,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: Args) -> Result<Exit> {
    let found = args.input.one(&args.file).map(Board::new).and_then(|board| {
        let hint = board.hint(&args.limits.start())?;
        Ok((board, hint))
    });
    if let (true, Err(failure)) = (args.json, &found) {
        console::print(json::error(&args.file.to_string_lossy(), &failure.message))?;
    }
    let (board, hint) = found?;
    if args.json {
        console::print(to_json(&Origin::new(&args.file, args.input.index), &board, &hint))?;
    } else {
        let mut text = (printable(&hint.reason) + "\n").into_bytes();
        if !args.quiet && !hint.cells.is_empty() {
            let cells = hint.cells.iter().map(|cell| (cell.row, cell.column));
            let drawing = Drawing::new(board.puzzle()).with_marks(board.marks())?;
            text.extend(drawing.with_highlights(cells)?.render(screen_style())?);
        }
        console::print(text)?;
    }
    Ok(if hint.kind == HintKind::Unknown { Exit::Unsettled } else { Exit::Success })
}

fn to_json(origin: &Origin, board: &Board, hint: &Hint) -> Vec<u8> {
    let cells = hint.cells.iter();
    let cells =
        cells.map(|cell| json!({"row": cell.row, "column": cell.column, "color": cell.color}));
    let mut object = origin.json(board.puzzle());
    object
        .field("kind", hint.kind.name())
        .field("technique", hint.technique.map(Technique::name))
        .field("cells", Value::from_iter(cells))
        .field("reason", &*hint.reason)
        .field("line", hint.line.map(json::line))
        .field("numbers", &hint.numbers[..])
        .field("stopped_by", hint.stopped_by.map(Stop::name))
        .palette(board.puzzle().palette());
    object.into_line()
}

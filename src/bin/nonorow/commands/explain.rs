//! `nonorow explain`: every step from a blank or saved board to the end.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::Duration;

use nonorow::record::Record;
use nonorow::{Board, Options, Puzzle, Style};

use crate::exit::{Exit, Failure, Result};
use crate::input::{Input, Origin, or_failure_line};
use crate::limits::Limits;
use crate::look::Look;
use crate::output::Output;
use crate::sheet::Needs;
use crate::values::{one_of, ordinal, style_names};
use crate::{console, signals, wording};

#[derive(clap::Args)]
pub struct Args {
    /// The puzzle, pack, saved game, screenshot or photograph; - is standard input
    file: PathBuf,
    /// Start from the blank puzzle, not from the game in progress
    #[arg(long)]
    blank: bool,
    /// Print all the steps as one line of JSON
    #[arg(long, conflicts_with_all = ["step", "draw"])]
    json: bool,
    /// Draw the board after each step
    #[arg(long, conflicts_with = "step")]
    draw: bool,
    /// Print and draw only this step, counting from 1
    #[arg(long, value_name = "N", value_parser = ordinal)]
    step: Option<usize>,
    /// Draw that step into this file: .svg, .png or .txt
    #[arg(short, long, value_name = "PICTURE", requires = "step")]
    output: Option<PathBuf>,
    /// How to draw that step, in place of what the suffix of -o suggests
    #[arg(long, value_name = "STYLE", requires = "step")]
    #[arg(value_parser = one_of::<Style>(style_names()))]
    to: Option<Style>,
    #[command(flatten)]
    look: Look,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: Args) -> Result<Exit> {
    let output = Output::new(args.output.as_deref(), [&*args.file])?;
    let style = output.style(args.to)?;
    let needs = if args.blank { Needs::Clues } else { Needs::Marks };
    let read = args.input.all_with(needs, &args.file, &args.limits.for_reading());
    let puzzles = or_failure_line(read, &args.file, args.json)?;
    let (is_pack, mut exit, mut last) = (puzzles.len() > 1, Exit::Success, None);
    if is_pack && args.step.is_some() {
        return Err(Failure::usage("--step shows a step of one puzzle: pick it with --index"));
    }
    for (puzzle, origin) in puzzles {
        if !last.as_ref().is_some_and(|last| origin.echoes(last)) {
            console::warn(Some(&origin), &origin.warnings);
        }
        let options = args.limits.start(if is_pack { Duration::ZERO } else { origin.reading });
        let board = board(puzzle, args.blank);
        if is_pack && !args.json {
            console::print(format!("{}{origin}:\n", if last.is_some() { "\n" } else { "" }))?;
        }
        let ended = match args.json {
            true => print_record(&origin, &board, options),
            false => print_steps(&args, (&output, style), &board, options),
        };
        exit = exit.max(match ended {
            // One puzzle without a solution does not stop the rest.
            Err(failure) if is_pack && failure.exit < Exit::Error => {
                console::tell(&format!("{origin}: {}", failure.message));
                failure.exit
            }
            ended => ended?,
        });
        last = Some(origin);
        if signals::interrupted() {
            break;
        }
    }
    Ok(exit)
}

fn print_steps(
    args: &Args,
    (output, style): (&Output, Style),
    board: &Board,
    options: Options,
) -> Result<Exit> {
    let (mut marks, mut count) = (board.marks().clone(), 0);
    for (index, step) in board.explain(&options).enumerate() {
        let step = step?;
        if let Some(stop) = step.stopped_by {
            let (stop, steps) = (wording::stopped(stop), wording::counted(count, "step"));
            return Err(Failure::new(Exit::Unsettled, format!("{stop} after {steps}")));
        }
        let is_chosen = args.step == Some(index);
        if is_chosen || args.step.is_none() {
            let text = wording::hint(&step, &format!("{}. ", index + 1));
            // A picture that is not text has standard output to itself.
            if output.is_file() || matches!(style, Style::Text | Style::Ansi) {
                console::print(text)?;
            } else {
                console::tell(text.trim_end());
            }
        }
        if is_chosen || args.draw {
            let drawing = args.look.drawing(board.puzzle())?.with_marks(&marks)?;
            output.draw(&drawing.with_hint(&step)?, style, &options)?;
        }
        if is_chosen {
            return Ok(Exit::Success);
        }
        step.apply_to(&mut marks);
        count += 1;
    }
    if let Some(index) = args.step {
        let steps = wording::counted(count, "step");
        return Err(Failure::usage(format!("there is no step {}: it takes {steps}", index + 1)));
    }
    if count == 0 {
        console::print("No step is left: the puzzle is solved.\n")?;
    }
    Ok(Exit::Success)
}

fn board(puzzle: Puzzle, is_blank: bool) -> Board {
    let mut board = Board::new(puzzle);
    if is_blank {
        board.clear();
    }
    board
}

/// Prints each step as it comes. A failure before the first has a line of its own.
fn print_record(origin: &Origin, board: &Board, options: Options) -> Result<Exit> {
    // A bar would be drawn into the line.
    let options = if io::stdout().is_terminal() { options.with_progress(|_| {}) } else { options };
    let mut steps = board.explain(&options);
    let first = match steps.next().transpose().map_err(Failure::from) {
        Err(failure) => return origin.print_failure(&failure).and(Err(failure)),
        Ok(first) => first,
    };
    let mut ended = Ok(Exit::Success);
    let steps = first.map(Ok).into_iter().chain(steps).inspect(|step| match step {
        Ok(step) if step.stopped_by.is_some() => ended = Ok(Exit::Unsettled),
        Ok(_) => {}
        Err(error) => ended = Err(error.clone().into()),
    });
    origin.print(Record::explain(board.puzzle(), steps), &[])?;
    ended
}

//! `nonorow count`: the number of solutions.

use std::path::PathBuf;

use nonorow::record::Record;
use nonorow::{BigUint, Count};

use crate::batch::Batch;
use crate::exit::{Exit, Result};
use crate::input::Input;
use crate::limits::Limits;
use crate::{console, files, wording};

#[derive(clap::Args)]
pub struct Args {
    /// The puzzles, or folders of them; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print one line of JSON for each puzzle
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: Args) -> Result<Exit> {
    let (listed, reading) = (files::list(&args.files), args.limits.for_reading());
    let (puzzles, mut batch) = Batch::read(listed, &args.input, &reading, args.json)?;
    let options = args.limits.start(batch.reading());
    for puzzle in &puzzles {
        let count = puzzle.count(&options);
        batch.report(&mut |origin| {
            if args.json {
                origin.print(Record::count(puzzle, &count), &[])?;
            } else {
                console::print(format!("{origin}: {}\n", text(&count)))?;
            }
            Ok(match count.exact {
                true if count.count == BigUint::ZERO => (Exit::No, "without a solution"),
                true => (Exit::Success, "counted"),
                false => (Exit::Unsettled, "stopped"),
            })
        })?;
        if !batch.goes_on() {
            break;
        }
    }
    batch.finish()
}

fn text(count: &Count) -> String {
    let plural = if count.count == BigUint::from(1_u8) { "" } else { "s" };
    let bound = if count.exact { "" } else { "at least " };
    let stop = count.stopped_by.map(|stop| format!(" ({})", wording::stopped(stop)));
    format!("{bound}{} solution{plural}{}", count.count, stop.unwrap_or_default())
}

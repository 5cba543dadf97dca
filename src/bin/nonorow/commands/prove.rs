//! `nonorow prove`: a formula and a proof, for a checker that is not ours.

use std::path::PathBuf;

use nonorow::record::Record;
use nonorow::{Verdict, printable};

use crate::exit::{Exit, Failure, Result};
use crate::input::{Input, is_standard_stream, or_failure_line};
use crate::limits::Limits;
use crate::output::Output;
use crate::{console, signals, wording};

#[derive(clap::Args)]
pub struct Args {
    /// The puzzle; - is standard input
    file: PathBuf,
    /// Write the formula to BASE.cnf, and its DRAT proof to BASE.drat
    #[arg(short, long, value_name = "BASE")]
    output: PathBuf,
    /// Print the verdict as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: Args) -> Result<Exit> {
    let base = &args.output;
    if is_standard_stream(base) || base.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(Failure::usage("-o takes the start of two files' names, such as proof"));
    }
    for suffix in [".cnf", ".drat"] {
        let mut name = base.clone().into_os_string();
        name.push(suffix);
        Output::new(Some(name.as_ref()), [&*args.file])?;
    }
    let proved =
        args.input.one(&args.file, &args.limits.for_reading()).and_then(|(puzzle, origin)| {
            let options = args.limits.start(origin.reading);
            let outcome = signals::while_replacing(|| puzzle.save_proof(base, &options))?;
            Ok((puzzle, origin, outcome))
        });
    let (puzzle, origin, outcome) = or_failure_line(proved, &args.file, args.json)?;
    let exit = match outcome.verdict {
        Verdict::Unique | Verdict::None => Exit::Success,
        Verdict::Multiple => Exit::No,
        Verdict::Solved | Verdict::Unknown => Exit::Unsettled,
    };
    if args.json {
        origin.print(Record::solve(&puzzle, &outcome), &[])?;
    } else {
        let base = printable(&base.to_string_lossy());
        let files = match exit {
            Exit::Success => format!("the formula is in {base}.cnf, and the proof in {base}.drat"),
            _ => "there is no proof, so nothing is written".into(),
        };
        console::print(format!("{origin}: {}\n  {files}\n", wording::verdict(&outcome)))?;
    }
    Ok(exit)
}

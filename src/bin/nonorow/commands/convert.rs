//! `nonorow convert`: from any format, or from ordinary images, to any format.

use std::path::{Path, PathBuf};

use nonorow::{Format, Options, Puzzle};

use crate::batch::Batch;
use crate::exit::{Exit, Failure, Result};
use crate::files::{self, Listed};
use crate::images::{Images, starts_as_image};
use crate::import::Import;
use crate::input::Input;
use crate::limits::Limits;
use crate::output::{Output, require_many};
use crate::values;

#[derive(clap::Args)]
pub struct Args {
    /// The puzzles or images, or folders of them; several make one pack. - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// The format to write [default: from the suffix of -o, or else json, or non for several files]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    #[arg(value_parser = values::formats(Format::WRITABLE))]
    to: Option<Format>,
    /// Write this file in place of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Give the puzzles this title
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Give the puzzles this author
    #[arg(long, value_name = "TEXT")]
    author: Option<String>,
    /// Fill in the hidden numbers and missing clues, from the only solution
    #[arg(long)]
    fill_in: bool,
    #[command(flatten)]
    import: Option<Import>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: Args) -> Result<Exit> {
    let listed = files::list(&args.files);
    // A file may be rewritten in place, but not with only a part of what it held. And a pack that
    // lies in the folder that it is made of would double at each run.
    let keeps_part = args.import.is_some() || args.fill_in || args.input.index.is_some();
    let protects = keeps_part || args.files.iter().any(|file| files::is_folder(file));
    let output = Output::new(args.output.as_deref(), files::inputs(&listed).filter(|_| protects))?;
    let is_merge = listed.len() > 1;
    let format = output.format(args.to, if is_merge { Format::Non } else { Format::Json })?;
    if is_merge {
        require_many(format)?;
    }
    let reading = args.limits.for_reading();
    let check_rewrite = |path: &Path| output.check_rewrite([path], &args.input, &reading, format);
    // These flags are for files that hold puzzles already.
    let may_import =
        args.input.format.is_none() && args.input.index.is_none() && !args.input.transpose;
    let has_images = may_import && listed.iter().any(|file| starts_as_image(&file.path));
    let (puzzles, options) = if has_images || args.import.is_some() {
        let Args { import, input, limits, .. } = &args;
        output.leave_room_for(import.as_ref().is_some_and(|import| import.json))?;
        let protect = &|path: &Path, is_whole| match is_whole {
            true => check_rewrite(path),
            false => Output::new(args.output.as_deref(), [path]).map(drop),
        };
        (
            Images { import: import.as_ref(), input, limits, protect }.read(&listed)?,
            limits.for_writing(),
        )
    } else {
        files::inputs(&listed).try_for_each(check_rewrite)?;
        match &listed[..] {
            [Listed { path, fault: None, .. }] if !format.holds_many() => {
                let (puzzle, origin) = args.input.one(path, &reading)?;
                (vec![puzzle], args.limits.start(origin.reading))
            }
            _ => {
                let (puzzles, spent) = Batch::read_whole(listed, &args.input, &reading)?;
                (puzzles, args.limits.start(spent))
            }
        }
    };
    let mut puzzles = Vec::from_iter(puzzles.into_iter().map(|puzzle| labelled(puzzle, &args)));
    if args.fill_in {
        fill_in(&mut puzzles, &options)?;
    }
    output.save(&puzzles, format, &options)?;
    Ok(Exit::Success)
}

fn fill_in(puzzles: &mut [Puzzle], options: &Options) -> Result<()> {
    let count = puzzles.len();
    for (puzzle, place) in puzzles.iter_mut().zip(1..) {
        *puzzle = puzzle.fill_in(options).map_err(Failure::from).map_err(|mut failure| {
            if count > 1 {
                failure.message.insert_str(0, &format!("puzzle {place} of {count}: "));
            }
            failure
        })?;
    }
    Ok(())
}

fn labelled(mut puzzle: Puzzle, args: &Args) -> Puzzle {
    for (key, text) in [("title", &args.title), ("author", &args.author)] {
        if let Some(text) = text {
            let mut metadata = puzzle.metadata().clone();
            metadata.set(key, text);
            puzzle = puzzle.with_metadata(metadata);
        }
    }
    puzzle
}

//! `nonorow convert`: from any format, or from an ordinary image, to any format.

use std::path::PathBuf;
use std::slice;

use nonorow::{Format, import_image};

use crate::exit::{Exit, Failure, Result};
use crate::input::{Input, read_bytes};
use crate::limits::Limits;
use crate::output::Output;
use crate::values;

#[derive(clap::Args)]
pub struct Args {
    /// The puzzles or the image; - is standard input
    file: PathBuf,
    /// The format to write [default: from the suffix of -o, or else json]
    #[arg(long, value_name = "FORMAT", value_parser = values::formats(), ignore_case = true)]
    to: Option<Format>,
    /// Write this file in place of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Scale a PNG or JPEG to this many cells; in 30x or x20, the other side keeps its proportion
    #[arg(long, value_name = "WxH", value_parser = values::size)]
    #[arg(conflicts_with_all = ["format", "index"])]
    size: Option<(usize, usize)>,
    /// Reduce a PNG or JPEG to this many colours beside the background [default: 1]
    #[arg(long, value_name = "N", conflicts_with_all = ["format", "index"])]
    colors: Option<usize>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: Args) -> Result<Exit> {
    let is_import = args.size.is_some() || args.colors.is_some();
    // A file may be rewritten in place, but not with only a part of what it held.
    let keeps_part = is_import || args.input.index.is_some();
    let protected = if keeps_part { slice::from_ref(&args.file) } else { &[] };
    let output = Output::new(args.output, protected)?;
    let format = output.format(args.to, Format::Json)?;
    let puzzles = if is_import {
        let (size, colors) = (args.size.unwrap_or_default(), args.colors.unwrap_or(1));
        let puzzle = import_image(&read_bytes(&args.file)?, size, colors);
        vec![puzzle.map_err(|error| Failure::usage(format!("{}: {error}", args.file.display())))?]
    } else if format.holds_many() {
        args.input.all(&args.file)?
    } else {
        vec![args.input.one(&args.file)?]
    };
    output.save(&puzzles, format, &args.limits.start())?;
    Ok(Exit::Success)
}

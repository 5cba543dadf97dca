//! `nonorow generate`: new puzzles.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::time::Duration;

use nonorow::{Difficulty, Feature, Format, PictureStyle, Puzzle, Recipe, Symmetry};

use crate::batch::Batch;
use crate::exit::{Exit, Failure, Result};
use crate::input::Input;
use crate::limits::Limits;
use crate::output::{Output, require_many};
use crate::values::{self, DIFFICULTIES, one_of};
use crate::wording::counted;
use crate::{console, files};

#[derive(clap::Args)]
pub struct Args {
    /// The width and the height
    #[arg(long, value_name = "WxH", value_parser = values::size)]
    size: (usize, usize),
    /// Pictures for players, or random cells for benchmarks and training
    #[arg(long, value_name = "NAME", default_value = "picture")]
    #[arg(value_parser = one_of::<PictureStyle>(["picture", "random"]))]
    style: PictureStyle,
    /// The number of colours beside the background
    #[arg(long, value_name = "N", default_value_t = 1)]
    colors: usize,
    /// The share of the cells that are filled, between 0 and 1 [default: 0.5, or what suits a picture]
    #[arg(long, value_name = "SHARE")]
    density: Option<f64>,
    /// Exactly what it takes to solve [default: line, or what --level needs]
    #[arg(long, value_name = "NAME", value_parser = one_of::<Difficulty>(DIFFICULTIES))]
    difficulty: Option<Difficulty>,
    /// Exactly the level that `check` gives it, from 1 to 5
    #[arg(long, value_name = "N")]
    level: Option<u8>,
    /// Mirror makes figures, and the later ones ornaments
    #[arg(long, value_name = "NAME", default_value = "none")]
    #[arg(value_parser = one_of::<Symmetry>(Symmetry::ALL.iter().map(|symmetry| symmetry.name())))]
    symmetry: Symmetry,
    /// Make a pack of this many, all different however they are turned
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: usize,
    /// Keep out the puzzles of these files or folders
    #[arg(long, value_name = "FILE", num_args = 1..)]
    exclude: Vec<PathBuf>,
    /// The format to write [default: from the suffix of -o, or else non]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    #[arg(value_parser = values::formats(Format::WRITABLE))]
    to: Option<Format>,
    /// Write this file in place of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: Args) -> Result<Exit> {
    let (width @ 1.., height @ 1..) = args.size else {
        return Err(Failure::usage("--size needs both a width and a height, such as 30x20"));
    };
    let excluded = files::list(&args.exclude);
    let output = Output::new(args.output.as_deref(), files::inputs(&excluded))?;
    let format = output.format(args.to, Format::Non)?;
    if args.count > 1 {
        require_many(format)?;
    }
    if args.colors > 1 {
        format.require(Feature::Colors)?;
    }
    let mut recipe = Recipe::new(width, height).with_colors(args.colors).with_style(args.style);
    recipe = recipe.with_symmetry(args.symmetry);
    if let Some(density) = args.density {
        recipe = recipe.with_density(density);
    }
    if let Some(difficulty) = args.difficulty {
        recipe = recipe.with_difficulty(difficulty);
    }
    if let Some(level) = args.level {
        recipe = recipe.with_level(level);
    }
    if !args.exclude.is_empty() {
        let options = args.limits.for_reading();
        recipe = recipe.with_exclude(&Batch::read_whole(excluded, &Input::default(), &options)?.0);
    }
    // Short enough to type again.
    let seed = args.limits.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let options = args.limits.start(Duration::ZERO).with_seed(seed);
    let pack = Puzzle::generate_each(&recipe, Some(args.count), &options);
    let mut pack = pack.map_err(Failure::refusal)?;
    // Without even one, no file is touched.
    let first = pack.next().transpose().map_err(Failure::refusal)?;
    let (mut count, mut failure) = (0, None);
    let rest = pack.map_while(|made| made.map_err(|error| failure = Some(error)).ok());
    let puzzles = first.into_iter().chain(rest).inspect(|_| count += 1);
    output.save_each(puzzles, format, || args.limits.for_writing())?;
    if args.limits.seed.is_none() {
        let made = if args.count == 1 { "puzzle" } else { "pack" };
        console::tell(&format!("--seed {seed} makes this {made} again, with this version"));
    }
    failure.map(Failure::refusal).map_or(Ok(Exit::Success), |Failure { exit, message, .. }| {
        Err(Failure::new(exit, format!("{message}\nthe pack has {}", counted(count, "puzzle"))))
    })
}

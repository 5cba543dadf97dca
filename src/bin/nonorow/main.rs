//! The command line: one file per command, and no puzzle logic.

mod batch;
mod commands {
    pub mod book;
    pub mod check;
    pub mod completions;
    pub mod convert;
    pub mod count;
    pub mod explain;
    pub mod generate;
    pub mod grade;
    pub mod hint;
    pub mod line;
    pub mod manpage;
    pub mod play;
    pub mod prove;
    pub mod repair;
    pub mod scan;
    pub mod show;
    pub mod solve;
}
mod console;
mod exit;
mod files;
mod images;
mod import;
mod input;
mod limits;
mod look;
mod output;
mod product;
mod sheet;
mod signals;
mod values;
mod wording;

use std::process::ExitCode;

use clap::Parser;

use commands::*;
use exit::Exit;

/// Solve, play, check and generate nonograms, plain and colour
///
/// A FILE may also be - for standard input, a Pattern game ID or a puzz.link address.
///
/// The exit status is 0 for success, 1 when the answer is no, 2 for bad usage or a file that
/// cannot be read or written, and 3 when the work stopped before the answer.
#[derive(Parser)]
#[command(name = "nonorow", version)]
enum Cli {
    /// Print everything that follows from the clue of one line
    Line(line::Args),
    /// Solve puzzles and draw their solutions
    Solve(solve::Args),
    /// Say whether puzzles are unique and how hard they are, or where they go wrong
    Check(check::Args),
    /// Say whether a grid, written as text, solves a puzzle
    Grade(grade::Args),
    /// Count the solutions of puzzles
    Count(count::Args),
    /// Write a proof, for any DRAT checker, that a puzzle has one solution or none
    Prove(prove::Args),
    /// Draw a puzzle, with its game in progress if it has one
    Show(show::Args),
    /// Make moves on a board, and save the game
    Play(play::Args),
    /// Give the easiest next step for a puzzle or a saved game
    Hint(hint::Args),
    /// List every step of a solution, as a person would find it
    Explain(explain::Args),
    /// Write puzzles in another format, merge them into a pack, or make them from images
    Convert(convert::Args),
    /// Read a puzzle, and the marks on it, from a screenshot or a photograph
    Scan(scan::Args),
    /// Change a few cells so that a puzzle has one solution
    Repair(repair::Args),
    /// Make new puzzles that have one solution
    Generate(generate::Args),
    /// Lay out puzzles and their answers as pages to print
    Book(book::Args),
    /// Print the manual page, in roff
    Manpage,
    /// Print a completion script for a shell
    Completions(completions::Args),
}

fn main() -> ExitCode {
    let ended = match Cli::parse() {
        Cli::Line(args) => line::run(args),
        Cli::Solve(args) => solve::run(args),
        Cli::Check(args) => check::run(args),
        Cli::Grade(args) => grade::run(args),
        Cli::Count(args) => count::run(args),
        Cli::Prove(args) => prove::run(args),
        Cli::Show(args) => show::run(args),
        Cli::Play(args) => play::run(args),
        Cli::Hint(args) => hint::run(args),
        Cli::Explain(args) => explain::run(args),
        Cli::Convert(args) => convert::run(args),
        Cli::Scan(args) => scan::run(args),
        Cli::Repair(args) => repair::run(args),
        Cli::Generate(args) => generate::run(args),
        Cli::Book(args) => book::run(args),
        Cli::Manpage => manpage::run(),
        Cli::Completions(args) => completions::run(args),
    };
    console::clear_progress();
    let exit = ended.unwrap_or_else(|failure| {
        if failure.exit != Exit::ClosedPipe {
            console::tell(&failure.message);
        }
        failure.exit
    });
    signals::pass_on();
    exit.into()
}

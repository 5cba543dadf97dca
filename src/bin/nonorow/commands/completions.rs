//! `nonorow completions`: a script for a shell.

use clap::CommandFactory;
use clap_complete::Shell;

use crate::exit::{Exit, Result};
use crate::{Cli, console};

#[derive(clap::Args)]
pub struct Args {
    /// The shell to write for
    shell: Shell,
}

pub fn run(args: Args) -> Result<Exit> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "nonorow", &mut script);
    console::print(script)?;
    Ok(Exit::Success)
}

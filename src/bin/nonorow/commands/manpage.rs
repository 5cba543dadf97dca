//! `nonorow manpage`: one manual page for all the commands.

use std::io;

use clap::{Command, CommandFactory};
use clap_mangen::Man;

use crate::exit::{Exit, Result};
use crate::{Cli, console};

pub fn run() -> Result<Exit> {
    console::print(render(Cli::command()).expect("writing to memory succeeds"))?;
    Ok(Exit::Success)
}

fn render(program: Command) -> io::Result<Vec<u8>> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let (mut page, whole) = (Vec::new(), Man::new(program.clone()));
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_description_section(&mut page)?;
    for command in program.get_subcommands() {
        let (mut section, part) = (Vec::new(), Man::new(command.clone()));
        part.render_synopsis_section(&mut section)?;
        part.render_description_section(&mut section)?;
        part.render_options_section(&mut section)?;
        page.extend(format!(".SH \"NONOROW {}\"\n", command.get_name().to_uppercase()).bytes());
        page.extend(String::from_utf8_lossy(&section).replace("\n.SH ", "\n.SS ").bytes());
    }
    Ok(page)
}

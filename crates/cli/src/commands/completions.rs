//! `advent completions`: a completion script for a shell.

use clap::CommandFactory;

use crate::{Cli, Status, terminal};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The shell
    shell: clap_complete::Shell,
}

pub fn run(args: &Args) -> Status {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "advent", &mut script);
    terminal::print_raw(&script);
    Status::Fine
}

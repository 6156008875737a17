//! Passing a command to a binary that holds the puzzles that it needs.

use std::env;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use clap::ArgMatches;
use common::Event;

use crate::known::{self, BUILTIN, Listing, PLAIN};
use crate::select::{self, DEFAULT_EVENT, Wanted};
use crate::terminal::{Tone, paint};
use crate::{Options, argument, cargo};

/// The commands that run no puzzle's code in this process.
const SOLVE_NOTHING: [&str; 7] =
    ["list", "completions", "new", "start", "download", "read", "watch"];
/// The commands that need our solution of a day, even where the user has one.
const NEED_OURS: [&str; 4] = ["compare", "crosscheck", "check", "generate"];

/// Returns if this binary can run the command. Otherwise the process becomes one that can.
pub fn unless_held(root: &Path, command: &str, args: &ArgMatches, options: &Options) -> Result<()> {
    let missing = missing(command, args, options);
    // Every binary holds the user's solutions, so for those the one that is built already will do.
    let mut events: Vec<_> =
        missing.iter().filter(|it| !it.is_users()).map(|it| it.event).collect();
    events.dedup();
    let one_event = options.event.is_some() || argument(args, "day").is_some();
    let (binary, what) = match events[..] {
        _ if missing.is_empty() => return Ok(()),
        _ if !one_event => ("advent".to_owned(), "every year".to_owned()),
        [event] => (cargo::year_binary(event), event.to_string()),
        _ => (cargo::year_binary(holder(missing[0].event)), "your solutions".to_owned()),
    };
    note!("{}", paint(Tone::Faint, format_args!("Building {what}…")));

    let mut cargo = cargo::command("run", &binary, root);
    cargo::build_like_this_binary(&mut cargo);
    // Only a first build is long enough for its progress to be worth showing.
    let built = cargo::own_folder().map(|it| it.join(binary + env::consts::EXE_SUFFIX));
    let is_quiet = built.is_some_and(|it| it.exists()) || !io::stderr().is_terminal();
    cargo.args(is_quiet.then_some("--quiet")).arg("--").args(env::args_os().skip(1));
    replace_process(&mut cargo).context("cannot run cargo")
}

/// The event whose binary holds a user's solution, and ours of that day if there is one.
fn holder(event: Event) -> Event {
    let is_built_in = known::listings().iter().any(|it| it.event == event && !it.is_users());
    if is_built_in { event } else { DEFAULT_EVENT }
}

/// The solutions that the command may run, and that this binary lacks.
fn missing(command: &str, args: &ArgMatches, options: &Options) -> Vec<&'static Listing> {
    let unheld = || known::listings().iter().filter(|it| !it.is_held);
    let day = argument(args, "day");
    let only_sends = command == "submit" && (argument(args, "answer").is_some() || day.is_none());
    if SOLVE_NOTHING.contains(&command) || only_sends {
        return Vec::new();
    }
    let Some(day) = day else {
        let users = options.solution.as_ref().filter(|it| ![BUILTIN, PLAIN].contains(&it.as_str()));
        let in_event = unheld().filter(|it| options.event.is_none_or(|event| event == it.event));
        return in_event.filter(|it| users.is_none() || it.is_users()).collect();
    };
    // The command itself reports a day that does not exist.
    let Ok(Wanted { event, day, solution }) = options.wanted(day) else { return Vec::new() };
    let is_enough = |entry| !NEED_OURS.contains(&command) || !select::is_users(select::ours(entry));
    if select::pick(select::solutions(event, day), solution).is_some_and(is_enough) {
        return Vec::new();
    }
    unheld().filter(|it| (it.event, it.day) == (event, day)).collect()
}

/// Cargo in turn replaces itself, so the streams, signals and exit status are the new binary's own.
#[cfg(unix)]
fn replace_process(cargo: &mut Command) -> Result<()> {
    Err(std::os::unix::process::CommandExt::exec(cargo).into())
}

/// Ctrl-C reaches every process on the console, so this one only has to outlast the others.
#[cfg(not(unix))]
fn replace_process(cargo: &mut Command) -> Result<()> {
    program::interrupt::catch()?;
    std::process::exit(cargo.status()?.code().unwrap_or(1))
}

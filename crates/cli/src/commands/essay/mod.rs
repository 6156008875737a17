//! `advent essay`: how a day is solved, in words.

mod layout;

use anyhow::Result;
use common::Part;

use crate::{Options, Status};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A day's number, or a puzzle's name
    day: String,
}

pub fn run(args: &Args, options: &Options) -> Result<Status> {
    let entry = options.builtin(&args.day, "essay")?;
    let has_part_two = !entry.hints(Part::Two).is_empty();
    if has_part_two {
        options.ensure_unlocked(entry, Part::Two, "the essay")?;
    }
    let dated = entry.essay().replacen("# ", &format!("# {} day {}: ", entry.event, entry.day), 1);
    out!("{}", layout::for_terminal(&dated));
    Ok(Status::Fine)
}

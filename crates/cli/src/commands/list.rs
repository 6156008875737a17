//! `advent list`: the puzzles that exist.

use anyhow::Result;

use crate::{Options, Status, json};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Print a JSON object for each puzzle
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, options: &Options) -> Result<Status> {
    let puzzles = options.puzzles(None)?;
    let width = puzzles.iter().map(|entry| entry.name.len()).max().unwrap_or(0);
    for entry in puzzles {
        if args.json {
            let mut object = json::puzzle(entry);
            object["title"] = entry.title.into();
            object["summary"] = entry.summary.into();
            json::print(&object);
        } else {
            let about = if entry.summary.is_empty() { entry.title } else { entry.summary };
            out!("{:<8} {:2}  {:width$}  {about}", entry.event, entry.day, entry.name);
        }
    }
    Ok(Status::Fine)
}

//! `advent start`: a day's input, text and crate, in one command.

use anyhow::Result;

use super::folder::DayFolder;
use super::{download, new, read};
use crate::terminal::shown;
use crate::workspace::Workspace;
use crate::{Options, Status};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A day's number, or a puzzle's name [default during an event: today's]
    day: Option<String>,
    /// Count down to the unlock first
    #[arg(long, short)]
    wait: bool,
    /// A name for the solution, such as `second-try` [default: mine]
    #[arg(long, short, value_parser = new::plain_name)]
    name: Option<String>,
}

/// Each step is skipped if it has been done, so running this again finishes what a failure left.
pub fn run(args: &Args, options: &Options) -> Result<Status> {
    let folder = DayFolder::given_or_todays(args.day.as_deref(), args.wait, options)?;
    let (id, name, workspace) = (folder.id, args.name.as_deref(), Workspace::find()?);
    let page = match download::ensure_input(&folder, args.wait, false)? {
        Some(client) => folder.fetch_page(&client)?,
        None => read::page(&folder, args.wait)?,
    };

    let day_crate = if let Ok((_, begun)) = id.own_crate(name, options) {
        begun.folder.clone()
    } else {
        // Making the crate takes a moment, and is better finished than cut short.
        program::interrupt::catch()?;
        new::begin(&workspace, id, name, page.title(), options)?
    };
    out!("");
    read::show(&folder, &page, None, false);
    out!("\nWrite your solution in {}", shown(&day_crate.join("src/lib.rs")));
    out!("Next: {}", id.command("watch", ""));
    Ok(Status::Fine)
}

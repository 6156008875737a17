//! `advent download`: fetches the user's input, once.

use std::path::Path;

use anyhow::{Context, Result, bail};
use common::text::counted;
use site::Client;
use store::Accident;

use super::folder::DayFolder;
use crate::terminal::{self, Progress, shown};
use crate::{Options, Status};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A day's number, or a puzzle's name [default during an event: today's]
    day: Option<String>,
    /// Count down to the unlock, and then download
    #[arg(long, short)]
    wait: bool,
    /// Download again, and put a different input.txt aside with its answers and guesses
    #[arg(long)]
    force: bool,
}

pub fn run(args: &Args, options: &Options) -> Result<Status> {
    let folder = DayFolder::given_or_todays(args.day.as_deref(), args.wait, options)?;
    if let Some(client) = ensure_input(&folder, args.wait, args.force)?
        && let Err(error) = folder.fetch_page(&client)
    {
        terminal::remark(format_args!(
            "the page was not fetched, so no earned answers were saved: {error:#}\n\
             `{}` tries again",
            folder.id.command("read", "--refresh")
        ));
    }
    out!("Next: {}", folder.id.command("read", ""));
    Ok(Status::Fine)
}

/// Downloads the input unless it is there, and returns the client if one was needed.
pub fn ensure_input(folder: &DayFolder, wait: bool, force: bool) -> Result<Option<Client>> {
    let path = folder.input();
    store::ensure_regular(&path).with_context(|| format!("{} is kept", shown(&path)))?;
    if path.exists() && !force {
        if let Err(error) = check(&path) {
            let again = folder.id.command("download", "--force");
            bail!("{}: {error:#}\n`{again}` downloads the input in its place", shown(&path));
        }
        out!("Already saved in {}", shown(&path));
        return Ok(None);
    }
    let client = folder.connect(wait)?;
    let progress = Progress::start(format_args!("downloading the input of {}", folder.day));
    let input = client.input(folder.day)?;
    drop(progress);

    folder.create()?;
    if force {
        if let Some(old) =
            folder.inputs.replace_own_input(folder.id.event, folder.id.day, &input)?
        {
            note!(
                "The old input differs. It is now in {}, with any answers and guesses for it.",
                shown(&old)
            );
        }
    } else if !folder.inputs.create_file(&path, &input)?
        && std::fs::read(&path).ok().as_ref() != Some(&input)
    {
        bail!("{} was saved meanwhile, and is kept (--force replaces it)", shown(&path));
    }
    let lines = counted(input.split_inclusive(|&byte| byte == b'\n').count(), "line");
    out!("Saved {} ({lines}, {})", shown(&path), counted(input.len(), "byte"));
    Ok(Some(client))
}

/// Whether a file that is there already can be an input.
fn check(path: &Path) -> Result<()> {
    Accident::in_download(store::read_file(path)?.as_bytes()).map_or(Ok(()), |it| Err(it.into()))
}

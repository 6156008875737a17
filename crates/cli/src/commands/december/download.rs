//! `advent download`: fetches the user's input, once.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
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
    /// Also put the input in this file, or with `-` on standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Download again, put a different input.txt aside with its answers, and replace the --output
    #[arg(long)]
    force: bool,
}

pub fn run(args: &Args, options: &Options) -> Result<Status> {
    let is_piped = args.output.as_deref() == Some(Path::new("-"));
    let file = args.output.as_deref().filter(|_| !is_piped);
    // The file's path may name the year, as that of `--input` does.
    let options = Options { input: file.map(Path::to_owned), ..options.clone() };
    let folder = DayFolder::given_or_todays(args.day.as_deref(), args.wait, &options)?;
    if let Some(file) = file {
        check_output(file).with_context(|| format!("cannot write {}", shown(file)))?;
    }

    let report = if is_piped { terminal::print_note } else { terminal::print };
    let client = obtain(&folder, args.wait, args.force, report)?;
    let copied = match file {
        Some(file) => copy(&folder, file, args.force),
        None if is_piped => stored_input(&folder).map(|input| terminal::print_raw(&input)),
        None => Ok(()),
    };
    // Only the run that downloads fetches the page, so it does that even if the copy failed.
    if let Some(client) = client
        && let Err(error) = folder.fetch_page(&client)
    {
        terminal::remark(format_args!(
            "the page was not fetched, so no earned answers were saved: {error:#}\n\
             `{}` tries again",
            folder.id.command("read", "--refresh")
        ));
    }
    copied?;
    if !is_piped {
        out!("Next: {}", folder.id.command("read", ""));
    }
    Ok(Status::Fine)
}

/// Downloads the input unless it is there, and returns the client if one was needed.
pub fn ensure_input(folder: &DayFolder, wait: bool, force: bool) -> Result<Option<Client>> {
    obtain(folder, wait, force, terminal::print)
}

/// [`ensure_input`], which tells `report` where the input is.
fn obtain(
    folder: &DayFolder,
    wait: bool,
    force: bool,
    report: fn(String),
) -> Result<Option<Client>> {
    let path = folder.input();
    store::ensure_regular(&path).with_context(|| format!("{} is kept", shown(&path)))?;
    if path.exists() && !force {
        if let Err(error) = check(&path) {
            let again = folder.id.command("download", "--force");
            bail!("{}: {error:#}\n`{again}` downloads the input in its place", shown(&path));
        }
        report(format!("Already saved in {}", shown(&path)));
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
        && fs::read(&path).ok().as_ref() != Some(&input)
    {
        bail!("{} was saved meanwhile, and is kept (--force replaces it)", shown(&path));
    }
    let lines = counted(input.split_inclusive(|&byte| byte == b'\n').count(), "line");
    report(format!("Saved {} ({lines}, {})", shown(&path), counted(input.len(), "byte")));
    Ok(Some(client))
}

/// Whether a path can be that of the input's copy.
fn check_output(file: &Path) -> Result<()> {
    let is_folder = file.is_dir() || file.to_string_lossy().ends_with(std::path::is_separator);
    ensure!(!is_folder, "it is a folder; name a file in it");
    store::ensure_regular(file)
}

fn stored_input(folder: &DayFolder) -> Result<Vec<u8>> {
    fs::read(folder.input()).with_context(|| format!("cannot read {}", shown(&folder.input())))
}

/// Copies the input to a file of the user's.
fn copy(folder: &DayFolder, file: &Path, force: bool) -> Result<()> {
    let input = stored_input(folder)?;
    if fs::read(file).is_ok_and(|old| old == input) {
        out!("Already in {}", shown(file));
        return Ok(());
    }
    if force {
        folder.inputs.replace_file(file, &input)?;
    } else if !folder.inputs.create_file(file, &input)? {
        bail!("{} holds something else, and is kept (--force replaces it)", shown(file));
    }
    out!("Copied to {}", shown(file));
    Ok(())
}

/// Whether a file that is there already can be an input.
fn check(path: &Path) -> Result<()> {
    Accident::in_download(store::read_file(path)?.as_bytes()).map_or(Ok(()), |it| Err(it.into()))
}

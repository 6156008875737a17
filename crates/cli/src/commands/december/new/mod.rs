//! `advent new`: makes a day's crate and adds it to the calendar, wholly or not at all.

mod register;

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result, bail};
use common::Event;
use common::text::join;

use self::register::Edit;
use super::name::DayId;
use super::workspace::{Workspace, shown};
use crate::select::day_number;
use crate::terminal;
use crate::{Options, Status};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The day's number
    #[arg(value_parser = |day: &str| day_number(day).ok_or("a day is a number, such as 4"))]
    day: u8,
    /// A name for the command line, such as `giant-squid` [default: puzzle-YEAR-DAY]
    #[arg(long, short, value_parser = plain_name)]
    name: Option<String>,
}

const MANIFEST: &str = include_str!("../../../../templates/manifest.toml.in");
const LIBRARY: &str = include_str!("../../../../templates/lib.rs.in");

const LONGEST_NAME: usize = 48;

/// A name that is safe in a path, in Rust source and on the command line.
fn plain_name(name: &str) -> Result<String, String> {
    let is_word = |word: &str| {
        !word.is_empty() && word.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'))
    };
    if name.strip_prefix("day").unwrap_or(name).parse::<u128>().is_ok() {
        Err("that would be taken for a day's number".into())
    } else if !name.split('-').all(is_word) {
        Err("a name is lower-case words joined by hyphens, such as `giant-squid`".into())
    } else if name.len() > LONGEST_NAME {
        Err(format!("a name has at most {LONGEST_NAME} characters"))
    } else {
        Ok(name.to_owned())
    }
}

pub fn run(args: &Args, options: &Options) -> Result<Status> {
    let id = DayId::numbered(args.day, options)?;
    let name = args.name.clone().unwrap_or_else(|| format!("puzzle-{}-{}", id.event, id.day));
    let workspace = Workspace::find()?;
    // Two at once would lose each other's lines. Where a folder cannot be locked, that risk stays.
    let _lock = File::open(&workspace.root).and_then(|root| root.lock().map(|()| root));

    for other in workspace.day_crates()? {
        let place = shown(&other.folder);
        if other.id == id {
            let hint = if options.event.is_none() { "; --year chooses another year" } else { "" };
            bail!("{id} exists already, in {place}{hint}");
        } else if other.is_called(&name) {
            bail!("`{name}` is the name of {}, in {place}; choose another with --name", other.id);
        }
    }
    let label = format!("day{:02}-{name}", id.day);
    let edits = register::plan(&workspace, id, &label)?;
    let folder = workspace.root.join("crates/puzzles").join(id.event.to_string()).join(label);
    // The rest takes a moment, and is better finished than cut short.
    ctrlc::set_handler(|| {}).context("cannot catch Ctrl-C")?;
    install(&workspace, &folder, &files(id, &name, args.name.is_some()), &edits)?;

    out!("Created {id}. Write your solution in {}", shown(&folder.join("src/lib.rs")));
    let next = if id.event == Event::Practice { "watch" } else { "download" };
    out!("Next: {}", id.command(next, ""));
    let day = id.rebuilt_command("day", "");
    note!("To run it, use `{day}`: an `advent` built before now does not know this day.");
    Ok(Status::Fine)
}

/// The crate's files: paths and contents.
fn files(id: DayId, name: &str, is_title: bool) -> [(&'static str, String); 3] {
    let capital = |word: &str| word[..1].to_uppercase() + &word[1..];
    let title = if is_title { join(name.split('-').map(capital), " ") } else { "Untitled".into() };
    let (event, description, is_last) = match id.event {
        Event::Year(year) => {
            (format!("Year({year})"), format!("Advent of Code {id}"), id.day == id.event.days())
        }
        Event::Practice => ("Practice".into(), format!("Practice day {}", id.day), false),
    };
    let blanks = [
        ("{{package}}", register::package(id)),
        ("{{description}}", description),
        ("{{event}}", event),
        ("{{day}}", id.day.to_string()),
        ("{{name}}", name.to_owned()),
        ("{{title}}", title),
        ("{{part_two}}", if is_last { "NoSuchPart" } else { "Unsolved" }.into()),
    ];
    let fill = |template: &str| {
        blanks.iter().fold(template.to_owned(), |text, (blank, value)| text.replace(blank, value))
    };
    [("Cargo.toml", fill(MANIFEST)), ("src/lib.rs", fill(LIBRARY)), ("example.txt", String::new())]
}

/// Puts the crate in place and makes the edits. On any failure, undoes what it has done.
fn install(
    workspace: &Workspace,
    folder: &Path,
    files: &[(&str, String)],
    edits: &[Edit],
) -> Result<()> {
    // A half-made crate under `puzzles` would stop every cargo command, so it is made aside.
    let aside = tempfile::Builder::new().prefix(".new-").tempdir_in(workspace.root.join("crates"));
    let aside = aside.context("cannot make a folder in `crates`")?;
    let staged = aside.path().join("crate");
    for (path, contents) in files {
        store::create(&staged.join(path), contents.as_bytes())?;
    }

    let parents: Vec<_> = folder.ancestors().skip(1).take_while(|it| !it.exists()).collect();
    let (mut placed, mut edited) = (false, 0);
    let mut attempt = || {
        (parents.iter().rev().try_for_each(fs::create_dir))
            .and_then(|()| fs::rename(&staged, folder))
            .with_context(|| format!("cannot make {}", shown(folder)))?;
        placed = true;
        for edit in edits {
            store::replace(&edit.path, edit.new.as_bytes())?;
            edited += 1;
        }
        anyhow::Ok(())
    };
    let Err(error) = attempt() else { return Ok(()) };

    let restored = edits[..edited].iter().map(|it| store::replace(&it.path, it.old.as_bytes()));
    let removed = placed.then(|| {
        fs::rename(folder, &staged).with_context(|| format!("cannot remove {}", shown(folder)))
    });
    for failure in restored.chain(removed).filter_map(Result::err) {
        terminal::error(format_args!("while undoing the changes: {failure:#}"));
    }
    for parent in parents {
        // This fails for one that was never made, or that something else has been put in.
        _ = fs::remove_dir(parent);
    }
    Err(error)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_in_the_last_step_undoes_the_others() {
        let root = tempfile::tempdir().unwrap();
        let crates = root.path().join("crates");
        let manifest = crates.join("manifest");
        store::create(&manifest, b"old").unwrap();
        let edit = |path| Edit { path, old: "old".into(), new: "new".into() };
        let edits = [edit(manifest.clone()), edit(manifest.join("not-a-folder"))];

        let workspace = Workspace { root: root.path().to_owned() };
        let files = files(DayId { event: Event::Year(2026), day: 1 }, "a", true);
        let error = install(&workspace, &crates.join("puzzles/2026/day01-a"), &files, &edits);
        assert!(error.unwrap_err().to_string().contains("not-a-folder"));
        assert_eq!(fs::read_to_string(manifest).unwrap(), "old");
        assert_eq!(fs::read_dir(crates).unwrap().count(), 1);
    }
}

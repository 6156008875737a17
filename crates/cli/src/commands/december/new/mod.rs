//! `advent new`: makes a crate for a solution of the user's, and adds it to their list.

mod install;
mod template;

use std::path::PathBuf;

use anyhow::{Result, bail};
use checkout::{DayCrate, Owner, Registration};
use common::Event;
use common::text::join;

use self::template::{Draft, Material};
use super::name::DayId;
use super::workspace::{Workspace, shown};
use crate::known::{BUILTIN, PLAIN};
use crate::select::day_number;
use crate::terminal::{self, safe};
use crate::{Options, Status};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The day's number
    #[arg(value_parser = |day: &str| day_number(day).ok_or("a day is a number, such as 4"))]
    day: u8,
    /// A name for the solution, such as `second-try` [default: mine, in a folder puzzle-YEAR-DAY]
    #[arg(long, short, value_parser = plain_name)]
    name: Option<String>,
}

/// The name of a solution that was given none.
const DEFAULT_SOLUTION: &str = "mine";

const LONGEST_NAME: usize = 48;

/// A name that is safe in a path, in Rust source and on the command line.
pub fn plain_name(name: &str) -> Result<String, String> {
    let is_word = |word: &str| {
        !word.is_empty() && word.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'))
    };
    if name.strip_prefix("day").unwrap_or(name).parse::<u128>().is_ok() {
        Err("that would be taken for a day's number".into())
    } else if !name.split('-').all(is_word) {
        Err("a name is lower-case words joined by hyphens, such as `second-try`".into())
    } else if [BUILTIN, PLAIN].contains(&name) {
        Err("that is the name of one of our solutions".into())
    } else if name.len() > LONGEST_NAME {
        Err(format!("a name has at most {LONGEST_NAME} characters"))
    } else {
        Ok(name.to_owned())
    }
}

pub fn run(args: &Args, options: &Options) -> Result<Status> {
    let id = DayId::numbered(args.day, options)?;
    let workspace = Workspace::find()?;
    // The rest takes a moment, and is better finished than cut short.
    program::interrupt::catch()?;
    let folder = begin(&workspace, id, args.name.as_deref(), None)?;

    out!("Created {id}. Write your solution in {}", shown(&folder.join("src/lib.rs")));
    let watch = id.command("watch", "");
    match id.event {
        Event::Practice => out!("Next: {watch}"),
        Event::Year(_) => {
            out!("Next: {}, unless you have the input; then {watch}", id.command("download", ""));
        }
    }
    if !crate::is_run_by_cargo() {
        let day = id.rebuilt_command("day", "");
        note!("To run it, use `{day}`: an `advent` built before now does not know this solution.");
    }
    Ok(Status::Fine)
}

/// Makes and lists the user's crate for a day, wholly or not at all, and returns its folder.
///
/// The examples are those of our solution, else of the user's newest; so is the title, unless one is
/// given. Without a `name`, a day that the user has begun is refused.
pub fn begin(
    workspace: &Workspace,
    id: DayId,
    name: Option<&str>,
    title: Option<&str>,
) -> Result<PathBuf> {
    let _lock = install::lock(workspace);
    let crates = workspace.day_crates()?;
    check_free(&crates, id, name)?;
    let day: Vec<_> = crates.iter().filter(|it| DayId::of(it) == id).collect();
    let ours = day.iter().find(|it| it.owner == Owner::Builtin);
    let model = ours.or(day.last());
    let material = match model.map(|it| Material::of(it)).transpose() {
        // The user may write their own examples in ways that cannot be read without a compiler.
        Err(error) if ours.is_none() => {
            terminal::remark(format_args!("{error:#}"));
            None
        }
        material => material?,
    };
    let title = title.map(|it| join(safe(it).split_whitespace(), " "));
    let title = title.or_else(|| model.map(|it| it.facts().title)).filter(|it| !it.is_empty());
    let capital = |word: &str| word[..1].to_uppercase() + &word[1..];
    let title = title.or_else(|| name.map(|name| join(name.split('-').map(capital), " ")));

    let solution = name.unwrap_or(DEFAULT_SOLUTION);
    let (package, name) = (package(id, solution), name.map_or(default_name(id), String::from));
    let label = format!("day{:02}-{name}", id.day);
    let folder = workspace.root.join("crates/puzzles").join(id.event.to_string()).join(label);
    let owner = Owner::User { place: 0, solution: solution.to_owned() };
    let new = DayCrate { event: id.event, day: id.day, name, folder, owner };
    let mut registration = Registration::begin(&workspace.root)?;
    ours.iter().try_for_each(|ours| registration.add_builtin(ours))?;
    registration.add(&new, &package, "Solution")?;

    let (title, material) = (title.as_deref().unwrap_or("Untitled"), material.unwrap_or_default());
    let files = Draft { id, package: &package, name: &new.name, title, material }.files();
    install::create(workspace, &new.folder, &files, &registration.finish())?;
    Ok(new.folder)
}

/// Refuses a name that a solution of this day has, or that is the name of one of our puzzles.
fn check_free(crates: &[DayCrate], id: DayId, name: Option<&str>) -> Result<()> {
    for other in crates {
        let (other_id, place) = (DayId::of(other), || shown(&other.folder));
        let (is_ours, is_this_day) = (other.owner == Owner::Builtin, other_id == id);
        match name {
            None if is_this_day && !is_ours => bail!(
                "your {id} exists already, in {}; --name NAME begins another attempt, and --year \
                 chooses another year",
                place()
            ),
            Some(name)
                if (is_ours || is_this_day) && (other.name == name || is_solution(other, name)) =>
            {
                bail!("`{name}` is the name of {other_id}, in {}; choose another", place());
            }
            _ => {}
        }
    }
    Ok(())
}

fn is_solution(day_crate: &DayCrate, name: &str) -> bool {
    matches!(&day_crate.owner, Owner::User { solution, .. } if solution == name)
}

/// The name in the folder of a solution that was given none.
fn default_name(id: DayId) -> String {
    format!("puzzle-{}-{}", id.event, id.day)
}

/// The package of a user's solution. None of ours begins with `my-`.
fn package(id: DayId, solution: &str) -> String {
    let day = format!("my-{}-day{:02}", id.event, id.day);
    if solution == DEFAULT_SOLUTION { day } else { format!("{day}-{solution}") }
}

//! `advent new`: makes a crate for a solution of the user's, and adds it to their list.

pub mod install;
mod template;

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use common::text::join;
use common::{Entry, Event, Example, Part};

use self::template::{Draft, Material};
use super::name::DayId;
use crate::own::DayCrate;
use crate::own::list::{List, Listed};
use crate::select::day_number;
use crate::solutions::{OWN_SUFFIX, UNNAMED};
use crate::terminal::{self, safe, shown};
use crate::workspace::Workspace;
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
    } else if [Entry::BUILTIN, Entry::PLAIN].contains(&name) {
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
    let folder = begin(&workspace, id, args.name.as_deref(), None, options)?;

    out!("Created {id}. Write your solution in {}", shown(&folder.join("src/lib.rs")));
    let watch = id.command("watch", "");
    match id.event {
        Event::Practice => out!("Next: {watch}"),
        Event::Year(_) => {
            out!("Next: {}, unless you have the input; then {watch}", id.command("download", ""));
        }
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
    options: &Options,
) -> Result<PathBuf> {
    let _lock = install::lock(workspace);
    let mut list = List::read(&workspace.root)?;
    check_free(&list.solutions()?, id, name, options)?;
    let material = material(id, options);
    let given = title.map(|it| join(safe(it).split_whitespace(), " ")).filter(|it| !it.is_empty());
    let capital = |word: &str| word[..1].to_uppercase() + &word[1..];
    let title = given.clone().or(material.title.map(String::from));
    let title = title.or_else(|| name.map(|name| join(name.split('-').map(capital), " ")));

    let solution = name.unwrap_or(UNNAMED);
    let (name, suffix) = match (name, given.as_deref().and_then(name_from)) {
        (Some(name), _) => (name.to_owned(), ""),
        (None, Some(name)) => (name, OWN_SUFFIX),
        (None, None) => (format!("puzzle-{}-{}", id.event, id.day), ""),
    };
    let label = format!("day{:02}-{name}{suffix}", id.day);
    let folder = workspace.root.join("crates/puzzles").join(id.event.to_string()).join(label);
    ensure!(
        !folder.exists(),
        "{} exists already; move it, or choose another --name",
        shown(&folder)
    );
    let package = package(id, solution);
    let type_name = format!("{}::Solution", package.replace('-', "_"));
    let title = title.as_deref().unwrap_or("Untitled");
    let files = Draft { id, package: &package, name: &name, title, material }.files();

    let source = DayCrate { folder: folder.clone(), package, type_name };
    list.add(&Listed {
        event: id.event,
        day: id.day,
        solution: solution.to_owned(),
        name,
        source,
    })?;
    install::create(workspace, &folder, &files, &list.finish())?;
    Ok(folder)
}

/// What a new solution of a day can take from ours, or else from the user's newest.
fn material(id: DayId, options: &Options) -> Material {
    let Some(model) = options.solutions.of(id.event, id.day).last() else {
        return Material::default();
    };
    if let Some(ours) = model.facts {
        let is_locked = options.is_locked(id.event, id.day, Part::Two);
        return Material {
            title: Some(ours.title),
            examples: if is_locked { for_part_one(ours.examples) } else { ours.examples },
            settings: ours.settings,
        };
    }
    match options.solutions.load(model) {
        Ok(own) => {
            Material { title: Some(own.title), examples: own.examples, settings: own.settings }
        }
        Err(error) => {
            terminal::remark(format_args!("its examples are not copied: {error:#}"));
            Material::default()
        }
    }
}

/// The examples that part one has, with no answer to part two.
fn for_part_one(examples: &[Example]) -> &'static [Example] {
    let stripped = examples.iter().filter_map(|it| {
        let example = Example::new(it.input).part_one(it.answer(Part::One)?).set(it.settings());
        Some(if it.is_ours() { example.ours() } else { example })
    });
    stripped.collect::<Vec<_>>().leak()
}

/// A title as a name: `Elves Look, Elves Say` is `elves-look-elves-say`.
fn name_from(title: &str) -> Option<String> {
    let title = title.to_ascii_lowercase().replace(['\'', '’'], "");
    let words = title.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    plain_name(&join(words, "-")).ok()
}

/// Refuses a name that a solution of this day has, or that is the name of one of our puzzles.
fn check_free(listed: &[Listed], id: DayId, name: Option<&str>, options: &Options) -> Result<()> {
    if let Some(ours) = options.solutions.binary.catalogue.iter().find(|it| Some(it.name) == name) {
        bail!("`{}` is the name of {} day {}; choose another", ours.name, ours.event, ours.day);
    }
    for other in listed.iter().filter(|it| (it.event, it.day) == (id.event, id.day)) {
        let place = shown(&other.source.folder);
        match name {
            None => bail!(
                "your {id} exists already, in {place}; --name NAME begins another attempt, and \
                 --year chooses another year"
            ),
            Some(name) if other.name == name || other.solution == name => {
                bail!("`{name}` is the name of {id}, in {place}; choose another");
            }
            Some(_) => {}
        }
    }
    Ok(())
}

/// The package of a user's solution. None of ours begins with `my-`.
fn package(id: DayId, solution: &str) -> String {
    let day = format!("my-{}-day{:02}", id.event, id.day);
    if solution == UNNAMED { day } else { format!("{day}-{solution}") }
}

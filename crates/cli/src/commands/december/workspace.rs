//! The source tree round the working directory.
//!
//! A user's crate keeps its examples in `example.txt`, `example2.txt` and so on, and lists them with
//! their answers in `src/examples.rs`. To take one from the page, find the crate with
//! [`Workspace::own_crate`], write the file, and call [`list_example`] with or without an answer.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use checkout::{DayCrate, ExampleFacts, Owner};
use common::Part;
use walkdir::{DirEntry, WalkDir};

use super::name::DayId;
use crate::Options;
use crate::known::{BUILTIN, PLAIN};
use crate::select::Usage;
use crate::terminal::{abridge, safe};

/// A checkout of the workspace.
#[derive(Clone, Debug)]
pub struct Workspace {
    pub root: PathBuf,
}

impl Workspace {
    /// The nearest workspace at or above the working directory.
    pub fn find() -> Result<Self> {
        let here = env::current_dir().context("cannot find the working directory")?;
        let root = here.ancestors().find(|dir| dir.join("crates/calendar/Cargo.toml").is_file());
        let root = root.context("this needs advent's source; run it inside your clone of that")?;
        Ok(Self { root: root.to_owned() })
    }

    /// Whether `cargo run` in this workspace started the process, which so has the latest code.
    pub fn was_just_built(&self) -> bool {
        let package = env::var_os("CARGO_MANIFEST_DIR").and_then(|it| fs::canonicalize(it).ok());
        let crates = fs::canonicalize(self.root.join("crates")).ok();
        package.zip(crates).is_some_and(|(package, crates)| package.starts_with(crates))
    }

    /// Every day's crates, whether or not they compile or are in a list.
    pub fn day_crates(&self) -> Result<Vec<DayCrate>> {
        checkout::day_crates(&self.root)
    }

    /// The crate of the `wanted` solution, else the user's newest, else ours; or how to make one.
    pub fn solution_crate(&self, id: DayId, wanted: Option<&str>) -> Result<DayCrate> {
        let is_wanted = |it: &DayCrate| match (wanted, &it.owner) {
            (None, _) | (Some(BUILTIN | PLAIN), Owner::Builtin) => true,
            (Some(name), Owner::User { solution, .. }) => {
                solution.eq_ignore_ascii_case(name) || it.name == name
            }
            _ => false,
        };
        let found = self.day_crates()?.into_iter().rfind(|it| DayId::of(it) == id && is_wanted(it));
        let missing = || match wanted {
            Some(name) => Usage(format!("{id} has no solution `{name}`")),
            None => Usage(format!("{id} has no crate; `{}` makes it", id.command("new", ""))),
        };
        Ok(found.ok_or_else(missing)?)
    }

    /// The folder of the [crate](Self::solution_crate) that `--solution` picks for a day, provided
    /// that it is the user's to write in.
    pub fn own_crate(&self, id: DayId) -> Result<PathBuf> {
        let found = self.solution_crate(id, Options::given().solution.as_deref())?;
        if found.owner == Owner::Builtin {
            let new = id.command("new", "");
            bail!(Usage(format!("you have no crate for {id}; `{new}` makes one")));
        }
        Ok(found.folder)
    }
}

/// Puts the example in `file` among a crate's `EXAMPLES`, with this answer if one is given, and
/// returns the source file that lists it. Only `force` replaces a different answer.
pub fn list_example(
    day_crate: &Path,
    file: &str,
    answer: Option<(Part, &str)>,
    force: bool,
) -> Result<PathBuf> {
    edit_example(day_crate, file, |example, path| {
        let Some((part, new)) = answer else { return Ok(()) };
        match example.answers[part.index()].replace(new.to_owned()) {
            Some(old) if old != new && !force => {
                let old = abridge(&safe(&old), 60);
                bail!("{} has {old} for that example (--force replaces it)", shown(path))
            }
            _ => Ok(()),
        }
    })
}

/// Drops the answers to the example in `file`, once that holds another text.
pub fn forget_answers(day_crate: &Path, file: &str) -> Result<PathBuf> {
    edit_example(day_crate, file, |example, _| {
        (example.answers, example.is_ours) = ([None, None], false);
        Ok(())
    })
}

fn edit_example(
    day_crate: &Path,
    file: &str,
    change: impl FnOnce(&mut ExampleFacts, &Path) -> Result<()>,
) -> Result<PathBuf> {
    let apart = day_crate.join("src/examples.rs");
    let path = if apart.exists() { apart } else { day_crate.join("src/lib.rs") };
    let failed = || format!("cannot add {file} to the examples in {}", shown(&path));
    let old = fs::read_to_string(&path).with_context(failed)?;
    let mut changed = Ok(());
    let new = checkout::with_example(&old, file, |example| changed = change(example, &path));
    let new = changed.and(new.with_context(failed))?;
    if new != old {
        store::replace(&path, new.as_bytes())?;
    }
    Ok(path)
}

/// The files under a folder that can go into a binary: not tests, and not editors' backups.
pub fn sources(folder: &Path) -> Vec<PathBuf> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name();
        !name.as_encoded_bytes().starts_with(b".") && name != "tests" && name != "target"
    };
    let is_source = |path: &PathBuf| {
        path.extension().is_some_and(|it| it == "rs" || it == "toml" || it == "txt")
    };
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    entries.filter_entry(is_wanted).flatten().map(DirEntry::into_path).filter(is_source).collect()
}

/// When a file was last written; `None` if there is no such file.
pub fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|metadata| metadata.modified()).ok()
}

/// A path for the screen: from the working directory, if it lies under that.
pub fn shown(path: &Path) -> String {
    let short = env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok());
    short.filter(|short| *short != Path::new("")).unwrap_or(path).display().to_string()
}

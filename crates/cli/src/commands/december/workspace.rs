//! The source tree round the working directory.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

use anyhow::{Context, Result};
use regex::Regex;

use super::name::DayId;
use crate::select::{Usage, day_number};

/// A checkout of the workspace.
#[derive(Clone, Debug)]
pub struct Workspace {
    pub root: PathBuf,
}

/// A day's crate: `crates/puzzles/EVENT/dayNN-NAME`.
#[derive(Clone, Debug)]
pub struct DayCrate {
    pub id: DayId,
    pub folder: PathBuf,
    /// The name in the folder's, and the one in the source, which its owner may have changed.
    names: Vec<String>,
}

impl DayCrate {
    /// Whether the puzzle goes by this name.
    pub fn is_called(&self, name: &str) -> bool {
        self.names.iter().any(|own| own.eq_ignore_ascii_case(name))
    }
}

impl Workspace {
    /// The nearest workspace at or above the working directory.
    pub fn find() -> Result<Self> {
        let here = env::current_dir().context("cannot find the working directory")?;
        let root = here.ancestors().find(|dir| dir.join("crates/calendar/Cargo.toml").is_file());
        let root = root.context("this needs advent's source; run it inside your clone of that")?;
        Ok(Self { root: root.to_owned() })
    }

    /// Every day that has a crate, whether or not it compiles or is in the calendar.
    pub fn day_crates(&self) -> Result<Vec<DayCrate>> {
        let constant = Regex::new(r#"const NAME\s*:[^=]*=\s*"([^"]*)""#).expect("a valid pattern");
        let mut crates = Vec::new();
        for (event, event_folder) in folders(&self.root.join("crates/puzzles"))? {
            let Ok(event) = event.parse() else { continue };
            for (label, folder) in folders(&event_folder)? {
                let (day, name) = label.split_once('-').unwrap_or((&label, ""));
                let Some(day) = day_number(day) else { continue };
                let source = fs::read_to_string(folder.join("src/lib.rs")).unwrap_or_default();
                let declared = constant.captures(&source).map(|found| found[1].to_owned());
                let names = declared.into_iter().chain([name.to_owned()]).collect();
                crates.push(DayCrate { id: DayId { event, day }, folder, names });
            }
        }
        Ok(crates)
    }

    /// The folder of a day's crate, or how to make one.
    pub fn day_crate(&self, id: DayId) -> Result<PathBuf> {
        let found = self.day_crates()?.into_iter().find(|it| it.id == id);
        let missing = || Usage(format!("{id} has no crate; `{}` makes it", id.command("new", "")));
        Ok(found.ok_or_else(missing)?.folder)
    }
}

/// The names and paths of the folders in a folder, which need not exist.
fn folders(parent: &Path) -> Result<Vec<(String, PathBuf)>> {
    if !parent.exists() {
        return Ok(Vec::new());
    }
    let listing = fs::read_dir(parent).with_context(|| format!("cannot list {}", parent.display()));
    let named = listing?.flatten().map(|it| (it.file_name().to_string_lossy().into(), it.path()));
    Ok(named.filter(|(_, path)| path.is_dir()).collect())
}

/// The files under a folder that can go into a binary: not tests, and not editors' backups.
pub fn sources(folder: &Path) -> Vec<PathBuf> {
    let (mut files, mut pending) = (Vec::new(), vec![folder.to_owned()]);
    while let Some(folder) = pending.pop() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let (name, path) = (entry.file_name(), entry.path());
            if name.as_encoded_bytes().starts_with(b".") || name == "tests" || name == "target" {
                continue;
            }
            // A link to a folder does not count as one, so there are no loops.
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                pending.push(path);
            } else if path.extension().is_some_and(|it| it == "rs" || it == "toml" || it == "txt") {
                files.push(path);
            }
        }
    }
    files.sort();
    files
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

//! The inputs folder and what it holds.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use common::Event;

/// The file name of the user's own input for a day.
pub const OWN_INPUT: &str = "input.txt";
/// The file name of the generated input that is committed for a day.
pub const SAMPLE_INPUT: &str = "sample.txt";
/// The file name of a day's page, as it was last fetched.
pub const PAGE_CACHE: &str = "puzzle-cache.html";

/// An inputs folder. Write in it through its own methods, which [protect](Self::protect) it first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inputs {
    root: PathBuf,
}

/// A day's folder of inputs, whether or not anything solves that day.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct StoredDay {
    /// The event that the folder is under.
    pub event: Event,
    /// The day in the folder's name.
    pub day: u8,
    /// The folder's `.txt` files, sorted.
    pub files: Vec<PathBuf>,
}

impl Inputs {
    /// The folder at this path, which need not exist yet.
    pub fn at(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into() }
    }

    /// The `given` folder, else `$ADVENT_INPUTS`, else the nearest `inputs` at or above the working
    /// directory.
    pub fn locate(given: Option<&Path>) -> Option<Self> {
        let from_env = || env::var_os("ADVENT_INPUTS").filter(|path| !path.is_empty());
        let nearest = || {
            let here = env::current_dir().ok()?;
            let found = here.ancestors().map(|dir| dir.join("inputs")).find(|dir| dir.is_dir())?;
            Some(found.strip_prefix(&here).map(Path::to_owned).unwrap_or(found))
        };
        given
            .map(Path::to_owned)
            .or_else(|| from_env().map(Into::into))
            .or_else(nearest)
            .map(Self::at)
    }

    /// The folder's path.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The folder for one day, such as `inputs/2021/day04`.
    pub fn day_folder(&self, event: Event, day: u8) -> PathBuf {
        self.root.join(event.to_string()).join(format!("day{day:02}"))
    }

    /// The input that a day runs on unless told otherwise: the user's own, else the sample.
    pub fn default_input(&self, event: Event, day: u8) -> Option<PathBuf> {
        let files = [OWN_INPUT, SAMPLE_INPUT].map(|name| self.day_folder(event, day).join(name));
        // A broken link is still the user's input: better its error than the sample's answers.
        files.into_iter().find(|file| file.symlink_metadata().is_ok())
    }

    /// Every input saved for a day, sorted.
    pub fn files(&self, event: Event, day: u8) -> Result<Vec<PathBuf>> {
        let folder = self.day_folder(event, day);
        if folder.is_dir() { text_files(&folder) } else { Ok(Vec::new()) }
    }
}

/// The examples in a day's folder: `example.txt`, `example2.txt` and so on, in that order.
pub fn examples(day_folder: &Path) -> Vec<PathBuf> {
    let mut files = text_files(day_folder).unwrap_or_default();
    files.retain(|file| is_example(file));
    files.sort_by_key(|file| file.as_os_str().len());
    files
}

/// Whether a file is named as one of those.
pub fn is_example(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let number = name.strip_prefix("example").and_then(|rest| rest.strip_suffix(".txt"));
    number.is_some_and(|it| it.bytes().all(|byte| byte.is_ascii_digit()))
}

fn text_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let visible = entries(folder)?.into_iter().filter(|(name, _)| !name.starts_with('.'));
    let paths = visible.map(|(_, path)| path);
    Ok(paths.filter(|path| path.extension().is_some_and(|extension| extension == "txt")).collect())
}

/// The names and paths in a folder, sorted.
pub(crate) fn entries(folder: &Path) -> Result<Vec<(String, PathBuf)>> {
    let named = |entry: fs::DirEntry| (entry.file_name().to_string_lossy().into(), entry.path());
    let mut entries: Vec<_> = fs::read_dir(folder)
        .and_then(|listing| listing.map(|entry| entry.map(named)).collect())
        .with_context(|| format!("cannot list {}", folder.display()))?;
    entries.sort();
    Ok(entries)
}

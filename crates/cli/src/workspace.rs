//! The source tree round the working directory.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::{DirEntry, WalkDir};

/// A checkout of the workspace.
#[derive(Clone, Debug)]
pub struct Workspace {
    pub root: PathBuf,
}

impl Workspace {
    /// The error for a command that needs one.
    pub const NONE: &str = "this is for solutions in Rust, so run it inside your clone of advent's source. \
        With --run, a program in any language needs no clone";

    /// The nearest workspace at or above the working directory.
    pub fn find() -> Result<Self> {
        let here = env::current_dir().context("cannot find the working directory")?;
        let root = here.ancestors().find(|dir| dir.join("crates/calendar/Cargo.toml").is_file());
        Ok(Self { root: root.context(Self::NONE)?.to_owned() })
    }

    /// The files that can go into a day's program: not tests, and not editors' backups.
    pub fn sources(&self) -> Vec<PathBuf> {
        let is_wanted = |entry: &DirEntry| {
            let name = entry.file_name();
            !(name.as_encoded_bytes().starts_with(b".") || name == "tests" || name == "target")
        };
        let is_source = |path: &Path| {
            path.extension().is_some_and(|it| it == "rs" || it == "toml" || it == "txt")
        };
        let walk = WalkDir::new(self.root.join("crates")).sort_by_file_name().into_iter();
        let paths = walk.filter_entry(is_wanted).flatten().map(DirEntry::into_path);
        paths.filter(|path| is_source(path)).collect()
    }
}

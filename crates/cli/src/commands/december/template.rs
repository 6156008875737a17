//! Beginning a day's program from the user's own template.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use crate::config;
use crate::script::Script;
use crate::select::Usage;
use crate::terminal::{safe, shown};

/// A file or a folder that `advent.toml` names, and where its copy goes.
pub struct Template {
    from: PathBuf,
    to: PathBuf,
}

impl Template {
    /// The template for a script's day, if there is one.
    pub fn find(script: &Script) -> Result<Option<Self>> {
        let Some((name, top)) = config::text("template")?.zip(config::folder()) else {
            return Ok(None);
        };
        let from = top.join(&name);
        let name = safe(&name);
        ensure!(from.exists(), Usage(format!("advent.toml's template, {name}, does not exist")));
        let source = script.recipe.source(script.id);
        let to = match source {
            Some(source) if from.is_dir() && source.extension().is_some() => {
                source.parent().map(Path::to_owned).filter(|folder| *folder != top)
            }
            source => source.filter(|it| from.is_dir() || it.extension() == from.extension()),
        };
        let to = to.ok_or_else(|| {
            Usage(format!(
                "the command does not show where a copy of {name} belongs; say so in advent.toml, \
                 as in source = \"day{{day}}/main.go\""
            ))
        })?;
        ensure!(!to.starts_with(&from), Usage(format!("{name} would be copied into itself")));
        Ok(Some(Self { from, to }))
    }

    /// Copies the files that are not there yet, byte for byte.
    pub fn copy(&self) -> Result<()> {
        for entry in WalkDir::new(&self.from).follow_links(true).sort_by_file_name() {
            let entry = entry?;
            let target: PathBuf =
                self.to.iter().chain(entry.path().strip_prefix(&self.from)?).collect();
            if !entry.file_type().is_file() {
                continue;
            }
            let failed = || format!("cannot copy {}", shown(entry.path()));
            if store::create(&target, &fs::read(entry.path()).with_context(failed)?)? {
                keep_executable(entry.path(), &target).with_context(failed)?;
                out!("Made {}", safe(&shown(&target)));
            }
        }
        Ok(())
    }
}

/// Gives a copy the permissions of its original, unless that is read-only.
fn keep_executable(original: &Path, copy: &Path) -> std::io::Result<()> {
    let permissions = original.metadata()?.permissions();
    if permissions.readonly() { Ok(()) } else { fs::set_permissions(copy, permissions) }
}

//! Where a day's examples are kept: in the user's crate, or else beside their input.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use common::Part;
use store::{Saved, SavedAnswers, answers_path};

use super::folder::DayFolder;
use crate::Options;
use crate::own::examples;
use crate::script::PROGRAM;
use crate::terminal::{abridge, safe, shown};
use crate::workspace::Workspace;

/// A folder with `example.txt` in it.
pub enum Shelf {
    /// A crate, whose `src/examples.rs` has the answers.
    Crate(PathBuf),
    /// A day's folder of inputs, where each example has an answer file.
    Beside(PathBuf),
}

impl Shelf {
    /// The shelf of the solution that is meant. With no clone there is no crate to expect.
    pub fn of(folder: &DayFolder, options: &Options) -> Result<Self> {
        let wanted = options.solution.as_deref();
        let is_program =
            wanted.is_none_or(|it| it == PROGRAM) && options.program_for(folder.id)?.is_some();
        match folder.id.own_crate(wanted, options) {
            Ok((_, own)) if !is_program => Ok(Self::Crate(own.folder.clone())),
            Err(error) if !is_program && Workspace::find().is_ok() => Err(error),
            _ => folder.create().map(|()| Self::Beside(folder.path.clone())),
        }
    }

    pub fn folder(&self) -> &Path {
        let (Self::Crate(folder) | Self::Beside(folder)) = self;
        folder
    }

    /// Makes the example in `file` count, with this answer if one is given, and returns the file that
    /// has its answers. Only `force` replaces a different answer.
    pub fn list(&self, file: &str, answer: Option<(Part, &str)>, force: bool) -> Result<PathBuf> {
        let Self::Beside(folder) = self else {
            return examples::list(self.folder(), file, answer, force);
        };
        let example = folder.join(file);
        let path = answers_path(&example);
        let Some((part, answer)) = answer else { return Ok(path) };
        let (mut saved, new) = (SavedAnswers::load(&example)?, Saved::Answer(answer.to_owned()));
        if let Some(old) = saved.get(part).filter(|old| **old != new) {
            let old = abridge(&safe(&old.to_string()), 60);
            ensure!(force, "{} has {old} for that example (--force replaces it)", shown(&path));
        }
        saved.set(part, new);
        saved.write(&example)?;
        Ok(path)
    }

    /// Drops the answers to the example in `file`, which is about to hold another text.
    pub fn forget_answers(&self, file: &str) -> Result<()> {
        let answers = answers_path(&self.folder().join(file));
        match self {
            Self::Crate(folder) => examples::forget_answers(folder, file).map(drop),
            Self::Beside(_) if answers.exists() => Ok(fs::remove_file(answers)?),
            Self::Beside(_) => Ok(()),
        }
    }
}

//! Writing in the inputs folder, which has a `.gitignore` before anything else goes into it.

use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::{Inputs, SavedAnswers};

/// For a folder that holds nothing yet.
const EVERYTHING: &str = "\
# Advent of Code asks that personal inputs and puzzle text stay out of public repositories.
*
!/.gitignore
";

/// For a folder that is in use. Its owner may keep files there that they do mean to commit.
const ONLY_OURS: &str = "\
# Advent of Code asks that personal inputs and puzzle text stay out of public repositories.
# These are the files that advent keeps here.
/*/day[0-9][0-9]/*.txt
/*/day[0-9][0-9]/*.toml
!/*/day[0-9][0-9]/sample.txt
!/*/day[0-9][0-9]/sample.toml
/*/day[0-9][0-9]/guesses.lock
/*/day[0-9][0-9]/puzzle-cache.html
/*/day[0-9][0-9]/crosscheck/
/*/day[0-9][0-9]/replaced/
/baselines/*.json
# What an interrupted write leaves.
.tmp??????
";

impl Inputs {
    /// Makes sure that the folder exists and has a `.gitignore`. One that is there is left alone.
    pub fn protect(&self) -> Result<()> {
        let path = self.root().join(".gitignore");
        if path.symlink_metadata().is_err() {
            let is_in_use = fs::read_dir(self.root()).is_ok_and(|mut it| it.next().is_some());
            let rules = if is_in_use { ONLY_OURS } else { EVERYTHING };
            crate::create(&path, rules.as_bytes())?;
        }
        Ok(())
    }

    /// [Protects](Self::protect) the folder, and returns whether it had to be made.
    pub fn create(&self) -> Result<bool> {
        let is_new = !self.root().exists();
        self.protect()?;
        Ok(is_new)
    }

    /// Writes a new file as [`create`](crate::create) does, out of git's sight.
    pub fn create_file(&self, path: &Path, contents: &[u8]) -> Result<bool> {
        self.protect_for(path)?;
        crate::create(path, contents)
    }

    /// Writes a file as [`replace`](crate::replace) does, out of git's sight.
    pub fn replace_file(&self, path: &Path, contents: &[u8]) -> Result<()> {
        self.protect_for(path)?;
        crate::replace(path, contents)
    }

    /// Writes the answers beside an input, out of git's sight.
    pub fn write_answers(&self, input: &Path, answers: &SavedAnswers) -> Result<()> {
        self.protect_for(input)?;
        answers.write(input)
    }

    /// A file elsewhere, which the user has named, is no reason to touch this folder.
    fn protect_for(&self, path: &Path) -> Result<()> {
        let real_root = fs::canonicalize(self.root());
        let is_root = |folder: &Path| {
            fs::canonicalize(folder)
                .is_ok_and(|it| real_root.as_ref().is_ok_and(|root| it == *root))
        };
        let whole = std::path::absolute(path)?;
        if path.starts_with(self.root()) || whole.ancestors().any(is_root) {
            self.protect()?;
        }
        Ok(())
    }
}

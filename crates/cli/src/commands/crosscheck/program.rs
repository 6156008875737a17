//! The user's program, and the ways of handing it an input.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::process::{self, Finished};
use super::scratch::Scratch;

/// The names that are tried for a program that does not read standard input.
pub const USUAL_NAMES: [&str; 2] = ["input.txt", "input"];

/// A command line, and a temporary folder for its inputs.
#[derive(Debug)]
pub struct Program {
    words: Vec<String>,
    temporary: TempDir,
    scratch: Option<Scratch>,
    /// Whether inputs end in a newline, as official ones do.
    pub final_newline: bool,
}

impl Program {
    /// A program that runs in the working directory. There must be at least one word.
    pub fn new(words: &[String]) -> Result<Self> {
        let temporary = TempDir::with_prefix("advent-").context("cannot make a scratch folder")?;
        Ok(Self { words: words.to_vec(), temporary, scratch: None, final_newline: true })
    }

    /// Whether an argument stands for the input's path.
    pub fn takes_path(&self) -> bool {
        self.words.iter().any(|word| word.contains("{}"))
    }

    /// From now on, runs in a scratch folder where the input goes by these names.
    pub fn move_to_scratch(&mut self, names: &[impl AsRef<Path>]) -> Result<()> {
        let scratch = Scratch::new(&self.words, names).context("cannot make a scratch folder")?;
        self.scratch = Some(scratch);
        Ok(())
    }

    /// From now on, runs in the working directory.
    pub fn leave_scratch(&mut self) {
        self.scratch = None;
    }

    /// Runs once on these bytes, for at most `limit`.
    pub fn run(&self, input: &[u8], limit: Duration) -> Result<Finished> {
        let input = input.strip_suffix(b"\n").filter(|_| !self.final_newline).unwrap_or(input);
        let path = self.temporary.path().join("input.txt");
        for file in self.scratch.iter().flat_map(|scratch| &scratch.inputs).chain([&path]) {
            // The program may have put anything there, a link included.
            _ = fs::remove_file(file);
            fs::write(file, input).context("cannot write to the scratch folder")?;
        }

        let mut words = self.words.iter().map(|word| {
            match self.scratch.as_ref().and_then(|scratch| scratch.copy_of(word)) {
                Some(script) => script.into(),
                None => {
                    word.split("{}").map(OsString::from).collect::<Vec<_>>().join(path.as_os_str())
                }
            }
        });
        let mut command = Command::new(words.next().unwrap_or_default());
        command.args(words);
        if let Some(Scratch { folder, .. }) = &self.scratch {
            command.current_dir(folder).env("PWD", folder);
        }
        process::run(command, &path, limit)
    }
}

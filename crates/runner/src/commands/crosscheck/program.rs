//! The user's program, and the ways of handing it an input.

use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, io};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::process::{self, Finished};

/// The names that are tried for a program that does not read standard input.
pub const USUAL_NAMES: [&str; 2] = ["input.txt", "input"];

/// The scratch folder lies this deep in a temporary one, so that a name may start with `..`.
const DEPTH: usize = 3;

/// Reads the value of `--file`, which has to stay inside the temporary folder.
pub fn file_name(text: &str) -> Result<PathBuf> {
    let parts: Vec<_> = Path::new(text).components().filter(|&c| c != Component::CurDir).collect();
    let ups = parts.iter().take_while(|&&part| part == Component::ParentDir).count();
    let names = &parts[ups..];
    ensure!(
        ups <= DEPTH
            && !names.is_empty()
            && names.iter().all(|c| matches!(c, Component::Normal(_))),
        "expected a relative file name, such as input.txt or ../data/day4.txt"
    );
    Ok(parts.iter().collect())
}

/// A command line, and a temporary folder for its inputs.
#[derive(Debug)]
pub struct Program {
    words: Vec<String>,
    temporary: TempDir,
    scratch: Option<Scratch>,
    /// Whether inputs end in a newline, as official ones do.
    pub final_newline: bool,
}

/// A stand-in for the working directory, in which the input has a fixed name.
#[derive(Debug)]
struct Scratch {
    folder: PathBuf,
    inputs: Vec<PathBuf>,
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
    ///
    /// Everything else in the working directory is linked into it, so scripts, modules and build
    /// files are still found. Folders on the way to an input are real ones, so that writing the
    /// input can never reach the user's file of that name.
    pub fn move_to_scratch(&mut self, names: &[impl AsRef<Path>]) -> Result<()> {
        let here = env::current_dir()?;
        let root = TempDir::new_in(self.temporary.path())?.keep();
        let real_root = here.ancestors().take(DEPTH + 1).last().unwrap_or(&here);
        let padding = "up/".repeat(DEPTH + 1 - here.ancestors().take(DEPTH + 1).count());
        let top = root.join(padding);
        let folder = top.join(here.strip_prefix(real_root)?);

        let inputs: Vec<_> = names.iter().map(|name| resolve(&folder, name.as_ref())).collect();
        let parents = inputs.iter().filter_map(|input| input.parent()).chain([folder.as_path()]);
        let mut made: Vec<_> = parents.flat_map(Path::ancestors).collect();
        made.retain(|made| made.starts_with(&root));
        made.iter().try_for_each(fs::create_dir_all)?;
        for input in &inputs {
            fs::write(input, "")?;
        }
        // A script that is copied, not linked, finds the input beside itself.
        let files = self.words.iter().filter_map(|word| file_name(word).ok());
        for file in files.filter(|file| is_script(file)) {
            let copy = resolve(&folder, &file);
            if copy.parent().is_some_and(|parent| made.contains(&parent)) && !copy.exists() {
                fs::copy(&file, copy)?;
            }
        }
        for made in made {
            let Ok(inside) = made.strip_prefix(&top) else { continue };
            for entry in fs::read_dir(real_root.join(inside)).into_iter().flatten().flatten() {
                // A name that is taken already is one of ours.
                _ = link(&entry.path(), &made.join(entry.file_name()));
            }
        }
        self.scratch = Some(Scratch { folder, inputs });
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
            word.split("{}").map(OsString::from).collect::<Vec<_>>().join(path.as_os_str())
        });
        let mut command = Command::new(words.next().unwrap_or_default());
        command.args(words);
        if let Some(Scratch { folder, .. }) = &self.scratch {
            command.current_dir(folder).env("PWD", folder);
        }
        process::run(command, &path, limit)
    }
}

/// Where a [`file_name`] leads from `folder`.
fn resolve(folder: &Path, name: &Path) -> PathBuf {
    let mut path = folder.to_owned();
    for part in name.components() {
        if part == Component::ParentDir {
            path.pop();
        } else {
            path.push(part);
        }
    }
    path
}

fn is_script(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.len() < 1 << 20)
}

#[cfg(unix)]
fn link(original: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(original, link)
}

#[cfg(not(unix))]
fn link(original: &Path, link: &Path) -> io::Result<()> {
    fs::hard_link(original, link)
}

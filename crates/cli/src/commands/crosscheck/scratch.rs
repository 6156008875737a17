//! A stand-in for the working directory, for a program that opens its input by name.
//!
//! The folders from the root down to each input are made anew in a temporary place, so writing an
//! input can never reach the user's file of that name. Everything else in them is a link to the real
//! thing, so modules and build files are still found. Scripts on the command line are copied, because
//! many look for the input beside themselves.

use std::collections::BTreeSet;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::{env, fs};

use anyhow::{Result, ensure};
use tempfile::TempDir;

/// Reads the value of `--file`.
pub fn file_name(text: &str) -> Result<PathBuf> {
    let name = Path::new(text);
    let is_relative =
        !name.components().any(|c| matches!(c, Component::Prefix(_) | Component::RootDir));
    ensure!(
        is_relative && name.file_name().is_some(),
        "expected a relative file name, such as input.txt or ../data/day4.txt"
    );
    Ok(name.to_owned())
}

#[derive(Debug)]
pub struct Scratch {
    /// The stand-in for the working directory.
    pub folder: PathBuf,
    /// Where the input is to be written.
    pub inputs: Vec<PathBuf>,
    /// Each word of the command that names a script, and its copy.
    scripts: Vec<(String, PathBuf)>,
    _root: TempDir,
}

impl Scratch {
    /// A place for this command to run, where it finds its input under any of these names.
    pub fn new(words: &[String], names: &[impl AsRef<Path>]) -> io::Result<Self> {
        let here = env::current_dir()?;
        let root = TempDir::with_prefix("advent-")?;
        let stand_in = |real: &Path| {
            let names = real.components().filter(|part| matches!(part, Component::Normal(_)));
            root.path().join(names.collect::<PathBuf>())
        };

        let scripts = words.iter().enumerate().filter(|(index, word)| is_script(word, *index == 0));
        let scripts: Vec<_> = scripts.map(|(_, word)| (word, resolve(&here, word))).collect();
        let bases: Vec<_> =
            scripts.iter().filter_map(|(_, path)| path.parent()).chain([&*here]).collect();
        let mut inputs: BTreeSet<_> =
            bases.iter().flat_map(|base| names.iter().map(|name| resolve(base, name))).collect();
        inputs.retain(|input| !input.is_dir());
        let parents = inputs.iter().filter_map(|input| input.parent()).chain(bases);
        let folders: BTreeSet<_> = parents.flat_map(Path::ancestors).collect();

        for folder in &folders {
            fs::create_dir_all(stand_in(folder))?;
        }
        for (_, script) in &scripts {
            fs::copy(script, stand_in(script))?;
        }
        for entry in folders.iter().flat_map(fs::read_dir).flatten().flatten() {
            if !inputs.contains(&entry.path()) {
                // A name that is taken already is one of ours.
                _ = link(&entry.path(), &stand_in(&entry.path()));
            }
        }
        Ok(Self {
            folder: stand_in(&here),
            inputs: inputs.iter().map(|input| stand_in(input)).collect(),
            scripts: scripts.iter().map(|(word, path)| ((*word).clone(), stand_in(path))).collect(),
            _root: root,
        })
    }

    /// The copy of the script that a word of the command names by its absolute path. A relative path
    /// leads to the copy as it is.
    pub fn copy_of(&self, word: &str) -> Option<&Path> {
        let script = self.scripts.iter().find(|(named, _)| named == word);
        script.filter(|_| Path::new(word).is_absolute()).map(|(_, copy)| copy.as_path())
    }
}

/// Where a path leads from `folder`, going by its text alone.
fn resolve(folder: &Path, name: impl AsRef<Path>) -> PathBuf {
    let mut path = folder.to_owned();
    for part in name.as_ref().components() {
        match part {
            Component::ParentDir => _ = path.pop(),
            Component::CurDir => {}
            _ => path.push(part),
        }
    }
    path
}

/// Whether a word names a small file. The command itself counts only if it is a script of the user's,
/// given by a relative path: an interpreter has to stay where it was installed.
fn is_script(word: &str, is_command: bool) -> bool {
    let mut start = [0; 2];
    fs::metadata(word).is_ok_and(|file| file.is_file() && file.len() < 1 << 20)
        && (!is_command
            || Path::new(word).is_relative()
                && fs::File::open(word).and_then(|mut file| file.read_exact(&mut start)).is_ok()
                && start == *b"#!")
}

#[cfg(unix)]
fn link(original: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(original, link)
}

#[cfg(not(unix))]
fn link(original: &Path, link: &Path) -> io::Result<()> {
    fs::hard_link(original, link)
}

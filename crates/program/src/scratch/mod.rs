//! A copy of the user's folders for the program to run in, so that it cannot harm the real ones.
//!
//! Each path keeps its place below a temporary root, so `../inputs/x` leads where it should. Absolute
//! paths into the user's folders are [redirected](redirect), in the command and in the copied files.
//! Only installed dependencies are links.

mod copy;
mod folders;
mod redirect;

use std::path::{Component, Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, io, iter};

use tempfile::TempDir;
use walkdir::WalkDir;

use self::folders::{is_installed, is_project, is_within_cache, top};
use self::redirect::Redirect;
use crate::Tokens;

/// A build that has written nothing for this long is over.
const QUIET: Duration = Duration::from_secs(30);

/// The copy. Every path in it and in its methods is a real one, unless it says otherwise.
#[derive(Debug)]
pub struct Scratch {
    /// The working directory.
    pub here: PathBuf,
    /// That, and the folders of the files that the command names.
    pub homes: Vec<PathBuf>,
    /// The files that the command names.
    pub named: Vec<PathBuf>,
    /// Those of them that are the user's own, and not installed tools.
    moved: Vec<PathBuf>,
    /// The files that were copied, the nearest first.
    pub files: Vec<PathBuf>,
    /// Whether something was left out for its size.
    pub is_partial: bool,
    /// The places in the copy where a tool has to build afresh.
    builds: Vec<PathBuf>,
    redirect: Redirect,
    tokens: Tokens,
    /// Where the copy of the file system's root is.
    root: PathBuf,
    /// The folder above that, with no link in its path.
    base: PathBuf,
    _temporary: TempDir,
}

impl Scratch {
    /// Copies what this command may need when it is run `here`.
    pub fn new(words: &[String], here: PathBuf, tokens: Tokens) -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let temporary = builder.prefix("advent-").tempdir()?;
        // Programs see the path without links, except on Windows, where few could use that form.
        let base = if cfg!(windows) {
            temporary.path().into()
        } else {
            temporary.path().canonicalize()?
        };
        let mut scratch = Self {
            homes: vec![here.clone()],
            here,
            named: Vec::new(),
            moved: Vec::new(),
            files: Vec::new(),
            is_partial: false,
            builds: Vec::new(),
            redirect: Redirect::default(),
            tokens,
            root: base.join("copy"),
            base,
            _temporary: temporary,
        };
        scratch.builds.push(scratch.cargo_build_folder());
        scratch.add_named(words);
        let places = scratch.tops().into_iter().chain(scratch.moved.clone());
        scratch.redirect = Redirect::new(places.map(|it| (scratch.copy_of(&it), it)));
        scratch.copy_all()?;
        Ok(scratch)
    }

    /// Notes the files and projects that a command names.
    fn add_named(&mut self, words: &[String]) {
        let own = top(&self.here);
        for name in words.iter().enumerate().flat_map(|(index, word)| names_in(word, index == 0)) {
            let path = resolve(&self.here, name);
            let is_apart = Path::new(name).is_absolute()
                && own.as_ref().is_none_or(|own| !path.starts_with(own));
            let mut home = is_project(&path).then(|| path.clone());
            if path.is_file() && !self.named.contains(&path) {
                self.named.push(path.clone());
                if !is_installed(&path, is_apart) {
                    home = path.parent().filter(|it| !is_within_cache(it)).map(Path::to_owned);
                    self.moved.push(path);
                }
            }
            if let Some(home) = home.filter(|home| !self.homes.contains(home)) {
                self.homes.push(home);
            }
        }
    }

    /// Whether the command names this file, and it is a tool that stays where it is installed.
    pub fn is_installed(&self, file: &Path) -> bool {
        self.named.iter().any(|it| it == file) && !self.moved.iter().any(|it| it == file)
    }

    /// The highest folder round each home that is the user's project, and nobody else's.
    pub fn tops(&self) -> Vec<PathBuf> {
        self.homes.iter().filter_map(|home| top(home)).collect()
    }

    /// Where a path's copy is, or would be.
    pub fn copy_of(&self, real: &Path) -> PathBuf {
        let names = real.components().filter(|part| matches!(part, Component::Normal(_)));
        self.root.join(names.collect::<PathBuf>())
    }

    /// The text with the copy's paths in place of the real ones, and with no session token.
    pub fn redirected(&self, text: &str) -> String {
        self.redirect.apply(&self.tokens.hide(text))
    }

    /// What puts the real paths in place of the copy's in a program's output, and hides any token.
    pub fn unmasker(&self) -> impl Fn(&str) -> String + use<> {
        let (tokens, root) = (self.tokens.clone(), self.root.display().to_string());
        move |text| tokens.hide(text).replace(&root, "")
    }

    /// The real path for one that a program in the copy has named, unless it is outside the copy.
    pub fn original_of(&self, named: &Path) -> Option<PathBuf> {
        let copy = resolve(&self.copy_of(&self.here), named);
        Some(self.here.ancestors().last()?.join(copy.strip_prefix(&self.root).ok()?))
    }

    /// A path in the temporary folder that is no part of the copy.
    pub fn aside(&self, name: &str) -> PathBuf {
        self.base.join(name)
    }

    /// Where cargo is told to keep the files that it builds on the way to a binary.
    pub fn cargo_build_folder(&self) -> PathBuf {
        self.aside("cargo")
    }

    /// Whether a tool has lately written to a build folder that it found empty.
    pub fn is_building(&self) -> bool {
        let since = SystemTime::now() - QUIET;
        let entries = self.builds.iter().flat_map(|it| WalkDir::new(it).min_depth(1).max_depth(3));
        let mut times = entries.filter_map(|entry| entry.ok()?.metadata().ok()?.modified().ok());
        times.any(|time| time > since)
    }

    /// The way to a path from the working directory.
    pub fn relative(&self, path: &Path) -> PathBuf {
        let mut ways = self.here.ancestors().enumerate();
        let way = ways.find_map(|(up, shared)| Some((up, path.strip_prefix(shared).ok()?)));
        way.map_or(path.into(), |(up, rest)| {
            iter::repeat_n("..", up).collect::<PathBuf>().join(rest)
        })
    }

    /// Empties the place of a file's copy, and returns that place. It never leads to a real file.
    pub fn vacate(&self, file: &Path) -> io::Result<PathBuf> {
        let copy = self.copy_of(file);
        let mut folders = copy.ancestors().skip(1).take_while(|it| it.starts_with(&self.root));
        if folders.any(Path::is_symlink) {
            return Err(io::Error::other("it is in a folder that is linked and not copied"));
        }
        fs::create_dir_all(copy.parent().unwrap_or(&self.root))?;
        // The program may have put anything there, a link included.
        match fs::remove_file(&copy) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ => Ok(copy),
        }
    }

    /// Makes a file's copy like the real one again, which may mean absent.
    pub fn restore(&self, file: &Path) -> io::Result<()> {
        self.vacate(file)?;
        if file.is_file() { self.copy_file(file) } else { Ok(()) }
    }
}

/// What may be a path in a word of a command: all of it, an option's value, or part of a shell line.
fn names_in(word: &str, is_command: bool) -> Vec<&str> {
    if is_command {
        return is_path(word).then_some(word).into_iter().collect();
    }
    let pieces = word.split(|c: char| c.is_whitespace() || "=;&|<>'\"".contains(c));
    let value = word.split_once('=').map(|(_, value)| value);
    iter::once(word).chain(value).chain(pieces).filter(|name| !name.is_empty()).collect()
}

/// Whether a command is given by its path, and not looked up by name.
pub fn is_path(command: &str) -> bool {
    command.contains(std::path::is_separator)
}

/// Where a path leads from `folder`, going by its text alone.
pub fn resolve(folder: &Path, name: impl AsRef<Path>) -> PathBuf {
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

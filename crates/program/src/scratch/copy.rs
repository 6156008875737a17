//! Filling the copy, by a breadth-first search from the program's folders that stops at a budget.
//!
//! What the search does not reach is absent. A large build folder waits until the end and has a budget
//! of its own. It is copied whole or left empty, since half a build misleads its tool.

use std::collections::VecDeque;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use common::FastSet;
use walkdir::WalkDir;

use super::Scratch;
use super::folders::{is_build_folder, is_cache, is_dependencies};

/// A number of files and folders, and their size.
#[derive(Clone, Copy, Debug)]
struct Allowance {
    entries: usize,
    bytes: u64,
}

/// The most that is copied, large build folders aside.
const SOURCES: Allowance = Allowance { entries: 5000, bytes: 128 << 20 };
/// The most that is copied of those.
const BUILDS: Allowance = Allowance { entries: 10_000, bytes: 256 << 20 };
/// A build folder or hidden folder within this is copied like any other.
const SMALL: Allowance = Allowance { entries: 500, bytes: 16 << 20 };
/// A larger file is copied as it is, with no look for paths or tokens.
const LARGEST_TEXT: u64 = 1 << 20;

impl Allowance {
    /// Takes one entry of this size out, if there is room for it.
    fn spend(&mut self, bytes: u64) -> bool {
        let fits = self.entries > 0 && bytes <= self.bytes;
        if fits {
            *self = Self { entries: self.entries - 1, bytes: self.bytes - bytes };
        }
        fits
    }

    /// Whether everything in a folder fits.
    fn holds(&mut self, folder: &Path) -> bool {
        let entries = WalkDir::new(folder).min_depth(1).into_iter().flatten();
        entries.flat_map(|entry| entry.metadata()).all(|about| self.spend(about.len()))
    }
}

/// One breadth-first search.
struct Search {
    budget: Allowance,
    seen: FastSet<PathBuf>,
    /// The folders above the homes that are searched as well.
    above: FastSet<PathBuf>,
    /// The build folders that are put off, or `None` if this is the search of one.
    later: Option<Vec<PathBuf>>,
}

impl Scratch {
    /// Copies the command's files whatever their size, and then what lies round the homes.
    pub(super) fn copy_all(&mut self) -> io::Result<()> {
        for file in &self.moved {
            self.restore(file)?;
        }
        let tops = self.tops();
        let ancestors = self.homes.iter().flat_map(|home| home.ancestors());
        let above = ancestors.filter(|it| tops.iter().any(|top| it.starts_with(top)));
        let above = above.map(Path::to_owned).collect();
        let seen = FastSet::default();
        let mut search = Search { budget: SOURCES, seen, above, later: Some(Vec::new()) };
        self.copy_from(self.homes.clone(), &mut search)?;

        search.budget = BUILDS;
        search.above.clear();
        for folder in search.later.take().unwrap_or_default() {
            if is_cache(&folder) {
                self.copy_binaries(&folder, &mut search.budget);
            } else if { search.budget }.holds(&folder) {
                self.copy_from(vec![folder], &mut search)?;
                continue;
            } else {
                self.is_partial = true;
            }
            self.builds.push(self.copy_of(&folder));
        }
        Ok(())
    }

    fn copy_from(&mut self, starts: Vec<PathBuf>, search: &mut Search) -> io::Result<()> {
        for start in &starts {
            fs::create_dir_all(self.copy_of(start))?;
        }
        let mut queue = VecDeque::from(starts);
        while let Some(folder) = queue.pop_front() {
            if !search.seen.insert(folder.clone()) {
                continue;
            }
            for path in listing(&folder) {
                // This follows links, so that what one leads to is copied, and not the link.
                match fs::metadata(&path) {
                    Ok(about) if about.is_dir() => queue.extend(self.add_folder(path, search)),
                    Ok(about) if about.is_file() => self.add_file(path, about.len(), search),
                    _ => {}
                }
            }
            let parent = folder.parent().filter(|it| search.above.contains(*it));
            queue.extend(parent.map(Path::to_owned));
        }
        Ok(())
    }

    fn add_file(&mut self, file: PathBuf, bytes: u64, search: &mut Search) {
        let is_there = self.copy_of(&file).exists();
        if is_there || (search.budget.spend(bytes) && self.copy_file(&file).is_ok()) {
            self.files.push(file);
        } else {
            self.is_partial = true;
        }
    }

    /// Makes a folder's copy or link, and returns the folder if its contents are to be copied now.
    fn add_folder(&mut self, folder: PathBuf, search: &mut Search) -> Option<PathBuf> {
        let (copy, real) = (self.copy_of(&folder), folder.canonicalize().ok()?);
        let is_loop = folder.parent()?.canonicalize().ok()?.starts_with(&real);
        if is_loop || real.starts_with(self.base.canonicalize().ok()?) {
            return None;
        }
        if is_dependencies(&folder) && !copy.exists() {
            self.is_partial |= link(&folder, &copy).is_err();
            return None;
        }
        if !search.budget.spend(0) || fs::create_dir_all(&copy).is_err() {
            self.is_partial = true;
            return None;
        }
        let name = folder.file_name()?.to_string_lossy();
        let is_large = || !{ SMALL }.holds(&folder);
        let holds_a_home = self.homes.iter().any(|home| home.starts_with(&folder));
        match &mut search.later {
            _ if holds_a_home => Some(folder),
            Some(later) if is_cache(&folder) || (is_build_folder(&folder) && is_large()) => {
                later.push(folder);
                None
            }
            Some(_) if name == ".git" || (name.starts_with('.') && is_large()) => None,
            _ => Some(folder),
        }
    }

    /// Copies the likes of `target/release/day01`, which a script may run without building it.
    fn copy_binaries(&self, cache: &Path, budget: &mut Allowance) {
        for file in listing(cache).iter().flat_map(|profile| listing(profile)) {
            let is_binary = file.extension().is_none_or(|it| it == "exe");
            let Ok(about) = file.metadata() else { continue };
            if is_binary && about.is_file() && about.len() > 0 && budget.spend(about.len()) {
                // A script that needs it says that it is missing.
                _ = self.restore(&file);
            }
        }
    }

    /// Copies a file with its permissions and its date, so that a build tool finds nothing changed.
    pub(super) fn copy_file(&self, file: &Path) -> io::Result<()> {
        let mut original = File::open(file)?;
        let about = original.metadata()?;
        let mut copy = File::create_new(self.copy_of(file))?;
        match (about.len() <= LARGEST_TEXT).then(|| fs::read_to_string(file)) {
            // Changing a path's length would break a compiled file.
            Some(Ok(text)) if !text.contains('\0') => {
                io::copy(&mut self.redirected(&text).as_bytes(), &mut copy)?
            }
            _ => io::copy(&mut original, &mut copy)?,
        };
        copy.set_modified(about.modified()?)?;
        copy.set_permissions(about.permissions())
    }
}

/// What a folder holds, in order; nothing if it cannot be listed.
fn listing(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

#[cfg(unix)]
fn link(folder: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(folder, link)
}

#[cfg(windows)]
fn link(folder: &Path, link: &Path) -> io::Result<()> {
    junction::create(folder, link)
}

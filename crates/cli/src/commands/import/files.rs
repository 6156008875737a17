//! Finding and reading the files under a path, and the answers that are recorded among them.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use common::{Entry, Part};
use regex::Regex;
use store::{Saved, SavedAnswers};
use toml_edit::DocumentMut;
use walkdir::{DirEntry, WalkDir};

use super::clues::{Clues, Role, year_number};
use crate::terminal;

/// No official input comes near this many bytes.
const LARGEST: u64 = 1 << 20;

/// Folders that tools fill, often with copies of the inputs.
const GENERATED: [&str; 7] =
    ["target", "node_modules", "build", "obj", "_build", "dist-newstyle", "venv"];

/// What is recorded in place of an answer while a part is not solved.
const PLACEHOLDERS: [&str; 9] =
    ["none", "null", "nil", "undefined", "nan", "n/a", "todo", "-", "?"];

/// A file that may be an input, an example or an answer.
#[derive(Debug)]
pub struct File {
    pub path: PathBuf,
    pub clues: Clues,
    /// Whether the user named this very file, which settles doubts about its name and size.
    pub is_named: bool,
    /// Its text, or why there is none.
    pub text: Result<String, String>,
}

/// Every file at or under a path, in order, but for hidden and generated ones.
pub fn under(root: &Path) -> Result<Vec<File>> {
    let whole =
        fs::canonicalize(root).with_context(|| format!("cannot open {}", root.display()))?;
    if !whole.is_dir() {
        // A link's own name is the one that the user chose.
        let path = std::path::absolute(root)?;
        let name = Path::new(path.file_name().unwrap_or_default());
        let mut clues = Clues::of(path.parent().unwrap_or(&path), name);
        clues.role = Role::Plain;
        return Ok(vec![File::read(root.to_owned(), clues, true)]);
    }
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name();
        !name.as_encoded_bytes().starts_with(b".") && GENERATED.iter().all(|it| name != *it)
    };
    let mut paths = Vec::new();
    for entry in
        WalkDir::new(root).min_depth(1).sort_by_file_name().into_iter().filter_entry(is_wanted)
    {
        match entry {
            Ok(entry) if entry.path().is_dir() => {}
            Ok(entry) => paths.push(entry.into_path()),
            Err(error) => terminal::remark(format_args!("cannot list a folder: {error}")),
        }
    }
    let file = |path: PathBuf| {
        let clues = Clues::of(&whole, path.strip_prefix(root).unwrap_or(&path));
        File::read(path, clues, false)
    };
    Ok(paths.into_iter().map(file).collect())
}

/// Gives each file that has no year the `AOC_YEAR` of the nearest `.cargo/config.toml` above it,
/// where Rust templates keep theirs.
pub fn add_cargo_years(files: &mut [File]) {
    // The configuration in the home folder is for every project, and so says nothing of this one.
    let home = env::home_dir().and_then(|home| fs::canonicalize(home).ok());
    let mut years = HashMap::new();
    for file in files.iter_mut().filter(|it| it.clues.year.is_none() && it.text.is_ok()) {
        let folder = std::path::absolute(&file.path).ok();
        let folder = folder.and_then(|path| fs::canonicalize(path.parent()?).ok());
        let above = folder.iter().flat_map(|folder| folder.ancestors());
        file.clues.year = above
            .take_while(|folder| Some(*folder) != home.as_deref())
            .find_map(|it| *years.entry(it.to_owned()).or_insert_with(|| cargo_year(it)));
    }
}

/// `AOC_YEAR` in the `[env]` table of the cargo configuration in this folder.
fn cargo_year(folder: &Path) -> Option<u16> {
    let read = |name| store::read_stored(&folder.join(".cargo").join(name)).ok();
    let config: DocumentMut = read("config.toml").or_else(|| read("config"))?.parse().ok()?;
    let year = config.get("env")?.get("AOC_YEAR")?;
    year_number(year.get("value").unwrap_or(year).as_str()?.trim())
}

impl File {
    fn read(path: PathBuf, clues: Clues, is_named: bool) -> Self {
        let read = || {
            ensure!(clues.role != Role::Other, "it is not text");
            let size = fs::metadata(&path).map_or(0, |it| it.len());
            ensure!(size <= LARGEST, "it is larger than any official input");
            store::read_stored(&path)
        };
        let text = read().map_err(|error| format!("{error:#}"));
        Self { path, clues, is_named, text }
    }

    /// Whether the file or its folder is called after the puzzle.
    pub fn mentions(&self, entry: &Entry) -> bool {
        let letters = |name: &str| name.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
        let mut names = self.path.iter().rev().take(2).map(|it| letters(&it.to_string_lossy()));
        self.clues.days.is_empty() && names.any(|name| name.starts_with(&letters(entry.name)))
    }

    /// Whether the two are in one folder, and their paths name the same day.
    pub fn is_beside(&self, other: &Self) -> bool {
        let day = |file: &Self| (file.clues.year, file.clues.days.first().copied());
        self.path.parent() == other.path.parent() && day(self) == day(other)
    }

    /// Whether the two are in one folder, and this is called after the other, as `03.ref` and
    /// `03.txt.expected` are after `03.txt`.
    pub fn is_named_after(&self, other: &Self) -> bool {
        let stem = self.path.with_extension("");
        stem == other.path || stem == other.path.with_extension("")
    }

    /// Adds what this file records, if it is plainly one part's answer or both parts'. A year's
    /// last day has one part, so there a lone value needs no label.
    pub fn add_answers(&self, saved: &mut SavedAnswers, is_last_day: bool) {
        static LINE: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"(?i)^(?:part\s*([12])\s*[:=]\s*)?(\S+)$").expect("a valid pattern")
        });
        let (Role::Answers(named), Ok(text)) = (self.clues.role, &self.text) else { return };
        let lines = common::text::lines(text).map(str::trim).filter(|line| !line.is_empty());
        let lines: Vec<_> =
            lines.map(|line| LINE.captures(line)).collect::<Option<_>>().unwrap_or_default();
        for (line, place) in lines.iter().zip(Part::BOTH) {
            if PLACEHOLDERS.iter().any(|it| line[2].eq_ignore_ascii_case(it)) {
                continue;
            }
            let labelled = line.get(1).and_then(|it| it.as_str().parse().ok());
            let part = match (lines.len(), named) {
                (1, _) => labelled.or(named).or(is_last_day.then_some(Part::One)),
                (2, None) => labelled.or(Some(place)),
                _ => None,
            };
            if let Some(part) = part.filter(|&part| saved.get(part).is_none()) {
                saved.set(part, Saved::Answer(line[2].to_owned()));
            }
        }
    }
}

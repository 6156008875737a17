//! The two lines that put a puzzle in the calendar.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use common::Event;
use regex::Regex;
use toml_edit::DocumentMut;

use crate::commands::december::name::DayId;
use crate::commands::december::workspace::{Workspace, shown};

/// A change to a file, not yet made.
#[derive(Debug)]
pub struct Edit {
    pub path: PathBuf,
    pub old: String,
    pub new: String,
}

/// How to find a list of puzzles in a file, by the patterns of its lines.
struct List {
    opening: &'static str,
    closing: &'static str,
    /// What comes before a puzzle's crate name.
    item: &'static str,
}

const DEPENDENCIES: List = List { opening: r"^\[dependencies\]", closing: r"^\[", item: "^" };
const PUZZLES: List = List {
    opening: r"^pub static PUZZLES\b.*\[\s*$",
    closing: r"^\s*\];",
    item: r"^\s*Entry::of::<",
};

/// The name of a day's package: `aoc2026-day01`.
pub fn package(id: DayId) -> String {
    let prefix = if id.event == Event::Practice { "" } else { "aoc" };
    format!("{prefix}{}-day{:02}", id.event, id.day)
}

/// The edits that register the crate in the folder called `label`.
pub fn plan(workspace: &Workspace, id: DayId, label: &str) -> Result<[Edit; 2]> {
    let root = workspace.root.join("Cargo.toml");
    let version = version(&root).with_context(|| format!("cannot read {}", shown(&root)))?;
    let (package, event) = (package(id), id.event);
    let dependency =
        format!(r#"{package} = {{ path = "../puzzles/{event}/{label}", version = "{version}" }}"#);
    let entry = format!("    Entry::of::<{}::Solution>(),", package.replace('-', "_"));

    let edit = |file: &str, list: &List, line: &str| {
        let path = workspace.root.join("crates/calendar").join(file);
        let failed = format!("cannot add {id} to {}", shown(&path));
        let old = fs::read_to_string(&path).context(failed.clone())?;
        let new = list.insert(&old, id, line).context(failed)?;
        anyhow::Ok(Edit { path, old, new })
    };
    let manifest = edit("Cargo.toml", &DEPENDENCIES, &dependency)?;
    let is_valid = manifest.new.parse::<DocumentMut>().is_ok();
    ensure!(is_valid, "{} would not be valid TOML with {id} added", shown(&manifest.path));
    Ok([manifest, edit("src/lib.rs", &PUZZLES, &entry)?])
}

/// The version that the workspace's crates share.
fn version(manifest: &Path) -> Result<String> {
    let manifest: DocumentMut = fs::read_to_string(manifest)?.parse()?;
    let version = manifest.get("workspace").and_then(|it| it.get("package")?.get("version"));
    Ok(version.and_then(|it| it.as_str()).context("it has no workspace.package.version")?.into())
}

impl List {
    /// The text with `line` in its place in the list. Every other byte stays as it was.
    fn insert(&self, text: &str, id: DayId, line: &str) -> Result<String> {
        let item = format!(r"{}(?:aoc([0-9]+)|practice)[-_]day([0-9]+)\b", self.item);
        let [opening, closing, item] = [self.opening, self.closing, &item]
            .map(|pattern| Regex::new(pattern).expect("a valid pattern"));
        let listed = |line: &str| {
            let found = item.captures(line)?;
            let event = found.get(1).map_or("practice", |year| year.as_str()).parse().ok()?;
            Some(DayId { event, day: found[2].parse().ok()? })
        };

        let lines: Vec<_> = text.split_inclusive('\n').collect();
        let start = lines.iter().position(|line| opening.is_match(line));
        let start = 1 + start.context("its list of puzzles is not laid out one to a line")?;
        let length = lines[start..].iter().take_while(|line| !closing.is_match(line)).count();
        let list = &lines[start..start + length];
        ensure!(list.iter().all(|line| listed(line) != Some(id)), "it is there already");
        let later = list.iter().position(|line| listed(line) > Some(id));
        let end = list.iter().rposition(|line| !line.trim().is_empty()).map_or(0, |last| last + 1);

        let (before, after) = lines.split_at(start + later.unwrap_or(end));
        let (before, after) = (before.concat(), after.concat());
        let ending = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let missing = if before.ends_with('\n') { "" } else { ending };
        Ok(format!("{before}{missing}{line}{ending}{after}"))
    }
}

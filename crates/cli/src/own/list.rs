//! The user's list in `crates/mine`. A solution has a dependency in its manifest, and a line in its
//! `src/lib.rs`. The newest comes last.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use common::Event;
use regex::Regex;
use toml_edit::{DocumentMut, InlineTable, Item};

use super::DayCrate;

const MANIFEST: &str = "crates/mine/Cargo.toml";
const LINES: &str = "crates/mine/src/lib.rs";

/// One of the user's solutions.
#[derive(Clone, Debug)]
pub struct Listed {
    pub event: Event,
    pub day: u8,
    /// Its name as a solution, such as `mine`.
    pub solution: String,
    /// The name in its folder, after the day.
    pub name: String,
    pub source: DayCrate,
}

/// A change to a file, not yet made.
#[derive(Clone, Debug)]
pub struct Edit {
    pub path: PathBuf,
    pub old: String,
    pub new: String,
}

/// The list's two files, and any changes to them.
#[derive(Debug)]
pub struct List {
    root: PathBuf,
    manifest: Edit,
    lines: Edit,
}

impl List {
    /// Reads the list in a workspace.
    pub fn read(root: &Path) -> Result<Self> {
        let read = |file: &str| {
            let path = root.join(file);
            let old = fs::read_to_string(&path).with_context(|| format!("cannot read {file}"))?;
            anyhow::Ok(Edit { path, new: old.clone(), old })
        };
        Ok(Self { root: root.to_owned(), manifest: read(MANIFEST)?, lines: read(LINES)? })
    }

    /// The solutions that both files have, oldest first.
    pub fn solutions(&self) -> Result<Vec<Listed>> {
        if !self.lines.old.contains(".named(") {
            return Ok(Vec::new());
        }
        let manifest = self.document()?;
        let table = manifest.get("dependencies").and_then(Item::as_table_like);
        let line =
            Regex::new(r#"(?m-u)^[ \t]*Entry::of::<((\w+)::[\w:]+)>\(\)\s*\.named\("([\w-]+)"\)"#)?;
        let listed = |line: regex::Captures<'_>| {
            let (package, item) =
                table?.iter().find(|(name, _)| name.replace('-', "_") == line[2])?;
            let path = Path::new(item.get("path")?.as_str()?);
            let label = path.file_name()?.to_str()?;
            let (day, name) = label.split_once('-').unwrap_or((label, ""));
            let folder = self.root.join("crates").join(path.strip_prefix("..").unwrap_or(path));
            Some(Listed {
                event: path.parent()?.file_name()?.to_str()?.parse().ok()?,
                day: day.strip_prefix("day")?.parse().ok()?,
                solution: line[3].to_owned(),
                name: name.to_owned(),
                source: DayCrate {
                    folder,
                    package: package.to_owned(),
                    type_name: line[1].to_owned(),
                },
            })
        };
        Ok(line.captures_iter(&self.lines.old).filter_map(listed).collect())
    }

    /// Adds a solution, whose crate need not exist yet, as the newest.
    pub fn add(&mut self, new: &Listed) -> Result<()> {
        let DayCrate { folder, package, type_name } = &new.source;
        let label = folder.file_name().unwrap_or_default().display();
        // It has no version, which a newer workspace would leave behind.
        let path = InlineTable::from_iter([("path", format!("../puzzles/{}/{label}", new.event))]);
        self.edit_manifest(|table| table.insert(package, toml_edit::value(path)).is_none())
            .with_context(|| format!("cannot add {package} to {MANIFEST}"))?;

        // The list is empty, or its last line ends in a comma.
        let open_end = Regex::new(r"(?m-u)static SOLUTIONS[ -~]*\[\r?\n(?s:(?u:.)*?)^\];")?;
        let end = open_end.find(&self.lines.old).map(|it| it.end() - "];".len());
        let is_open = |end: &usize| {
            let code = self.lines.old[..*end].lines().filter_map(|line| line.split("//").next());
            code.map(str::trim)
                .rfind(|it| !it.is_empty())
                .is_some_and(|it| it.ends_with([',', '[']))
        };
        let end = end.filter(is_open).with_context(|| {
            format!("cannot add {package} to {LINES}: SOLUTIONS is not laid out one to a line")
        })?;
        let ending = line_ending(&self.lines.old);
        let line = format!("    Entry::of::<{type_name}>().named({:?}),{ending}", new.solution);
        self.lines.new.insert_str(end, &line);
        Ok(())
    }

    /// Takes a solution off the list.
    pub fn remove(&mut self, old: &DayCrate) -> Result<()> {
        self.edit_manifest(|table| table.remove(&old.package).is_some())?;
        let start = regex::escape(&format!("Entry::of::<{}>()", old.type_name));
        let line =
            Regex::new(&format!(r#"(?m-u)^[ \t]*{start}\s*\.named\("[\w-]+"\),?[ \t]*(\r?\n)?"#))?;
        self.lines.new = line.replace(&self.lines.old, "").into_owned();
        Ok(())
    }

    /// The changes to make.
    pub fn finish(self) -> [Edit; 2] {
        [self.manifest, self.lines]
    }

    fn document(&self) -> Result<DocumentMut> {
        self.manifest.old.parse().with_context(|| format!("cannot read {MANIFEST}"))
    }

    /// Makes a change to the dependencies, which says whether they were as it expected.
    fn edit_manifest(
        &mut self,
        change: impl FnOnce(&mut dyn toml_edit::TableLike) -> bool,
    ) -> Result<()> {
        let mut document = self.document()?;
        let table = document.get_mut("dependencies").and_then(Item::as_table_like_mut);
        ensure!(change(table.context("it has no [dependencies]")?), "it is there already");
        let ending = line_ending(&self.manifest.old);
        self.manifest.new = document.to_string().replace("\r\n", "\n").replace('\n', ending);
        Ok(())
    }
}

/// How the lines of a text end.
pub fn line_ending(text: &str) -> &'static str {
    if text.contains("\r\n") { "\r\n" } else { "\n" }
}

//! Every solution that exists, ours and the user's, and getting at its code.

use std::cell::{Cell, OnceCell};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use catalogue::Day;
use common::{Entry, Event};

use crate::handover::Lacking;
use crate::own::list::{List, Listed};
use crate::own::{self, DayCrate};
use crate::script::{PROGRAM, Script};
use crate::workspace::Workspace;
use crate::{Binary, Connect, terminal};

/// The name of a solution that was given none.
pub const UNNAMED: &str = "mine";

/// The end of the name of a folder that is named from a title, which keeps it apart from ours.
pub const OWN_SUFFIX: &str = "-mine";

/// One solution of one day.
#[derive(Debug)]
#[allow(clippy::struct_field_names, reason = "the fields are named as an entry's are")]
pub struct Solution {
    pub event: Event,
    pub day: u8,
    /// `builtin`, or the user's name for it, such as `mine`.
    pub solution: String,
    /// What it is called on the command line, such as `giant-squid`.
    pub name: String,
    /// The day's facts, if it is built in.
    pub facts: Option<&'static Day>,
    /// Its crate, if there is a workspace at hand.
    pub source: Option<DayCrate>,
    /// Its command, if it is the program that `--run` names.
    pub script: Option<&'static Script>,
    entry: OnceCell<&'static Entry>,
}

impl Solution {
    fn ours(day: &'static Day, root: Option<&Path>) -> Self {
        let library = day.type_name.split("::").next().unwrap_or_default();
        let source = root.map(|root| DayCrate {
            folder: root.join(day.folder()),
            package: library.replace('_', "-"),
            type_name: day.type_name.to_owned(),
        });
        Self {
            event: day.event,
            day: day.day,
            solution: Entry::BUILTIN.to_owned(),
            name: day.name.to_owned(),
            facts: Some(day),
            source,
            script: None,
            entry: OnceCell::new(),
        }
    }

    fn users(listed: Listed, catalogue: &'static [Day]) -> Self {
        let Listed { event, day, solution, name, source } = listed;
        let from_title = name.strip_suffix(OWN_SUFFIX).filter(|_| solution == UNNAMED);
        let name = from_title.unwrap_or(&name).to_owned();
        let facts = catalogue.iter().find(|it| (it.event, it.day) == (event, day));
        let source = Some(source);
        Self { event, day, solution, name, facts, source, script: None, entry: OnceCell::new() }
    }

    fn program(script: &'static Script) -> Self {
        Self {
            event: script.id.event,
            day: script.id.day,
            solution: PROGRAM.to_owned(),
            name: script.facts.map_or(PROGRAM, |it| it.name).to_owned(),
            facts: script.facts,
            source: None,
            script: Some(script),
            entry: OnceCell::new(),
        }
    }

    /// Whether it is on the user's list of solutions in Rust.
    pub fn is_crate_of_users(&self) -> bool {
        self.is_users() && self.script.is_none()
    }

    pub fn is_users(&self) -> bool {
        self.solution != Entry::BUILTIN
    }

    /// The puzzle's title. For a day that is not built in, `new` has put it in the crate's manifest.
    pub fn title(&self) -> String {
        let described = || {
            let manifest =
                fs::read_to_string(self.source.as_ref()?.folder.join("Cargo.toml")).ok()?;
            let manifest: toml_edit::DocumentMut = manifest.parse().ok()?;
            Some(manifest.get("package")?.get("description")?.as_str()?.to_owned())
        };
        self.facts.map(|it| it.title.to_owned()).or_else(described).unwrap_or_default()
    }
}

/// What is on the user's list in a workspace. A list that cannot be read gets a note.
fn listed(root: &Path) -> Vec<Listed> {
    if !root.join("crates/mine").is_dir() {
        return Vec::new();
    }
    let solutions = List::read(root).and_then(|list| list.solutions());
    solutions.inspect_err(|error| terminal::remark(format_args!("{error:#}"))).unwrap_or_default()
}

/// The solutions, in order of day. Within a day ours comes first, and the user's newest last.
#[derive(Debug, Default)]
pub struct Solutions {
    all: Vec<Solution>,
    pub binary: Binary,
    /// The workspace that the user's solutions are in.
    root: Option<PathBuf>,
    /// Whether days are built with full optimisation.
    pub is_release: Cell<bool>,
    /// Whether ours are built from their source too, as they are now.
    pub is_all_from_source: Cell<bool>,
    /// Whether a day was left out because it does not compile.
    pub has_broken: Cell<bool>,
}

impl Solutions {
    pub fn new(binary: Binary) -> Self {
        let root = Workspace::find().ok().map(|it| it.root).or_else(|| binary.source.clone());
        let ours = binary.catalogue.iter().map(|day| Solution::ours(day, root.as_deref()));
        let listed = root.as_deref().map(listed).unwrap_or_default();
        let users = listed.into_iter().map(|it| Solution::users(it, binary.catalogue));
        let mut all: Vec<_> = ours.chain(users).collect();
        all.sort_by_key(|it| (it.event, it.day));
        Self { all, binary, root, is_release: (!cfg!(debug_assertions)).into(), ..Self::default() }
    }

    /// Makes each script its day's newest solution.
    pub fn add_scripts(&mut self, scripts: Vec<Script>) {
        self.all.extend(scripts.leak().iter().map(Solution::program));
        self.all.sort_by_key(|it| (it.event, it.day));
    }

    /// The script that an entry runs, if it runs one.
    pub fn script(&self, entry: &Entry) -> Option<&'static Script> {
        self.of(entry.event, entry.day).last()?.script.filter(|_| entry.solution == PROGRAM)
    }

    pub fn all(&self) -> &[Solution] {
        &self.all
    }

    /// The solutions, a day at a time.
    pub fn days(&self) -> impl Iterator<Item = &[Solution]> {
        self.all.chunk_by(|a, b| (a.event, a.day) == (b.event, b.day))
    }

    /// The solutions of one day.
    pub fn of(&self, event: Event, day: u8) -> &[Solution] {
        self.days().find(|all| (all[0].event, all[0].day) == (event, day)).unwrap_or_default()
    }

    /// The facts of a built-in day.
    pub fn facts(&self, event: Event, day: u8) -> Option<&'static Day> {
        self.of(event, day).first()?.facts
    }

    /// Our solution of a day, if this binary holds it.
    pub fn held(&self, event: Event, day: u8) -> Option<&'static Entry> {
        self.binary.puzzles.iter().find(|it| (it.event, it.day) == (event, day))
    }

    /// Fails, so that the command is handed over, unless this binary holds our days of these events.
    pub fn require(&self, events: impl IntoIterator<Item = Event>) -> Result<(), Lacking> {
        let is_lacking = |event: &Event| {
            self.binary.catalogue.iter().any(|it| it.event == *event)
                && self.binary.puzzles.iter().all(|it| it.event != *event)
        };
        let mut events: Vec<_> = events.into_iter().filter(is_lacking).collect();
        events.sort_unstable();
        events.dedup();
        if events.is_empty() { Ok(()) } else { Err(Lacking { events, client: false }) }
    }

    /// The way to the site, or the error that has the command handed over.
    pub fn connect(&self) -> Result<Connect, Lacking> {
        self.binary.connect.ok_or(Lacking { events: Vec::new(), client: true })
    }

    /// Builds a solution's crate into a program, and returns that.
    pub fn build(&self, solution: &Solution) -> Result<PathBuf> {
        let (root, source) =
            self.root.as_ref().zip(solution.source.as_ref()).context(Workspace::NONE)?;
        own::build(root, source, self.is_release.get())
    }

    /// A solution's code, which is built first if it is the user's.
    pub fn load(&self, solution: &Solution) -> Result<&'static Entry> {
        let &Solution { event, day, facts, .. } = solution;
        if let Some(entry) = solution.entry.get() {
            return Ok(entry);
        }
        if let Some(script) = solution.script {
            self.require([event])?;
            return script.load(self.held(event, day));
        }
        if !solution.is_users() && !self.is_all_from_source.get() {
            self.require([event])?;
            return self.held(event, day).context("this binary lacks a day of its catalogue");
        }
        let mut entry = own::entry(event, day, self.build(solution)?)?;
        entry.solution = solution.solution.clone().leak();
        entry.name = facts.map_or_else(|| &*solution.name.clone().leak(), |it| it.name);
        Ok(solution.entry.get_or_init(|| Box::leak(Box::new(entry))))
    }

    /// [`load`](Self::load), for a command that goes on to other days if this one does not compile.
    pub fn load_or_report(&self, solution: &Solution) -> Option<&'static Entry> {
        let entry = self.load(solution).inspect_err(|it| terminal::error(format_args!("{it:#}")));
        self.has_broken.set(self.has_broken.get() || entry.is_err());
        entry.ok()
    }
}

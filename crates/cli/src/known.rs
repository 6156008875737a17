//! The solutions that this binary holds, and those that it only knows of from the source beside it.

use std::path::{Path, PathBuf};
use std::sync::{LazyLock, OnceLock};

use checkout::{DayCrate, Owner};
use common::{Entry, Event};

/// The name of our solution.
pub const BUILTIN: &str = Entry::BUILTIN;
/// The name of the obvious method.
pub const PLAIN: &str = Entry::PLAIN;

#[derive(Debug, Default)]
struct Held {
    /// In order of day. Within a day ours come first, and the user's newest last.
    solutions: Vec<Entry>,
    /// The first solution of each day.
    days: Vec<Entry>,
    /// The workspace in which the rest can be built.
    source: Option<PathBuf>,
}

static HELD: OnceLock<Held> = OnceLock::new();

/// Fixes the solutions for the life of the process. The lists may overlap.
pub fn hold(lists: &[&[Entry]], source: Option<&Path>) {
    let mut solutions = lists.concat();
    solutions.sort_by_key(|entry| (entry.event, entry.day, is_users(entry)));
    solutions.dedup_by_key(|entry| (entry.event, entry.day, entry.solution));
    let days = solutions.chunk_by(|a, b| day_of(a) == day_of(b)).map(|day| day[0]).collect();
    let with_plain = |entry: Entry| [Some(entry), entry.plain().filter(|_| !is_users(&entry))];
    let solutions = solutions.into_iter().flat_map(with_plain).flatten().collect();
    HELD.get_or_init(|| Held { solutions, days, source: source.map(Path::to_owned) });
}

fn held() -> &'static Held {
    HELD.get_or_init(Held::default)
}

/// The workspace in which the puzzles that this binary lacks can be built.
pub fn source() -> Option<&'static Path> {
    held().source.as_deref()
}

fn day_of(entry: &Entry) -> (Event, u8) {
    (entry.event, entry.day)
}

/// Whether the user wrote this solution.
pub fn is_users(entry: &Entry) -> bool {
    ![BUILTIN, PLAIN].contains(&entry.solution)
}

/// One solution for each day that this binary holds, in order: ours, where there is one.
pub fn calendar() -> &'static [Entry] {
    &held().days
}

/// The solutions of a day that this binary holds: `builtin`, `plain`, and the user's, oldest first.
pub fn solutions(event: Event, day: u8) -> &'static [Entry] {
    let all = &held().solutions;
    let rest = &all[all.partition_point(|entry| day_of(entry) < (event, day))..];
    &rest[..rest.partition_point(|entry| day_of(entry) == (event, day))]
}

/// A solution other than `plain`, which this binary may not hold.
#[derive(Debug)]
pub struct Listing {
    pub event: Event,
    pub day: u8,
    pub solution: String,
    pub name: String,
    pub title: String,
    pub summary: String,
    pub is_held: bool,
}

impl Listing {
    /// Whether the user wrote it.
    pub fn is_users(&self) -> bool {
        self.solution != BUILTIN
    }

    fn of(entry: &Entry) -> Self {
        let [solution, name, title, summary] =
            [entry.solution, entry.name, entry.title, entry.summary].map(String::from);
        Self { event: entry.event, day: entry.day, solution, name, title, summary, is_held: true }
    }

    /// The listing of a crate, unless this binary holds it or no binary can.
    fn unheld(found: &DayCrate) -> Option<Self> {
        let &DayCrate { event, day, .. } = found;
        let solution = match &found.owner {
            Owner::Nobody => return None,
            Owner::Builtin => BUILTIN.to_owned(),
            Owner::User { solution, .. } => solution.clone(),
        };
        solutions(event, day).iter().all(|entry| entry.solution != solution).then(|| {
            let checkout::Facts { name, title, summary, .. } = found.facts();
            Self { event, day, solution, name, title, summary, is_held: false }
        })
    }
}

/// The crates in the source beside this binary. There are none beside an installed one.
pub fn crates() -> &'static [DayCrate] {
    static CRATES: LazyLock<Vec<DayCrate>> = LazyLock::new(|| {
        let crates = source().map(checkout::day_crates).transpose();
        crates.inspect_err(|it| crate::terminal::remark(it)).ok().flatten().unwrap_or_default()
    });
    &CRATES
}

/// Every solution that exists, in the order of [`solutions`]. The first call may read the source.
pub fn listings() -> &'static [Listing] {
    static LISTINGS: LazyLock<Vec<Listing>> = LazyLock::new(|| {
        let held = held().solutions.iter().filter(|entry| entry.solution != PLAIN).map(Listing::of);
        let mut all: Vec<_> = held.chain(crates().iter().filter_map(Listing::unheld)).collect();
        all.sort_by_key(|it| (it.event, it.day, it.is_users()));
        all
    });
    &LISTINGS
}

/// The [`listings`], a day at a time.
pub fn listed_days() -> impl Iterator<Item = &'static [Listing]> {
    listings().chunk_by(|a, b| (a.event, a.day) == (b.event, b.day))
}

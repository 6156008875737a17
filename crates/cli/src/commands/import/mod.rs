//! `advent import`: copies inputs and their answers from another layout into the inputs folder.

mod clues;
mod files;
mod judge;

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use common::text::{counted, join, tidy};
use common::{Event, Part, Spaces};
use store::{Inputs, OWN_INPUT, SAMPLE_INPUT, SavedAnswers, answers_path};

use self::clues::{Clues, Role};
use self::files::File;
use self::judge::{Finding, Fit, Judge};
use super::december;
use super::strays::one_line;
use crate::select::{self, Usage};
use crate::terminal::{self, Progress, Tone, abridge, paint};
use crate::{Options, Status};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Folders to search, or files
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Say what would be copied, and write nothing
    #[arg(long, short = 'n')]
    dry_run: bool,
}

/// A file that is taken for an input.
struct Found {
    event: Event,
    day: u8,
    fit: Fit,
    path: PathBuf,
    role: Role,
    text: String,
    answers: SavedAnswers,
}

/// What the search came to.
#[derive(Default)]
struct Haul {
    inputs: Vec<Found>,
    /// Files that may be inputs, and why they were left.
    unsure: Vec<(PathBuf, String)>,
    examples: usize,
    others: usize,
}

/// The year in a folder's path, as in `aoc/2022/day17` or `aoc-2022`, but not in `backup-2023`.
pub fn year_in(path: &Path) -> Option<u16> {
    Clues::of(path, Path::new("")).year
}

pub fn run(args: &Args, options: &Options) -> Result<Status> {
    let year = match options.event {
        Some(Event::Practice) => {
            return Err(Usage("only a year's inputs are imported".into()).into());
        }
        Some(Event::Year(year)) => Some(year),
        None => None,
    };
    let progress = Progress::start("searching");
    let puzzles =
        select::calendar().iter().filter(|it| !select::is_users(it) && it.event != Event::Practice);
    let (mut judge, mut haul) = (Judge::new(puzzles.collect()), Haul::default());
    for path in &args.paths {
        haul.search(path, year, &mut judge)?;
    }
    drop(progress);

    // Of a day's inputs, the first becomes input.txt.
    haul.inputs
        .sort_by_key(|it| (it.event, it.day, it.role, Reverse(it.fit), it.path.as_os_str().len()));
    let inputs = december::inputs(options);
    let mut shelf = Shelf { inputs, is_dry: args.dry_run, days: HashMap::new() };
    let (mut copied, mut known, mut fine) = (0, 0, true);
    for found in &haul.inputs {
        match shelf.put(found) {
            Ok(true) => copied += 1,
            Ok(false) => known += 1,
            Err(error) => {
                fine = false;
                terminal::error(format_args!("{}: {error:#}", one_line(found.path.display())));
            }
        }
    }
    for (path, why) in &haul.unsure {
        let why = abridge(&one_line(why), 200);
        out!("{} {}: {why}", paint(Tone::Warning, "unsure "), one_line(path.display()));
    }
    out!(
        "{} {}, {known} there already, {} unsure; passed over {} and {}",
        counted(copied, "input"),
        if args.dry_run { "to copy" } else { "copied" },
        haul.unsure.len(),
        counted(haul.examples, "example"),
        counted(haul.others, "other file"),
    );
    if !haul.unsure.is_empty() {
        note!("To take a file whose name or size is in doubt, give its own path.");
    }
    if copied > 0 && !args.dry_run {
        note!("`advent verify` checks recorded answers, and `advent save` records the rest.");
    }
    Ok(Status::fine_if(fine && !haul.inputs.is_empty()))
}

impl Haul {
    /// Adds what is under a path. `year` stands in where a path has none, and excludes any other.
    fn search(&mut self, path: &Path, year: Option<u16>, judge: &mut Judge) -> Result<()> {
        let mut files = files::under(path)?;
        for file in &mut files {
            file.clues.year = file.clues.year.or(year);
            if year.is_some_and(|year| file.clues.year != Some(year)) {
                file.clues.role = Role::Other;
            }
        }
        let findings = judge.findings(&files);
        let is_input = |(_, it): &(&File, &Finding)| matches!(it, Finding::Input { .. });
        let inputs: Vec<_> = files.iter().zip(&findings).filter(is_input).map(|it| it.0).collect();
        for (file, finding) in files.iter().zip(findings) {
            match finding {
                Finding::Input { event, day, fit } => {
                    let mut answers = SavedAnswers::load(&file.path).unwrap_or_else(|error| {
                        terminal::remark(format_args!("{error:#}"));
                        SavedAnswers::default()
                    });
                    // Beside two inputs, there is no telling whose an answer is.
                    if inputs.iter().filter(|it| it.is_beside(file)).count() == 1 {
                        for other in files.iter().filter(|it| {
                            matches!(it.clues.role, Role::Answers(_)) && it.is_beside(file)
                        }) {
                            other.add_answers(&mut answers);
                        }
                    }
                    let (path, role) = (file.path.clone(), file.clues.role);
                    let text = file.text.clone().unwrap_or_default();
                    self.inputs.push(Found { event, day, fit, path, role, text, answers });
                }
                Finding::Unsure(why) => self.unsure.push((file.path.clone(), why)),
                Finding::Example => self.examples += 1,
                Finding::Other => self.others += 1,
            }
        }
        Ok(())
    }
}

/// The inputs folder, as it is or as a dry run would leave it.
struct Shelf {
    inputs: Inputs,
    is_dry: bool,
    /// The path and the [`essence`] of every input of the days that have been looked at.
    days: HashMap<(Event, u8), Vec<(PathBuf, String)>>,
}

impl Shelf {
    /// Copies an input and its answers, and says so. Returns `false` if the input was there.
    fn put(&mut self, found: &Found) -> Result<bool> {
        let &Found { event, day, .. } = found;
        if !self.days.contains_key(&(event, day)) {
            let files = self.inputs.files(event, day)?.into_iter();
            let stored = files.filter(|path| !path.ends_with(SAMPLE_INPUT)).map(|path| {
                let text = essence(&store::read_stored(&path).unwrap_or_default());
                (path, text)
            });
            self.days.insert((event, day), stored.collect());
        }
        let (stored, text) = (self.days.entry((event, day)).or_default(), essence(&found.text));
        let same = stored.iter().find(|it| it.1 == text).map(|it| it.0.clone());
        let is_new = same.is_none();
        let target = same.unwrap_or_else(|| free_name(&self.inputs.day_folder(event, day), stored));

        let answers = Part::BOTH.iter().filter(|&&part| found.answers.get(part).is_some()).count();
        let has_file = answers_path(&target).symlink_metadata().is_ok();
        if is_new && !self.is_dry {
            self.inputs.create()?;
            let was_free = store::create(&target, &fs::read(&found.path)?)?;
            ensure!(was_free, "{} was saved meanwhile, and is kept", target.display());
        }
        if answers > 0 && !has_file && !self.is_dry {
            found.answers.write(&target)?;
        }

        let notes = [
            (answers > 0 && !has_file).then(|| format!("with {}", counted(answers, "answer"))),
            (answers > 0 && has_file).then(|| "its answer file is kept as it is".to_owned()),
            (is_new && !target.ends_with(OWN_INPUT)).then(|| format!("{OWN_INPUT} is another")),
            (found.fit == Fit::Unconfirmed).then(|| "by its path alone".to_owned()),
        ];
        let notes = join(notes.iter().flatten().map(|note| format!(" ({note})")), "");
        let label = match (is_new, self.is_dry) {
            (true, false) => paint(Tone::Good, "copied "),
            (true, true) => paint(Tone::Good, "to copy"),
            (false, _) => paint(Tone::Faint, "there  "),
        };
        out!("{label} {} -> {}{notes}", one_line(found.path.display()), one_line(target.display()));
        stored.extend(is_new.then_some((target, text)));
        Ok(is_new)
    }
}

/// What two copies of one input have in common, however they were saved.
fn essence(text: &str) -> String {
    tidy(text, Spaces::Trimmed).as_str().to_owned()
}

/// `input.txt`, else the first of `input-2.txt`, `input-3.txt` and so on that is free.
fn free_name(folder: &Path, taken: &[(PathBuf, String)]) -> PathBuf {
    let mut path = folder.join(OWN_INPUT);
    let mut number = 1;
    while taken.iter().any(|it| it.0 == path) {
        number += 1;
        path = folder.join(format!("input-{number}.txt"));
    }
    path
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_has_a_year_only_if_it_is_named_for_the_event() {
        for path in ["aoc/2022/day17", "/home/me/aoc-2022", "advent-of-code-2022/src", "AoC22"] {
            assert_eq!(year_in(Path::new(path)), Some(2022), "{path}");
        }
        for path in ["backup-2023", "/tmp/.tmpY21abc", "/tmp/.tmp2023xQ", "aoc/day17", ""] {
            assert_eq!(year_in(Path::new(path)), None, "{path}");
        }
    }
}

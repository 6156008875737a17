//! `advent import`: copies inputs and their answers from another layout into the inputs folder.

mod accounts;
mod clues;
mod files;
mod judge;
mod paths;

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use common::text::{counted, join};
use common::{Event, Part};
use store::{Inputs, OWN_INPUT, SAMPLE_INPUT, SavedAnswers, answers_path, essence};

use self::accounts::Owner;
use self::clues::Role;
use self::files::File;
use self::judge::{Finding, Fit, Judge, years_of};
pub use self::paths::{Naming, day_in, naming, year_in};
use super::december;
use super::strays::one_line;
use crate::select::Usage;
use crate::terminal::{self, Progress, Tone, abridge, paint};
use crate::{Binary, Options, Status};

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
    owner: Owner,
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

pub fn run(args: &Args, options: &Options) -> Result<Status> {
    let year = match options.event {
        Some(Event::Practice) => {
            return Err(Usage("only a year's inputs are imported".into()).into());
        }
        Some(Event::Year(year)) => Some(year),
        None => None,
    };
    let progress = Progress::start("searching");
    let found = args.paths.iter().map(|path| files_under(path, year));
    let found = found.collect::<Result<Vec<_>>>()?;
    let Binary { puzzles, catalogue, .. } = options.solutions.binary;
    options.solutions.require(found.iter().flatten().flat_map(|file| years_of(file, catalogue)))?;
    let puzzles = puzzles.iter().filter(|it| it.event != Event::Practice);
    let (mut judge, mut haul) = (Judge::new(puzzles.collect()), Haul::default());
    for (path, files) in args.paths.iter().zip(&found) {
        haul.add(path, files, &mut judge);
    }
    drop(progress);

    // Of a day's inputs, the first becomes input.txt.
    haul.inputs.sort_by_key(|it| {
        (it.event, it.day, it.owner, it.role, Reverse(it.fit), it.path.as_os_str().len())
    });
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

/// The files under a path. `year` stands in where a path has none, and excludes any other.
fn files_under(path: &Path, year: Option<u16>) -> Result<Vec<File>> {
    let mut files = files::under(path)?;
    for file in &mut files {
        file.clues.year = file.clues.year.or(year);
        if year.is_some_and(|year| file.clues.year != Some(year)) {
            file.clues.role = Role::Other;
        }
    }
    files::add_cargo_years(&mut files);
    Ok(files)
}

impl Haul {
    /// Adds the files that were found under a path.
    fn add(&mut self, path: &Path, files: &[File], judge: &mut Judge) {
        let findings = judge.findings(files);
        let is_input = |(_, it): &(&File, &Finding)| matches!(it, Finding::Input { .. });
        let inputs: Vec<_> = files.iter().zip(&findings).filter(is_input).map(|it| it.0).collect();
        let paths: Vec<_> = inputs.iter().map(|file| file.path.as_path()).collect();
        let owners = accounts::owners(path, &paths);
        for (file, finding) in files.iter().zip(findings) {
            match finding {
                Finding::Input { event, day, fit } => {
                    let answers = recorded_answers(file, day == event.days(), &inputs, files);
                    let owner = owners.get(&file.path).copied().unwrap_or(Owner::Unknown);
                    let (path, role) = (file.path.clone(), file.clues.role);
                    let text = file.text.clone().unwrap_or_default();
                    self.inputs.push(Found { event, day, fit, path, role, owner, text, answers });
                }
                Finding::Unsure(why) => self.unsure.push((file.path.clone(), why)),
                Finding::Example => self.examples += 1,
                Finding::Other => self.others += 1,
            }
        }
    }
}

/// The answers that are recorded for an input, which is among `inputs`, which are among `files`.
fn recorded_answers(
    input: &File,
    is_last_day: bool,
    inputs: &[&File],
    files: &[File],
) -> SavedAnswers {
    let mut answers = SavedAnswers::load(&input.path).unwrap_or_else(|error| {
        terminal::remark(format_args!("{error:#}"));
        SavedAnswers::default()
    });
    let beside = files.iter().filter(|it| it.is_beside(input) && it.clues.role != Role::Other);
    let (records, texts): (Vec<_>, Vec<_>) =
        beside.partition(|it| matches!(it.clues.role, Role::Answers(_)));
    let is_alone = inputs.iter().filter(|it| it.is_beside(input)).count() == 1;
    for record in records {
        // Unless its name says so, there is no telling which of two inputs an answer is for.
        let is_anybodys = is_alone && !texts.iter().any(|text| record.is_named_after(text));
        if record.is_named_after(input) || is_anybodys {
            record.add_answers(&mut answers, is_last_day);
        }
    }
    answers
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
        let folder = self.inputs.day_folder(event, day);
        let target = same.unwrap_or_else(|| free_name(&folder, stored, found.owner));

        let answers = Part::BOTH.iter().filter(|&&part| found.answers.get(part).is_some()).count();
        let has_file = answers_path(&target).symlink_metadata().is_ok();
        if !self.is_dry {
            // Even with nothing to copy: an import that was cut short is finished by the next.
            self.inputs.protect()?;
        }
        if is_new && !self.is_dry {
            let was_free = self.inputs.create_file(&target, &fs::read(&found.path)?)?;
            ensure!(was_free, "{} was saved meanwhile, and is kept", target.display());
        }
        if answers > 0 && !has_file && !self.is_dry {
            self.inputs.write_answers(&target, &found.answers)?;
        }

        let notes = [
            (answers > 0 && !has_file).then(|| format!("with {}", counted(answers, "answer"))),
            (answers > 0 && has_file).then(|| "its answer file is kept as it is".to_owned()),
            (is_new && !target.ends_with(OWN_INPUT)).then(|| match found.owner {
                Owner::Another => "of another account than the token's".to_owned(),
                _ => format!("{OWN_INPUT} is another"),
            }),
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

/// `input.txt`, else the first of `input-2.txt`, `input-3.txt` and so on that is free.
fn free_name(folder: &Path, taken: &[(PathBuf, String)], owner: Owner) -> PathBuf {
    let is_taken = |path: &Path| taken.iter().any(|it| it.0 == path);
    let own = folder.join(OWN_INPUT);
    if owner != Owner::Another && !is_taken(&own) {
        return own;
    }
    // Answers that a deleted input has left behind are not this one's.
    let has_answers = |path: &Path| {
        SavedAnswers::load(path).is_ok_and(|it| Part::BOTH.iter().any(|&p| it.get(p).is_some()))
    };
    let mut number = 2;
    loop {
        let path = folder.join(format!("input-{number}.txt"));
        if !is_taken(&path) && !has_answers(&path) {
            return path;
        }
        number += 1;
    }
}

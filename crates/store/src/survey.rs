//! Everything in an inputs folder: what can be run, and what lies where nothing reads it.

use std::fmt;
use std::path::{Path, PathBuf};

use common::Event;

use crate::folder::entries;
use crate::{GUESSES, Inputs, PAGE_CACHE, REPLACED, StoredDay, answers_path};

/// The folder, directly under the inputs folder, in which saved timings are kept.
pub const BASELINES: &str = "baselines";

/// What advent itself keeps in a day's folder, beside inputs and answers.
const OURS: [&str; 5] = [GUESSES, "guesses.lock", PAGE_CACHE, REPLACED, "crosscheck"];

/// The contents of an inputs folder.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Survey {
    /// Every day that has a folder, in calendar order.
    pub days: Vec<StoredDay>,
    /// Whatever else there is, but for notes, hidden files and advent's own.
    pub strays: Vec<Stray>,
}

/// A file or a folder that is not taken for an input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stray {
    /// Where it is.
    pub path: PathBuf,
    /// The event whose folder it is in, if any.
    pub event: Option<Event>,
    /// The day whose folder it is in, if any.
    pub day: Option<u8>,
    /// Why it is not taken.
    pub fault: Fault,
}

/// Why something is a [`Stray`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// It is not directly in a day's folder.
    Misplaced,
    /// Its name does not end in `.txt`.
    Misnamed,
    /// It is an answer file with no input.
    Orphaned,
    /// It is a pipe or a device, which might never end.
    Special,
    /// It is a folder that cannot be listed, for this reason.
    Unreadable(String),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Misplaced => f.write_str("inputs are read from YEAR/dayNN/NAME.txt only"),
            Self::Misnamed => f.write_str("an input's name ends in .txt"),
            Self::Orphaned => f.write_str("answers with no input beside them"),
            Self::Special => f.write_str("a pipe or a device, not a file"),
            Self::Unreadable(why) => write!(f, "cannot list it: {why}"),
        }
    }
}

impl Inputs {
    /// Looks through the whole folder. No file is opened, and no fault stops the search.
    pub fn survey(&self) -> Survey {
        let mut survey = Survey::default();
        for (name, folder) in survey.list(self.root(), None, None) {
            let Some(event) = name.parse().ok().filter(|_| !folder.is_file()) else {
                if name != BASELINES {
                    survey.stray(folder, None, None, Fault::Misplaced);
                }
                continue;
            };
            for (name, folder) in survey.list(&folder, Some(event), None) {
                let day = name.strip_prefix("day").and_then(|number| number.parse().ok());
                match day.filter(|_| !folder.is_file()) {
                    Some(day) => survey.add_day(&folder, event, day),
                    None => survey.stray(folder, Some(event), None, Fault::Misplaced),
                }
            }
        }
        survey.days.sort();
        survey
    }
}

impl Survey {
    fn add_day(&mut self, folder: &Path, event: Event, day: u8) {
        let listing = self.list(folder, Some(event), Some(day));
        let answers: Vec<_> = listing.iter().map(|(_, path)| answers_path(path)).collect();
        let mut files = Vec::new();
        for (name, path) in listing {
            let fault = match path.extension().and_then(|extension| extension.to_str()) {
                _ if OURS.contains(&name.as_str()) || answers.contains(&path) => continue,
                _ if path.is_dir() => Fault::Misplaced,
                _ if path.exists() && !path.is_file() => Fault::Special,
                Some("txt") => {
                    files.push(path);
                    continue;
                }
                Some("toml") => Fault::Orphaned,
                _ => Fault::Misnamed,
            };
            self.stray(path, Some(event), Some(day), fault);
        }
        self.days.push(StoredDay { event, day, files });
    }

    /// What is in a folder, without hidden files, notes, and what Windows leaves behind.
    fn list(&mut self, at: &Path, event: Option<Event>, day: Option<u8>) -> Vec<(String, PathBuf)> {
        let mut listing = entries(at).unwrap_or_else(|error| {
            let why = error.root_cause().to_string();
            self.stray(at.to_owned(), event, day, Fault::Unreadable(why));
            Vec::new()
        });
        listing.retain(|(name, path)| {
            let is_note = path.extension().is_some_and(|extension| extension == "md");
            !(is_note || name.starts_with('.') || name == "Thumbs.db" || name == "desktop.ini")
        });
        listing
    }

    fn stray(&mut self, path: PathBuf, event: Option<Event>, day: Option<u8>, fault: Fault) {
        self.strays.push(Stray { path, event, day, fault });
    }
}

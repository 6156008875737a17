//! The user's own input, and the files that are true only of that input.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use common::text::tidy;
use common::{Event, Spaces};

use crate::{Accident, GUESSES, HistoryLock, Inputs, OWN_INPUT, PAGE_CACHE, answers_path};

/// The folder, in a day's folder, in which inputs are kept once others have taken their place.
pub const REPLACED: &str = "replaced";

/// What two copies of one input have in common, however they were saved.
///
/// ```
/// assert_eq!(store::essence("1 \r\n2\r\n\r\n"), store::essence("1\n2"));
/// ```
pub fn essence(text: &str) -> String {
    tidy(text, Spaces::Trimmed).as_str().to_owned()
}

impl Inputs {
    /// Whether this text is the one that is stored as the user's own input for a day.
    pub fn is_own_input(&self, event: Event, day: u8, text: &str) -> bool {
        let stored = crate::read_stored(&self.day_folder(event, day).join(OWN_INPUT));
        stored.is_ok_and(|stored| essence(&stored) == essence(text))
    }

    /// Makes this the user's own input for a day.
    ///
    /// A different input that was there goes to `replaced/N` with its answers, its guesses and the
    /// page, none of which holds for the new one. That folder is returned.
    pub fn replace_own_input(&self, event: Event, day: u8, new: &[u8]) -> Result<Option<PathBuf>> {
        let folder = self.day_folder(event, day);
        let input = folder.join(OWN_INPUT);
        let is_same = judge::decode(new).is_ok_and(|it| self.is_own_input(event, day, &it));
        if is_same || !input.exists() {
            self.replace_file(&input, new)?;
            return Ok(None);
        }

        self.protect()?;
        let _no_submission = HistoryLock::take(&folder)?;
        let mut stale = vec![answers_path(&input), folder.join(GUESSES), folder.join(PAGE_CACHE)];
        // An error page has no answers, so those beside it are for the input that it stood for.
        let is_input = Accident::in_download(&contents(&input)?).is_none();
        stale.retain(|file| is_input && file.symlink_metadata().is_ok());

        let shelf = copy_aside(&folder, stale.iter().chain([&input]))?;
        for file in &stale {
            forget(file)?;
        }
        self.replace_file(&input, new)?;
        Ok(Some(shelf))
    }
}

/// Copies files into a new folder under [`REPLACED`]. If one may not be changed, none is copied.
fn copy_aside<'a>(day_folder: &Path, files: impl Iterator<Item = &'a PathBuf>) -> Result<PathBuf> {
    let copies: Vec<_> = files.map(|file| Ok((file, contents(file)?))).collect::<Result<_>>()?;
    let mut shelves = (1..=u32::MAX).map(|n| day_folder.join(REPLACED).join(n.to_string()));
    let shelf = shelves.find(|it| it.symlink_metadata().is_err()).context("no folder is free")?;
    for (file, bytes) in copies {
        let copy = shelf.join(file.file_name().unwrap_or_default());
        ensure!(crate::create(&copy, &bytes)?, "{} is in the way", copy.display());
    }
    Ok(shelf)
}

/// The bytes of a file that is about to be changed, provided that it may be.
fn contents(file: &Path) -> Result<Vec<u8>> {
    let read = || {
        crate::ensure_regular(file)?;
        ensure!(!fs::metadata(file)?.permissions().readonly(), "it is read-only");
        crate::read_bytes(fs::File::open(file)?, 0)
    };
    read().with_context(|| format!("cannot replace {}", file.display()))
}

/// Removes a file. A link stays, and what it leads to is emptied.
fn forget(file: &Path) -> Result<()> {
    if file.is_symlink() {
        return crate::replace(file, b"");
    }
    fs::remove_file(file).with_context(|| format!("cannot remove {}", file.display()))
}

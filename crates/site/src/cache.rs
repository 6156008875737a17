//! Keeping a leaderboard, so that the site is not asked for it too often.
//!
//! A copy is a file with the time of the request on its first line, and then the reply.

use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use common::Event;

use crate::{Leaderboard, Settings};

/// The site asks for no more than one request for a leaderboard in this time.
pub const LEADERBOARD_LIFE: Duration = Duration::from_mins(15);

/// A leaderboard, and where it came from.
#[derive(Debug)]
pub struct Fetched {
    /// The standings.
    pub board: Leaderboard,
    /// The age of the copy that was used; `None` if the site was asked.
    pub age: Option<Duration>,
    /// Why no copy could be kept, if none could.
    pub not_kept: Option<anyhow::Error>,
}

/// The place of one account's copy of one leaderboard. Other processes wait while this lives.
pub(crate) struct Cache {
    path: PathBuf,
    _lock: File,
}

impl Cache {
    /// Waits for any process that is fetching a leaderboard, since it may be this one.
    pub fn lock(settings: &Settings, event: Event, id: u64) -> Result<Self> {
        let folder = settings.leaderboards.as_ref().context("there is no home folder")?;
        // Some people keep their whole home folder in git.
        store::create(&folder.join(".gitignore"), b"*\n")?;
        let lock = File::create(folder.join("lock")).and_then(|file| file.lock().map(|()| file));
        let lock = lock.with_context(|| format!("cannot lock {}", folder.display()))?;

        let mut account = DefaultHasher::new();
        (settings.address.to_string(), settings.token.cookie()).hash(&mut account);
        let path = folder.join(format!("{event}-{id}-{:016x}.txt", account.finish()));
        Ok(Self { path, _lock: lock })
    }

    /// The copy's age and text, if it is young enough. One from the future has no known age.
    pub fn fresh(&self, now: Duration) -> Option<(Duration, String)> {
        let text = store::read_stored(&self.path).ok()?;
        let (time, json) = text.split_once('\n')?;
        let age = Duration::from_secs(now.as_secs().checked_sub(time.parse().ok()?)?);
        (age < LEADERBOARD_LIFE).then(|| (age, json.to_owned()))
    }

    /// Replaces the copy.
    pub fn keep(&self, now: Duration, json: &str) -> Result<()> {
        store::ensure_regular(&self.path)?;
        store::replace(&self.path, format!("{}\n{json}", now.as_secs()).as_bytes())
    }
}

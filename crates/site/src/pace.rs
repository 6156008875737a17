//! Spacing requests, across processes.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::Clock;

/// A booking further ahead than this was made by a clock that has since been set back.
const LONGEST_QUEUE: Duration = Duration::from_mins(2);

/// How far apart requests are kept.
#[derive(Clone, Debug)]
pub struct Pace {
    /// The least time from the start of one request to the start of the next.
    pub gap: Duration,
    /// The file in which processes book their turns. Without one, each request waits a whole gap.
    pub file: Option<PathBuf>,
}

impl Pace {
    /// Returns when a request may start.
    pub fn wait_for_turn(&self, clock: &dyn Clock) {
        let booked = self.file.as_deref().and_then(|file| self.book(file, clock).ok());
        clock.sleep(booked.unwrap_or(self.gap));
    }

    /// Books the next free moment, and returns the time until then. Nobody sleeps with the lock.
    fn book(&self, path: &Path, clock: &dyn Clock) -> io::Result<Duration> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        file.lock()?;
        let mut text = Vec::new();
        (&file).take(32).read_to_end(&mut text)?;

        let now = clock.now();
        let turn = match String::from_utf8_lossy(&text).trim().parse().map(Duration::from_millis) {
            Ok(last) if last <= now + LONGEST_QUEUE => now.max(last + self.gap),
            _ if text.is_empty() => now,
            _ => now + self.gap,
        };
        file.rewind()?;
        file.set_len(0)?;
        writeln!(file, "{}", turn.as_millis())?;
        Ok(turn.saturating_sub(now))
    }
}

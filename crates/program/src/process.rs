//! Running somebody else's program once, within limits, and leaving nothing of it running.
//!
//! Its three streams are files. No pipe can then fill up, or be held open by a stray grandchild.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};
use std::{fmt, io};

use anyhow::Result;
use judge::crosscheck::{Ending, Finished, MAX_OUTPUT_MIB, Status};
use tempfile::NamedTempFile;

use crate::echo::{self, Follower};
use crate::{Echo, Family, interrupt};

/// How much of the end of standard error is kept.
const STDERR_BYTES: u64 = 4096;
/// How long a first build may take.
const LONGEST_BUILD: Duration = Duration::from_mins(15);

/// Makes Ctrl-C stop the program too, which is in a process group of its own and would miss it.
pub fn prepare() -> Result<()> {
    // Orphans then come to this process, even those that left the group, and can be stopped.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
    interrupt::catch()
}

/// The error for a command that could not be started.
#[derive(Debug)]
pub struct NotStarted(pub io::Error);

impl fmt::Display for NotStarted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for NotStarted {}

/// Runs a command for at most `limit`, or for as long as it `is_building`.
pub fn run(
    mut command: Command,
    limit: Duration,
    is_building: impl Fn() -> bool,
    echo: Option<&Echo>,
) -> Result<Finished> {
    let (mut stdout, mut stderr) = (NamedTempFile::new()?, NamedTempFile::new()?);
    command.stdout(stdout.as_file().try_clone()?).stderr(stderr.as_file().try_clone()?);
    let mut followers = match echo {
        Some(echo) => {
            vec![Follower::new(echo, stdout.reopen()?), Follower::new(echo, stderr.reopen()?)]
        }
        None => Vec::new(),
    };

    let start = Instant::now();
    let orphans = Orphans;
    let mut family = Family::spawn(command).map_err(NotStarted)?;
    let ending = loop {
        let status = family.status()?;
        interrupt::check()?;
        let bytes = stdout.as_file().metadata()?.len() + stderr.as_file().metadata()?.len();
        if bytes > MAX_OUTPUT_MIB << 20 {
            break Ending::Flooded;
        } else if let Some(status) = status {
            break Ending::Exited(Status { code: status.code(), words: status.to_string() });
        } else if start.elapsed() > limit {
            if start.elapsed() > LONGEST_BUILD || !is_building() {
                break Ending::TimedOut(limit);
            }
            sleep(Duration::from_millis(200));
        }
        if start.elapsed() > echo::DELAY {
            followers.iter_mut().try_for_each(|it| it.catch_up(false))?;
        }
        // The end is noticed within about 1% of the run's time, which is good enough for `time`.
        sleep((start.elapsed() / 100).clamp(Duration::from_micros(100), Duration::from_millis(5)));
    };
    let time = start.elapsed();
    drop((family, orphans));
    if ending != Ending::Flooded && echo.is_some_and(Echo::was_used) {
        followers.iter_mut().try_for_each(|it| it.catch_up(true))?;
    }

    let wanted = if ending == Ending::Flooded { 0 } else { MAX_OUTPUT_MIB << 20 };
    Ok(Finished {
        ending,
        stdout: tail(stdout.as_file_mut(), wanted)?,
        stderr: tail(stderr.as_file_mut(), STDERR_BYTES)?,
        time,
    })
}

/// The last `bytes` of a file, as [plain] text.
fn tail(file: &mut File, bytes: u64) -> Result<String> {
    let skipped = file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(bytes)))?;
    let mut raw = Vec::new();
    file.take(bytes).read_to_end(&mut raw)?;
    if skipped > 0 {
        // The rest of a word that was cut could be most of a token, and would not be known for one.
        raw.drain(..raw.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count());
    }
    Ok(plain(&raw))
}

/// A program's output without colour codes or carriage returns.
pub fn plain(raw: &[u8]) -> String {
    let text = String::from_utf8_lossy(raw).replace("\r\n", "\n").replace('\r', "\n");
    if text.contains('\x1b') { anstream::adapter::strip_str(&text).to_string() } else { text }
}

/// The descendants that have left the program's family, which are stopped when this is dropped.
struct Orphans;

impl Drop for Orphans {
    fn drop(&mut self) {
        #[cfg(target_os = "linux")]
        stop_orphans();
    }
}

/// Stops and reaps the descendants that were handed to this process when their parents ended.
#[cfg(target_os = "linux")]
fn stop_orphans() {
    use rustix::process::{Pid, Signal, WaitOptions, kill_process, wait};

    let me = std::process::id().to_string();
    let orphan = |entry: std::fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let stat = std::fs::read_to_string(entry.path().join("stat")).ok()?;
        // After the name in brackets come the state and the parent.
        (stat.rsplit_once(')')?.1.split_whitespace().nth(1)? == me).then_some(pid)
    };
    let start = Instant::now();
    while let Ok(reaped) = wait(WaitOptions::NOHANG)
        && start.elapsed() < Duration::from_secs(2)
    {
        if reaped.is_none() {
            for pid in std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(orphan)
            {
                _ = kill_process(pid, Signal::KILL);
            }
            sleep(Duration::from_millis(1));
        }
    }
}

//! Running somebody else's program once, within limits, and leaving nothing of it running.
//!
//! Its three streams are files. No pipe can then fill up, or be held open by a stray grandchild.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::interrupt;

/// More output than this counts as endless.
pub const MAX_OUTPUT_MIB: u64 = 32;
/// How much of the end of standard error is kept.
const STDERR_BYTES: u64 = 4096;
/// How long a first build may take.
const LONGEST_BUILD: Duration = Duration::from_mins(15);

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By itself.
    Exited(ExitStatus),
    /// It was stopped after this long.
    TimedOut(Duration),
    /// It was stopped for printing too much.
    Flooded,
}

/// What a run left behind.
#[derive(Clone, Debug)]
pub struct Finished {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output.
    pub stdout: String,
    /// The end of standard error.
    pub stderr: String,
    /// How long it took.
    pub time: Duration,
    /// Whether the program is known to have read from standard input.
    pub read_stdin: bool,
}

impl Finished {
    /// Where its answers are: standard output, unless it succeeded with nothing there.
    pub fn output(&self) -> &str {
        let succeeded = matches!(self.ending, Ending::Exited(status) if status.success());
        if succeeded && self.stdout.trim().is_empty() { &self.stderr } else { &self.stdout }
    }

    /// Whether it ran to its end. A C program's `main` may return anything, so a failing status
    /// counts only with a complaint, or with no output.
    pub(crate) fn ended_well(&self) -> bool {
        let Ending::Exited(status) = self.ending else { return false };
        // Shells give 128 and more for a signal, and Windows a negative status for a crash.
        let is_plain = status.code().is_some_and(|code| (0..128).contains(&code));
        status.success() || (is_plain && self.stderr.is_empty() && !self.stdout.is_empty())
    }

    /// Whether it exited with status 1, which says that it gave up even if nothing else does.
    pub fn gave_up(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.code() == Some(1))
    }

    /// Whether it complains of an assertion, or of a test of its own.
    pub fn failed_an_assertion(&self) -> bool {
        let complaint = self.stderr.to_lowercase();
        ["assert", "failed test", "test failed"].iter().any(|words| complaint.contains(words))
    }
}

/// Makes Ctrl-C stop the program too, which is in a process group of its own and would miss it.
pub fn prepare() -> Result<()> {
    // Orphans then come to this process, even those that left the group, and can be stopped.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
    interrupt::catch()
}

/// Runs a command on an input file, for at most `limit`, or for as long as it `is_building`.
pub fn run(
    mut command: Command,
    input: &Path,
    limit: Duration,
    is_building: impl Fn() -> bool,
) -> Result<Finished> {
    let mut stdin = File::open(input)?;
    let (mut stdout, mut stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
    command.stdin(stdin.try_clone()?).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);

    let start = Instant::now();
    let spawned = command.spawn();
    let mut family = Family(
        spawned.with_context(|| format!("cannot run `{}`", command.get_program().display()))?,
    );
    let ending = loop {
        let status = family.0.try_wait()?;
        interrupt::check()?;
        if stdout.metadata()?.len() + stderr.metadata()?.len() > MAX_OUTPUT_MIB << 20 {
            break Ending::Flooded;
        } else if let Some(status) = status {
            break Ending::Exited(status);
        } else if start.elapsed() > limit {
            if start.elapsed() > LONGEST_BUILD || !is_building() {
                break Ending::TimedOut(limit);
            }
            sleep(Duration::from_millis(200));
        }
        sleep((start.elapsed() / 8).clamp(Duration::from_micros(200), Duration::from_millis(5)));
    };
    let time = start.elapsed();
    drop(family);

    let wanted = if matches!(ending, Ending::Exited(_)) { MAX_OUTPUT_MIB << 20 } else { 0 };
    Ok(Finished {
        ending,
        stdout: tail(&mut stdout, wanted)?,
        stderr: tail(&mut stderr, STDERR_BYTES)?,
        time,
        read_stdin: stdin.stream_position()? > 0,
    })
}

/// The last `bytes` of a file, without colour codes or carriage returns.
fn tail(file: &mut File, bytes: u64) -> Result<String> {
    let skipped = file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(bytes)))?;
    let mut raw = Vec::new();
    file.take(bytes).read_to_end(&mut raw)?;
    if skipped > 0 {
        // The rest of a word that was cut could be most of a token, and would not be known for one.
        raw.drain(..raw.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count());
    }
    let text = String::from_utf8_lossy(&raw).replace("\r\n", "\n").replace('\r', "\n");
    Ok(if text.contains('\x1b') { anstream::adapter::strip_str(&text).to_string() } else { text })
}

/// A child and whatever it started, all of which are stopped when this is dropped.
struct Family(Child);

impl Drop for Family {
    fn drop(&mut self) {
        // These fail only when there is nothing left to stop.
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.0),
            rustix::process::Signal::KILL,
        );
        _ = self.0.kill();
        _ = self.0.wait();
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

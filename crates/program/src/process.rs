//! Running somebody else's program once, within limits, and leaving nothing of it running.
//!
//! Its three streams are files. No pipe can then fill up, or be held open by a stray grandchild.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use judge::crosscheck::{Ending, Finished, MAX_OUTPUT_MIB, Status};

use crate::{Family, interrupt};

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

/// Runs a command for at most `limit`, or for as long as it `is_building`.
pub fn run(
    mut command: Command,
    limit: Duration,
    is_building: impl Fn() -> bool,
) -> Result<Finished> {
    let (mut stdout, mut stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
    command.stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);

    let start = Instant::now();
    let failed = format!("cannot run `{}`", command.get_program().display());
    let orphans = Orphans;
    let mut family = Family::spawn(command).context(failed)?;
    let ending = loop {
        let status = family.status()?;
        interrupt::check()?;
        if stdout.metadata()?.len() + stderr.metadata()?.len() > MAX_OUTPUT_MIB << 20 {
            break Ending::Flooded;
        } else if let Some(status) = status {
            break Ending::Exited(Status { code: status.code(), words: status.to_string() });
        } else if start.elapsed() > limit {
            if start.elapsed() > LONGEST_BUILD || !is_building() {
                break Ending::TimedOut(limit);
            }
            sleep(Duration::from_millis(200));
        }
        sleep((start.elapsed() / 8).clamp(Duration::from_micros(200), Duration::from_millis(5)));
    };
    let time = start.elapsed();
    drop((family, orphans));

    let wanted = if matches!(ending, Ending::Exited(_)) { MAX_OUTPUT_MIB << 20 } else { 0 };
    Ok(Finished {
        ending,
        stdout: tail(&mut stdout, wanted)?,
        stderr: tail(&mut stderr, STDERR_BYTES)?,
        time,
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

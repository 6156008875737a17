//! A child process that does not outlive its handle.

use std::io;
use std::process::{Child, Command, ExitStatus, Stdio};

use anyhow::{Context, Result};

/// A running program. Dropping it kills the program.
#[derive(Debug)]
pub struct Job {
    child: Child,
    leads_group: bool,
}

impl Job {
    /// Starts a program that gets the terminal's signals along with us.
    pub fn start(command: &mut Command) -> io::Result<Self> {
        Ok(Self { child: command.stdin(Stdio::null()).spawn()?, leads_group: false })
    }

    /// Starts a program whose own children have to end with it, as cargo's compilers do.
    pub fn start_group(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        Ok(Self { child: command.stdin(Stdio::null()).spawn()?, leads_group: true })
    }

    /// How it ended, if it has.
    pub fn status(&mut self) -> Result<Option<ExitStatus>> {
        self.child.try_wait().context("cannot wait for a child process")
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        // Once a process has been waited for, its number may be somebody else's.
        if !matches!(self.child.try_wait(), Ok(None)) {
            return;
        }
        if self.leads_group {
            #[cfg(unix)]
            {
                use rustix::process::{Pid, Signal, kill_process_group};
                _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
            }
        }
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

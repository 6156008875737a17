//! A process tree that does not outlive its handle.

use std::io;
use std::process::{Command, ExitStatus};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// A child and whatever it starts, all of which are killed when this is dropped.
///
/// On Unix they are a process group of their own, which the terminal's Ctrl-C does not reach, so
/// [catch](crate::interrupt::catch) that first. On Windows they are a job object.
#[derive(Debug)]
pub struct Family(Box<dyn ChildWrapper>);

impl Family {
    /// Starts a command.
    pub fn spawn(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Self)
    }

    /// How the child itself ended, if it has. What it started may still be running.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.inner_mut().try_wait()
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // These fail only when there is nothing left to stop. The child may have left its group.
        _ = self.0.start_kill();
        _ = self.0.inner_mut().start_kill();
        _ = self.0.wait();
    }
}

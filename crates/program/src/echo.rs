//! Showing what a slow program prints, while it runs.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::rc::Rc;
use std::time::Duration;

/// A run that ends sooner is not echoed. Its caller can then tell whether the output is worth showing.
pub const DELAY: Duration = Duration::from_secs(1);

/// Where the lines go.
#[derive(Clone)]
pub struct Echo {
    show: Rc<dyn Fn(&str)>,
    was_used: Rc<Cell<bool>>,
}

impl Echo {
    /// An echo that passes each line to `show`.
    pub fn new(show: impl Fn(&str) + 'static) -> Self {
        Self { show: Rc::new(show), was_used: Rc::default() }
    }

    /// The same echo, with each line changed first.
    pub(crate) fn after(&self, change: impl Fn(&str) -> String + 'static) -> Self {
        let show = Rc::clone(&self.show);
        Self { show: Rc::new(move |line| show(&change(line))), was_used: Rc::clone(&self.was_used) }
    }

    /// Whether the last run took so long that its output has been shown.
    pub fn was_used(&self) -> bool {
        self.was_used.get()
    }
}

/// Reads a file as it grows, as `tail -f` does.
pub struct Follower<'a> {
    echo: &'a Echo,
    file: BufReader<File>,
    /// The start of a line that has not ended yet.
    line: Vec<u8>,
}

impl<'a> Follower<'a> {
    pub fn new(echo: &'a Echo, file: File) -> Self {
        echo.was_used.set(false);
        Self { echo, file: BufReader::new(file), line: Vec::new() }
    }

    /// Shows some of the new lines. Once the program `has_ended`, it shows all that is left.
    pub fn catch_up(&mut self, has_ended: bool) -> io::Result<()> {
        /// A program that prints faster than the terminal shows must not keep its runner here.
        const BATCH: usize = 1000;

        self.echo.was_used.set(true);
        for _ in 0..if has_ended { usize::MAX } else { BATCH } {
            self.file.read_until(b'\n', &mut self.line)?;
            if self.line.is_empty() || !(has_ended || self.line.ends_with(b"\n")) {
                break;
            }
            (self.echo.show)(&crate::process::plain(&self.line));
            self.line.clear();
        }
        Ok(())
    }
}

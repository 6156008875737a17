//! Running a program on the inputs that the user chooses.

use std::time::Duration;

use anyhow::Result;
use common::Entry;
use judge::crosscheck::{Endings, Feed, Finished, Offer};

use crate::clues::Puzzle;
use crate::echo::Echo;
use crate::feed::{self, Probe};
use crate::program::Program;
use crate::{Launch, aocd, interrupt, process};

/// A program in a copy of its folder, which is removed when this is dropped.
///
/// Until then Ctrl-C only [sets a flag](interrupt), and fails the next run. On Linux, every child of
/// this process is stopped after each run.
pub struct Session {
    program: Program,
    entry: &'static Entry,
    official_size: Option<usize>,
    /// The line endings that it is given, once the first run has shown how it takes its input.
    endings: Option<Endings>,
    /// What the user should know, for the caller to take.
    pub remarks: Vec<String>,
}

impl Session {
    /// Makes the copy. `official_size` is that of a real input, by which examples are told from one.
    pub fn open(
        launch: Launch,
        entry: &'static Entry,
        official_size: Option<usize>,
    ) -> Result<Self> {
        process::prepare()?;
        let mut program = Program::new(launch, entry)?;
        program.is_live = true;
        Ok(Self { program, entry, official_size, endings: None, remarks: Vec::new() })
    }

    /// Runs the program on an input as the site would serve it. `echo` is given what it prints.
    pub fn run(&mut self, text: &str, limit: Duration, echo: Option<&Echo>) -> Result<Finished> {
        let probe = Probe {
            puzzle: Puzzle { entry: self.entry, official_size: self.official_size },
            text,
            limit,
            merit: &|run| (0, run.ended_well()),
        };
        self.program.echo = echo.map(|it| it.after(self.program.scratch.unmasker()));
        let mut run = self.run_probe(&probe)?;
        // An editor can then open the files that a traceback names.
        run.stderr = self.program.scratch.unmasker()(&run.stderr);
        if aocd::was_refused(&run) {
            self.remarks.push(KEPT_FROM_SITE.to_owned());
        }
        Ok(run)
    }

    /// The first run finds out how the program takes its input.
    fn run_probe(&mut self, probe: &Probe<'_>) -> Result<Finished> {
        if let Some(endings) = self.endings {
            return self.program.run(&probe.offer(endings));
        }
        let found = feed::discover(&mut self.program, probe)?;
        self.endings = Some(found.endings);
        let run = found.run.map_or_else(|| self.program.run(&probe.offer(found.endings)), Ok)?;
        if found.opened.is_some_and(|file| file.is_spared()) {
            self.remarks.extend(found.remark.map(|it| it + ", which holds the input named here"));
        }
        if !run.ended_well() {
            let is_partial = self.program.scratch.is_partial;
            self.remarks.extend(is_partial.then(|| crate::PARTIAL_COPY.to_owned()));
        } else if found.feed == Feed::Unknown && self.program.sees_reads() {
            self.remarks.push(UNREAD.to_owned());
        }
        Ok(run)
    }

    /// Runs an input that has been run already, with Python's `assert` statements skipped.
    pub fn run_without_assertions(&mut self, text: &str, limit: Duration) -> Result<Finished> {
        let input = self.endings.unwrap_or(Endings::OFFICIAL).apply(text).into_bytes();
        self.program.run(&Offer { input, limit, skips_assertions: true })
    }
}

const UNREAD: &str = "the program did not read its input, so its answers may be for another. Have it \
    read standard input, input.txt, or the path that {} stands for in the command";

const KEPT_FROM_SITE: &str =
    "aocd is kept from the site here. It has this day's input, and no page or other day";

impl Drop for Session {
    fn drop(&mut self) {
        interrupt::release();
    }
}

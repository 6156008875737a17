//! What came of one run of the user's program, and showing what it printed.

use anyhow::{Error, Result, bail};
use common::text::join;
use common::{Answer, Part};
use judge::crosscheck::{Ending, Finished, MAX_OUTPUT_MIB};
use judge::{Got, Panic};

use super::answers::is_blank_answer;
use crate::terminal::{Tone, paint, safe};

/// Lines shown from the end of a failed run's output, where not all of it is.
const TAIL_LINES: usize = 12;

/// A run, and the answers in it.
pub struct Report {
    pub run: Finished,
    pub got: [Got; 2],
}

impl Report {
    /// What the run gives for a part.
    pub fn answer(&self, part: Part) -> Result<Answer> {
        let Self { run, got } = self;
        match &got[part.index()] {
            Got::Answer(answer) => Ok(Answer::from_text(answer.clone())),
            // A crash is to a program what a panic is to a solution in Rust.
            _ if !run.ended_well() => {
                Err(Error::new(Panic { message: String::new(), place: None }).context(failure(run)))
            }
            Got::Nothing => Ok(Answer::Unsolved),
            Got::Unclear => {
                bail!("cannot tell which value is meant; print it once, as in `Part {part}: 4512`")
            }
        }
    }

    /// Shows the output: `in_full` if it is more than the answers, and otherwise its end if it is at fault.
    pub fn show(&self, in_full: bool) {
        let Self { run, got } = self;
        let lines: Vec<_> = run.stdout.lines().chain(run.stderr.lines()).collect();
        let answers = got.iter().filter_map(Got::answer).count();
        let last_words = lines.iter().filter_map(|line| line.split_whitespace().last());
        if in_full && last_words.filter(|word| !is_blank_answer(word)).count() > answers {
            pass_on(lines.into_iter());
        } else if !run.ended_well() || got.contains(&Got::Unclear) {
            pass_on(lines[lines.len().saturating_sub(TAIL_LINES)..].iter().copied());
        }
    }
}

/// Shows lines of the program's, set off from ours.
pub fn pass_on<'a>(lines: impl Iterator<Item = &'a str>) {
    let text = join(lines.map(|line| format!("{} {}", paint(Tone::Faint, '│'), safe(line))), "\n");
    if !text.is_empty() {
        note!("{text}");
    }
}

/// How a run that did not end well ended.
pub fn failure(run: &Finished) -> String {
    match &run.ending {
        Ending::Exited(status) => format!("the program crashed ({})", status.words),
        Ending::TimedOut(limit) => format!("the program was stopped after {} s", limit.as_secs()),
        Ending::Flooded => format!("the program printed more than {MAX_OUTPUT_MIB} MiB"),
    }
}

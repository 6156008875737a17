//! Running a program for the judge's search.

use std::fs;
use std::time::Instant;

use anyhow::{Context, Result};
use judge::crosscheck::{Conclusion, Ending, Judge, Search, Step};
use judge::{Case, Origin};

use crate::clues::{Candidate, Puzzle};
use crate::feed::{self, Probe};
use crate::program::Program;
use crate::{Launch, interrupt, process};

/// Looks for a small input on which a program is wrong.
///
/// This takes over Ctrl-C and, on Linux, stops every child of this process after each run.
pub fn crosscheck(launch: &Launch, mut judge: Judge) -> Result<Conclusion> {
    process::prepare()?;
    judge.observer.progress("copying the program's folder");
    let mut program = Program::new(launch.clone(), judge.request.entry)?;
    judge.source.clone_from(&program.source);
    judge.excuse = program.scratch.is_partial.then_some(crate::PARTIAL_COPY);
    get_to_know(&mut program, &mut judge)?;

    let start = Instant::now();
    let mut search = Search::new(judge);
    loop {
        interrupt::check()?;
        search = match search.step(start.elapsed())? {
            Step::Run(offer, waiting) => waiting.tell(program.run(&offer)?),
            Step::Busy(search) => search,
            Step::Done(conclusion) => return Ok(*conclusion),
        };
    }
}

/// Sets the program up, and tells the judge how it takes its input and which input is the user's.
fn get_to_know(program: &mut Program, judge: &mut Judge) -> Result<()> {
    let case = judge.examples().into_iter().next();
    let case =
        case.or_else(|| judge.generate(0.05)).or_else(|| judge.request.inputs.first().cloned());
    let case = case.context("this puzzle has no example, generator or input to try")?;
    judge.observer.progress("finding out how the program reads its input");
    let probe = Probe {
        puzzle: Puzzle { entry: judge.request.entry, official_size: judge.official_size },
        text: &case.text,
        limit: judge.request.limit(),
        merit: &|run| judge.merit(&case, run),
    };
    let found = feed::discover(program, &probe)?;

    judge.feed = found.feed;
    judge.endings = found.endings;
    if let Some(remark) = &found.remark {
        judge.remark(remark);
    }
    if let Some(run) = found.run.filter(|run| !matches!(run.ending, Ending::Exited(_))) {
        judge.remember(&case, run);
    }
    let input = match found.opened {
        Some(file) => read(program, judge, &file, Origin::Own),
        None => found.nearby.and_then(|file| read(program, judge, &file, Origin::Saved)),
    };
    if let Some(input) = input {
        judge.add_input(input);
    }
    Ok(())
}

/// The real file as a case, unless it is absent, unreadable or merely an example.
fn read(
    program: &Program,
    judge: &mut Judge,
    file: &Candidate,
    origin: fn(String) -> Origin,
) -> Option<Case> {
    let name = program.scratch.relative(&file.path).display().to_string();
    if file.is_example || !file.path.metadata().is_ok_and(|it| it.is_file() && it.len() > 0) {
        return None;
    }
    let text = store::read_file(&file.path);
    let mut case =
        match text.and_then(|text| Case::read(judge.request.entry, origin(name.clone()), &text)) {
            Ok(case) => case,
            Err(error) => {
                judge.remark(&format!(
                    "{name} is not tried, since it is no input of this day: {error:#}"
                ));
                return None;
            }
        };
    if case.is_own() {
        case.as_saved = fs::read(&file.path).ok().map(Into::into);
    }
    // A file that merely lies near may be another day's.
    (case.is_own() || case.broken_promise.is_none()).then_some(case)
}

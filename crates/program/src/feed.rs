//! Finding out how a program takes its input.
//!
//! One run is offered an input everywhere at once: on standard input, and in place of every likely
//! file. The files' access times then tell which it read. Where the file system keeps no such times,
//! all of them go on holding the input.

use std::fs;

use anyhow::{Context, Result};
use judge::crosscheck::{Ending, Endings, Feed, Finished, Judge};
use judge::{Case, Origin};

use crate::clues::{self, Candidate};
use crate::program::Program;

/// How many times a run is repeated with the files that it missed.
const RETRIES: usize = 3;

/// Sets the program up, and tells the judge how it takes its input and which input is the user's.
pub fn discover(program: &mut Program<'_>, judge: &mut Judge) -> Result<()> {
    let probe = judge.examples().into_iter().next();
    let probe =
        probe.or_else(|| judge.generate(0.05)).or_else(|| judge.request.inputs.first().cloned());
    let probe = probe.context("this puzzle has no example, generator or input to try")?;
    judge.observer.progress("finding out how the program reads its input");

    let scratch = &program.scratch;
    let candidates = match &program.launch.file {
        Some(name) => {
            let places = clues::places(scratch, name).into_iter().filter(|it| !it.is_dir());
            let named = places.map(|path| Candidate::new(scratch, judge, path));
            named.map(|it| Candidate { is_example: false, is_small: false, ..it }).collect()
        }
        None => clues::candidates(scratch, judge),
    };
    let nearby = candidates.iter().find(|it| it.parses && it.is_close && !it.is_example).cloned();
    let opened = if program.takes_path() && program.launch.file.is_none() {
        judge.feed = Feed::Argument;
        None
    } else {
        offer_everywhere(program, judge, &probe, candidates)?
    };

    let found = match opened {
        Some(file) => read(program, judge, &file, Origin::Own),
        None => nearby.and_then(|file| read(program, judge, &file, Origin::Saved)),
    };
    if let Some(found) = found {
        judge.add_input(found);
    }
    Ok(())
}

/// Settles where the input goes, and returns the file that the program opens, if it opens one.
fn offer_everywhere(
    program: &mut Program<'_>,
    judge: &mut Judge,
    probe: &Case,
    mut candidates: Vec<Candidate>,
) -> Result<Option<Candidate>> {
    let is_named = program.launch.file.is_some();
    if !is_named {
        candidates.retain(|it| program.scratch.restore(&it.path).is_ok());
    }
    // The wrong line endings can make a program hang, so the likeliest file's are used from the start.
    let likeliest = candidates.iter().find(|it| it.parses && !it.is_example);
    judge.endings = endings_of(likeliest);
    let mut run = offer(program, judge, probe, &candidates)?;
    for _ in 0..RETRIES {
        let scratch = &program.scratch;
        let missing = clues::missing(scratch, &run).into_iter();
        let Some(missed) = missing.into_iter().find(|it| scratch.restore(it).is_ok()) else {
            break;
        };
        let missed = Candidate::new(scratch, judge, missed);
        if missed.is_example && !missed.path.exists() {
            program.replace(&missed.path, probe.text.as_bytes())?;
        }
        candidates.insert(0, missed);
        run = offer(program, judge, probe, &candidates)?;
    }

    let read_stdin = program.read_stdin;
    let mut opened: Vec<_> = candidates.iter().filter(|it| program.opened(&it.path)).collect();
    opened.sort_by_key(|it| (it.is_spared(), it.is_example));
    // A program that opens nothing but examples may be testing itself, and take its input otherwise.
    let has_ended = matches!(run.ending, Ending::Exited(_));
    let is_file = opened.first().is_some_and(|it| !it.is_spared());
    let takes_argument = !is_file
        && !read_stdin
        && !is_named
        && has_ended
        && try_argument(program, judge, probe, &run)?;
    if takes_argument || (!is_file && read_stdin) {
        opened.clear();
    }
    let file = opened.first().map(|&it| it.clone());
    if let Some(file) = &file {
        // Each part may have a file of its own, with the same input in it.
        let contents = |it: &Candidate| fs::read(&it.path).ok();
        opened.retain(|it| it.is_example == file.is_example && contents(it) == contents(file));
        narrow(program, &opened)?;
        let name = program.scratch.relative(&file.path);
        if !is_named {
            judge.remark(&format!("the program reads {}; it is run on a copy", name.display()));
        }
        judge.feed = Feed::File(name);
    } else if read_stdin {
        if !is_named {
            narrow(program, &[])?;
        }
        judge.feed = Feed::Stdin;
    }
    let offered = judge.endings;
    judge.endings = endings_of(file.as_ref());
    if !has_ended && judge.endings == offered {
        judge.remember(probe, run);
    }
    Ok(file)
}

/// The line endings of a file that holds an input, or else the official ones.
fn endings_of(file: Option<&Candidate>) -> Endings {
    let bytes = file.filter(|it| it.parses).and_then(|it| fs::read(&it.path).ok());
    bytes.map_or(Endings::OFFICIAL, |bytes| Endings::of(&bytes))
}

/// Runs with the probe in place of every candidate but the examples, which are only watched.
fn offer(
    program: &mut Program<'_>,
    judge: &Judge,
    probe: &Case,
    candidates: &[Candidate],
) -> Result<Finished> {
    let (examples, others): (Vec<_>, Vec<_>) = candidates.iter().partition(|it| it.is_spared());
    for example in examples {
        program.watch(&example.path);
    }
    program.files = others.into_iter().map(|it| it.path.clone()).collect();
    program.run(&judge.offer(probe))
}

/// From now on, only these files hold the input.
fn narrow(program: &mut Program<'_>, files: &[&Candidate]) -> Result<()> {
    for file in &program.files {
        program.scratch.restore(file).context("cannot write to the scratch folder")?;
    }
    program.files = files.iter().map(|it| it.path.clone()).collect();
    Ok(())
}

/// Adds the input's path to the command, and leaves it there if the program takes it.
fn try_argument(
    program: &mut Program<'_>,
    judge: &mut Judge,
    probe: &Case,
    without: &Finished,
) -> Result<bool> {
    program.words.push("{}".to_owned());
    let with = program.run(&judge.offer(probe))?;
    if program.opened_argument() || judge.merit(probe, &with) > judge.merit(probe, without) {
        judge.remark("the program takes its input's path as an argument");
        judge.feed = Feed::Argument;
        return narrow(program, &[]).map(|()| true);
    }
    program.words.pop();
    Ok(false)
}

/// The real file as a case, unless it is absent, unreadable or merely an example.
fn read(
    program: &Program<'_>,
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

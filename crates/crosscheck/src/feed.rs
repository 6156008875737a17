//! Finding out how a program takes its input.
//!
//! One run is offered an input everywhere at once: on standard input, and in place of every likely
//! file. The files' access times then tell which it read. Where the file system keeps no such times,
//! all of them go on holding the input.

use std::fs;

use anyhow::{Context, Result};

use crate::case::{Case, Origin};
use crate::clues::{self, Candidate};
use crate::finding::Feed;
use crate::judge::Judge;
use crate::process::{Ending, Finished};
use crate::program::Endings;

/// How many times a run is repeated with the files that it missed.
const RETRIES: usize = 3;

/// Sets the program up, and returns the user's inputs, with the one that it opens first.
pub fn discover(judge: &mut Judge<'_>) -> Result<Vec<Case>> {
    let request = judge.request;
    let probe = judge.examples().into_iter().next();
    let probe = probe.or_else(|| judge.generate(0.05)).or_else(|| request.inputs.first().cloned());
    let probe = probe.context("this puzzle has no example, generator or input to try")?;
    judge.observer.progress("finding out how the program reads its input");

    let scratch = &judge.program.scratch;
    let candidates = match &request.file {
        Some(name) => {
            let places = clues::places(scratch, name).into_iter().filter(|it| !it.is_dir());
            let named = places.map(|path| Candidate::new(judge, path));
            named.map(|it| Candidate { is_example: false, is_small: false, ..it }).collect()
        }
        None => clues::candidates(judge),
    };
    let nearby = candidates.iter().find(|it| it.parses && it.is_close && !it.is_example).cloned();
    let opened = if judge.program.takes_path() && request.file.is_none() {
        judge.feed = Feed::Argument;
        None
    } else {
        offer_everywhere(judge, &probe, candidates)?
    };

    let mut inputs = request.inputs.clone();
    let found = match opened {
        Some(file) => read(judge, &file, Origin::Own),
        None => nearby.and_then(|file| read(judge, &file, Origin::Saved)),
    };
    if let Some(found) = found {
        if request.secrets.is_some() {
            judge.secrets.add(&found);
        }
        if request.look_for_input && found.is_own() {
            inputs.retain(|case| case.text != found.text);
            inputs.insert(0, found);
        } else if request.look_for_input && inputs.iter().all(|case| case.text != found.text) {
            inputs.push(found);
        }
    }
    Ok(inputs)
}

/// Settles where the input goes, and returns the file that the program opens, if it opens one.
fn offer_everywhere(
    judge: &mut Judge<'_>,
    probe: &Case,
    mut candidates: Vec<Candidate>,
) -> Result<Option<Candidate>> {
    let is_named = judge.request.file.is_some();
    if !is_named {
        let program = &judge.program;
        candidates.retain(|it| program.scratch.restore(&it.path).is_ok());
    }
    // The wrong line endings can make a program hang, so the likeliest file's are used from the start.
    let likeliest = candidates.iter().find(|it| it.parses && !it.is_example);
    judge.program.endings = endings_of(likeliest);
    let mut run = offer(judge, probe, &candidates)?;
    for _ in 0..RETRIES {
        let scratch = &judge.program.scratch;
        let missing = clues::missing(scratch, &run).into_iter();
        let Some(missed) = missing.into_iter().find(|it| scratch.restore(it).is_ok()) else {
            break;
        };
        let missed = Candidate::new(judge, missed);
        if missed.is_example && !missed.path.exists() {
            judge.program.replace(&missed.path, probe.text.as_bytes())?;
        }
        candidates.insert(0, missed);
        run = offer(judge, probe, &candidates)?;
    }

    let mut opened: Vec<_> =
        candidates.iter().filter(|it| judge.program.opened(&it.path)).collect();
    opened.sort_by_key(|it| (it.is_spared(), it.is_example));
    // A program that opens nothing but examples may be testing itself, and take its input otherwise.
    let has_ended = matches!(run.ending, Ending::Exited(_));
    let is_file = opened.first().is_some_and(|it| !it.is_spared());
    let takes_argument =
        !is_file && !run.read_stdin && !is_named && has_ended && try_argument(judge, probe, &run)?;
    if takes_argument || (!is_file && run.read_stdin) {
        opened.clear();
    }
    let file = opened.first().map(|&it| it.clone());
    if let Some(file) = &file {
        // Each part may have a file of its own, with the same input in it.
        let contents = |it: &Candidate| fs::read(&it.path).ok();
        opened.retain(|it| it.is_example == file.is_example && contents(it) == contents(file));
        narrow(judge, &opened)?;
        let name = judge.program.scratch.relative(&file.path);
        if !is_named {
            judge.remark(&format!("the program reads {}; it is run on a copy", name.display()));
        }
        judge.feed = Feed::File(name);
    } else if run.read_stdin {
        if !is_named {
            narrow(judge, &[])?;
        }
        judge.feed = Feed::Stdin;
    }
    let offered = judge.program.endings;
    judge.program.endings = endings_of(file.as_ref());
    if !has_ended && judge.program.endings == offered {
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
fn offer(judge: &mut Judge<'_>, probe: &Case, candidates: &[Candidate]) -> Result<Finished> {
    let (examples, others): (Vec<_>, Vec<_>) = candidates.iter().partition(|it| it.is_spared());
    for example in examples {
        judge.program.watch(&example.path);
    }
    judge.program.files = others.into_iter().map(|it| it.path.clone()).collect();
    judge.execute(probe)
}

/// From now on, only these files hold the input.
fn narrow(judge: &mut Judge<'_>, files: &[&Candidate]) -> Result<()> {
    for file in &judge.program.files {
        judge.program.scratch.restore(file).context("cannot write to the scratch folder")?;
    }
    judge.program.files = files.iter().map(|it| it.path.clone()).collect();
    Ok(())
}

/// Adds the input's path to the command, and leaves it there if the program takes it.
fn try_argument(judge: &mut Judge<'_>, probe: &Case, without: &Finished) -> Result<bool> {
    judge.program.words.push("{}".to_owned());
    let with = judge.execute(probe)?;
    if judge.program.opened_argument() || judge.merit(probe, &with) > judge.merit(probe, without) {
        judge.remark("the program takes its input's path as an argument");
        judge.feed = Feed::Argument;
        return narrow(judge, &[]).map(|()| true);
    }
    judge.program.words.pop();
    Ok(false)
}

/// The real file as a case, unless it is absent, unreadable or merely an example.
fn read(judge: &mut Judge<'_>, file: &Candidate, origin: fn(String) -> Origin) -> Option<Case> {
    let name = judge.program.scratch.relative(&file.path).display().to_string();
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

//! Finding out how a program takes its input.
//!
//! One run is offered an input everywhere at once: on standard input, and in place of every likely
//! file. The files' access times then tell which it read. Where the file system keeps no such times,
//! all of them go on holding the input.

use std::fs;
use std::time::Duration;

use anyhow::{Context, Result};
use judge::crosscheck::{Ending, Endings, Feed, Finished, Offer};

use crate::aocd;
use crate::clues::{self, Candidate, Puzzle};
use crate::program::Program;

/// How many times a run is repeated with the files that it missed.
const RETRIES: usize = 3;

/// The input that a program is first run on.
pub struct Probe<'a> {
    pub puzzle: Puzzle<'a>,
    /// The input, as the site would serve it.
    pub text: &'a str,
    /// How long a run may take.
    pub limit: Duration,
    /// How good a run is: how many answers are right, and whether it ended well.
    pub merit: &'a dyn Fn(&Finished) -> (usize, bool),
}

impl Probe<'_> {
    pub fn offer(&self, endings: Endings) -> Offer {
        let input = endings.apply(self.text).into_bytes();
        Offer { input, limit: self.limit, skips_assertions: false }
    }
}

/// How a program takes its input.
pub struct Discovery {
    pub feed: Feed,
    /// The line endings that it is used to.
    pub endings: Endings,
    /// What the user should know of this.
    pub remark: Option<String>,
    /// The file that it opens, if it opens one.
    pub opened: Option<Candidate>,
    /// An input of this day that lies near it.
    pub nearby: Option<Candidate>,
    /// What it made of the probe, if running that again would give the same.
    pub run: Option<Finished>,
}

/// Sets the program up, so that later runs put the input only where it is read.
pub fn discover(program: &mut Program, probe: &Probe<'_>) -> Result<Discovery> {
    let scratch = &program.scratch;
    let candidates = match &program.launch.file {
        Some(name) => {
            let places = clues::places(scratch, name).into_iter().filter(|it| !it.is_dir());
            let named = places.map(|path| Candidate::new(scratch, probe.puzzle, path));
            named.map(|it| Candidate { is_example: false, is_small: false, ..it }).collect()
        }
        None => clues::candidates(scratch, probe.puzzle, &program.source),
    };
    let mut found = Discovery {
        feed: Feed::Unknown,
        endings: Endings::OFFICIAL,
        remark: None,
        opened: None,
        nearby: candidates.iter().find(|it| it.parses && it.is_close && !it.is_example).cloned(),
        run: None,
    };
    if program.takes_path() && program.launch.file.is_none() {
        found.feed = Feed::Argument;
    } else {
        offer_everywhere(program, probe, candidates, &mut found)?;
    }
    Ok(found)
}

/// Settles where the input goes.
fn offer_everywhere(
    program: &mut Program,
    probe: &Probe<'_>,
    mut candidates: Vec<Candidate>,
    found: &mut Discovery,
) -> Result<()> {
    let is_named = program.launch.file.is_some();
    if !is_named {
        candidates.retain(|it| program.scratch.restore(&it.path).is_ok());
    }
    // The wrong line endings can make a program hang, so the likeliest file's are used from the start.
    let offered = endings_of(candidates.iter().find(|it| it.parses && !it.is_example));
    let offer = probe.offer(offered);
    let mut run = run_with_what_it_misses(program, probe, &offer, &mut candidates)?;

    let mut opened: Vec<_> = candidates.iter().filter(|it| program.opened(&it.path)).collect();
    opened.sort_by_key(|it| (it.is_spared(), it.is_example));
    let replaced = opened.iter().filter(|it| !it.is_spared()).count();
    let has_ended = matches!(run.ending, Ending::Exited(_));
    // A program that opens nothing but examples may be testing itself, and take its input otherwise.
    if replaced == 0 {
        if program.read_stdin {
            found.feed = Feed::Stdin;
        } else if program.read_aocd() {
            found.feed = Feed::File(aocd::NAME.into());
        } else if !is_named
            && has_ended
            && let Some(with) = try_argument(program, probe, &offer, &run)?
        {
            found.feed = Feed::Argument;
            found.remark = Some("the program takes its input's path as an argument".to_owned());
            run = with;
        }
    }
    if found.feed != Feed::Unknown {
        opened.clear();
        if !is_named {
            narrow(program, &[])?;
        }
    } else if let Some(&file) = opened.first() {
        // Each part may have a file of its own, with the same input in it.
        let contents = |it: &Candidate| fs::read(&it.path).ok();
        opened.retain(|it| it.is_example == file.is_example && contents(it) == contents(file));
        narrow(program, &opened)?;
        let name = program.scratch.relative(&file.path);
        let remark = format!("the program reads {}; it is run on a copy", name.display());
        found.remark = (!is_named).then_some(remark);
        found.feed = Feed::File(name);
        found.opened = Some(file.clone());
    }
    found.endings = endings_of(found.opened.as_ref());
    let has_same_files = opened.len() == replaced;
    found.run = (found.endings == offered && (has_same_files || !has_ended)).then_some(run);
    Ok(())
}

/// The line endings of a file that holds an input, or else the official ones.
fn endings_of(file: Option<&Candidate>) -> Endings {
    let bytes = file.filter(|it| it.parses).and_then(|it| fs::read(&it.path).ok());
    bytes.map_or(Endings::OFFICIAL, |bytes| Endings::of(&bytes))
}

/// Runs the program, and again with any file that it says is not there among the candidates.
fn run_with_what_it_misses(
    program: &mut Program,
    probe: &Probe<'_>,
    offer: &Offer,
    candidates: &mut Vec<Candidate>,
) -> Result<Finished> {
    let mut run = run_with(program, offer, candidates)?;
    for _ in 0..RETRIES {
        let scratch = &program.scratch;
        let mut missing = clues::missing(scratch, &run).into_iter();
        let Some(missed) = missing.find(|it| scratch.restore(it).is_ok()) else { break };
        let missed = Candidate::new(scratch, probe.puzzle, missed);
        if missed.is_example && !missed.path.exists() {
            program.replace(&missed.path, probe.text.as_bytes())?;
        }
        candidates.insert(0, missed);
        run = run_with(program, offer, candidates)?;
    }
    Ok(run)
}

/// Runs with the input in place of every candidate but the examples, which are only watched.
fn run_with(program: &mut Program, offer: &Offer, candidates: &[Candidate]) -> Result<Finished> {
    let (examples, others): (Vec<_>, Vec<_>) = candidates.iter().partition(|it| it.is_spared());
    for example in examples {
        program.watch(&example.path);
    }
    program.files = others.into_iter().map(|it| it.path.clone()).collect();
    program.run(offer)
}

/// From now on, only these files hold the input.
fn narrow(program: &mut Program, files: &[&Candidate]) -> Result<()> {
    for file in &program.files {
        program.scratch.restore(file).context("cannot write to the scratch folder")?;
    }
    program.files = files.iter().map(|it| it.path.clone()).collect();
    Ok(())
}

/// Adds the input's path to the command. If the program takes it, it stays, and the run is returned.
fn try_argument(
    program: &mut Program,
    probe: &Probe<'_>,
    offer: &Offer,
    without: &Finished,
) -> Result<Option<Finished>> {
    program.words.push("{}".to_owned());
    let with = program.run(offer)?;
    if program.opened_argument() || (probe.merit)(&with) > (probe.merit)(without) {
        return Ok(Some(with));
    }
    program.words.pop();
    Ok(None)
}

//! Times a year's puzzles: the parse, each part, and the whole.
//!
//! A puzzle runs on the input that `advent day` would choose, and only after its answers have been
//! checked. The `scaling` group runs large generated inputs.

mod filter;
mod scaling;

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub use anyhow::Result;
use anyhow::{Context, ensure};
use common::{Answer, Entry, Event, Part, Settings, Solver};
use criterion::{BatchSize, Criterion, Throughput};
use judge::{Constants, Input, Panic};
use store::{Inputs, Saved, SavedAnswers};

use crate::filter::Filter;

/// An input whose answers are known to be good.
struct Case {
    input: Input,
    /// The parts that have an answer.
    parts: Vec<Part>,
}

impl Case {
    /// The user's input, else the sample, else the first example.
    fn load(entry: &Entry, inputs: &Inputs) -> Result<Option<Self>> {
        if let Some(file) = inputs.default_input(entry.event, entry.day) {
            let read = || {
                let saved = SavedAnswers::load(&file)?;
                let settings = Settings::of(entry.settings, saved.settings())?;
                let case = Self::read(entry, &store::read_file(&file)?, settings.into())?;
                case.checked(Part::BOTH.map(|part| (part, saved.get(part).cloned())))
            };
            return read().map(Some).with_context(|| file.display().to_string());
        }
        let example = entry.examples.first().map(|example| {
            let known = |part| Some((part, Some(Saved::Answer(example.answer(part)?.into()))));
            let case = Self::read(entry, example.input, Constants::of_example(entry, example)?)?;
            case.checked(Part::BOTH.into_iter().filter_map(known))
        });
        example.transpose()
    }

    fn read(entry: &Entry, text: &str, constants: Constants) -> Result<Self> {
        let input = Input::read(entry, text, constants).map_err(|refusal| refusal.error)?;
        Ok(Self { input, parts: Vec::new() })
    }

    /// Solves these parts, holds them to what is expected, and keeps those that have an answer.
    fn checked(mut self, parts: impl IntoIterator<Item = (Part, Option<Saved>)>) -> Result<Self> {
        for (part, expected) in parts {
            let actual = match self.input.solve(part) {
                Ok(Answer::Unsolved) => continue,
                Ok(answer) => answer.text().map_or(Saved::NoAnswer, Saved::Answer),
                Err(error) if expected == Some(Saved::NoAnswer) && !error.is::<Panic>() => continue,
                Err(error) => return Err(error.context(format!("part {part}"))),
            };
            if let Some(expected) = expected {
                ensure!(actual == expected, "part {part} is {actual}, expected {expected}");
            }
            self.parts.extend((actual != Saved::NoAnswer).then_some(part));
        }
        Ok(self)
    }

    fn parse(&self) -> Box<dyn Solver> {
        self.input.again(&self.input.entry).expect("this input has parsed before")
    }

    fn run(&self) {
        let solver = self.parse();
        for &part in &self.parts {
            drop(black_box(solver.solve(part)));
        }
    }

    fn throughput(&self) -> Throughput {
        Throughput::BytesDecimal(self.input.text.as_str().len() as u64)
    }
}

fn puzzle(criterion: &mut Criterion, case: &Case) {
    let mut group = criterion.benchmark_group(label(&case.input.entry));
    group.throughput(case.throughput());
    group.bench_function("parse", |bencher| bencher.iter(|| case.parse()));
    for &part in &case.parts {
        // Parts may share work, so each run gets a parse of its own.
        group.bench_function(format!("part{part}"), |bencher| {
            let batch = BatchSize::NumIterations(8);
            bencher.iter_batched_ref(|| case.parse(), |solver| solver.solve(part), batch);
        });
    }
    group.bench_function("whole", |bencher| bencher.iter(|| case.run()));
    group.finish();
}

/// `2021/day04` for our solution, and `2021/day04/NAME` for one of the user's.
fn label(entry: &Entry) -> String {
    if is_ours(entry) { entry.id() } else { format!("{}/{}", entry.id(), entry.solution) }
}

fn is_ours(entry: &Entry) -> bool {
    entry.solution == Entry::BUILTIN
}

/// The user's solutions, newest first.
fn users() -> impl Iterator<Item = &'static Entry> {
    mine::SOLUTIONS.iter().rev().filter(|entry| !is_ours(entry))
}

fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// The `main` of a year's benchmark: on each day the user's solutions, and then ours.
pub fn year(event: &str, puzzles: &'static [Entry]) -> Result<()> {
    let event: Event = event.parse()?;
    run(users().filter(|entry| entry.event == event).chain(puzzles).collect())
}

/// The `main` for the user's solutions in the years that have no benchmark of their own.
pub fn other_years() -> Result<()> {
    let years = workspace().join("crates/years");
    run(users().filter(|entry| !years.join(entry.event.to_string()).is_dir()).collect())
}

fn run(mut entries: Vec<&'static Entry>) -> Result<()> {
    entries.sort_by_key(|entry| (entry.event, entry.day));
    // Cargo runs benchmarks in their own folder, but users give paths from the workspace's.
    let folder = std::env::var_os("ADVENT_INPUTS").filter(|folder| !folder.is_empty());
    let inputs = Inputs::at(workspace().join(folder.unwrap_or("inputs".into())));
    ensure!(inputs.root().is_dir(), "there is no inputs folder at {}", inputs.root().display());

    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    let filter = Filter::of(std::env::args().skip(1));
    let mut refused = 0;
    for &entry in &entries {
        let label = label(entry);
        let steps = ["parse", "part1", "part2", "whole"];
        if !steps.iter().any(|step| filter.admits(&format!("{label}/{step}"))) {
            continue;
        }
        match Case::load(entry, &inputs) {
            Ok(Some(case)) => puzzle(&mut criterion, &case),
            Ok(None) => eprintln!("{label} has no input"),
            Err(error) => {
                eprintln!("{label} is not timed: {}", format!("{error:#}").escape_debug());
                refused += 1;
            }
        }
    }
    scaling::run(&mut criterion, &entries, &filter);
    criterion.final_summary();
    ensure!(refused == 0, "{refused} of the puzzles failed the check before timing");
    Ok(())
}

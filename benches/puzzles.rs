//! Times every puzzle in the calendar: the parse, each part, and the whole.
//!
//! A puzzle runs on the input that `advent day` would choose, and only after its answers have been
//! checked. The `scaling` group runs large generated inputs.

use std::cell::LazyCell;
use std::hint::black_box;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use common::text::{Tidy, tidy};
use common::{Answer, Entry, Part, Scale, Solver};
use criterion::{BatchSize, Criterion, Throughput};
use store::{Inputs, Saved, SavedAnswers};

/// An input whose answers are known to be good.
struct Case {
    entry: &'static Entry,
    text: Tidy,
    is_example: bool,
}

impl Case {
    /// The user's input, else the sample, else the first example.
    fn load(entry: &'static Entry, inputs: &Inputs) -> Result<Option<Self>> {
        if let Some(file) = inputs.default_input(entry.event, entry.day) {
            let read = || {
                let saved = SavedAnswers::load(&file)?;
                let expected = Part::BOTH.map(|part| saved.get(part).cloned());
                Self::checked(entry, &store::read_file(&file)?, false, expected)
            };
            return read().map(Some).with_context(|| file.display().to_string());
        }
        let example = entry.examples.first().map(|example| {
            let expected = Part::BOTH.map(|p| example.answer(p).map(|it| Saved::Answer(it.into())));
            Self::checked(entry, example.input, true, expected)
        });
        example.transpose()
    }

    fn checked(
        entry: &'static Entry,
        input: &str,
        is_example: bool,
        expected: [Option<Saved>; 2],
    ) -> Result<Self> {
        let case = Self { entry, text: tidy(input, entry.spaces), is_example };
        let solver = case.try_parse()?;
        for (part, expected) in Part::BOTH.into_iter().zip(expected) {
            match (solver.solve(part), expected) {
                (Err(_), Some(Saved::NoAnswer)) | (Ok(Answer::Unsolved), _) | (Ok(_), None) => {}
                (Err(error), _) => return Err(error.context(format!("part {part}"))),
                (Ok(answer), Some(expected)) => {
                    let actual = answer.text().map_or(Saved::NoAnswer, Saved::Answer);
                    ensure!(actual == expected, "part {part} is {actual}, expected {expected}");
                }
            }
        }
        Ok(case)
    }

    fn try_parse(&self) -> Result<Box<dyn Solver>> {
        let text = black_box(self.text.as_str());
        if self.is_example { self.entry.parse_example(text) } else { self.entry.parse(text) }
    }

    fn parse(&self) -> Box<dyn Solver> {
        self.try_parse().expect("this input has parsed before")
    }

    fn run(&self, parts: &[Part]) {
        let solver = self.parse();
        for &part in parts {
            drop(black_box(solver.solve(part)));
        }
    }

    fn throughput(&self) -> Throughput {
        Throughput::BytesDecimal(self.text.as_str().len() as u64)
    }
}

fn puzzle(criterion: &mut Criterion, case: &Case) {
    let mut group = criterion.benchmark_group(case.entry.id());
    group.throughput(case.throughput());
    group.bench_function("parse", |bencher| bencher.iter(|| case.parse()));
    for part in Part::BOTH {
        if case.parse().solve(part).is_ok_and(|answer| answer.text().is_some()) {
            // Parts may share work, so each run gets a parse of its own.
            group.bench_function(format!("part{part}"), |bencher| {
                let batch = BatchSize::NumIterations(8);
                bencher.iter_batched_ref(|| case.parse(), |solver| solver.solve(part), batch);
            });
        }
    }
    group.bench_function("whole", |bencher| bencher.iter(|| case.run(&Part::BOTH)));
    group.finish();
}

/// Large inputs: a label, the puzzle, how to make the input, and the parts to run after the parse.
type Large = (&'static str, &'static str, fn(&Entry) -> String, &'static [Part]);

const LARGE: [Large; 5] = [
    ("bingo-100", "giant-squid", |entry| generated(entry, 1.0), &Part::BOTH),
    ("bingo-10000", "giant-squid", |entry| generated(entry, 100.0), &Part::BOTH),
    ("minesweeper-4096", "minesweeper", |_| board(['x', '*'], " "), &[Part::One]),
    ("tight-minesweeper-4096", "minesweeper", |_| board(['x', '*'], ""), &[Part::One]),
    ("bare-minesweeper-4096", "framed-minesweeper", |_| board(['*', ' '], ""), &[Part::One]),
];

fn generated(entry: &Entry, scale: f64) -> String {
    entry.generate(1, Scale::new(scale).expect("a valid scale")).expect("a generator")
}

/// A 4096×4096 board on which one cell in five is a mine.
fn board([mine, safe]: [char; 2], gap: &str) -> String {
    let mut rng = common::Rng::new(1);
    let mut text = String::new();
    for cell in 1..=4096 * 4096 {
        text.push(if rng.percent(20) { mine } else { safe });
        text.push_str(if cell % 4096 == 0 { "\n" } else { gap });
    }
    text
}

fn scaling(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("scaling");
    group.sample_size(10).sampling_mode(criterion::SamplingMode::Flat);
    for (label, name, make, parts) in LARGE {
        let Some(entry) = calendar::find_by_name(name) else { continue };
        let input = make(entry);
        let case =
            LazyCell::new(|| Case::checked(entry, &input, false, [None, None]).expect(label));
        group.throughput(Throughput::BytesDecimal(input.len() as u64));
        group.bench_function(label, |bencher| {
            let case = &*case;
            bencher.iter(|| case.run(parts));
        });
    }
    group.finish();
}

fn main() -> Result<()> {
    // Cargo runs benchmarks in their own folder, but users give paths from the workspace's.
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let folder = std::env::var_os("ADVENT_INPUTS").filter(|folder| !folder.is_empty());
    let inputs = Inputs::at(workspace.join(folder.unwrap_or("inputs".into())));
    ensure!(inputs.root().is_dir(), "there is no inputs folder at {}", inputs.root().display());

    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    let mut refused = 0;
    for entry in calendar::PUZZLES {
        let loaded = std::panic::catch_unwind(|| Case::load(entry, &inputs));
        match loaded.unwrap_or_else(|_| Err(anyhow::anyhow!("it panicked"))) {
            Ok(Some(case)) => puzzle(&mut criterion, &case),
            Ok(None) => eprintln!("{} has no input", entry.id()),
            Err(error) => {
                eprintln!("{} is not timed: {}", entry.id(), format!("{error:#}").escape_debug());
                refused += 1;
            }
        }
    }
    scaling(&mut criterion);
    criterion.final_summary();
    ensure!(refused == 0, "{refused} of the puzzles failed the check before timing");
    Ok(())
}

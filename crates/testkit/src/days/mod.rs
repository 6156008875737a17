//! What holds for every built-in day. Each check is a test of its own for each day, so that
//! `cargo test 2021/day04` runs one day's.

mod answers;
mod bad_input;
mod generators;
mod resaved;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use common::{Answer, Entry, Part, Scale, Settings, Solver};
use judge::{Input, Panic};
use libtest_mimic::{Arguments, Trial};
use store::{Inputs, SAMPLE_INPUT};

use crate::Answers;

/// The name of a check, and the check, which panics if a day fails it.
type Check = (&'static str, fn(&Entry));

/// A check that could not fail on some days, and the test of whether it applies to a day.
type Conditional = (Check, fn(&Entry) -> bool);

/// The `main` of a year's test: runs the checks on every day in its list.
pub fn check_days(puzzles: &'static [Entry]) -> ExitCode {
    let checks = [answers::CHECKS, bad_input::CHECKS, generators::CHECKS, resaved::CHECKS].concat();
    let conditional = [
        answers::CONDITIONAL,
        bad_input::CONDITIONAL,
        generators::CONDITIONAL,
        resaved::CONDITIONAL,
    ]
    .concat();
    let mut trials = Vec::new();
    for entry in puzzles {
        // A day that panics here gets the check, which then fails under that day's name.
        let applies = |test: fn(&Entry) -> bool| {
            catch_unwind(AssertUnwindSafe(|| test(entry))).unwrap_or(true)
        };
        let applying = |&(check, test): &Conditional| applies(test).then_some(check);
        let trial = |(name, check): Check| {
            Trial::test(format!("{} {name}", entry.id()), move || {
                check(entry);
                Ok(())
            })
        };
        let quick = checks.iter().copied().chain(conditional.iter().filter_map(applying));
        trials.extend(quick.map(trial));
        let slow = answers::SLOW.iter().filter_map(applying);
        trials.extend(slow.map(|check| trial(check).with_ignored_flag(true)));
    }
    trials.push(Trial::test("the list is in order, with no day or name twice", move || {
        assert!(puzzles.is_sorted_by(|a, b| (a.event, a.day) < (b.event, b.day)));
        let names: common::FastSet<_> = puzzles.iter().map(|it| (it.event, it.name)).collect();
        assert_eq!(names.len(), puzzles.len());
        Ok(())
    }));
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn crate_folder(entry: &Entry) -> PathBuf {
    workspace().join(format!("crates/puzzles/{}-{}", entry.id(), entry.name))
}

fn sample_path(entry: &Entry) -> PathBuf {
    Inputs::at(workspace().join("inputs")).day_folder(entry.event, entry.day).join(SAMPLE_INPUT)
}

fn sample(entry: &Entry) -> String {
    store::read_file(&sample_path(entry)).expect("a built-in day has a sample")
}

fn generate(entry: &Entry, seed: u64, scale: f64) -> String {
    let scale = Scale::new(scale).expect("a valid scale");
    entry.generate(seed, scale).expect("a built-in day has a generator")
}

fn read(entry: &Entry, input: &str) -> common::Result<Box<dyn Solver>> {
    read_with(entry, input, quick_settings(entry, &[]))
}

/// Each setting at its value for tests, but for these changes.
fn quick_settings(entry: &Entry, changes: &[(&'static str, i64)]) -> Settings {
    let slow = entry.settings.iter().filter(|it| it.in_tests != it.official);
    let values: Vec<_> = slow.map(|it| (it.name, it.in_tests)).chain(changes.to_vec()).collect();
    Settings::of(entry.settings, &values).expect("known settings")
}

/// Reads an input as the commands do, except that a panic fails the test.
fn read_with(entry: &Entry, input: &str, settings: Settings) -> common::Result<Box<dyn Solver>> {
    let read = Input::read(entry, input, settings.into()).map_err(|refusal| refusal.error);
    read.map(|input| input.solver).inspect_err(|error| assert!(!error.is::<Panic>(), "{error}"))
}

fn solve(solver: &dyn Solver) -> Answers {
    Part::BOTH.map(|part| solver.solve(part).ok().and_then(Answer::text))
}

/// An input, and what is known of its answers.
struct Case {
    label: String,
    text: String,
    settings: Settings,
    expected: [Option<store::Saved>; 2],
}

impl Case {
    /// The examples, under [`quick_settings`]. Their known answers need not hold.
    fn examples(entry: &Entry) -> impl Iterator<Item = Self> {
        Self::exact_examples(entry).map(|case| case.quickened(entry))
    }

    /// The same for the sample.
    fn sample(entry: &Entry) -> Self {
        Self::load(entry, &sample_path(entry)).quickened(entry)
    }

    /// Whether it leaves a setting at an official value that takes too long for most tests.
    fn is_slow(&self, entry: &Entry) -> bool {
        quick_settings(entry, self.settings.changed()).changed().len()
            > self.settings.changed().len()
    }

    fn quickened(self, entry: &Entry) -> Self {
        Self { settings: quick_settings(entry, self.settings.changed()), ..self }
    }

    fn exact_examples(entry: &Entry) -> impl Iterator<Item = Self> {
        (1..).zip(entry.examples).map(|(number, example)| Self {
            label: format!("example {number}"),
            text: example.input.to_owned(),
            settings: Settings::of(entry.settings, example.settings()).expect("known settings"),
            expected: Part::BOTH
                .map(|p| example.answer(p).map(|it| store::Saved::Answer(it.into()))),
        })
    }

    /// The edge cases: the `.txt` files in the day's `cases` folder.
    fn edges(entry: &Entry) -> impl Iterator<Item = Self> {
        let files = std::fs::read_dir(crate_folder(entry).join("cases")).into_iter().flatten();
        let files = files.map(|file| file.expect("a readable folder").path());
        files.filter(|it| it.extension() == Some("txt".as_ref())).map(|it| Self::load(entry, &it))
    }

    fn load(entry: &Entry, file: &Path) -> Self {
        let label = file.display().to_string();
        let saved = store::SavedAnswers::load(file).expect(&label);
        Self {
            text: store::read_file(file).expect(&label),
            settings: Settings::of(entry.settings, saved.settings()).expect(&label),
            expected: Part::BOTH.map(|part| saved.get(part).cloned()),
            label,
        }
    }

    fn generated(entry: &Entry, seed: u64, scale: f64) -> Self {
        let (label, text) =
            (format!("--seed {seed} --scale {scale}"), generate(entry, seed, scale));
        Self { label, text, settings: quick_settings(entry, &[]), expected: [None, None] }
    }

    fn parse(&self, entry: &Entry) -> Box<dyn Solver> {
        read_with(entry, &self.text, self.settings.clone()).expect(&self.label)
    }

    /// The parts that have a known answer, or both if neither has.
    fn parts(&self) -> Vec<Part> {
        let is_meant =
            |p: &Part| self.expected[p.index()].is_some() || self.expected == [None, None];
        Part::BOTH.into_iter().filter(is_meant).collect()
    }
}

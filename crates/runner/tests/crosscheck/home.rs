//! A user's folder to run `advent` in, and ways to read its reports.

use std::process::{Command, Output};
use std::{env, fs};

use common::{Entry, Event, Scale};
use libtest_mimic::Trial;
use serde_json::Value;
use tempfile::TempDir;

pub const ADVENT: &str = env!("CARGO_BIN_EXE_advent");

/// A working directory with an empty inputs folder.
pub struct Home(pub TempDir);

impl Home {
    pub fn new() -> Self {
        let home = Self(TempDir::new().unwrap());
        fs::create_dir(home.0.path().join("inputs")).unwrap();
        home
    }

    pub fn path(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        store::replace(&self.0.path().join(name), text.as_bytes()).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    pub fn advent(&self, arguments: &[&str]) -> Output {
        self.output(Command::new(ADVENT), "", arguments)
    }

    /// A command that none of the caller's settings reach.
    pub fn prepared(mut command: Command) -> Command {
        command
            .env_remove("ADVENT_NO_SPOILERS")
            .env_remove("ADVENT_RUN")
            .env_remove("CARGO_PKG_NAME");
        command.env_remove("ADVENT_INPUTS").env_remove("AOC_YEAR").env_remove("RUST_BACKTRACE");
        command.env("ADVENT_BUILTIN_ONLY", "1");
        command
    }

    /// Runs a command in a folder of this home.
    pub fn output(&self, command: Command, folder: &str, arguments: &[&str]) -> Output {
        Self::prepared(command)
            .current_dir(self.0.path().join(folder))
            .args(arguments)
            .output()
            .unwrap()
    }

    /// Crosschecks one of [`programs`], given as its name and any argument.
    pub fn run(&self, options: &str, program: &str) -> Output {
        self.run_in("", options, program)
    }

    pub fn run_in(&self, folder: &str, options: &str, program: &str) -> Output {
        let this = env::current_exe().unwrap();
        let command = ["--seed", "1", "--", this.to_str().unwrap(), "program"];
        let words = ["crosscheck"].into_iter().chain(options.split(' ')).chain(command);
        self.output(
            Command::new(ADVENT),
            folder,
            &words.chain(program.split(' ')).collect::<Vec<_>>(),
        )
    }

    pub fn check(&self, options: &str, program: &str) -> Value {
        report(&self.run(&format!("{options} --json"), program))
    }
}

pub fn report(output: &Output) -> Value {
    let report: Value =
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    assert_eq!(output.status.code(), Some(i32::from(report["agrees"] != true)), "{report}");
    report
}

#[track_caller]
pub fn assert_verdict(report: &Value, verdict: &str) {
    assert_eq!(report["verdict"], verdict, "{report:#}");
}

pub fn text<'a>(report: &'a Value, key: &str) -> &'a str {
    report[key].as_str().unwrap_or_else(|| panic!("no {key} in {report:#}"))
}

pub fn sample(day: u8, seed: u64) -> String {
    let entry = puzzle(day);
    entry.generate(seed, Scale::OFFICIAL).unwrap()
}

/// Asserts that one of the notes has these words in it.
#[track_caller]
pub fn assert_note(report: &Value, words: &str) {
    assert!(report["notes"].to_string().contains(words), "no note of `{words}` in {report:#}");
}

pub fn trial(name: &str, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, move || {
        test();
        Ok(())
    })
}

macro_rules! trials {
    ($($test:ident),* $(,)?) => { vec![$($crate::home::trial(stringify!($test), $test)),*] };
}

/// Our solution of a day of 2021.
pub fn puzzle(day: u8) -> &'static Entry {
    calendar::PUZZLES.iter().find(|it| (it.event, it.day) == (Event::Year(2021), day)).unwrap()
}

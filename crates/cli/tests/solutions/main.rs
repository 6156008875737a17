//! Several solutions to a day, settings, and handing over, on puzzles made for the purpose.
//!
//! Started with `AS_ADVENT` set, this binary is an `advent` that holds those puzzles.

mod choosing;
#[cfg(unix)]
mod handover;
mod puzzles;
mod saving;
mod settings;
mod stored;

use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::{env, fs};

use libtest_mimic::{Arguments, Trial};
use serde_json::Value;

type Tests = &'static [(&'static str, fn(&User))];

/// Functions as [`Tests`], under their own names.
macro_rules! tests {
    ($($test:ident),* $(,)?) => { &[$((stringify!($test), $test)),*] };
}
use tests;

fn main() -> ExitCode {
    if let Some(root) = env::var_os("AS_ADVENT") {
        return cli::launch(&[puzzles::OURS, puzzles::USERS], root.as_ref());
    }
    let tests = [
        choosing::TESTS,
        saving::TESTS,
        settings::TESTS,
        stored::TESTS,
        #[cfg(unix)]
        handover::TESTS,
    ];
    let trials = tests.concat().into_iter().map(|(name, test)| {
        Trial::test(name, move || {
            test(&User(tempfile::tempdir()?));
            Ok(())
        })
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}

/// Somebody in a folder of their own, which is also the workspace.
struct User(tempfile::TempDir);

/// What a command printed.
#[derive(Debug)]
struct Ran {
    out: String,
    err: String,
}

impl User {
    fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    fn write(&self, file: &str, text: &str) -> &Self {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), text).unwrap();
        self
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env::current_exe().unwrap());
        command.args(arguments.split(' ')).current_dir(&self.0).env("AS_ADVENT", self.0.path());
        for name in ["ADVENT_INPUTS", "AOC_YEAR", "CLICOLOR_FORCE"] {
            command.env_remove(name);
        }
        command.env("CARGO", self.path("cargo"));
        command
    }

    #[track_caller]
    fn run(&self, arguments: &str, status: i32) -> Ran {
        let output = self.command(arguments).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        assert_eq!(output.status.code(), Some(status), "{arguments}:\n{out}{err}");
        Ran { out, err }
    }
}

impl Ran {
    #[track_caller]
    fn prints(self, text: &str) -> Self {
        assert!(self.out.contains(text), "no {text:?} in {self:#?}");
        self
    }

    #[track_caller]
    fn says(self, text: &str) -> Self {
        assert!(self.err.contains(text), "no {text:?} in {self:#?}");
        self
    }

    /// The value at a JSON pointer, in each line.
    fn each(&self, pointer: &str) -> Vec<Value> {
        let object = |line| serde_json::from_str::<Value>(line).unwrap();
        self.out
            .lines()
            .map(|it| object(it).pointer(pointer).cloned().unwrap_or_default())
            .collect()
    }
}

//! Several solutions to a day, settings, and handing over, on puzzles made for the purpose.
//!
//! Started with `AS_ADVENT` set, this binary is an `advent` that holds those puzzles. If the user has a
//! script in place of cargo, it knows of more, which it lacks.

mod choosing;
#[cfg(unix)]
mod handover;
mod own;
mod puzzles;
mod saving;
mod settings;
mod stored;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use libtest_mimic::{Arguments, Trial};
use serde_json::Value;
use testkit::hosts::{self, Role};

type Tests = &'static [(&'static str, fn(&User))];

/// Functions as [`Tests`], under their own names.
macro_rules! tests {
    ($($test:ident),* $(,)?) => { &[$((stringify!($test), $test)),*] };
}
use tests;

fn main() -> ExitCode {
    match hosts::role(puzzles::USERS) {
        Some(Role::Cargo) => return ExitCode::SUCCESS,
        Some(Role::Host(entry)) => return host::serve(entry),
        None => {}
    }
    if let Some(root) = env::var_os("AS_ADVENT") {
        let is_lacking = Path::new("cargo").exists();
        let (unheld, connect) = if is_lacking {
            (puzzles::UNHELD, None)
        } else {
            (&[][..], Some(https::connect as cli::Connect))
        };
        let mut days: Vec<_> = puzzles::OURS.iter().chain(unheld).map(catalogue::Day::of).collect();
        days.sort_by_key(|it| (it.event, it.day));
        let (catalogue, source) = (days.leak(), Some(root.into()));
        return cli::run(cli::Binary { puzzles: puzzles::OURS, catalogue, source, connect });
    }
    let tests = [
        choosing::TESTS,
        own::TESTS,
        saving::TESTS,
        settings::TESTS,
        stored::TESTS,
        #[cfg(unix)]
        handover::TESTS,
    ];
    let trials = tests.concat().into_iter().map(|(name, test)| {
        Trial::test(name, move || {
            let user = User(tempfile::tempdir()?);
            hosts::furnish(user.0.path(), &puzzles::USERS[..2]);
            test(&user);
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
        for name in [
            "ADVENT_INPUTS",
            "ADVENT_NO_SPOILERS",
            "ADVENT_RUN",
            "AOC_YEAR",
            "CARGO_TARGET_DIR",
            "CLICOLOR_FORCE",
            "RUST_BACKTRACE",
        ] {
            command.env_remove(name);
        }
        let script = Some(self.path("cargo")).filter(|script| script.exists());
        command.env("CARGO", script.unwrap_or(env::current_exe().unwrap()));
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

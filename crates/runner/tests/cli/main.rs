//! The commands, as a user or a script sees them.

mod bad_input;
mod day;
mod folder;
mod help;
mod import;
mod spoilers;
mod stored;
mod time;
mod time_store;
mod verdicts;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

const EXAMPLE: &str = "1,2,3\n\n1 2\n3 4\n\n9 3\n8 1\n";

/// A working directory that is not in any checkout.
struct Home(TempDir);

/// What a command did.
#[derive(Debug)]
struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl Home {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        store::replace(&self.path(name), contents.as_ref()).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_advent"));
        for name in [
            "ADVENT_INPUTS",
            "ADVENT_NO_SPOILERS",
            "ADVENT_RUN",
            "AOC_YEAR",
            "CLICOLOR_FORCE",
            "NO_COLOR",
        ] {
            command.env_remove(name);
        }
        command.env("ADVENT_BUILTIN_ONLY", "1").current_dir(&self.0).args(arguments.split(' '));
        command
    }

    fn run(&self, arguments: &str) -> Ran {
        Ran::from(&mut self.command(arguments))
    }
}

impl From<&mut Command> for Ran {
    fn from(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Self { code: output.status.code().unwrap(), out, err }
    }
}

impl Ran {
    #[track_caller]
    fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{self:#?}");
        self
    }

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

    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

#[test]
fn list_and_all_cover_an_event() {
    let home = Home::new();
    assert_eq!(home.run("list -y 2021").exits(0).prints("giant-squid").out.lines().count(), 25);
    home.run("all --event 2021").exits(0).prints("4512 ✓");
    let all = home.run("all --year 2021 --json").exits(0).json();
    assert!(all.iter().map(|object| object["day"].as_u64().unwrap()).eq(1..=25));
    assert_eq!(all[24].get("part2"), Some(&Value::Null));
}

#[test]
fn time_reports_a_median_and_a_minimum() {
    let ran = Home::new().run("time 4 --json").exits(0);
    assert_eq!(ran.err.contains("not a release build"), cfg!(debug_assertions));
    let [median, min] = ["median_ns", "min_ns"].map(|key| ran.json()[0][key].as_u64().unwrap());
    assert!(min <= median);
    let home = Home::new();
    home.write("a.txt", EXAMPLE).write("a.toml", "part1 = 1");
    home.run("time 4 --input a.txt").exits(1).says("not timed");
}

#[test]
fn generate_follows_its_seed_and_scale() {
    let home = Home::new();
    let [a, b, c] =
        [1, 1, 2].map(|seed| home.run(&format!("generate 4 --scale 0.02 --seed {seed}")).out);
    assert!(a == b && a != c && a.lines().count() == 13);
    for scale in ["0", "nan", "1e9"] {
        home.run(&format!("generate 4 --scale {scale}")).exits(2);
    }
}

#[test]
fn completions_name_the_commands() {
    Home::new().run("completions bash").exits(0).prints("crosscheck");
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    for arguments in [["generate", "4"], ["completions", "zsh"], ["list", "--json"]] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_advent"));
        command.args(arguments).env_remove("AOC_YEAR").stdout(writer.try_clone().unwrap());
        let output = command.env("ADVENT_BUILTIN_ONLY", "1").output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

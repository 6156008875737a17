//! A user with a home, a working directory and a site of their own.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::server::Server;

pub const TOKEN: &str = "5ec2e75ec2e75ec2e75ec2e7";

pub const MANIFEST: &str = "crates/mine/Cargo.toml";
pub const LIST: &str = "crates/mine/src/lib.rs";

pub struct Scratch {
    pub site: Server,
    home: TempDir,
}

/// What a command printed, on both streams.
pub struct Output {
    pub stdout: String,
    all: String,
}

impl Output {
    #[track_caller]
    pub fn says(&self, text: &str) -> &Self {
        assert!(self.all.contains(text), "{text:?} is not in:\n{}", self.all);
        self
    }

    #[track_caller]
    pub fn hides(&self, text: &str) -> &Self {
        assert!(!self.all.contains(text), "{text:?} is in:\n{}", self.all);
        self
    }
}

impl Scratch {
    /// A working directory with an empty inputs folder.
    pub fn new() -> Self {
        let scratch = Self { site: Server::start(), home: tempfile::tempdir().unwrap() };
        fs::create_dir_all(scratch.path("inputs")).unwrap();
        scratch
    }

    /// A workspace in which the user has begun nothing.
    pub fn workspace() -> Self {
        let scratch = Self::new();
        for (file, contents) in [
            ("Cargo.toml", ""),
            ("crates/calendar/Cargo.toml", ""),
            ("crates/mine/.lock", ""),
            (MANIFEST, "[dependencies]\nadvent-common.workspace = true\n"),
            (LIST, "pub static SOLUTIONS: &[Entry] = &[\n];\n"),
        ] {
            scratch.write(file, contents);
        }
        scratch
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.home.path().join("work").join(file)
    }

    pub fn write(&self, file: &str, contents: &str) {
        store::replace(&self.path(file), contents.as_bytes()).unwrap();
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    /// Every file and folder under the working directory, with its contents.
    pub fn tree(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        fn walk(folder: &Path, tree: &mut BTreeMap<PathBuf, Vec<u8>>) {
            for path in fs::read_dir(folder).into_iter().flatten().map(|it| it.unwrap().path()) {
                walk(&path, tree);
                tree.insert(path.clone(), fs::read(path).unwrap_or_default());
            }
        }
        let mut tree = BTreeMap::new();
        walk(&self.path(""), &mut tree);
        tree
    }

    /// `advent` with these arguments, and nothing of the real user's in its environment.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_advent"));
        command.args(arguments.split(' ')).current_dir(self.path("")).env_clear();
        command
            .envs(std::env::vars_os().filter(|(name, _)| name == "PATH" || name == "SystemRoot"));
        command.envs(["HOME", "USERPROFILE"].map(|name| (name, self.home.path())));
        command.env("ADVENT_SITE_URL", &self.site.url).env("ADVENT_SITE_GAP_MS", "0");
        command.env("ADVENT_BUILTIN_ONLY", "1");
        command.env("AOC_SESSION", TOKEN).env("ADVENT_CONTACT", "me@example.com");
        command
    }

    /// Runs `advent`, which must exit with this status.
    #[track_caller]
    pub fn run(&self, arguments: &str, status: i32) -> Output {
        finish(&mut self.command(arguments), status)
    }
}

/// Runs a command, which must exit with this status and show neither the token nor an escape code.
#[track_caller]
pub fn finish(command: &mut Command, status: i32) -> Output {
    let output = command.output().unwrap();
    let stdout = String::from_utf8(output.stdout).unwrap();
    let all = format!("{stdout}{}", String::from_utf8(output.stderr).unwrap());
    assert_eq!(output.status.code(), Some(status), "{all}");
    assert!(!all.to_lowercase().contains(TOKEN) && !all.contains(['\x1b', '\x07']), "{all:?}");
    Output { stdout, all }
}

/// Waits for something that is bound to happen soon.
#[track_caller]
pub fn eventually(mut happened: impl FnMut() -> bool) {
    let start = Instant::now();
    while !happened() {
        assert!(start.elapsed() < Duration::from_secs(30), "it never happened");
        std::thread::sleep(Duration::from_millis(10));
    }
}

//! `advent watch`, with shell scripts in place of cargo and of the program that it builds.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::{Child, Stdio};

use rustix::process::{Pid, Signal, kill_process, test_kill_process};

use crate::scratch::{Scratch, eventually};

const SOURCE: &str = "crates/puzzles/2021/day04-giant-squid/src/lib.rs";

/// The day's source decides what each script does.
const CARGO: &str = r#"#!/bin/sh
source=$(cat crates/puzzles/*/*/src/lib.rs)
echo "$1 $source" >> log
case $source in
    broken) exit 101 ;;
    slow) echo $$ > pid; exec sleep 60 ;;
esac
echo '{"executable":null}'; echo '{"executable":"./built"}'; echo '{"success":true}'
"#;
const BUILT: &str = r"#!/bin/sh
echo run >> log
if grep -q endless crates/puzzles/*/*/src/lib.rs; then echo $$ > pid; exec sleep 60; fi
";

/// A running watcher, which is stopped even if the test fails.
pub struct Watching(pub Child);

impl Watching {
    fn start(user: &Scratch) -> Self {
        for (name, script) in [("cargo", CARGO), ("built", BUILT)] {
            user.write(name, script);
            fs::set_permissions(user.path(name), fs::Permissions::from_mode(0o755)).unwrap();
        }
        user.write("log", "");
        let mut command = user.command("watch 4 --part 1");
        Self(command.env("CARGO", user.path("cargo")).stderr(Stdio::null()).spawn().unwrap())
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        _ = kill_process(Pid::from_child(&self.0), Signal::INT);
        _ = self.0.wait();
    }
}

/// Whether a process has yet to end. In a container, nothing may reap one that was orphaned.
pub fn is_running(pid: Pid) -> bool {
    let state = fs::read_to_string(format!("/proc/{}/stat", pid.as_raw_nonzero()));
    test_kill_process(pid).is_ok() && !state.is_ok_and(|state| state.contains(") Z"))
}

/// The next script that settles down to sleep.
pub fn sleeper(user: &Scratch) -> Pid {
    let read = || fs::read_to_string(user.path("pid")).ok()?.trim().parse().ok();
    eventually(|| read().is_some());
    let pid = Pid::from_raw(read().unwrap()).unwrap();
    fs::remove_file(user.path("pid")).unwrap();
    pid
}

#[test]
fn every_save_starts_a_round_even_after_a_compile_error() {
    let user = Scratch::workspace();
    user.write(SOURCE, "broken");
    let _watching = Watching::start(&user);
    let mut log = String::new();
    let mut expect = |more: &str| {
        log += more;
        eventually(|| user.read("log") == log);
    };
    expect("build broken\n");
    user.write(SOURCE, "mended");
    expect("build mended\nrun\n");
    user.write("inputs/2021/day04/input.txt", "1");
    expect("build mended\nrun\n");
}

#[test]
fn a_save_or_ctrl_c_ends_whatever_is_running() {
    let user = Scratch::workspace();
    user.write(SOURCE, "slow");
    let watching = Watching::start(&user);
    let build = sleeper(&user);
    user.write(SOURCE, "endless");
    let first = sleeper(&user);
    user.write(SOURCE, "endless still");
    let second = sleeper(&user);
    eventually(|| [build, first, second].map(is_running) == [false, false, true]);
    drop(watching);
    eventually(|| !is_running(second));
}

#[test]
fn a_round_is_the_example_and_then_the_real_input() {
    let user = Scratch::workspace();
    user.run("watch 4 --once --solution plain", 0).says("4512").says("`advent download 4`");
    user.write("inputs/2021/day04/input.txt", "1,2\n\n1 2\n3 4\n");
    let output = user.run("watch 4 --once --solution plain --part 1", 0).stdout;
    let parts: Vec<_> =
        output.lines().filter_map(|it| it.strip_prefix("Part ")?.split("  ").next()).collect();
    assert_eq!(parts, ["1: 4512", "1: 14"]);
    user.run("watch 1 -y 2026", 2).says("`advent new 1 --year 2026`");
}

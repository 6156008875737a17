//! A signal to stop leaves nothing behind, and one that is ignored stays so.

use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use libtest_mimic::Trial;
use rustix::process::{Pid, Signal, kill_process};

use crate::home::{ADVENT, Home};

pub fn all() -> Vec<Trial> {
    trials![each_signal_to_stop_removes_the_copy, an_ignored_hang_up_stays_ignored]
}

/// Starts a crosscheck from a shell line, and returns it once its program runs, with the copy's path.
fn start(home: &Home, before: &str, timeout: &str) -> (Child, String) {
    let report = Home::new();
    let file = report.0.path().join("seen");
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{before} exec \"$@\""), "sh", ADVENT, "crosscheck", "2021/1"]);
    shell.args(["--json", "--timeout", timeout, "--"]).arg(env::current_exe().unwrap());
    shell.args(["program", "signs_and_waits"]).env("REPORT", &file).current_dir(home.0.path());
    let child = shell.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let began = Instant::now();
    while fs::read(&file).unwrap_or_default().is_empty() {
        assert!(began.elapsed() < Duration::from_secs(30), "the program never ran");
        thread::sleep(Duration::from_millis(10));
    }
    (child, report.read("seen"))
}

fn each_signal_to_stop_removes_the_copy() {
    for signal in [Signal::INT, Signal::TERM, Signal::QUIT] {
        let home = Home::new();
        let (mut child, copy) = start(&home, "", "60");
        assert!(Path::new(&copy).is_dir());
        kill_process(Pid::from_child(&child), signal).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(1));
        assert!(!Path::new(&copy).exists(), "{copy} is left after {signal:?}");
    }
}

fn an_ignored_hang_up_stays_ignored() {
    let home = Home::new();
    let (child, _) = start(&home, "trap '' HUP;", "0.5");
    kill_process(Pid::from_child(&child), Signal::HUP).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("\"verdict\""), "{output:?}");
}

//! The commands on a program that `--run` names. The programs are shell scripts.

use serde_json::Value;

use crate::scratch::{Scratch, finish};

/// Sets `up` to the answer to 2021 day 1 part one, and `wide` to that to part two.
pub const SONAR: &str = r#"depths=$(cat $file)
rises() { echo "$depths" | awk -v n=$1 '{ a[NR] = $1 } NR > n && $1 > a[NR - n] { c++ } END { print c + 0 }'; }
up=$(rises 1); wide=$(rises 3)
"#;
/// An input on which those are 4 and 2.
pub const DEPTHS: &str = "1\n2\n3\n9\n1\n4\n";

/// A user with that input, whose `day01.sh` goes on with these lines.
pub fn user_with(lines: &str) -> Scratch {
    let user = Scratch::new();
    user.write("advent.toml", "year = 2021\nrun = 'sh day{day}.sh'\n");
    user.write("inputs/2021/day01/input.txt", DEPTHS);
    user.write("day01.sh", &format!("{SONAR}{lines}\n"));
    user
}

fn example(year: u16, day: u8) -> &'static str {
    let is_it = |it: &&catalogue::Day| (it.event, it.day) == (common::Event::Year(year), day);
    catalogue::DAYS.iter().find(is_it).unwrap().examples[0].input
}

fn json(user: &Scratch, arguments: &str, status: i32) -> Value {
    serde_json::from_str(&user.run(&format!("{arguments} --json"), status).stdout).unwrap()
}

/// The two answers, with `-` for a part that is not solved and `!` for an error.
fn answers(user: &Scratch, status: i32) -> [String; 2] {
    let object = json(user, "day 1", status);
    ["part1", "part2"].map(|part| {
        let none = if object[part]["unsolved"] == true { "-" } else { "!" };
        object[part]["answer"].as_str().unwrap_or(none).to_owned()
    })
}

#[test]
fn the_answers_are_found_however_they_are_printed() {
    for (lines, expected, status) in [
        ("echo $up; echo $wide", ["4", "2"], 0),
        ("echo $up", ["4", "-"], 0),
        ("echo $wide", ["-", "2"], 0),
        ("echo read 6 lines; echo Part 2: $wide.0; echo Part 1: $up", ["4", "2"], 0),
        ("echo Part 1: $up; echo Part 2: 0", ["4", "-"], 0),
        ("echo Part 1: None", ["-", "-"], 0),
        ("echo seen 99; echo rose $up times; echo sums $wide; echo and 98", ["4", "2"], 0),
        ("echo Part 1: $up; echo oops >&2; exit 1", ["4", "!"], 1),
        ("echo 77; echo oops >&2; exit 1", ["!", "!"], 1),
        ("echo Part 1: 11; echo Part 1: 12", ["!", "-"], 1),
    ] {
        assert_eq!(answers(&user_with(lines), status), expected, "{lines}");
    }
}

#[test]
fn the_input_reaches_the_program_however_it_reads_and_its_files_are_safe() {
    for file in ["", "input.txt", "data/01.in", "inputs/2021/day01/input.txt", "${1:?}"] {
        let user = user_with("");
        let script = format!("file='{file}'\n{SONAR}echo $up; echo $wide; rm day01.sh");
        user.write("day01.sh", &script.replace("'${1:?}'", "${1:?}"));
        let before = user.tree();
        assert_eq!(answers(&user, 0), ["4", "2"], "{file}");
        assert_eq!(user.tree(), before);
        user.run("day 1 --example", 0).says("Part 1: 7");
    }
}

#[test]
fn a_program_runs_once_and_what_else_it_prints_is_shown_as_text() {
    let user = user_with("");
    let count = tempfile::NamedTempFile::new().unwrap();
    let lines = r#"echo run >> $COUNT; printf 'a\033]0;b\007c\n'; echo "p=$AOC_SESSION."; echo Part 1: $up"#;
    user.write("day01.sh", &format!("{SONAR}{lines}"));
    finish(user.command("day 1").env("COUNT", count.path()), 0).says("│ ac").says("│ p=.");
    assert_eq!(std::fs::read_to_string(count.path()).unwrap(), "run\n");
}

#[test]
fn a_flag_outranks_the_variable_and_only_the_files_command_is_announced() {
    let user = user_with("echo $up");
    user.write("b.sh", "echo Part 1: 20$1");
    user.run("day 1", 0).says("running `sh day{day}.sh`, as advent.toml says");
    let with_variable = |arguments| {
        let mut command = user.command(arguments);
        command.env("ADVENT_RUN", "sh b.sh {d}");
        command
    };
    finish(&mut with_variable("day 1"), 0).says("201").hides("advent.toml").says("did not read");
    finish(with_variable("day 1").arg("--run=sh 'b.sh' {year}"), 0).says("202021");
    user.run("day 1 --run=", 0).says("`builtin`");
    user.run("day 1 --solution builtin", 0).hides("running");
    user.run("hint 1", 0).hides("running");
}

#[test]
fn a_command_that_cannot_run_says_what_to_write() {
    let user = user_with("");
    user.write("sol.py", "print(1)");
    user.run("crosscheck 21 -- sol.py", 1).says("write `python3 sol.py` instead");
    user.run("day 1 --run sol.py", 1).says("write `python3 sol.py` instead");
    user.run("day 2", 2).says("there is no day02.sh; `advent start 2`");
    user.write("inputs/2021/day02/input.txt", "forward 5\n");
    user.run("day 2", 2).says("write your solution there");
    user.run("day 1 --set steps=3", 2).says("--solution builtin");
    finish(user.command("day 1").arg("--run=sh a.sh < {}"), 2).says("no shell runs this");
    finish(user.command("day 1").arg("--run=sh 'a.sh"), 2).says("a quote is not closed");
}

#[test]
fn with_no_day_only_the_programs_days_are_run() {
    let user = user_with("echo $up; echo $wide");
    user.write("inputs/2021/day01/input.toml", "part1 = 4\npart2 = 2\n");
    user.write("inputs/2021/day02/input.txt", "forward 5\n");
    assert_eq!(json(&user, "all", 0)["solution"], "program");
    assert_eq!(json(&user, "verify", 0)["status"], "passed");
    let timing = json(&user, "time", 0);
    assert!(timing["median_ns"].as_u64() > Some(0) && timing["peak_bytes"].is_null());

    user.write("day01.sh", &format!("{SONAR}echo $up; echo 0"));
    assert_eq!(json(&user, "verify", 1)["status"], "failed");
    user.run("time", 1).says("not timed");
    finish(user.command("all").arg("--run=sh day01.sh"), 2).says("has no {day}");
}

#[test]
fn the_year_is_not_guessed_against_the_users_inputs() {
    let user = Scratch::new();
    user.write("advent.toml", "run = 'sh day{day}.sh'");
    user.write("day01.sh", "cat");
    user.run("all", 2).says("which year");
    user.write("inputs/2026/day01/input.txt", "5\n");
    user.run("day 1", 2).says("--year 2026");
    user.run("all", 0).says("2026/day01");
}

#[test]
fn ours_judges_the_program() {
    let user = user_with("echo $up; echo $((wide + 1))");
    user.run("check 1 1", 0).says("Your solution gives 4.");
    assert_eq!(json(&user, "check 1 2", 1)["verdict"], "too-high");
    user.run("compare 1", 1).says("program: 3").says("builtin: 2");
    let report = json(&user, "crosscheck 1 --seconds 0.1", 1);
    assert_eq!((&report["verdict"], &report["part"]), (&"wrong".into(), &2.into()));
    user.run("check 1 1 --run=", 2).says("give an answer");

    user.write("inputs/2021/day01/input.txt", "1\nx\n");
    user.run("day 1", 1).says("input.txt:2:1");
}

#[test]
fn an_input_beside_the_program_is_found() {
    let user = Scratch::new();
    user.write("advent.toml", "year = 2021\nrun = 'sh a.sh'\nsource = 'day{day}/a.sh'");
    user.write("day01/a.sh", &format!("file=input.txt\n{SONAR}echo $up"));
    user.write("day01/input.txt", DEPTHS);
    user.run("day 1", 0).says("day01/input.txt").says("Part 1: 4");
}

#[test]
fn an_example_that_a_sound_program_may_fail_is_not_held_against_it() {
    let user = Scratch::new();
    user.write("advent.toml", "run = 'sh a.sh'");
    user.write("a.sh", "cat > /dev/null; echo Part 1: 140");
    user.run("day 2024/18 --example", 0).says("not judged").says("size=7");
    user.run("day 2024/19 --example", 1).says("✗ expected 6");

    user.write("inputs/2024/day19/example.txt", example(2024, 19));
    user.write("inputs/2024/day19/example.toml", "part1 = 140\npart2 = false");
    user.write("a.sh", "cat > /dev/null; echo 140; echo 1");
    user.run("day 2024/19 --example", 0).hides("Part 2");
    user.run("verify 2024/19", 0);

    // Part one has no digit to find in a line of part two's example.
    user.write("a.sh", "grep -qv '[0-9]' && echo 'no digit' >&2 && exit 1; echo 142");
    user.run("day 2023/1 --example", 0).says("142").says("for part 2 alone").says("no digit");
}

//! One of the user's own solutions as a program. In a process of its own, it may panic or loop for ever.

use std::env;
use std::fmt::Write as _;

use anyhow::{Context, Result, ensure};
use common::{Entry, Part};
use judge::crosscheck::Finished;
use serde_json::Value;

use crate::select::{self, Usage, heading, is_users};

/// The command that runs this solution: this executable, asked for the day.
pub fn command(entry: &Entry, part: Option<Part>) -> Result<Vec<String>> {
    let how = "name a program, as in `crosscheck DAY -- python3 mine.py`";
    ensure!(
        entry.solution != Entry::BUILTIN,
        Usage(format!("you have no solution of {}; `new` begins one, or {how}", heading(entry)))
    );
    ensure!(
        !is_users(select::ours(entry)),
        Usage(format!("{} has no built-in solution to check yours against; {how}", heading(entry)))
    );
    let this = env::current_exe().ok().and_then(|path| path.into_os_string().into_string().ok());
    let mut words = vec![this.context("cannot find this executable")?];
    let Entry { day, event, solution, .. } = entry;
    let arguments = format!("day {day} --year {event} --input {{}} --json --solution");
    words.extend(arguments.split(' ').chain([*solution]).map(str::to_owned));
    words.extend(part.map(|part| format!("--part={part}")));
    Ok(words)
}

/// Turns the command's JSON into labelled answers, and its errors into complaints.
pub fn translate(run: &mut Finished) {
    // The solution may print things of its own first.
    let last = run.stdout.trim_end().rsplit('\n').next().unwrap_or_default();
    let object = last.find("{\"event\"").and_then(|at| serde_json::from_str(&last[at..]).ok());
    let Some::<Value>(object) = object else { return };
    run.stdout.clear();
    if let Some(message) = object["error"]["message"].as_str() {
        _ = writeln!(run.stderr, "{message}");
    }
    for part in Part::BOTH {
        let solved = &object[format!("part{part}")];
        if let Some(answer) = solved["answer"].as_str() {
            let gap = if answer.contains('\n') { '\n' } else { ' ' };
            _ = writeln!(run.stdout, "Part {part}:{gap}{answer}");
        } else if let Some(error) = solved["error"].as_str() {
            _ = writeln!(run.stderr, "part {part}: {error}");
        }
    }
}

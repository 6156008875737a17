//! Keeping the input that shows a fault, and the command that tries it again.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use common::Entry;
use common::text::join;
use judge::Case;
use regex::Regex;
use store::Inputs;

use super::args::Args;
use super::report::Report;
use crate::terminal;

/// Saves the input under a name made from its contents: with the day's inputs, or else here.
pub fn save(entry: &Entry, case: &Case, inputs: Option<&Inputs>) -> Option<PathBuf> {
    let Entry { event, day, .. } = *entry;
    let mut hasher = DefaultHasher::new();
    case.text.hash(&mut hasher);
    let prefixes = inputs.map(|all| all.day_folder(event, day).join("crosscheck").join("small"));
    let mut failure = None;
    for prefix in prefixes.into_iter().chain([format!("crosscheck-{event}-day{day:02}").into()]) {
        for number in (hasher.finish() & 0xff_ffff..).take(100) {
            let mut name = prefix.clone().into_os_string();
            name.push(format!("-{number:06x}.txt"));
            match store::create(name.as_ref(), case.text.as_bytes()) {
                Ok(new) if new || fs::read(&name).is_ok_and(|old| old == case.text.as_bytes()) => {
                    return Some(name.into());
                }
                Ok(_) => {}
                Err(error) => {
                    failure = Some(error);
                    break;
                }
            }
        }
    }
    terminal::remark(format_args!("the input was not saved: {:#}", failure?));
    None
}

/// Whether a file is named as [`save`] names them.
pub fn is_finding(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let pattern = Regex::new(r"^(small|crosscheck-.+)-[0-9a-f]{6,7}\.txt$");
    pattern.expect("a valid pattern").is_match(&name)
}

/// The command that tries a file again, or with none, repeats the whole search.
pub fn replay(report: &Report<'_>, file: Option<&Path>) -> String {
    let &Report { entry, is_own, args, options, seed, .. } = report;
    let Args { part, timeout, file: name, regex, command, .. } = args;
    let mut words = vec!["crosscheck".to_owned(), entry.day.to_string()];
    let flags = [
        ("--year", Some(entry.event.to_string())),
        ("--solution", is_own.then(|| entry.solution.to_owned())),
        ("--run", options.run.clone().filter(|_| command.is_empty() && !is_own)),
        ("--input", file.or(args.input.as_deref()).map(|it| it.display().to_string())),
        ("--part", part.map(|part| part.to_string())),
        ("--timeout", timeout.map(|limit| limit.as_secs_f64().to_string())),
        ("--file", name.as_ref().map(|name| name.display().to_string())),
        ("--regex", regex.as_ref().map(|regex| regex.as_str().to_owned())),
        ("--seed", Some(seed.to_string())),
    ];
    words.extend(flags.into_iter().filter_map(|(flag, it)| Some([flag.to_owned(), it?])).flatten());
    words.extend(options.spoiler_flag().map(str::to_owned));
    words.extend((!command.is_empty()).then(|| "--".to_owned()));
    words.extend(command.iter().cloned());
    let advent = if crate::is_run_by_cargo() {
        "cargo run --".to_owned()
    } else {
        env::args().next().unwrap_or_default()
    };
    format!("{advent} {}", join(words.iter().map(|word| quoted(word)), " "))
}

/// A word as this system's shells want it.
fn quoted(word: &str) -> String {
    let is_plain = word.chars().all(|c| c.is_alphanumeric() || r"-_./\:=".contains(c));
    match shlex::try_quote(word) {
        _ if cfg!(windows) && is_plain => word.to_owned(),
        Ok(quoted) if !cfg!(windows) => quoted.into_owned(),
        _ => format!("\"{word}\""),
    }
}

//! Telling the user what was found, and keeping the input that shows it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use common::text::{counted, join};
use common::{Entry, Part};
use serde_json::Value;
use store::Inputs;

use super::Args;
use super::case::{Case, Secrets};
use super::judge::{Fault, Tally, Trial};
use super::process::{Ending, MAX_OUTPUT_MIB};
use super::search::{Failure, Finding};
use crate::json;
use crate::solve::guard;
use crate::terminal::{self, Tone, abridge, duration, indent, paint, safe};

/// An input of more lines than this is not printed in full.
const SHOWN_LINES: usize = 40;
/// Lines shown from the end of the program's output or standard error.
const TAIL_LINES: usize = 12;

/// What the program did, to follow "the program".
pub fn what_happened(trial: &Trial) -> String {
    match (&trial.fault, trial.run.ending) {
        (_, Ending::TimedOut(limit)) => format!("timed out after {}", duration(limit)),
        (_, Ending::Flooded) => format!("printed endless output (over {MAX_OUTPUT_MIB} MiB)"),
        (Some(Fault::Wrong { part, .. }), _) => format!("gets part {part} wrong"),
        (Some(Fault::Missing(part)), _) => format!("printed no answer to part {part}"),
        (Some(_), Ending::Exited(status)) => format!("crashed ({status})"),
        (None, _) => "agrees".to_owned(),
    }
}

pub struct Report<'a> {
    pub entry: &'static Entry,
    pub args: &'a Args,
    pub seed: u64,
    /// How many inputs the search tried.
    pub cases: usize,
    pub tally: &'a Tally,
    pub secrets: &'a Secrets,
}

/// A failure, less whatever would spoil the user's answer.
struct Evidence<'a> {
    failure: &'a Failure,
    spoils: bool,
    expected: Vec<(Part, &'a str)>,
    working: String,
    saved: Option<PathBuf>,
    replay: Option<String>,
}

impl Report<'_> {
    pub fn print(&self, finding: &Finding, inputs: Option<&Inputs>) {
        let evidence = match finding {
            Finding::Fault(failure) => Some(self.gather(failure, inputs)),
            _ => None,
        };
        if self.args.json {
            json::print(&self.to_json(finding, evidence.as_ref()));
        } else if let Some(evidence) = evidence {
            self.show(&evidence);
        } else if matches!(finding, Finding::Agrees) {
            out!("{}", self.message(finding));
        } else {
            terminal::error(self.message(finding));
        }
    }

    fn message(&self, finding: &Finding) -> String {
        match finding {
            Finding::Agrees => format!(
                "The program agrees on {}, the largest of {} bytes (--seed {}).",
                counted(self.tally.agreed, "input"),
                self.tally.largest,
                self.seed
            ),
            Finding::Fault(failure) => format!("The program {}.", what_happened(&failure.trial)),
            Finding::Unreadable(trial) => {
                let what = match trial.got {
                    [None, None] => "the answers".to_owned(),
                    [None, _] => "part 1's answer (--part 2 checks the other alone)".to_owned(),
                    [Some(_), _] => "part 2's answer (--part 1 checks the other alone)".to_owned(),
                };
                format!(
                    "cannot find {what} in the program's output. Print each on a line of its own or \
                     as `Part 1: 4512`, or say where they are with --regex.\n{}",
                    self.tail(trial, "Its output", &trial.run.stdout).unwrap_or("It printed nothing.".into())
                )
            }
            Finding::IgnoresInput => "the program gives the same answers whatever it is given, so \
                it seems to ignore its input. Have it read standard input, pass it the path with {}, \
                or name the file that it opens with --file NAME."
                .to_owned(),
        }
    }

    /// The end of a stream under a heading, if there is anything in it that may be shown.
    fn tail(&self, trial: &Trial, heading: &str, stream: &str) -> Option<String> {
        if self.secrets.spoiled_by(&trial.case) && trial.answered() {
            return None;
        }
        let mut lines: Vec<_> = stream.trim_end().lines().rev().take(TAIL_LINES).collect();
        lines.reverse();
        let shown = lines.iter().map(|line| abridge(&safe(&self.secrets.redact(line)), 200));
        (!lines.is_empty()).then(|| format!("{heading} ends:\n{}", indent(&join(shown, "\n"), 4)))
    }

    fn gather<'a>(&self, failure: &'a Failure, inputs: Option<&Inputs>) -> Evidence<'a> {
        let case = &failure.trial.case;
        let parts = match (&failure.trial.fault, self.args.part) {
            (&Some(Fault::Wrong { part, .. } | Fault::Missing(part)), _) | (_, Some(part)) => {
                vec![part]
            }
            _ => Part::BOTH.to_vec(),
        };
        let spoils = self.secrets.spoiled_by(case);
        let answers = parts.iter().filter_map(|&p| Some((p, case.answers[p.index()].as_deref()?)));
        let working = (!spoils).then(|| guard(|| Ok(case.parsed.solver.explain(&parts))).ok());
        let saved = self.save(case, inputs);
        Evidence {
            failure,
            spoils,
            expected: answers.filter(|_| !spoils).collect(),
            working: self.secrets.redact(&working.flatten().unwrap_or_default()),
            replay: saved.as_ref().map(|file| self.replay(file, spoils)),
            saved,
        }
    }

    /// Saves the input under a name made from its contents: with the day's inputs, or else here.
    fn save(&self, case: &Case, inputs: Option<&Inputs>) -> Option<PathBuf> {
        let Entry { event, day, .. } = *self.entry;
        let mut hasher = DefaultHasher::new();
        case.text.hash(&mut hasher);
        let prefixes =
            inputs.map(|all| all.day_folder(event, day).join("crosscheck").join("small"));
        let mut failure = None;
        for prefix in prefixes.into_iter().chain([format!("crosscheck-{event}-day{day:02}").into()])
        {
            for number in (hasher.finish() & 0xff_ffff..).take(100) {
                let mut name = prefix.clone().into_os_string();
                name.push(format!("-{number:06x}.txt"));
                match store::create(name.as_ref(), case.text.as_bytes()) {
                    Ok(new)
                        if new || fs::read(&name).is_ok_and(|old| old == case.text.as_bytes()) =>
                    {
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

    /// The command that tries the saved input again, quoted for a POSIX shell.
    fn replay(&self, file: &Path, spoils: bool) -> String {
        let Args { part, timeout, file: name, regex, command, .. } = self.args;
        let mut words = vec!["crosscheck".to_owned(), self.entry.name.to_owned()];
        let flags = [
            ("--input", Some(file.display().to_string())),
            ("--part", part.map(|part| part.to_string())),
            ("--timeout", timeout.map(|limit| limit.as_secs_f64().to_string())),
            ("--file", name.as_ref().map(|name| name.display().to_string())),
            ("--regex", regex.as_ref().map(|regex| regex.as_str().to_owned())),
            ("--seed", Some(self.seed.to_string())),
        ];
        words.extend(
            flags.into_iter().filter_map(|(flag, it)| Some([flag.to_owned(), it?])).flatten(),
        );
        words.extend(spoils.then(|| "--no-spoilers".to_owned()));
        words.push("--".to_owned());
        words.extend(command.iter().cloned());
        let quoted = shlex::try_join(words.iter().map(String::as_str));
        let advent = if crate::is_run_by_cargo() {
            "cargo run --".to_owned()
        } else {
            env::args().next().unwrap_or_default()
        };
        format!("{advent} {}", quoted.unwrap_or_else(|_| words.join(" ")))
    }

    fn show(&self, evidence: &Evidence<'_>) {
        let Failure { trial, first } = evidence.failure;
        let case = &trial.case;
        out!(
            "{}",
            paint(Tone::Bad, format_args!("The program {} on this input:", what_happened(trial)))
        );
        let lines = case.text.lines().take(SHOWN_LINES).map(|line| abridge(line, 600));
        out!("\n{}", indent(&join(lines, "\n"), 4));
        if case.lines() > SHOWN_LINES {
            out!("    … and {} more", counted(case.lines() - SHOWN_LINES, "line"));
        }
        out!("");

        let beside = |label: &str, text: &str| {
            let gap = if text.contains('\n') { "\n" } else { " " };
            out!("{label:9}{gap}{}", if gap == " " { safe(text) } else { indent(&safe(text), 4) });
        };
        for &(part, answer) in &evidence.expected {
            let label = format!("expected for part {part}:");
            beside(if trial.answered() { "expected:" } else { &label }, answer);
        }
        if evidence.spoils {
            out!("The right answer is hidden, because it would spoil yours.");
        }
        match &trial.fault {
            Some(Fault::Wrong { got, .. }) => beside("got:", &self.secrets.redact(got)),
            Some(Fault::Crashed) if self.tally.agreed == 0 && !trial.run.read_stdin => {
                out!(
                    "If the program could not find its input, pass the path with {{}} or use --file."
                );
            }
            Some(Fault::TimedOut) => out!("If the program is only slow, --timeout allows more."),
            _ => {}
        }
        let stdout = self.tail(trial, "Its output", &trial.run.stdout);
        let stderr = self.tail(trial, "Its standard error", &trial.run.stderr);
        for tail in [stdout, stderr].into_iter().flatten().filter(|_| !trial.answered()) {
            out!("{tail}");
        }
        if !evidence.working.is_empty() {
            out!("\n{}", evidence.working.trim_end());
        }

        let cases = counted(self.cases, "input");
        if first.text == case.text {
            out!("\nThis is {}, found after {cases}.", first.origin);
        } else {
            let size = counted(first.lines(), "line");
            out!("\nShrunk from {} of {size}, found after {cases}.", first.origin);
        }
        if let (Some(file), Some(replay)) = (&evidence.saved, &evidence.replay) {
            out!("Saved as {}. To replay it:\n    {replay}", file.display());
        }
    }

    fn to_json(&self, finding: &Finding, evidence: Option<&Evidence<'_>>) -> Value {
        let mut object = json::puzzle(self.entry);
        object["agrees"] = matches!(finding, Finding::Agrees).into();
        object["cases"] = self.cases.into();
        object["seed"] = self.seed.into();
        object["verdict"] = match finding {
            Finding::Agrees => "agrees",
            Finding::Unreadable(_) => "unreadable",
            Finding::IgnoresInput => "ignores-input",
            Finding::Fault(failure) => match failure.trial.fault {
                Some(Fault::Crashed) => "crashed",
                Some(Fault::TimedOut) => "timed-out",
                Some(Fault::Flooded) => "endless-output",
                Some(Fault::Missing(_)) => "no-answer",
                Some(Fault::Wrong { .. }) | None => "wrong",
            },
        }
        .into();
        object["message"] = self.message(finding).into();
        object["official_size_only"] = self.tally.official_size_only.into();
        object["notes"] = self.tally.notes.clone().into();
        let Some(evidence) = evidence else { return object };

        let trial = &evidence.failure.trial;
        if let Some(Fault::Wrong { part, .. } | Fault::Missing(part)) = &trial.fault {
            object["part"] = part.number().into();
            object["expected"] = evidence.expected.first().map(|&(_, answer)| answer).into();
            object["got"] =
                trial.got[part.index()].as_ref().map(|it| self.secrets.redact(it)).into();
        }
        object["input"] = trial.case.text.as_str().into();
        if !trial.answered() {
            object["stderr"] = self.secrets.redact(&trial.run.stderr).into();
        }
        object["explanation"] = evidence.working.as_str().into();
        object["saved"] = evidence.saved.as_ref().map(|file| file.display().to_string()).into();
        object["replay"] = evidence.replay.clone().into();
        object
    }
}

//! Runs one puzzle as a program of its own, so that a day that fails to compile, panics or never ends
//! stops only itself.
//!
//! advent writes a `main` that calls [`serve`], builds it, and talks to it by the [`wire`] format.

pub mod timing;
pub mod wire;

use std::process::{ExitCode, exit};
use std::sync::mpsc;
use std::time::Instant;
use std::{env, fs, io, panic, thread};

use common::anyhow::{Context, bail};
use common::{Answer, Entry, Part, Result, Scale, Settings, Solver};
use serde_json::{Value, json};

/// The `main` of a day's program. With no arguments it answers requests on standard input. Given a file,
/// and perhaps a part, it prints the answers, which suits `crosscheck` and a debugger.
pub fn serve(entry: &Entry) -> ExitCode {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let Some((file, part)) = arguments.split_first() else { answer_requests(entry) };
    if let Err(error) = solve_file(entry, file, part.first()) {
        eprintln!("{error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn solve_file(entry: &Entry, file: &str, part: Option<&String>) -> Result<()> {
    let text = fs::read_to_string(file).with_context(|| format!("cannot read {file}"))?;
    let solver = entry.read(&text, &Settings::OFFICIAL).solver?;
    for part in part.map_or(Ok(Part::BOTH.into()), |it| it.parse().map(|part| vec![part]))? {
        if let Some(answer) = solver.solve(part).with_context(|| format!("part {part}"))?.text() {
            println!("Part {part}:{}{answer}", if answer.contains('\n') { '\n' } else { ' ' });
        }
    }
    Ok(())
}

fn answer_requests(entry: &Entry) -> ! {
    let print_backtrace = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if env::var_os("RUST_BACKTRACE").is_some_and(|wanted| wanted != "0") {
            print_backtrace(info);
        }
        let place = info.location().map(ToString::to_string);
        let message = info.payload_as_str().unwrap_or("no message");
        wire::reply(&json!({ "panic": message, "place": place }));
        exit(101);
    }));
    // A thread of its own sees advent end, even while the day is in an endless loop.
    let (sender, requests) = mpsc::channel();
    thread::spawn(move || {
        _ = io::stdin().lines().map_while(io::Result::ok).try_for_each(|line| sender.send(line));
        exit(0);
    });
    let mut session = Session { entry, solver: None };
    for line in requests {
        let request: Value = serde_json::from_str(&line).unwrap_or_default();
        let start = Instant::now();
        let result = session.answer(&request);
        let nanos = wire::nanos(start.elapsed());
        wire::reply(&match result {
            Ok(value) => json!({ "value": value, "ns": nanos }),
            Err(error) => {
                json!({ "error": wire::from_error(&error, &request["text"]), "ns": nanos })
            }
        });
    }
    exit(0)
}

/// A process serves one input.
struct Session<'a> {
    entry: &'a Entry,
    solver: Option<Box<dyn Solver>>,
}

impl Session<'_> {
    fn answer(&mut self, request: &Value) -> Result<Value> {
        let entry = self.entry;
        let parts = wire::to_parts(&request["parts"]);
        let solver = || self.solver.as_deref().context("no input has been parsed");
        let part = || parts.first().copied().context("no part is named");
        Ok(match request["do"].as_str().unwrap_or_default() {
            "describe" => wire::from_entry(entry),
            "generate" => {
                let scale = Scale::new(request["scale"].as_f64().unwrap_or(1.0))?;
                entry.generate(request["seed"].as_u64().unwrap_or(1), scale).into()
            }
            "parse" => {
                self.solver = Some(parse(entry, request)?);
                Value::Null
            }
            "solve" => match solver()?.solve(part()?)? {
                Answer::Unsolved => json!({ "unsolved": true }),
                answer => answer.text().into(),
            },
            "explain" => solver()?.explain(&parts).into(),
            "explain-all" => solver()?.explain_all(&parts).into(),
            "picture" => solver()?.picture(part()?)?.as_ref().map(wire::from_picture).into(),
            "promises" => solver()?.keeps_promises().map(|()| Value::Null)?,
            "time" => wire::from_timing(&timing::measure(|| parse(entry, request), &parts)?),
            other => bail!("there is no request `{other}`"),
        })
    }
}

fn parse(entry: &Entry, request: &Value) -> Result<Box<dyn Solver>> {
    let text = request["text"].as_str().unwrap_or_default();
    match &request["settings"] {
        Value::Null => entry.parse_example(text),
        changes => {
            entry.parse_with(text, &Settings::of(entry.settings, &wire::to_changes(changes))?)
        }
    }
}

//! A day's program as an [`Entry`], so that commands run it as they run a built-in day.
//!
//! Each parsed input has a process of its own. A panic ends that, and the next request starts another.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result};
use common::{Answer, Code, Entry, Event, Part, Picture, Scale, Settings, Solver};
use host::timing::Timing;
use host::wire;
use judge::Panic;
use serde_json::{Value, json};

use crate::terminal;

/// The entry for a day's program, which is asked for its facts.
pub fn entry(event: Event, day: u8, program: PathBuf) -> Result<Entry> {
    let facts = Process::start(&program)?.ask(&json!({ "do": "describe" }))?;
    let mut entry = Entry::of_code(event, day, Box::leak(Box::new(Program(program))));
    wire::describe(&mut entry, &facts["value"]);
    Ok(entry)
}

#[derive(Debug)]
struct Program(PathBuf);

impl Program {
    /// With no settings, the text is an example.
    fn open(&self, text: &str, settings: Option<&Settings>) -> Result<Box<dyn Solver>> {
        let input =
            json!({ "do": "parse", "text": text, "settings": settings.map(Settings::changed) });
        let hosted =
            Hosted { program: self.0.clone(), input, process: None.into(), time: Cell::default() };
        *hosted.process.borrow_mut() = Some(hosted.start(text)?);
        Ok(Box::new(hosted))
    }
}

impl Code for Program {
    fn parse(&self, text: &str, settings: &Settings) -> Result<Box<dyn Solver>> {
        self.open(text, Some(settings))
    }

    fn parse_example(&self, text: &str) -> Result<Box<dyn Solver>> {
        self.open(text, None)
    }

    fn generate(&self, seed: u64, scale: Scale) -> Option<String> {
        let request = json!({ "do": "generate", "seed": seed, "scale": scale.factor() });
        let reply = Process::start(&self.0).and_then(|mut process| process.ask(&request));
        reply.inspect_err(|error| terminal::error(error)).ok()?["value"].as_str().map(str::to_owned)
    }

    fn read_drawing(&self, _: &str) -> Option<String> {
        None
    }

    fn type_name(&self) -> &str {
        self.0.to_str().unwrap_or_default()
    }
}

/// An input that a day's program has parsed.
pub struct Hosted {
    program: PathBuf,
    /// The request that parses it.
    input: Value,
    process: RefCell<Option<Process>>,
    time: Cell<Duration>,
}

impl Hosted {
    /// The solver as what it is, if it runs in another process.
    pub fn of(solver: &dyn Solver) -> Option<&Self> {
        (solver as &dyn Any).downcast_ref()
    }

    /// How long the last request took in the day's own code.
    pub fn time(&self) -> Duration {
        self.time.get()
    }

    /// Has the program time itself.
    pub fn measure(&self, parts: &[Part]) -> Result<Timing> {
        let mut request = self.input.clone();
        request["do"] = "time".into();
        Ok(wire::to_timing(&self.ask(request, parts)?))
    }

    /// Starts a process that has parsed the text.
    fn start(&self, text: &str) -> Result<Process> {
        let mut process = Process::start(&self.program)?;
        self.value(process.ask(&self.input)?, text)?;
        Ok(process)
    }

    fn ask(&self, mut request: Value, parts: &[Part]) -> Result<Value> {
        request["parts"] = parts.iter().map(|part| part.number()).collect();
        let text = self.input["text"].as_str().unwrap_or_default();
        let mut process = self.process.take().map_or_else(|| self.start(text), Ok)?;
        let reply = process.ask(&request)?;
        self.process.replace(Some(process));
        self.value(reply, text)
    }

    fn value(&self, mut reply: Value, text: &str) -> Result<Value> {
        self.time.set(wire::to_time(&reply["ns"]).unwrap_or_default());
        match reply.get("error") {
            Some(error) => Err(wire::to_error(error, text)),
            None => Ok(reply["value"].take()),
        }
    }

    fn working(&self, what: &str, parts: &[Part]) -> String {
        match self.ask(json!({ "do": what }), parts) {
            Ok(working) => working.as_str().unwrap_or_default().to_owned(),
            Err(error) => format!("No working: {error:#}\n"),
        }
    }
}

impl Solver for Hosted {
    fn solve(&self, part: Part) -> Result<Answer> {
        Ok(match self.ask(json!({ "do": "solve" }), &[part])? {
            Value::Null => Answer::NoSuchPart,
            Value::String(text) => Answer::from_text(text),
            _ => Answer::Unsolved,
        })
    }

    fn keeps_promises(&self) -> Result<()> {
        self.ask(json!({ "do": "promises" }), &[]).map(drop)
    }

    fn shrink<'a>(&'a self, input: &'a str) -> Box<dyn Iterator<Item = String> + 'a> {
        Box::new(common::shrink::text(input))
    }

    fn explain(&self, parts: &[Part]) -> String {
        self.working("explain", parts)
    }

    fn explain_all(&self, parts: &[Part]) -> String {
        self.working("explain-all", parts)
    }

    fn picture(&self, part: Part) -> Result<Option<Picture>> {
        Ok(wire::to_picture(&self.ask(json!({ "do": "picture" }), &[part])?))
    }
}

/// A running program. It ends when its standard input is closed.
struct Process {
    child: Child,
    requests: Option<ChildStdin>,
    replies: BufReader<ChildStdout>,
}

impl Process {
    fn start(program: &Path) -> Result<Self> {
        let started = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = started.with_context(|| format!("cannot run {}", program.display()))?;
        let replies = BufReader::new(child.stdout.take().context("it has no output")?);
        Ok(Self { requests: child.stdin.take(), child, replies })
    }

    /// The reply to a request. Whatever the day prints meanwhile is passed on.
    fn ask(&mut self, request: &Value) -> Result<Value> {
        // A program that has died is reported below, with its status.
        _ = self.requests.as_mut().map(|pipe| pipe.write_all(format!("{request}\n").as_bytes()));
        let mut line = Vec::new();
        while self.replies.read_until(b'\n', &mut line)? > 0 {
            let text = String::from_utf8_lossy(&line);
            let Some((printed, reply)) = text.split_once(wire::MARK) else {
                terminal::print_raw(&std::mem::take(&mut line));
                continue;
            };
            terminal::print_raw(printed.as_bytes());
            let reply: Value = serde_json::from_str(reply)?;
            let Some(message) = reply["panic"].as_str().map(String::from) else { return Ok(reply) };
            return Err(Panic { message, place: reply["place"].as_str().map(String::from) }.into());
        }
        let message = format!("the solution died ({})", self.child.wait()?);
        Err(Panic { message, place: None }.into())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.requests = None;
        _ = self.child.wait();
    }
}

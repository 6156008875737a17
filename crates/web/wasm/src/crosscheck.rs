//! Crosscheck, a step at a time. The page runs the program between the steps.

use std::cell::Cell;
use std::mem;
use std::rc::Rc;

use judge::Secrets;
use judge::crosscheck::{
    Ending, Finished, Front, Judge, Observer, Offer, Request, Search, Status, Step, Waiting,
};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::input::own_case;
use crate::report::report;
use crate::{Result, duration, entry, now, sentence};

/// A longer time limit is cut to this, so that deadlines cannot overflow.
const MAX_SECONDS: f64 = 1e6;

/// A crosscheck.
#[wasm_bindgen]
pub struct Searcher {
    state: State,
    progress: Progress,
}

enum State {
    Ready(Search),
    Waiting(Offer, Waiting),
    Over,
}

/// What is being done, until the page has been told.
#[derive(Clone, Default)]
struct Progress(Rc<Cell<Option<String>>>);

impl Observer for Progress {
    fn progress(&self, doing: &str) {
        self.0.set(Some(doing.to_owned()));
    }

    /// The report has them all.
    fn remark(&self, _: &str) {}
}

#[wasm_bindgen]
#[expect(
    clippy::needless_pass_by_value,
    reason = "an optional string cannot be lent from JavaScript"
)]
impl Searcher {
    /// Begins a search. See `CrosscheckRequest`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        day: u8,
        part: Option<u8>,
        own: Option<String>,
        source: String,
        seconds: f64,
        seed: u32,
    ) -> Result<Self> {
        let entry = entry(day)?;
        let own = own_case(entry, own.as_deref())?;
        let request = Request {
            entry,
            secrets: own.as_ref().map(Secrets::of),
            inputs: own.into_iter().collect(),
            look_for_input: false,
            part: part.map(crate::part).transpose()?,
            regex: None,
            seed: seed.into(),
            seconds: duration(1000.0 * seconds.min(MAX_SECONDS)),
            timeout: None,
            hides_promises: true,
        };
        let progress = Progress::default();
        let mut judge = Judge::new(request, Box::new(progress.clone()));
        judge.front = Front::Page;
        judge.source = source;
        Ok(Self { state: State::Ready(Search::new(judge)), progress })
    }

    /// Works until there is progress to show, an input to run the program on, or a report. It gives a
    /// `Step` of `src/engine/crosscheck.ts`.
    pub fn step(&mut self) -> Result<String> {
        let step = loop {
            if let Some(doing) = self.progress.0.take() {
                break json!({ "kind": "progress", "doing": doing });
            }
            if let State::Waiting(offer, _) = &self.state {
                break json!({
                    "kind": "run",
                    "input": String::from_utf8_lossy(&offer.input),
                    "limitMilliseconds": offer.limit.as_millis(),
                    "skipsAssertions": offer.skips_assertions,
                });
            }
            let State::Ready(search) = mem::replace(&mut self.state, State::Over) else {
                return Err("The search is over.".to_owned());
            };
            self.state = match search.step(now()).map_err(sentence)? {
                Step::Busy(search) => State::Ready(search),
                Step::Run(offer, waiting) => State::Waiting(offer, waiting),
                Step::Done(conclusion) => {
                    break json!({ "kind": "done", "report": report(&conclusion) });
                }
            };
        };
        Ok(step.to_string())
    }

    /// Says what came of the input that was offered. See `Run`.
    pub fn tell(
        &mut self,
        ending: &str,
        code: Option<i32>,
        stdout: String,
        stderr: String,
        milliseconds: f64,
        read_input: bool,
    ) -> Result<()> {
        let State::Waiting(offer, waiting) = mem::replace(&mut self.state, State::Over) else {
            return Err("No input was offered.".to_owned());
        };
        let ending = match (ending, code) {
            ("exited", Some(number)) => {
                Ending::Exited(Status { code, words: format!("exit status: {number}") })
            }
            ("timed-out", _) => Ending::TimedOut(offer.limit),
            ("flooded", _) => Ending::Flooded,
            _ => return Err(format!("A run cannot end as `{ending}`.")),
        };
        if read_input {
            waiting.saw_it_read();
        }
        let run = Finished { ending, stdout, stderr, time: duration(milliseconds) };
        self.state = State::Ready(waiting.tell(run));
        Ok(())
    }
}

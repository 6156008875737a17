//! The by-hand check, a turn at a time.

use judge::Secrets;
use judge::by_hand::{ByHand, Mark};
use judge::crosscheck::Front;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::input::own_case;
use crate::solve::judgement;
use crate::{Result, entry, now, sentence};

/// A by-hand check.
#[wasm_bindgen]
pub struct Questioner(ByHand);

#[wasm_bindgen]
#[expect(
    clippy::needless_pass_by_value,
    reason = "an optional string cannot be lent from JavaScript"
)]
impl Questioner {
    /// Finds the first question. None has the answers to the user's `own` input.
    #[wasm_bindgen(constructor)]
    pub fn new(day: u8, part: u8, own: Option<String>, seed: u32) -> Result<Self> {
        let entry = entry(day)?;
        let secrets =
            own_case(entry, own.as_deref())?.as_ref().map(Secrets::of).unwrap_or_default();
        let check = ByHand::new(entry, crate::part(part)?, secrets, seed.into(), Box::new(now));
        check.map(Self).map_err(sentence)
    }

    /// The first `Turn`.
    pub fn first(&self) -> String {
        self.turn(None)
    }

    /// Answers the open question, or with no answer skips it, and gives the next `Turn`.
    pub fn reply(&mut self, answer: Option<String>) -> String {
        let Some(answer) = answer else {
            self.0.skip();
            return self.turn(None);
        };
        let mark = self.0.answer(&answer);
        self.turn(mark)
    }

    fn turn(&self, mark: Option<Mark>) -> String {
        let question = self.0.question().map(|(number, case)| {
            json!({
                "number": number,
                "input": case.text,
                "origin": Front::Page.name(&case.origin),
            })
        });
        let mark = mark.map(describe);
        json!({ "mark": mark, "question": question, "summary": self.0.summary() }).to_string()
    }
}

fn describe(Mark { verdict, expected, hints, working }: Mark) -> Value {
    let mut mark = judgement(verdict, &hints);
    mark["expected"] = expected.into();
    mark["working"] = working.into();
    mark
}

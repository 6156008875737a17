//! Finding the answers in what the user's program printed.
//!
//! Our answers to the user's input never pick one value out of several. A program that prints the
//! right one among other candidates has not solved the puzzle.

use common::Part;
use judge::crosscheck::Finished;
use judge::{Answers, Blind, Evident, Got, Output, Reader};

use super::printed::{PATIENCE, Printed};
use super::session;

/// What programs print for a part that is not written yet.
const PLACEHOLDERS: [&str; 6] = ["none", "null", "nil", "undefined", "todo", "tbd"];

/// How many examples are run to learn where a program prints its answers.
const LESSONS: usize = 3;

/// Whether a value is a word such as `None`.
pub fn is_blank_answer(value: &str) -> bool {
    PLACEHOLDERS.iter().any(|it| it.eq_ignore_ascii_case(value))
}

impl Printed {
    /// The program's answers in one of its runs on this input.
    pub(super) fn answers_in(&self, run: &Finished) -> [Got; 2] {
        let (known, like) = (self.known(), self.script.typical_answers());
        let output = Blind { entry: self.entry(), text: run.output(), like: &like };
        let has_board = known.iter().flatten().any(|answer| answer.contains(['\n', ' ']));
        let mut got = match output.evident() {
            _ if output.text.trim().is_empty() => [Got::Nothing, Got::Nothing],
            _ if has_board => self.taught(output, &known),
            Evident::Labelled(mut got) => {
                if got.contains(&Got::Unclear) {
                    let pairs = got.iter_mut().zip(self.taught(output, &known));
                    for (got, taught) in pairs.filter(|(_, taught)| taught.answer().is_some()) {
                        if *got == Got::Unclear {
                            *got = taught;
                        }
                    }
                }
                got
            }
            // What a program prints before it fails may be anything.
            Evident::Lone(value) if known[0].as_ref() == Some(&value) => {
                [Got::Answer(value), Got::Nothing]
            }
            _ if !run.ended_well() => [Got::Nothing, Got::Nothing],
            Evident::Pair(values) => values.map(Got::Answer),
            Evident::Lone(value) if self.is_for_part_two(&value, &known) => {
                [Got::Nothing, Got::Answer(value)]
            }
            Evident::Lone(value) => [Got::Answer(value), Got::Nothing],
            Evident::Neither => match self.taught(output, &known) {
                [Got::Nothing, Got::Nothing] => [Got::Unclear, Got::Unclear],
                [one, Got::Unclear] if !self.script.is_on_part_two && one != Got::Unclear => {
                    [one, Got::Nothing]
                }
                got => got,
            },
        };
        for part in Part::BOTH {
            if got[part.index()].answer().is_some_and(|it| self.is_placeholder(it, part, &known)) {
                got[part.index()] = Got::Nothing;
            }
        }
        got
    }

    /// Whether a value that stands alone is for part two, as when that has been written over part one.
    fn is_for_part_two(&self, value: &str, known: &Answers) -> bool {
        let is_right = |part: Part| {
            known[part.index()]
                .clone()
                .or_else(|| self.our_answer(part))
                .is_some_and(|it| it == value)
        };
        self.script.has_part_two()
            && !is_right(Part::One)
            && (self.script.is_on_part_two || is_right(Part::Two))
    }

    fn is_placeholder(&self, value: &str, part: Part, known: &Answers) -> bool {
        let is_early = part == Part::Two && !self.script.is_on_part_two;
        (is_blank_answer(value) || (is_early && value == "0"))
            && known[part.index()].as_deref() != Some(value)
    }

    /// The values at the places where the program prints the answers that are known.
    fn taught(&self, output: Blind<'_>, known: &Answers) -> [Got; 2] {
        let mut reader = Reader::new(self.entry(), None, None);
        let examples = self.entry().examples.iter().filter(|_| self.example.is_none());
        for example in examples.filter(|it| it.settings().is_empty()).take(LESSONS) {
            let input = self.script.as_served(example.input);
            let expected = Part::BOTH.map(|part| example.answer(part).map(str::to_owned));
            let run = session::with(self.script, |session| session.run(&input, PATIENCE, None));
            if let Some(run) = run.ok().filter(Finished::ended_well) {
                reader.learn(Output { input: &input, expected: &expected, text: run.output() });
            }
        }
        if *known == [None, None] {
            return reader.read_blind(output);
        }
        let own = Output { input: &self.text, expected: known, text: output.text };
        reader.learn(own);
        let (judged, blind) = (reader.read(own), reader.read_blind(output));
        [0, 1].map(|index| if known[index].is_some() { &judged } else { &blind }[index].clone())
    }
}

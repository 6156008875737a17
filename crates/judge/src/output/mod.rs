//! Finding the answers in whatever a program prints.
//!
//! Each output is taken apart into a [`Printout`]. The first few show the [`layout`]: where each
//! part's answer stands. From then on the value in that place is the program's answer, right or wrong.
//! The right answer somewhere else never counts as right. Where the right answers are not known, an
//! output is read [`blind`].

mod blind;
mod drawings;
mod evidence;
mod labels;
mod layout;
mod printout;
mod spelling;
#[cfg(test)]
mod tests;
mod tokens;
mod values;

use anyhow::Result;
use common::{Entry, Part};
use regex::{Regex, RegexBuilder};

pub use self::blind::{Blind, Evident};
use self::evidence::{Evidence, Spot};
use self::layout::Whereabouts;
use self::printout::{Printout, Scope};
pub use self::spelling::{is_distinctive, spelled_like};

/// Something for each part that has it.
pub type Answers = [Option<String>; 2];

/// Of a long line, this many bytes are read, unless it is all one value.
const LINE_BYTES: usize = 300;
/// How many runs the layout is learnt from.
const LESSONS: usize = 12;

/// Reads the value of `--regex`, in which `^` and `$` match at every line.
pub fn pattern(text: &str) -> Result<Regex> {
    Ok(RegexBuilder::new(text).multi_line(true).build()?)
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("a valid pattern")
}

/// What a program printed for one input, and the right answers to that.
#[derive(Clone, Copy, Debug)]
pub struct Output<'a> {
    /// The input.
    pub input: &'a str,
    /// The right answers.
    pub expected: &'a Answers,
    /// What the program printed.
    pub text: &'a str,
}

/// What an output gives for one part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Got {
    /// This answer. One that is right in any spelling is spelled as expected.
    Answer(String),
    /// Nothing that could be an answer.
    Nothing,
    /// Several values, and no way to tell which is meant.
    Unclear,
}

impl Got {
    /// The answer, if there is one.
    pub fn answer(&self) -> Option<&str> {
        if let Self::Answer(answer) = self { Some(answer) } else { None }
    }
}

/// Reads one program's output, run after run.
#[derive(Debug)]
pub struct Reader {
    entry: &'static Entry,
    regex: Option<Regex>,
    only: Option<Part>,
    lessons: Vec<Printout>,
    /// Whether labels such as `p1` have turned out to be debugging.
    has_false_labels: bool,
    layout: [Whereabouts; 2],
}

impl Reader {
    /// A reader for a program that solves any parts, or `only` one.
    pub fn new(entry: &'static Entry, regex: Option<Regex>, only: Option<Part>) -> Self {
        let layout = [Whereabouts::NotSought, Whereabouts::NotSought];
        Self { entry, regex, only, lessons: Vec::new(), has_false_labels: false, layout }
    }

    /// Learns where the answers stand from a run that ended well. Only the first few are needed,
    /// unless a placeholder turns out not to be one.
    pub fn learn(&mut self, output: Output<'_>) {
        let has_room = self.lessons.len() < LESSONS;
        if !has_room && Part::BOTH.iter().all(|&part| self.placeholder(part).is_none()) {
            return;
        }
        let run = self.take_apart(output);
        let has_changed = |whereabouts: &Whereabouts| {
            let Whereabouts::Placeholder(spot, value) = whereabouts else { return false };
            spot.index_in(&run).is_some_and(|index| run.values[index].text != *value)
        };
        let is_known = |it: &Printout| (&it.expected, it.sizes) == (&run.expected, run.sizes);
        if (has_room || self.layout.iter().any(has_changed)) && !self.lessons.iter().any(is_known) {
            self.lessons.push(run);
            self.has_false_labels = Evidence(&self.lessons).has_false_labels();
            let mut runs = self.lessons.clone();
            if self.has_false_labels {
                runs.iter_mut().for_each(Printout::drop_weak_labels);
            }
            self.layout = layout::infer(Evidence(&runs), self.only);
        }
    }

    /// The program's answers. A reader that has learnt nothing goes by this output alone.
    pub fn read(&self, output: Output<'_>) -> [Got; 2] {
        if self.lessons.is_empty() {
            let mut fresh = Self::new(self.entry, self.regex.clone(), self.only);
            fresh.learn(output);
            return fresh.answers(fresh.lessons[0].clone());
        }
        self.answers(self.take_apart(output))
    }

    /// Every value in an output, with no judgement.
    pub(crate) fn values(&self, output: Output<'_>) -> Vec<String> {
        self.take_apart(output).values.into_iter().map(|value| value.text).collect()
    }

    /// The part that the program attempts, if it leaves the other out.
    pub fn only_part(&self) -> Option<Part> {
        let is_left_out =
            |it: &Whereabouts| matches!(it, Whereabouts::Absent | Whereabouts::Placeholder(..));
        match self.layout.each_ref().map(is_left_out) {
            [false, true] => Some(Part::One),
            [true, false] if self.lessons.iter().any(|it| it.expected[1].is_some()) => {
                Some(Part::Two)
            }
            _ => None,
        }
    }

    /// The constant that the program prints in place of a part's answer.
    pub fn placeholder(&self, part: Part) -> Option<&str> {
        match &self.layout[part.index()] {
            Whereabouts::Placeholder(_, value) => Some(value),
            _ => None,
        }
    }

    fn take_apart(&self, Output { input, expected, text }: Output<'_>) -> Printout {
        match &self.regex {
            Some(regex) => Printout::by_regex(self.entry, regex, text, expected),
            None => Printout::of(self.entry, input, text, expected),
        }
    }

    fn answers(&self, mut run: Printout) -> [Got; 2] {
        if self.has_false_labels {
            run.drop_weak_labels();
        }
        Part::BOTH.map(|part| match (&run.drawn[part.index()], &self.layout[part.index()]) {
            (Some(drawn), _) => Got::Answer(drawn.clone()),
            _ if run.due(part).is_none() => Got::Nothing,
            (_, Whereabouts::At(spot) | Whereabouts::Placeholder(spot, _)) => at(&run, spot, part),
            (_, Whereabouts::Unclear) => Got::Unclear,
            _ => Got::Nothing,
        })
    }
}

/// The answer at a spot. A wrong one is doubted if the right one is printed in much the same way.
fn at(run: &Printout, spot: &Spot, part: Part) -> Got {
    if spot.all_in(run).any(|index| run.is_right(index, part)) {
        return Got::Answer(run.due(part).unwrap_or_default().to_owned());
    }
    let index = spot.index_in(run);
    let has_right = |indices: Vec<usize>| indices.into_iter().any(|it| run.is_right(it, part));
    let is_doubted = match spot.scope() {
        Scope::Stated(_) => false,
        Scope::Labelled(_) => has_right(run.among(spot.scope(), None)),
        Scope::All if index.is_some_and(|it| run.pair().is_some_and(|two| two.contains(&it))) => {
            false
        }
        Scope::All => {
            let is_among_fellows = index.is_some_and(|it| has_right(run.fellows(it)));
            run.mentions[part.index()] || (is_among_fellows && run.expected[0] != run.expected[1])
        }
    };
    match index {
        _ if is_doubted => Got::Unclear,
        Some(index) => Got::Answer(run.values[index].text.clone()),
        None => Got::Nothing,
    }
}

/// The part that this one is not.
pub fn other_part(part: Part) -> Part {
    Part::BOTH[1 - part.index()]
}

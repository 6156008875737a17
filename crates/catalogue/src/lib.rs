//! Every built-in day as data, for whatever has to know of a day without compiling it.
//!
//! A day's facts are written in its `impl Puzzle`. `days.in` is made from the compiled days, by
//! `WRITE_CATALOGUE=1 cargo test --test catalogue`, and that test fails while it is out of date.

mod shape;
mod source;

use common::{Entry, Event, Example, Setting};

pub use crate::shape::Shape;
pub use crate::source::{example_source, setting_source};

/// What is known of a built-in day. Most of it is as in [`Puzzle`](common::Puzzle).
#[derive(Clone, Debug)]
pub struct Day {
    /// Its event.
    pub event: Event,
    /// Its number in that event.
    pub day: u8,
    /// Its name on the command line.
    pub name: &'static str,
    /// Its title.
    pub title: &'static str,
    /// What it asks, in one line.
    pub summary: &'static str,
    /// The type that implements it, with its crate.
    pub type_name: &'static str,
    /// Whether it can be drawn.
    pub has_picture: bool,
    /// The constants that differ in its examples.
    pub settings: &'static [Setting],
    /// Its worked examples.
    pub examples: &'static [Example],
    /// The answers to a generated input, which show what answers look like.
    pub sample_answers: [Option<&'static str>; 2],
    /// What its official inputs look like, if it has any.
    pub shape: Option<Shape>,
}

/// Every built-in day, in order of event and day.
#[allow(clippy::unreadable_literal, reason = "a program wrote it")]
pub static DAYS: &[Day] = include!("days.in");

/// Whether two texts differ only in how they are spaced.
pub fn has_same_words(one: &str, other: &str) -> bool {
    one.split_whitespace().eq(other.split_whitespace())
}

impl Day {
    /// The facts that an entry states. Those that come of generated inputs are left out.
    pub fn of(entry: &'static Entry) -> Self {
        let &Entry { event, day, name, title, summary, settings, examples, .. } = entry;
        Self {
            event,
            day,
            name,
            title,
            summary,
            type_name: entry.type_name(),
            has_picture: entry.legends != [""; 2],
            settings,
            examples,
            sample_answers: [None; 2],
            shape: None,
        }
    }

    /// The folder of its crate, from the top of the workspace.
    pub fn folder(&self) -> String {
        format!("crates/puzzles/{}/day{:02}-{}", self.event, self.day, self.name)
    }

    /// Whether a text with this shape could be one of its official inputs.
    pub fn admits(&self, one: &Shape) -> bool {
        self.shape.as_ref().is_some_and(|shape| shape.admits(one))
    }

    /// Whether a text is one of its examples, however that is spaced.
    pub fn has_example(&self, text: &str) -> bool {
        self.examples.iter().any(|it| has_same_words(it.input, text))
    }

    /// Whether a text is no example, and looks like the start of an official input.
    pub fn is_cut_off(&self, text: &str) -> bool {
        self.shape.as_ref().is_some_and(|shape| shape.is_cut_off(text)) && !self.has_example(text)
    }

    /// The days with this number whose official inputs are more like a text than this day's are.
    pub fn likelier<'a>(&self, text: &str, days: &'a [Self]) -> Vec<&'a Self> {
        // Official inputs are far smaller, and measuring a huge file would be slow.
        let Some(own) = self.shape.as_ref().filter(|_| text.len() < 1 << 20) else {
            return Vec::new();
        };
        let shape = Shape::of(text);
        let claims = |other: &Self| other.shape.as_ref().is_some_and(|it| it.claims(&shape, own));
        days.iter().filter(|other| other.day == self.day && claims(other)).collect()
    }
}

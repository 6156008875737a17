//! The built-in days as data, for whatever has to know an input of a day without compiling it.
//!
//! `days.in` is made from the compiled days, by `WRITE_CATALOGUE=1 cargo test --test catalogue`.
//! That test fails while the file is out of date.

mod shape;

use common::Event;

pub use crate::shape::Shape;

/// What is known of a built-in day.
#[derive(Clone, Debug)]
pub struct Day {
    /// Its event.
    pub event: Event,
    /// Its number in that event.
    pub day: u8,
    /// Its title.
    pub title: &'static str,
    /// What its official inputs look like.
    pub shape: Shape,
}

/// Every built-in day that has official inputs, in order of year and day.
#[allow(clippy::unreadable_literal, reason = "a program wrote it")]
pub static DAYS: &[Day] = include!("days.in");

/// A day of an event, if it is among [`DAYS`].
pub fn find(event: Event, day: u8) -> Option<&'static Day> {
    DAYS.iter().find(|it| (it.event, it.day) == (event, day))
}

impl Day {
    /// The days with this number whose official inputs are like a text, unless this day's are.
    pub fn likelier(&self, text: &str) -> Vec<&'static Self> {
        // Official inputs are far smaller, and measuring a huge file would be slow.
        let shape = (text.len() < 1 << 20).then(|| Shape::of(text));
        let Some(shape) = shape.filter(|shape| !self.shape.admits(shape)) else {
            return Vec::new();
        };
        DAYS.iter().filter(|other| other.day == self.day && other.shape.admits(&shape)).collect()
    }
}

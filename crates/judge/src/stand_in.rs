//! The small input on which a working or a picture is shown, where the user's own would spoil it.

use anyhow::{Context, Result};
use common::{Entry, Event, Example, Part, Scale};

/// The size of an input that is generated for want of an example.
const SMALL: f64 = 0.01;

/// Whether a part is meant to run on an example. It runs only the parts that it has answers for, or
/// both while it has none.
pub fn suits(entry: &Entry, example: &Example, part: Part) -> bool {
    let lacks = |example: &Example, part| example.answer(part).is_none();
    // A part that does not exist is asked for all the same, so that the output can say so.
    let may_have_one_part = entry.event == Event::Practice || entry.day == entry.event.days();
    let is_absent = part == Part::Two && entry.examples.iter().all(|it| lacks(it, part));
    !lacks(example, part)
        || Part::BOTH.iter().all(|&part| lacks(example, part))
        || (may_have_one_part && is_absent)
}

/// A small generated input, for a part that no example [`suits`].
pub fn small_input(entry: &Entry) -> Result<String> {
    entry.generate(1, Scale::new(SMALL)?).context("this day has no generator")
}

//! # Lens Library
//!
//! Part one adds up a simple hash of each step in a list. In part two the steps put labelled lenses
//! into 256 boxes, and take them out, by the hash of the label; the answer weighs each lens by its
//! box and its place there.
//!
//! That is a [hash table] with separate chaining, and the [`plain`] solution builds it: a list for
//! each box, which every step searches.
//!
//! But the order in a box matters only at the end, and it is the order in which the labels came in.
//! So one map from labels to lenses is enough, if each lens has a [timestamp]. A lens that replaces
//! another takes over its timestamp, and one that comes back after a removal gets a new one. The
//! labels `rn` and `cm` both belong in box 0:
//!
//! ```text
//! time   step   rn             cm
//! 0      rn=1   1, since 0
//! 1      cm=2   1, since 0     2, since 1
//! 2      rn-                   2, since 1
//! 3      rn=4   4, since 3     2, since 1
//! 4      cm=5   4, since 3     5, since 1
//! ```
//!
//! One sort by box and timestamp then lines them all up. Here `cm` is in front, and the power is 1
//! × 5 + 2 × 4 = 13.
//!
//! ## House rules
//!
//! A label is letters and digits, of any length. Line breaks are ignored, even inside a step. A
//! step may be a bare word, or have more letters and digits after its `-` or `=`, but part two
//! needs every step to end in `-`, or in `=` and one digit. An input is at most 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2023/day/15), by Eric Wastl.
//!
//! [hash table]: https://en.wikipedia.org/wiki/Hash_table
//! [timestamp]: https://en.wikipedia.org/wiki/Timestamp

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use Operation::{Insert, Remove, Unknown};
use common::Names;
use common::parse::{self, Parsed, error_at, expected, list, run};
use common::prelude::*;

/// The initialization sequence.
#[derive(Clone, Debug)]
pub struct Sequence {
    /// The steps as they are written, with no line breaks. Spaces may follow their commas.
    text: String,
    labels: Names,
    /// Each step's label, by its number in `labels`, and its operation.
    steps: Vec<(usize, Operation)>,
}

/// What a step does to the lens with its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Operation {
    Remove,
    /// With the lens's focal length.
    Insert(u8),
    /// Anything else, or nothing. Such a step can only be hashed.
    Unknown,
}

/// A lens in a box. The order of the fields is the order in which lenses are lined up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Lens {
    in_box: u8,
    /// The step at which its label came into the box.
    since: usize,
    /// Its focal length.
    length: u8,
}

impl Puzzle for Sequence {
    const EVENT: Event = Event::Year(2023);
    const DAY: u8 = 15;
    const NAME: &str = "lens-library";
    const TITLE: &str = "Lens Library";
    const SUMMARY: &str = "Add up the hashes of a list of steps";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("1320").part_two("145")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let text = input.replace('\n', "");
        let mut labels = Names::with_capacity(1000);
        let step = (|input| labels.read(input), operation);
        let steps = parse::all(&text, list(",", step)).map_err(|error| {
            // Point into the input, which still has its line breaks.
            let mut kept = input.bytes().enumerate().filter(|&(_, byte)| byte != b'\n');
            let place = error.offset_in(&text).and_then(|offset| kept.nth(offset));
            error_at(input, &input[place.map_or(input.len(), |(at, _)| at)..], error.message())
        })?;
        // Lines of words, or a list of numbers, are some other puzzle's input.
        let is_words = !input.contains('\n') && input.contains(char::is_alphabetic);
        let is_ours = is_words || steps.iter().any(|&(_, it)| it != Unknown);
        ensure!(is_ours, error_at(input, input, "no step is like `ab-` or `ab=1`"));
        Ok(Self { text, labels, steps })
    }

    fn part_one(&self) -> Result<Answer> {
        let steps = self.text.as_bytes().split(|&byte| byte == b',').map(<[u8]>::trim_ascii_start);
        Ok(steps.map(|step| u64::from(hash(step))).sum::<u64>().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.lenses()?.chunk_by(|a, b| a.in_box == b.in_box).map(power).sum::<u128>().into())
    }
}

impl Sequence {
    /// The lenses that are left at the end, box by box and front to back.
    fn lenses(&self) -> Result<Vec<Lens>> {
        let labels = (0..self.labels.len()).map(|label| self.labels.name(label));
        let boxes: Vec<_> = labels.map(|label| hash(label.as_bytes())).collect();
        let mut by_label: Vec<Option<Lens>> = vec![None; boxes.len()];
        for (now, &(label, operation)) in self.steps.iter().enumerate() {
            let since = by_label[label].map_or(now, |old| old.since);
            by_label[label] = match operation {
                Remove => None,
                Insert(length) => Some(Lens { in_box: boxes[label], since, length }),
                Unknown => {
                    let step = self.text.split(',').nth(now).unwrap_or_default();
                    bail!("step {}, `{step:.60}`, is not a label and then `-` or `=N`", now + 1)
                }
            };
        }
        let mut lenses: Vec<_> = by_label.into_iter().flatten().collect();
        lenses.sort_unstable();
        Ok(lenses)
    }
}

/// Wrapping round in 8 bits is the same as taking the remainder by 256.
fn hash(text: &[u8]) -> u8 {
    text.iter().fold(0, |hash, &byte| hash.wrapping_add(byte).wrapping_mul(17))
}

/// The focusing power of one box's lenses.
fn power(lenses: &[Lens]) -> u128 {
    let weight = |lens: &Lens| (u128::from(lens.in_box) + 1) * u128::from(lens.length);
    (1..).zip(lenses).map(|(slot, lens)| slot * weight(lens)).sum()
}

fn operation(input: &[u8]) -> Parsed<'_, Operation> {
    let is_text = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'=';
    let is_end = |rest: &[u8]| matches!(rest, [] | [b',', ..]);
    match input {
        [b'-', rest @ ..] if is_end(rest) => Ok((rest, Remove)),
        [b'=', digit @ b'0'..=b'9', rest @ ..] if is_end(rest) => Ok((rest, Insert(digit - b'0'))),
        [] | [b',', ..] => Ok((input, Unknown)),
        [b'-' | b'=', ..] => Ok((run("an operation", is_text)(input)?.0, Unknown)),
        _ => expected(input, "`-` or `=`"),
    }
}

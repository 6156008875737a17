//! # Lens Library
//!
//! Part one adds up a simple hash of each step in a list. In part two the steps put labelled lenses
//! into 256 boxes, and take them out, by the hash of the label; the answer weighs each lens by its
//! box and its place there.
//!
//! That is a **hash table with separate chaining**, and the [`plain`] solution builds it: a list for
//! each box, which every step searches.
//!
//! But the order in a box matters only at the end, and it is the order in which the lenses came in.
//! So the labels are **interned** as numbers, and a step just notes its lens with a **timestamp**,
//! which a replacement keeps. One sort by box and timestamp then lines them all up.
//!
//! ## House rules
//!
//! A label is letters and digits, of any length. Line breaks are ignored, even inside a step. A step may
//! be a bare word, or have more letters and digits after its `-` or `=`, but part two needs every step to
//! end in `-`, or in `=` and one digit. An input is at most 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2023/day/15), by Eric Wastl.

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::Names;
use common::parse::{self, Parsed, error_at, expected, list};
use common::prelude::*;

/// The initialization sequence.
#[derive(Clone, Debug)]
pub struct Sequence {
    labels: Names,
    /// The text of each [`Operation::Unknown`].
    unknown: Names,
    steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug)]
struct Step {
    /// The label's number in [`Sequence::labels`].
    label: usize,
    operation: Operation,
}

/// What follows a step's label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Operation {
    Remove,
    /// With the lens's focal length.
    Insert(u8),
    /// Anything else, or nothing, by its number in [`Sequence::unknown`]. It can only be hashed.
    Unknown(usize),
}

/// A lens in a box. The order of the fields is the order in which lenses are lined up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Lens {
    in_box: u8,
    /// The step at which its label came into the box.
    since: usize,
    focal_length: u8,
}

impl Puzzle for Sequence {
    const EVENT: Event = Event::Year(2023);
    const DAY: u8 = 15;
    const NAME: &str = "lens-library";
    const TITLE: &str = "Lens Library";
    const SUMMARY: &str = "Hash the steps, then sort lenses into boxes by their hashes";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("1320").part_two("145")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let joined = input.replace('\n', "");
        let mut labels = Names::with_capacity(1000);
        let mut unknown = Names::default();
        let step = (|input| labels.read(input), |input| operation(input, &mut unknown))
            .map(|(label, operation)| Step { label, operation });
        let steps = parse::all(&joined, list(",", step)).map_err(|error| {
            // Point into the text that still has its line breaks.
            let mut kept = input.bytes().enumerate().filter(|&(_, byte)| byte != b'\n');
            let place = error.offset_in(&joined).and_then(|offset| kept.nth(offset));
            error_at(input, &input[place.map_or(input.len(), |(at, _)| at)..], error.message())
        })?;
        // Lines of words, or a list of numbers, are some other puzzle's input.
        let is_words = || !input.contains('\n') && input.contains(char::is_alphabetic);
        let has_operation =
            steps.iter().any(|step| !matches!(step.operation, Operation::Unknown(_)));
        ensure!(
            has_operation || is_words(),
            error_at(input, input, "no step is like `ab-` or `ab=1`")
        );
        Ok(Self { labels, unknown, steps })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.step_hashes().map(u64::from).sum::<u64>().into())
    }

    fn part_two(&self) -> Result<Answer> {
        let lenses = self.lenses()?;
        Ok(lenses.chunk_by(|a, b| a.in_box == b.in_box).map(power).sum::<u128>().into())
    }
}

impl Sequence {
    fn label_hashes(&self) -> Vec<u8> {
        (0..self.labels.len()).map(|label| self.labels.name(label).bytes().fold(0, mix)).collect()
    }

    /// The hash of a step carries on from that of its label.
    fn step_hashes(&self) -> impl Iterator<Item = u8> {
        let hashes = self.label_hashes();
        self.steps.iter().map(move |step| match step.operation {
            Operation::Remove => mix(hashes[step.label], b'-'),
            Operation::Insert(length) => mix(mix(hashes[step.label], b'='), b'0' + length),
            Operation::Unknown(text) => {
                self.unknown.name(text).bytes().fold(hashes[step.label], mix)
            }
        })
    }

    /// The lenses that are left at the end, box by box and front to back.
    fn lenses(&self) -> Result<Vec<Lens>> {
        let hashes = self.label_hashes();
        let mut by_label: Vec<Option<Lens>> = vec![None; hashes.len()];
        for (now, &step) in self.steps.iter().enumerate() {
            let lens = &mut by_label[step.label];
            let since = lens.map_or(now, |old| old.since);
            *lens = match step.operation {
                Operation::Remove => None,
                Operation::Insert(focal_length) => {
                    Some(Lens { in_box: hashes[step.label], since, focal_length })
                }
                Operation::Unknown(_) => bail!(
                    "step {}, `{:.60}`, is not a label and then `-`, or `=` and one digit",
                    now + 1,
                    self.written(step)
                ),
            };
        }
        let mut lenses: Vec<_> = by_label.into_iter().flatten().collect();
        lenses.sort_unstable();
        Ok(lenses)
    }

    fn written(&self, step: Step) -> String {
        let label = self.labels.name(step.label);
        match step.operation {
            Operation::Remove => format!("{label}-"),
            Operation::Insert(length) => format!("{label}={length}"),
            Operation::Unknown(text) => format!("{label}{}", self.unknown.name(text)),
        }
    }
}

/// Takes one more byte into a hash. Wrapping round in 8 bits is the remainder by 256.
fn mix(hash: u8, byte: u8) -> u8 {
    hash.wrapping_add(byte).wrapping_mul(17)
}

/// The focusing power of one box's lenses.
fn power(lenses: &[Lens]) -> u128 {
    let power = |(slot, lens): (u128, &Lens)| {
        (u128::from(lens.in_box) + 1) * slot * u128::from(lens.focal_length)
    };
    (1..).zip(lenses).map(power).sum()
}

#[inline]
fn operation<'a>(input: &'a [u8], unknown: &mut Names) -> Parsed<'a, Operation> {
    let is_text = |byte: &u8| byte.is_ascii_alphanumeric() || b"-=".contains(byte);
    let ends = |rest: &[u8]| !rest.first().is_some_and(is_text);
    match input {
        [b'-', rest @ ..] if ends(rest) => Ok((rest, Operation::Remove)),
        [b'=', digit @ b'0'..=b'9', rest @ ..] if ends(rest) => {
            Ok((rest, Operation::Insert(digit - b'0')))
        }
        [] | [b',' | b'-' | b'=', ..] => {
            let (text, rest) =
                input.split_at(input.iter().take_while(|&byte| is_text(byte)).count());
            Ok((rest, Operation::Unknown(unknown.intern(&String::from_utf8_lossy(text)))))
        }
        _ => expected(input, "`-` or `=`"),
    }
}

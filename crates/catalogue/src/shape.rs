//! Telling an official input from another day's, or from one that is cut off, with no solver at hand.
//!
//! A shape holds the least and the most of a few measures over generated inputs. Official ones vary a
//! little more than ours, so each comparison leaves room.

use common::Spaces;
use common::prelude::FastSet;
use common::text::tidy;
use judge::{PASTE_LIMITS, alphabet};

/// The bits of an [`alphabet`] from the space to `~`.
const PRINTED: u128 = (1 << 127) - (1 << b' ');

/// A text that is no longer than this was made by hand, since nothing cuts one so short.
const SHORT: usize = 500;

/// Official inputs that are no longer than this are a few fixed sentences, and hardly vary.
const TINY: usize = 100;

/// Fewer numbers than this vary too much by chance to be measured.
const MANY_NUMBERS: usize = 50;

/// What a day's official inputs look like. Each pair is a least and a most.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    /// How many characters they have, white space aside.
    pub size: [usize; 2],
    /// How many lines.
    pub lines: [usize; 2],
    /// How many of those are blank.
    pub blank_lines: [usize; 2],
    /// How many characters the longest line has, white space aside.
    pub longest_line: [usize; 2],
    /// How many of every thousand numbers are different, or 0 if there are few numbers.
    pub variety: [usize; 2],
    /// How far a number is from the one before, in thousandths of their mean. It is 0 for few numbers.
    pub jumps: [usize; 2],
    /// The ASCII characters in all of them and in any, as bit sets. All digits share a bit, as do the
    /// letters of each case.
    pub alphabet: [u128; 2],
}

impl Shape {
    /// The shape of one text.
    pub fn of(text: &str) -> Self {
        let text = tidy(text, Spaces::Trimmed);
        let filled = |line: &str| line.bytes().filter(|byte| !byte.is_ascii_whitespace()).count();
        let lengths: Vec<_> = text.as_str().lines().map(filled).collect();
        let (variety, jumps) = variety_and_jumps(text.as_str());
        Self {
            variety: [variety; 2],
            jumps: [jumps; 2],
            size: [lengths.iter().sum(); 2],
            lines: [lengths.len(); 2],
            blank_lines: [lengths.iter().filter(|&&length| length == 0).count(); 2],
            longest_line: [lengths.iter().copied().max().unwrap_or(0); 2],
            alphabet: [alphabet(text.as_str()) & PRINTED; 2],
        }
    }

    /// The narrowest shape that both have.
    pub fn widened(&self, other: &Self) -> Self {
        let span = |a: [usize; 2], b: [usize; 2]| [a[0].min(b[0]), a[1].max(b[1])];
        Self {
            size: span(self.size, other.size),
            lines: span(self.lines, other.lines),
            blank_lines: span(self.blank_lines, other.blank_lines),
            longest_line: span(self.longest_line, other.longest_line),
            variety: span(self.variety, other.variety),
            jumps: span(self.jumps, other.jumps),
            alphabet: [self.alphabet[0] & other.alphabet[0], self.alphabet[1] | other.alphabet[1]],
        }
    }

    /// Whether a text with the shape `one` could be an official input.
    pub fn admits(&self, one: &Self) -> bool {
        let lacks_nothing = self.alphabet[0] & !one.alphabet[0] == 0;
        self.has_characters_of(one)
            && lacks_nothing
            && is_near(one.size, self.size)
            && is_near(one.lines, self.lines)
            && is_near(one.blank_lines, self.blank_lines)
            && is_near(one.longest_line, self.longest_line)
    }

    /// How unlike these inputs a text with the shape `one` is. A measure that is twice too large or too
    /// small counts for about 0.7, and a kind of character that should or should not be there for 0.5.
    pub fn distance(&self, one: &Self) -> f64 {
        let measures =
            |it: &Self| [it.size, it.lines, it.blank_lines, it.longest_line, it.variety, it.jumps];
        let gap = |([measure, _], [least, most]): ([usize; 2], [usize; 2])| {
            let nearest = measure.clamp(least, most);
            ((measure + 1) as f64 / (nearest + 1) as f64).ln().abs()
        };
        let gaps: f64 = measures(one).into_iter().zip(measures(self)).map(gap).sum();
        let foreign = one.alphabet[1] & !self.alphabet[1];
        let missing = self.alphabet[0] & !one.alphabet[0];
        gaps + 0.5 * f64::from((foreign | missing).count_ones())
    }

    /// Whether a text with the shape `one` belongs here, and not to the day with the shape `rival`.
    /// If it has only that day's characters, it may be a small input of that day, so its numbers
    /// must look like ours too. If that day admits it, only an exact fit of a tiny input will do.
    pub fn claims(&self, one: &Self, rival: &Self) -> bool {
        if rival.admits(one) {
            let is_tiny = one.size[0] <= TINY;
            return is_tiny
                && self.widened(one) == *self
                && rival.widened(one).lines != rival.lines;
        }
        let is_alike = (self.lines[1] > 1 || one.lines[0] == 1)
            && is_near(one.variety, self.variety)
            && is_near(one.jumps, self.jumps);
        self.admits(one) && (is_alike || !rival.has_characters_of(one))
    }

    /// Whether a text looks like the start of an official input, with the rest lost.
    pub fn is_cut_off(&self, text: &str) -> bool {
        let one = Self::of(text);
        let is_at_limit = PASTE_LIMITS.iter().any(|limit| limit.abs_diff(text.len()) <= 2);
        // Where the number of lines is free, one official input may be half the size of another.
        let has_fixed_lines = self.lines[0] == self.lines[1] && self.lines[0] > 1;
        let percent = match (is_at_limit, has_fixed_lines) {
            (true, _) => 90,
            (false, true) => 65,
            (false, false) => 40,
        };
        let is_short = 100 * one.size[0] < percent * self.size[0];
        one.size[0] > SHORT && is_short && self.has_characters_of(&one)
    }

    fn has_characters_of(&self, one: &Self) -> bool {
        one.alphabet[1] & !self.alphabet[1] == 0
    }
}

fn variety_and_jumps(text: &str) -> (usize, usize) {
    let runs = text.split(|it: char| !it.is_ascii_digit());
    let numbers: Vec<u32> = runs.filter_map(|digits| digits.parse().ok()).collect();
    if numbers.len() < MANY_NUMBERS {
        return (0, 0);
    }
    let different = numbers.iter().collect::<FastSet<_>>().len();
    let total: u128 = numbers.iter().copied().map(u128::from).sum();
    let jumps: u128 = numbers.array_windows().map(|[a, b]| u128::from(a.abs_diff(*b))).sum();
    // Each number is in two jumps, so this is at most 2,000.
    (1000 * different / numbers.len(), (1000 * jumps / total.max(1)) as usize)
}

/// Whether a measure is within a factor of three of a range.
fn is_near([measure, _]: [usize; 2], [least, most]: [usize; 2]) -> bool {
    (least / 3..=3 * most).contains(&measure)
}

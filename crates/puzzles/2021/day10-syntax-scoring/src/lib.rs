//! # Syntax Scoring
//!
//! Each line is a run of brackets of four kinds. A *corrupt* line has a closer that does not match
//! the latest opener, and part one adds up a penalty for the first such closer on each line. An
//! *incomplete* line just stops early. The closers that it lacks are the digits of a number in base
//! five, and part two is the median of those numbers.
//!
//! The [`plain`] solution keeps the openers on a stack: push for an opener, pop and compare for a
//! closer. Its time goes on guessing which of the two comes next.
//!
//! A stack of up to 20 brackets fits in one word, three bits to each, with the latest lowest. To
//! push is then to rotate left and xor the kind in. To pop is to rotate *right*, which carries the
//! latest opener round to the top, and to xor the closer's kind there: a match cancels, and
//! anything else leaves bits behind. So every byte is the same rotation and xor, with amounts from
//! a table, and one test of the top bits notices both a wrong closer and a stack that has grown too
//! deep. Only a line that is too deep gets an ordinary stack.
//!
//! ## House rules
//!
//! Complete lines are skipped. A closer with nothing open is corrupt. Part two has no answer unless
//! an odd number of lines is incomplete.
//!
//! Lines nest to any depth. A score past 128 bits still ranks above the others, so it is an
//! overflow only if it is the median.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/10), by Eric Wastl.

mod explain;
mod generate;
mod mistakes;
pub mod plain;
#[cfg(test)]
mod tests;

use common::parse::{self, Parsed, expected, lines, run};
use common::prelude::*;

use common::text::counted;

/// The navigation subsystem: lines of brackets.
#[derive(Clone, Debug)]
pub struct Subsystem {
    text: String,
    report: Shared<Report>,
}

/// A kind of bracket: an index into [`OPENERS`], [`CLOSERS`] and [`PENALTIES`].
type Kind = usize;

const OPENERS: [u8; 4] = *b"([{<";
const CLOSERS: [u8; 4] = *b")]}>";
const PENALTIES: [u64; 4] = [3, 57, 1197, 25137];

/// Stands for every score past 128 bits. No real score equals it, as it ends in 0 in base five.
const TOO_LARGE: u128 = u128::MAX;

/// What is wrong with one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Verdict {
    Complete,
    /// The index and the kind of the first wrong closer.
    Corrupt(usize, Kind),
    /// The score of the missing closers.
    Incomplete(u128),
}

/// The verdicts on all the lines, summed up.
#[derive(Clone, Debug)]
struct Report {
    penalty: u64,
    incomplete: usize,
    /// The median score, if there is a middle one.
    median: Option<u128>,
}

impl Puzzle for Subsystem {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 10;
    const NAME: &str = "syntax-scoring";
    const TITLE: &str = "Syntax Scoring";
    const SUMMARY: &str = "Score the corrupt and the incomplete lines of brackets";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("26397").part_two("288957")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        // The whole text is checked at once; going line by line is for finding where a fault is.
        let is_known =
            input.bytes().fold(true, |all, byte| all & (is_bracket(byte) | (byte == b'\n')));
        if !is_known || !input.starts_with(|c| c != '\n') || input.contains("\n\n") {
            parse::all(input, lines(line))?;
        }
        Ok(Self { text: input.trim_ascii_end().to_owned(), report: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.report().penalty.into())
    }

    fn part_two(&self) -> Result<Answer> {
        let &Report { incomplete, median, .. } = self.report();
        match median {
            Some(TOO_LARGE) => bail!(Overflow),
            Some(score) => Ok(score.into()),
            None => bail!("{} have no middle score", counted(incomplete, "incomplete line")),
        }
    }
}

impl Subsystem {
    fn lines(&self) -> impl Iterator<Item = &str> {
        self.text.split('\n')
    }

    fn report(&self) -> &Report {
        self.report.get_or_init(|| {
            let (mut penalty, mut scores) = (0, Vec::with_capacity(64));
            for line in self.lines() {
                match Verdict::of(line) {
                    Verdict::Complete => {}
                    Verdict::Corrupt(_, kind) => penalty += PENALTIES[kind],
                    Verdict::Incomplete(score) => scores.push(score),
                }
            }
            let incomplete = scores.len();
            let median =
                (incomplete % 2 == 1).then(|| *scores.select_nth_unstable(incomplete / 2).1);
            Report { penalty, incomplete, median }
        })
    }
}

impl Verdict {
    #[inline]
    fn of(line: &str) -> Self {
        Self::of_shallow(line).unwrap_or_else(|| Self::of_any(line))
    }

    /// The verdict from a stack in one word, unless the line nests too deeply for that.
    #[inline]
    fn of_shallow(line: &str) -> Option<Self> {
        /// The bits for one bracket, which is stored as its kind plus one: its digit in the score.
        const BITS: u32 = 3;
        const TOP: u32 = u64::BITS - BITS;
        /// For each byte, how far to rotate the stack to the left, and what to xor into it.
        static MOVES: [(u32, u64); 256] = {
            let mut moves = [(0, 0); 256];
            let mut kind = 0;
            while kind < 4 {
                moves[OPENERS[kind] as usize] = (BITS, kind as u64 + 1);
                moves[CLOSERS[kind] as usize] = (TOP, (kind as u64 + 1) << TOP);
                kind += 1;
            }
            moves
        };

        let mut stack = 0_u64;
        for (index, byte) in line.bytes().enumerate() {
            let (rotation, change) = MOVES[usize::from(byte)];
            stack = stack.rotate_left(rotation) ^ change;
            // Twenty brackets leave four bits free.
            if stack >= 1 << (20 * BITS) {
                return kind_in(CLOSERS, byte).map(|kind| Self::Corrupt(index, kind));
            }
        }
        let mut score = 0;
        while stack != 0 {
            score = 5 * score + stack % (1 << BITS);
            stack >>= BITS;
        }
        Some(if score == 0 { Self::Complete } else { Self::Incomplete(score.into()) })
    }

    #[cold]
    fn of_any(line: &str) -> Self {
        match match_up(line) {
            (_, Some((index, kind))) => Self::Corrupt(index, kind),
            (open, None) if open.is_empty() => Self::Complete,
            (open, None) => Self::Incomplete(open.iter().rev().fold(0, |score: u128, &kind| {
                score.saturating_mul(5).saturating_add(u128::from(kind) + 1)
            })),
        }
    }
}

/// The kinds that are open at the end of a line or at its first wrong closer, and that closer.
fn match_up(line: &str) -> (Vec<u8>, Option<(usize, Kind)>) {
    let mut open = Vec::new();
    for (index, byte) in line.bytes().enumerate() {
        if let Some(kind) = kind_in(OPENERS, byte) {
            open.push(kind as u8);
        } else if let Some(kind) = kind_in(CLOSERS, byte)
            && open.pop_if(|latest| Kind::from(*latest) == kind).is_none()
        {
            return (open, Some((index, kind)));
        }
    }
    (open, None)
}

#[inline]
fn kind_in(brackets: [u8; 4], byte: u8) -> Option<Kind> {
    brackets.iter().position(|&bracket| bracket == byte)
}

/// In ASCII, `()`, `<>`, `[{` and `]}` are each one bit apart.
#[inline(always)]
fn is_bracket(byte: u8) -> bool {
    (byte | 1 == b')') | (byte | 2 == b'>') | (byte | 32 == b'{') | (byte | 32 == b'}')
}

fn line(input: &[u8]) -> Parsed<'_, ()> {
    match run("a bracket", is_bracket)(input)? {
        (rest @ ([] | [b'\n', ..]), _) => Ok((rest, ())),
        (rest, _) => expected(rest, "a bracket"),
    }
}

//! # Syntax Scoring
//!
//! Each line is a run of brackets of four kinds. A *corrupt* line has a closer that does not match
//! the latest opener, and part one adds up a penalty for the first such closer on each line. An
//! *incomplete* line just stops early. Part two scores the closers that each of those lacks, and
//! takes the median.
//!
//! The bracket that was opened last must be closed first, which calls for a [stack]. An opener
//! pushes the closer that will be due for it. A closer must equal the top of the stack, and pops
//! it.
//!
//! ```text
//! read     [    (    <     >    {     }
//! stack    ]    ])   ])>   ])   ])}   ])
//! ```
//!
//! If a `]` came next, the line would be corrupt, because `)` is due. If the line ends here, the
//! stack holds the missing closers, from the top down. Their points are the digits of a number in
//! [base five], so `)]` scores 1 × 5 + 2 = 7.
//!
//! The [`plain`] solution does the same, but writes each score out in base five before it sorts
//! them.
//!
//! ## House rules
//!
//! Complete lines are skipped. A closer with nothing open is corrupt. Part two has no answer unless
//! an odd number of lines is incomplete.
//!
//! Lines nest to any depth. A score past 128 bits still ranks above the others, so it is an
//! overflow only if it is the median. An input may be up to 8 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/10), by Eric Wastl.
//!
//! [stack]: https://en.wikipedia.org/wiki/Stack_(abstract_data_type)
//! [base five]: https://en.wikipedia.org/wiki/Quinary

mod explain;
mod generate;
mod mistakes;
pub mod plain;
#[cfg(test)]
mod tests;

use common::parse::{self, Parsed, among, expected, lines, run};
use common::prelude::*;
use common::text::counted;

/// The navigation subsystem: lines of brackets.
#[derive(Clone, Debug)]
pub struct Subsystem {
    text: String,
    verdicts: Shared<Vec<Verdict>>,
}

/// A kind of bracket: 0 to 3 for `)`, `]`, `}` and `>`.
type Kind = usize;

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

impl Puzzle for Subsystem {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 10;
    const NAME: &str = "syntax-scoring";
    const TITLE: &str = "Syntax Scoring";
    const SUMMARY: &str = "Score the lines whose brackets do not match";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("26397").part_two("288957")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 8;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        // The whole text is checked at once; going line by line is for finding where a fault is.
        let is_known = input.bytes().fold(true, |all, byte| all & among(b"([{<)]}>\n")(byte));
        if !is_known || !input.starts_with(|c| c != '\n') || input.contains("\n\n") {
            parse::all(input, lines(line))?;
        }
        Ok(Self { text: input.trim_ascii_end().to_owned(), verdicts: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        let penalty = |verdict: &Verdict| match *verdict {
            Verdict::Corrupt(_, kind) => PENALTIES[kind],
            _ => 0,
        };
        Ok(self.verdicts().iter().map(penalty).sum::<u64>().into())
    }

    fn part_two(&self) -> Result<Answer> {
        let mut scores = self.scores();
        let count = scores.len();
        ensure!(count % 2 == 1, "{} have no middle score", counted(count, "incomplete line"));
        let (_, &mut median, _) = scores.select_nth_unstable(count / 2);
        ensure!(median != TOO_LARGE, Overflow);
        Ok(median.into())
    }
}

impl Subsystem {
    fn verdicts(&self) -> &[Verdict] {
        let mut due = Vec::new();
        self.verdicts.get_or_init(|| self.text.lines().map(|line| judge(line, &mut due)).collect())
    }

    /// The scores of the incomplete lines.
    fn scores(&self) -> Vec<u128> {
        let score = |verdict: &Verdict| match *verdict {
            Verdict::Incomplete(score) => Some(score),
            _ => None,
        };
        self.verdicts().iter().filter_map(score).collect()
    }
}

/// Checks a line. `due` is left with the closers that are still due where the check stops.
fn judge(line: &str, due: &mut Vec<u8>) -> Verdict {
    due.clear();
    for (index, bracket) in line.bytes().enumerate() {
        match bracket {
            b'(' => due.push(b')'),
            // In ASCII, each of these comes two before its closer.
            b'[' | b'{' | b'<' => due.push(bracket + 2),
            _ if due.pop_if(|closer| *closer == bracket).is_some() => {}
            _ => return Verdict::Corrupt(index, kind(bracket)),
        }
    }
    if due.is_empty() { Verdict::Complete } else { Verdict::Incomplete(score(due.iter().rev())) }
}

/// The score for these closers, in this order.
fn score<'a>(closers: impl Iterator<Item = &'a u8>) -> u128 {
    let points = closers.map(|&closer| kind(closer) as u128 + 1);
    points.fold(0, |score, points| score.saturating_mul(5).saturating_add(points))
}

fn kind(closer: u8) -> Kind {
    match closer {
        b')' => 0,
        b']' => 1,
        b'}' => 2,
        _ => 3,
    }
}

fn line(input: &[u8]) -> Parsed<'_, ()> {
    match run("a bracket", among(b"([{<)]}>"))(input)? {
        (rest @ ([] | [b'\n', ..]), _) => Ok((rest, ())),
        (rest, _) => expected(rest, "a bracket"),
    }
}

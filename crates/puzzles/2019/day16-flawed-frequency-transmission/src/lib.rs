//! # Flawed Frequency Transmission
//!
//! A phase replaces each digit of a signal by the last digit of a sum over the signal. For the
//! `n`th digit, the sum's factors are 0, 1, 0, -1 over and over, each `n` times, with the very
//! first left out. Part one wants the first eight digits after 100 phases. Part two repeats the
//! signal 10,000 times, and wants the eight digits at an offset that its first seven digits give.
//!
//! The [`plain`] solution multiplies out every sum. But the factors come in runs:
//!
//! ```text
//! digit 1   + . - . + . - .
//! digit 2   . + + . . - - .
//! digit 3   . . + + + . . .
//! digit 4   . . . + + + + .
//! digit 5   . . . . + + + +
//! digit 6   . . . . . + + +
//! digit 7   . . . . . . + +
//! digit 8   . . . . . . . +
//! ```
//!
//! With [prefix sums], a whole run takes one subtraction. That is our part one.
//!
//! The table also shows that no digit depends on an earlier one, and that in the second half a
//! digit is just the sum from there to the end. Official offsets lie in that half. Sums of sums
//! build [Pascal's triangle]. This is how often each digit counts towards the one at the offset:
//!
//! ```text
//! places further on    0   1   2   3   4
//! after 1 phase        1   1   1   1   1
//! after 2 phases       1   2   3   4   5
//! after 3 phases       1   3   6  10  15
//! ```
//!
//! After 100 phases, the digit `k` places on counts "`k` + 99 choose 99" times, so one sum does
//! the work of them all. Those numbers are huge, but only their last digits matter.
//! [Lucas's theorem] gives their remainders by 2 and by 5, and these two fix the last digit.
//!
//! The remainders repeat, and nearly all are zero. By 5 they repeat every 125 places, and only those at
//! `k` = 0 and `k` = 25 are not zero. So `pascal.rs` adds up every 125th digit from those two places on.
//! The signal repeats too, so it needs to go round only once.
//!
//! ## House rules
//!
//! A signal has at least eight digits, and answers keep their leading zeros. The settings are the
//! `phases` and part two's `repeats`. In part two, the repeated signal may have up to 20 million
//! digits, and the whole message must lie in it. An offset in the first half is solved by part
//! one's method, which gives up past a work limit. An input may be up to 4 MiB.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2019/day/16), by Eric Wastl.
//!
//! [prefix sums]: https://en.wikipedia.org/wiki/Prefix_sum
//! [Pascal's triangle]: https://en.wikipedia.org/wiki/Pascal%27s_triangle
//! [Lucas's theorem]: https://en.wikipedia.org/wiki/Lucas%27s_theorem

mod explain;
mod generate;
mod mistakes;
mod pascal;
pub mod plain;

use common::parse::{self, error_at, run};
use common::prelude::*;
use common::text::join;

const PHASES: Setting = Setting::new("phases", 100, 1..=1000, "how many phases are run");
const REPEATS: Setting =
    Setting::new("repeats", 10_000, 1..=10_000, "a number that part one ignores");

const MESSAGE_DIGITS: usize = 8;
const OFFSET_DIGITS: usize = 7;
/// Nine times this fits 31 bits, so no sum of digits overflows.
const MAX_DIGITS: usize = 20_000_000;

/// The signal, and what is to be done with it.
#[derive(Clone, Debug)]
pub struct Signal {
    digits: Vec<u8>,
    phases: usize,
    repeats: usize,
}

impl Puzzle for Signal {
    const EVENT: Event = Event::Year(2019);
    const DAY: u8 = 16;
    const NAME: &str = "flawed-frequency-transmission";
    const TITLE: &str = "Flawed Frequency Transmission";
    const SUMMARY: &str = "Clean up a signal by adding and subtracting its digits in a pattern";
    const EXAMPLES: &[Example] = &[
        Example::new("80871224585914546619083218645595\n").part_one("24176176"),
        Example::new("12345678\n").part_one("01029498").set(&[("phases", 4)]),
        Example::new("03036732577212944063491565474664\n").part_two("84462026"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const SETTINGS: &[Setting] = &[PHASES, REPEATS];
    const EXTRAS: Extras<Self> = Extras::new().plain_with(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        let digits = run("a digit", |byte| byte.is_ascii_digit());
        let digits = parse::all(input, digits)?.iter().map(|byte| byte - b'0').collect::<Vec<_>>();
        if digits.len() < MESSAGE_DIGITS {
            bail!(error_at(input, input, "a signal has at least eight digits"));
        }
        Ok(Self { digits, phases: settings.get(PHASES)?, repeats: settings.get(REPEATS)? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(message(&after_phases(self.digits.clone(), 0, self.phases)?).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.message_at(self.offset(), self.phases)?.into())
    }
}

impl Signal {
    fn offset(&self) -> usize {
        self.digits[..OFFSET_DIGITS].iter().fold(0, |high, &digit| 10 * high + usize::from(digit))
    }

    /// How many digits the repeated signal has from `offset` to its end.
    fn tail_length(&self, offset: usize) -> Result<usize> {
        let length = self.digits.len().saturating_mul(self.repeats);
        ensure!(length <= MAX_DIGITS, "the repeated signal has over 20 million digits");
        ensure!(
            offset + MESSAGE_DIGITS <= length,
            "the repeated signal has {length} digits, too few for a message at offset {offset}"
        );
        Ok(length - offset)
    }

    /// The repeated signal, from `offset` to its end.
    fn tail(&self, offset: usize) -> Result<Vec<u8>> {
        let repeated = self.digits.iter().copied().cycle();
        Ok(repeated.skip(offset % self.digits.len()).take(self.tail_length(offset)?).collect())
    }

    /// The message at an offset in the repeated signal.
    fn message_at(&self, offset: usize, phases: usize) -> Result<String> {
        let length = self.tail_length(offset)?;
        let is_in_second_half = length <= offset + 1;
        let digits = if is_in_second_half {
            let places = offset..offset + MESSAGE_DIGITS;
            places
                .map(|place| pascal::digit(&self.digits, place..offset + length, phases))
                .collect()
        } else {
            after_phases(self.tail(offset)?, offset, phases)?
        };
        Ok(message(&digits))
    }
}

fn message(digits: &[u8]) -> String {
    join(&digits[..MESSAGE_DIGITS], "")
}

/// What becomes of the end of a signal, whose first `offset` digits are left out.
fn after_phases(mut digits: Vec<u8>, offset: usize, phases: usize) -> Result<Vec<u8>> {
    let mut budget = Budget::new(200_000_000, || anyhow!("there are too many digits to transform"));
    let runs: usize = (0..digits.len()).map(|at| 1 + (digits.len() - at) / (offset + at + 1)).sum();
    budget.spend(runs.saturating_mul(phases))?;
    for _ in 0..phases {
        digits = sums(&digits, offset).iter().map(|sum| (sum.abs() % 10) as u8).collect();
    }
    Ok(digits)
}

/// The sums of one phase, before they are cut to their last digits.
fn sums(digits: &[u8], offset: usize) -> Vec<i32> {
    let mut prefix_sums = vec![0; digits.len() + 1];
    for (place, &digit) in digits.iter().enumerate() {
        prefix_sums[place + 1] = prefix_sums[place] + i32::from(digit);
    }
    let sum_for = |place: usize| {
        let run = offset + place + 1;
        let (mut sum, mut sign) = (0, 1);
        for start in (place..digits.len()).step_by(2 * run) {
            let end = digits.len().min(start + run);
            sum += sign * (prefix_sums[end] - prefix_sums[start]);
            sign = -sign;
        }
        sum
    };
    (0..digits.len()).map(sum_for).collect()
}

//! # Wait For It
//!
//! In a race of toy boats, you first hold down a button. Each millisecond of holding adds 1 to the
//! boat's speed, and the boat then travels at that speed for the time that is left. Part one counts
//! the holds that beat each race's record, and multiplies the counts. Part two runs each row's
//! digits together into one long race.
//!
//! The [`plain`] solution tries every hold.
//!
//! But a hold `h` wins if `h × (time − h) > record`. The distance is greatest at half the time, and
//! falls away equally on both sides. Here the time is 8 and the record 12:
//!
//! ```text
//! hold        0   1   2   3   4   5   6   7   8
//! distance    0   7  12  15  16  15  12   7   0
//! 8 − 2h      8   6   4   2   0  −2  −4  −6  −8
//! wins                    *   *   *
//! ```
//!
//! [Completing the square] turns the condition into `(time − 2h)² < time² − 4 × record`. The right
//! side is 16 here, so `8 − 2h` must lie between −3 and 3. An [integer square root] finds that
//! reach exactly, where floating point may round a tie into a win.
//!
//! ## House rules
//!
//! Equalling the record does not beat it, and a race that cannot be won has 0 ways. Leading zeros
//! are kept when digits are run together. Times fit 64 bits, and records and the product 128. An
//! input is at most 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2023/day/6), by Eric Wastl.
//!
//! [Completing the square]: https://en.wikipedia.org/wiki/Completing_the_square
//! [integer square root]: https://en.wikipedia.org/wiki/Integer_square_root

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::nom::combinator::consumed;
use common::parse::{self, Parsed, checked, end_of_line, integer, list, newline};
use common::prelude::*;

/// The sheet of paper: a row of times, and a row with as many records.
#[derive(Clone, Debug)]
pub struct Sheet {
    times: Vec<Number>,
    records: Vec<Number>,
}

/// A number as it is written.
#[derive(Clone, Copy, Debug)]
struct Number {
    value: u128,
    digits: usize,
}

#[derive(Clone, Copy, Debug)]
struct Race {
    time: u64,
    record: u128,
}

impl Puzzle for Sheet {
    const EVENT: Event = Event::Year(2023);
    const DAY: u8 = 6;
    const NAME: &str = "wait-for-it";
    const TITLE: &str = "Wait For It";
    const SUMMARY: &str = "Count the ways to beat the record in toy boat races";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("288").part_two("71503")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(parse::all(input, sheet)?)
    }

    fn part_one(&self) -> Result<Answer> {
        let multiply = |product: u128, race: Race| product.checked_mul(race.ways());
        Ok(self.races()?.into_iter().try_fold(1, multiply).or_overflow()?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.long_race()?.ways().into())
    }
}

impl Sheet {
    fn races(&self) -> Result<Vec<Race>> {
        let columns = self.times.iter().zip(&self.records);
        columns.map(|(time, record)| Race::new(time.value, record.value)).collect()
    }

    fn long_race(&self) -> Result<Race> {
        Race::new(joined(&self.times).or_overflow()?, joined(&self.records).or_overflow()?)
    }
}

impl Race {
    fn new(time: u128, record: u128) -> Result<Self> {
        Ok(Self { time: u64::try_from(time).ok().or_overflow()?, record })
    }

    /// How many holds beat the record.
    fn ways(self) -> u128 {
        let time = u128::from(self.time);
        let discriminant = (time * time).saturating_sub(self.record.saturating_mul(4));
        if discriminant == 0 {
            return 0;
        }
        // `time − 2h` runs from `−reach` to `reach` in twos, and is odd exactly when `time` is.
        let reach = (discriminant - 1).isqrt();
        reach + u128::from(reach % 2 == time % 2)
    }
}

/// The number that all these digits spell, unless it overflows.
fn joined(numbers: &[Number]) -> Option<u128> {
    numbers.iter().try_fold(0, |high: u128, low| {
        (0..low.digits).try_fold(high, |high, _| high.checked_mul(10))?.checked_add(low.value)
    })
}

fn sheet(input: &[u8]) -> Parsed<'_, Sheet> {
    let row = |label: &'static str| list(" ", number).after(label).before(end_of_line);
    let (input, times) = row("Time:").before(newline)(input)?;
    let is_full = |records: &Vec<_>| records.len() == times.len();
    let (rest, records) =
        checked(row("Distance:"), "each time needs one distance", is_full)(input)?;
    Ok((rest, Sheet { times, records }))
}

fn number(input: &[u8]) -> Parsed<'_, Number> {
    let (rest, (text, value)) = consumed(integer).parse(input)?;
    Ok((rest, Number { value, digits: text.iter().filter(|it| it.is_ascii_digit()).count() }))
}

//! # Packet Scanners
//!
//! In each layer of a firewall a scanner sweeps down and up. A packet crosses one layer in each
//! picosecond, and is caught if the scanner is at the top as it enters. Part one adds up depth times
//! range for the layers that catch it. Part two wants the least delay with which none does.
//!
//! A scanner of range `r` is back at the top every 2(`r` − 1) picoseconds, which is its *period*. It
//! catches the packet if the delay plus its depth is a multiple of that. The [`plain`] solution tries
//! one delay after another, and needs millions.
//!
//! But the delays that get past a few scanners repeat, in a cycle whose length is the least common
//! multiple of their periods. So we keep the safe delays of one cycle, in a list called the *wheel*.
//! To add a scanner, we repeat the list to fill the longer cycle, and cross out what that one catches.
//! The same idea finds primes, as [wheel factorization].
//!
//! ```text
//! layer   period   cycle   candidates   safe
//! 1: 2      2        2     0 1          0
//! 0: 3      4        4     0 2          2
//! 4: 4      6       12     2 6 10       6 10
//! 6: 4      6       12     6 10         10
//! ```
//!
//! Before each longer cycle we try the wheel's first delay on the whole firewall, since it may already be
//! the answer. If the list would get too long, we stop adding scanners. We then go round the wheel that
//! we have, lap after lap, and try each of its delays in the same way.
//!
//! ## House rules
//!
//! Depths and ranges fit 32 bits. Layers may come in any order, but no depth may come twice. A range
//! is at least 1, and a scanner of range 1 never leaves the top. Part two gives up past a work limit,
//! or if the delay passes 64 bits.
//!
//! The example is from [the puzzle](https://adventofcode.com/2017/day/13), by Eric Wastl.
//!
//! [wheel factorization]: https://en.wikipedia.org/wiki/Wheel_factorization

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::math::lcm;
use common::parse::{self, Parsed, error_at, integer, integer_in, lines};
use common::prelude::*;

/// The layers that have a scanner.
#[derive(Clone, Debug)]
pub struct Firewall {
    layers: Vec<Layer>,
}

#[derive(Clone, Copy, Debug)]
struct Layer {
    depth: u64,
    range: u64,
    /// The time from one visit to the top to the next.
    period: u64,
}

/// The most candidates that a wheel is built from.
const MAX_CANDIDATES: u64 = 100_000;

impl Puzzle for Firewall {
    const EVENT: Event = Event::Year(2017);
    const DAY: u8 = 13;
    const NAME: &str = "packet-scanners";
    const TITLE: &str = "Packet Scanners";
    const SUMMARY: &str = "Find which scanners catch a packet that crosses a firewall";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("24").part_two("10")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let layers = parse::all(input, lines(layer))?;
        let mut depths = FastSet::default();
        for (layer, line) in layers.iter().zip(input.lines()) {
            if !depths.insert(layer.depth) {
                bail!(error_at(input, line, "this depth already has a scanner"));
            }
        }
        Ok(Self { layers })
    }

    fn part_one(&self) -> Result<Answer> {
        let catching = self.layers.iter().filter(|layer| layer.catches(0));
        Ok(catching.map(Layer::severity).sum::<u128>().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(least_delay(&self.layers)?.into())
    }
}

impl Layer {
    fn new(depth: u64, range: u64) -> Self {
        let period = if range == 1 { 1 } else { 2 * (range - 1) };
        Self { depth, range, period }
    }

    fn catches(&self, delay: u64) -> bool {
        (delay % self.period + self.depth).is_multiple_of(self.period)
    }

    fn severity(&self) -> u128 {
        u128::from(self.depth * self.range)
    }
}

/// The least delay with which no layer catches the packet.
fn least_delay(layers: &[Layer]) -> Result<u64> {
    let mut budget = Budget::new(50_000_000, || anyhow!("no safe delay within the work limit"));
    // Short periods cross out the most, and lengthen the cycle the least.
    let mut layers = layers.to_vec();
    layers.sort_by_key(|layer| layer.period);

    let (mut wheel, mut cycle) = (vec![0], 1);
    for layer in &layers {
        let Some(longer) = lcm(cycle, layer.period) else { break };
        if longer > cycle && !layers.iter().any(|layer| layer.catches(wheel[0])) {
            return Ok(wheel[0]);
        }
        let candidates = longer / cycle * wheel.len() as u64;
        if candidates > MAX_CANDIDATES {
            break;
        }
        budget.spend(candidates as usize)?;
        wheel = roll(&wheel, cycle, longer).filter(|&delay| !layer.catches(delay)).collect();
        cycle = longer;
        ensure!(!wheel.is_empty(), "the packet is caught whatever the delay");
    }

    for delay in roll(&wheel, cycle, u64::MAX) {
        match layers.iter().position(|layer| layer.catches(delay)) {
            Some(passed) => budget.spend(passed + 1)?,
            None => return Ok(delay),
        }
    }
    bail!("no safe delay within 64 bits")
}

/// The wheel's delays, lowest first, in all the laps that are complete by `end`.
fn roll(wheel: &[u64], cycle: u64, end: u64) -> impl Iterator<Item = u64> {
    (0..end / cycle).flat_map(move |lap| wheel.iter().map(move |delay| lap * cycle + delay))
}

fn layer(input: &[u8]) -> Parsed<'_, Layer> {
    let range = integer_in(1_u32.., "a range is at least 1");
    let (rest, (depth, range)) = (integer::<u32>, range.after(": ")).parse(input)?;
    Ok((rest, Layer::new(depth.into(), range.into())))
}

//! # Blizzard Basin
//!
//! Blizzards blow straight across a valley, and wrap round at its walls. Each minute the expedition steps or
//! waits, and may not share a cell with one. Part one asks for the quickest crossing. Part two goes across,
//! back and across again.
//!
//! The [`plain`] solution is a **breadth-first search** through time: it keeps the set of cells where the
//! expedition could be, and every minute spreads it by a step and takes out the blizzards.
//!
//! This is the same search on **bitboards**, with a word for each column and a bit for each row. A valley of
//! more than 64 rows takes several *bands* of such words. Spreading is a few shifts and the neighbouring words.
//! The blizzards need no simulation: after `t` minutes those that blow sideways are `t` words along, and the
//! others are `t` bits along.
//!
//! It is safe to wait in a gap, so arriving earlier never hurts, and each trip can be searched by itself. The
//! weather repeats after the least common multiple of the sides. If a whole period adds no cell to the set,
//! no later one will, and there is no way across.
//!
//! ## House rules
//!
//! The top and the bottom wall each have one gap, anywhere but in a corner. A blizzard wraps round at a gap as
//! at the wall. The expedition may be drawn as `E` in the entrance. A drawing of a later minute, with `E` elsewhere
//! or a digit for several blizzards, is refused. A trip is given up after about 400 million word updates, which is
//! enough for a valley of 1500×1500. An input may be up to 8 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2022/day/24), by Eric Wastl.

mod cells;
mod explain;
mod generate;
mod map;
pub mod plain;

use cells::{BAND, Cells};
use common::math::gcd;
use common::prelude::*;
use common::simd::{dispatch, level};

/// The most words that a trip may update.
const MAX_STEPS: usize = 400_000_000;

/// What starting on a band costs, in words.
const BAND_COST: usize = 32;

/// The inside of the valley at minute 0.
#[derive(Clone, Debug)]
pub struct Valley {
    width: usize,
    height: usize,
    /// The blizzards that blow in each of [`Direction::ALL`]. Each map is repeated in the direction of
    /// its wind, so that a window on it shows any minute.
    blizzards: [Cells; 4],
    /// The cells next to the gaps.
    entrance: Point,
    exit: Point,
    crossing: Shared<usize>,
}

impl Puzzle for Valley {
    const EVENT: Event = Event::Year(2022);
    const DAY: u8 = 24;
    const NAME: &str = "blizzard-basin";
    const TITLE: &str = "Blizzard Basin";
    const SUMMARY: &str = "Cross a valley of moving blizzards, once and then three times";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("18").part_two("54")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 8;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve);

    fn parse(input: &str) -> Result<Self> {
        map::read(input)
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.crossing()?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.arrivals()?[2].into())
    }
}

impl Valley {
    fn crossing(&self) -> Result<usize> {
        self.crossing.get(|| self.trip(self.entrance, self.exit, 0, |_, _| {})).copied()
    }

    /// The minutes at which the three trips end.
    fn arrivals(&self) -> Result<[usize; 3]> {
        let there = self.crossing()?;
        let back = self.trip(self.exit, self.entrance, there, |_, _| {})?;
        Ok([there, back, self.trip(self.entrance, self.exit, back, |_, _| {})?])
    }

    /// The earliest minute in the gap beyond `to`, for an expedition that is in the gap before `from` at minute
    /// `start`. `watch` is shown each minute, with the cells where it could be.
    fn trip(
        &self,
        from: Point,
        to: Point,
        start: usize,
        mut watch: impl FnMut(usize, &Cells),
    ) -> Result<usize> {
        let mut budget = Budget::new(MAX_STEPS, || anyhow!("the valley takes too long to cross"));
        let period = self.width / gcd(self.width, self.height) * self.height;
        let mut reached = Cells::new(self.width, self.height);
        let (mut next, mut a_period_ago) = (reached.clone(), reached.clone());
        let mut minute = start;
        loop {
            for _ in 0..period {
                budget.spend(reached.bands() * (self.width + BAND_COST))?;
                minute += 1;
                dispatch!(level(), _ => self.spread(&reached, &mut next, minute));
                if self.is_clear(from, minute) {
                    next.insert(from);
                }
                std::mem::swap(&mut reached, &mut next);
                watch(minute, &reached);
                if reached.contains(to) {
                    return Ok(minute + 1);
                }
            }
            ensure!(reached != a_period_ago, "the blizzards never leave a way across");
            a_period_ago.clone_from(&reached);
        }
    }

    /// Makes `next` the clear cells that are at most a step from those `reached` a minute before.
    #[inline(always)]
    fn spread(&self, reached: &Cells, next: &mut Cells, minute: usize) {
        for band in 0..reached.bands() {
            let cells = reached.within_a_step(band).zip(self.weather(0, band, minute));
            for (next, (near, clear)) in next.band_mut(band).iter_mut().zip(cells) {
                *next = near & clear;
            }
        }
    }

    fn is_clear(&self, Point { x, y }: Point, minute: usize) -> bool {
        self.weather(x, y / BAND, minute).next().is_some_and(|word| word >> (y % BAND) & 1 == 1)
    }

    /// The cells of a band that have no blizzard at some minute, for each column from `x` on.
    #[inline(always)]
    fn weather(&self, x: usize, band: usize, minute: usize) -> impl Iterator<Item = u64> {
        let Self { width, height, blizzards: [up, right, down, left], .. } = self;
        let (across, fallen, top) = (minute % width, minute % height, band * BAND);
        let inside = u64::MAX >> BAND.saturating_sub(height - top);
        let sideways =
            left.band(band)[x + across..].iter().zip(&right.band(band)[x + width - across..]);
        let upright = up.window(x, top + fallen).zip(down.window(x, top + height - fallen));
        sideways
            .zip(upright)
            .map(move |((left, right), (up, down))| inside & !(left | right | up | down))
    }
}

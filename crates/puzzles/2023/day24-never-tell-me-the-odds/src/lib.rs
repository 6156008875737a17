//! # Never Tell Me The Odds
//!
//! Hailstones fly in straight lines. Part one ignores `z`, and counts the pairs whose paths ahead cross
//! inside a test area. Part two finds where to throw a rock from so that it hits every hailstone.
//!
//! Part one is **line intersection** by **Cramer's rule**. The numbers are too long for floating point,
//! so each comparison is multiplied through by the denominator, and stays exact. That is slow, so a
//! **floating-point filter** goes first, with SIMD: a crossing counts if it comes while both hailstones
//! are in the area, and only a time within rounding error of either end needs the exact test.
//!
//! For part two, the [`plain`] solution tries one velocity after another. The solver changes the
//! **frame of reference**: seen from the first hailstone, the rock passes through the origin. It also
//! meets the path of a second hailstone, so it flies within the plane through the origin and that path.
//! Any other hailstone must be hit just as it crosses that plane: a **line–plane intersection**. Two
//! such hits, each with its time and place, fix the throw, which is then checked against all the hail.
//!
//! ## House rules
//!
//! Coordinates are within ±10¹⁵, speeds within ±2000, and there are at most 20,000 hailstones. The
//! settings `least` and `most` bound the test area, whose edge is inside. A path includes its start.
//! Parallel paths never cross, even on one line.
//!
//! The rock's position and velocity are whole numbers, and so is the time of each hit, from 0. Part two
//! refuses hail that does not give two hits in the way described, as when it all lies in one plane.
//!
//! The example is from [the puzzle](https://adventofcode.com/2023/day/24), by Eric Wastl.

mod estimate;
mod explain;
mod generate;
mod mistakes;
pub mod plain;
mod rock;
#[cfg(test)]
mod tests;

use common::parse::{self, Parsed, array, error_at, integer_in, lines};
use common::prelude::*;
use common::simd::{dispatch, level};
use estimate::Estimates;
use rock::Rock;

/// The hail, and the test area.
#[derive(Clone, Debug)]
pub struct Storm {
    hail: Vec<Hailstone>,
    area: Area,
    rock: Shared<Rock>,
}

#[derive(Clone, Copy, Debug)]
struct Hailstone {
    position: Vec3,
    velocity: Vec3,
}

/// The bounds of both `x` and `y`.
#[derive(Clone, Copy, Debug)]
struct Area {
    least: i64,
    most: i64,
}

/// When two hailstones reach the place where their lines cross: `times[i] / denominator`.
struct Crossing {
    times: [i64; 2],
    /// Zero for parallel lines, and otherwise positive.
    denominator: i64,
}

// Within these limits, the numbers of a `Crossing` fit 64 bits.
const FARTHEST: i64 = 10_i64.pow(15);
const FASTEST: i64 = 2000;

const MOST_HAIL: usize = 20_000;

const LEAST: Setting = Setting::new(
    "least",
    200_000_000_000_000,
    -1_000_000_000_000_000..=1_000_000_000_000_000,
    "the test area's least x and y",
);
const MOST: Setting = Setting::new(
    "most",
    400_000_000_000_000,
    -1_000_000_000_000_000..=1_000_000_000_000_000,
    "the test area's greatest x and y",
);

impl Puzzle for Storm {
    const EVENT: Event = Event::Year(2023);
    const DAY: u8 = 24;
    const NAME: &str = "never-tell-me-the-odds";
    const TITLE: &str = "Never Tell Me The Odds";
    const SUMMARY: &str = "Cross the paths of hailstones, and hit them all with one rock";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt"))
        .part_one("2")
        .part_two("47")
        .set(&[("least", 7), ("most", 27)])];
    const SPACES: Spaces = Spaces::Trimmed;
    const SETTINGS: &[Setting] = &[LEAST, MOST];
    const EXTRAS: Extras<Self> = Extras::new().plain_with(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        let area = Area { least: settings.get(LEAST)?, most: settings.get(MOST)? };
        ensure!(area.least <= area.most, "`least` must not be above `most`");
        let hail = parse::all(input, lines(hailstone))?;
        if hail.len() > MOST_HAIL {
            bail!(error_at(input, input, "there may be at most 20,000 hailstones"));
        }
        Ok(Self { hail, area, rock: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.crossings(self.area).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.rock()?.position.iter().sum::<i128>().into())
    }
}

impl Storm {
    fn crossings(&self, area: Area) -> usize {
        let estimates = Estimates::new(&self.hail, area);
        let with_later = |(index, a): (usize, &Hailstone)| {
            let counts = |b: &&Hailstone| {
                let crossing = Crossing::of(a, b);
                crossing.is_ahead() & crossing.is_inside(a, area)
            };
            dispatch!(level(), _ => estimates.crossings(index))
                .unwrap_or_else(|| self.hail[index + 1..].iter().filter(counts).count())
        };
        self.hail.iter().enumerate().map(with_later).sum()
    }

    fn rock(&self) -> Result<&Rock> {
        self.rock.get(|| Rock::aim(&self.hail))
    }
}

impl Crossing {
    #[inline]
    fn of(a: &Hailstone, b: &Hailstone) -> Self {
        let flat = |vector: Vec3| Vec2::new(vector.x, vector.y);
        let (gap, a, b) = (flat(b.position - a.position), flat(a.velocity), flat(b.velocity));
        let sign = if a.cross(b) < 0 { -1 } else { 1 };
        Self { times: [gap.cross(b) * sign, gap.cross(a) * sign], denominator: a.cross(b) * sign }
    }

    #[inline]
    fn is_ahead(&self) -> bool {
        (self.denominator > 0) & (self.times[0] >= 0) & (self.times[1] >= 0)
    }

    /// Whether the first of the two hailstones is in the area at its time.
    #[inline]
    fn is_inside(&self, first: &Hailstone, Area { least, most }: Area) -> bool {
        let product = |a: i64, b: i64| i128::from(a) * i128::from(b);
        let is_within = |position: i64, speed: i64| {
            let past_least =
                product(position - least, self.denominator) + product(speed, self.times[0]);
            // As an unsigned number, anything negative is too large.
            past_least.cast_unsigned() <= product(most - least, self.denominator).cast_unsigned()
        };
        is_within(first.position.x, first.velocity.x)
            & is_within(first.position.y, first.velocity.y)
    }
}

fn hailstone(input: &[u8]) -> Parsed<'_, Hailstone> {
    let vector = |rule, most: i64| {
        let number = integer_in(-most..=most, rule);
        array(",", parse::preceded(parse::spaces, number)).map(|axes: [i64; 3]| Vec3::from(axes))
    };
    let position = vector("a coordinate is within ±10¹⁵", FARTHEST);
    let velocity = vector("a speed is within ±2000", FASTEST);
    let (rest, (position, velocity)) = (position.before(" @"), velocity).parse(input)?;
    Ok((rest, Hailstone { position, velocity }))
}

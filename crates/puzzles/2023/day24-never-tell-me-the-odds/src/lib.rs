//! # Never Tell Me The Odds
//!
//! Hailstones fly in straight lines. Part one ignores `z`, and counts the pairs whose paths ahead
//! cross inside a test area. Part two finds where to throw a rock from so that it hits every
//! hailstone.
//!
//! Part one is [line intersection]. [Cramer's rule] gives the time at which each of two hailstones
//! reaches the crossing, as a fraction. The numbers are too long for floating point, so each
//! comparison is multiplied through by the denominator, and stays exact.
//!
//! Exact arithmetic is slow, though, so a floating-point estimate goes first. A crossing counts if
//! it comes while both hailstones are in the area. Only when a time is within rounding error of
//! entering or leaving do we need the exact test.
//!
//! For part two, the [`plain`] solution tries one velocity after another. The solver changes the
//! [frame of reference] instead. Seen from the first hailstone, that hailstone stands still at the
//! origin, so the rock passes through the origin. The rock also meets the path of a second
//! hailstone, so it flies within the plane through the origin and that path. Any other hailstone
//! must be hit just as it crosses that plane, and a [line–plane intersection] says when that is.
//!
//! ```text
//! hailstone   seen from the first     what it tells us
//! first       0, 0, 0 @  0, 0,  0     the rock passes through 0, 0, 0
//! second      2, 4, 0 @  0, -2, 0     the rock stays in the plane z = 0
//! third       3, 0, 3 @  0, 0, -1     z is 0 at time 3: a hit at 3, 0, 0
//! fourth      0, 0, 8 @  1, 0, -2     z is 0 at time 4: a hit at 4, 0, 0
//! ```
//!
//! Two hits, each with its time and place, fix the throw: here it is `0, 0, 0 @ 1, 0, 0`. We then
//! check it against all the hail.
//!
//! Part one looks at every pair, so ten times the hailstones are a hundred times the work for it.
//!
//! ## House rules
//!
//! Coordinates are within ±10¹⁵, speeds within ±2000, and there are at most 20,000 hailstones. The
//! settings `least` and `most` bound the test area, whose edge is inside. A path includes its
//! start. Parallel paths never cross, even on one line.
//!
//! The rock's position and velocity are whole numbers, and so is the time of each hit, from 0. Part
//! two refuses hail that does not give two hits in the way described, as when it all lies in one
//! plane.
//!
//! The example is from [the puzzle](https://adventofcode.com/2023/day/24), by Eric Wastl.
//!
//! [line intersection]: https://en.wikipedia.org/wiki/Line%E2%80%93line_intersection
//! [Cramer's rule]: https://en.wikipedia.org/wiki/Cramer%27s_rule
//! [frame of reference]: https://en.wikipedia.org/wiki/Frame_of_reference
//! [line–plane intersection]: https://en.wikipedia.org/wiki/Line%E2%80%93plane_intersection

mod estimate;
mod explain;
mod generate;
mod mistakes;
pub mod plain;
mod rock;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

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
const MAX_COORDINATE: i64 = 10_i64.pow(15);
const MAX_SPEED: i64 = 2000;

const MAX_HAIL: usize = 20_000;

const COORDINATES: RangeInclusive<i64> = -MAX_COORDINATE..=MAX_COORDINATE;
const LEAST: Setting =
    Setting::new("least", 200_000_000_000_000, COORDINATES, "the test area's least x and y");
const MOST: Setting =
    Setting::new("most", 400_000_000_000_000, COORDINATES, "the test area's greatest x and y");

impl Puzzle for Storm {
    const EVENT: Event = Event::Year(2023);
    const DAY: u8 = 24;
    const NAME: &str = "never-tell-me-the-odds";
    const TITLE: &str = "Never Tell Me The Odds";
    const SUMMARY: &str = "Count the hailstones whose paths cross in a test area";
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
        ensure!(hail.len() <= MAX_HAIL, error_at(input, input, "there are over 20,000 hailstones"));
        Ok(Self { hail, area })
    }

    fn part_one(&self) -> Result<Answer> {
        let estimates = Estimates::new(&self.hail, self.area);
        let with_later = |(index, first): (usize, &Hailstone)| {
            let later = self.hail[index + 1..].iter().map(|other| Crossing::of(first, other));
            let exact = later.filter(|it| it.is_ahead() && it.is_inside(first, self.area));
            dispatch!(level(), _ => estimates.crossings(index)).unwrap_or_else(|| exact.count())
        };
        Ok(self.hail.iter().enumerate().map(with_later).sum::<usize>().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(Rock::aim(&self.hail)?.position.iter().sum::<i128>().into())
    }
}

impl Crossing {
    fn of(a: &Hailstone, b: &Hailstone) -> Self {
        let flat = |vector: Vec3| Vec2::new(vector.x, vector.y);
        let (gap, a, b) = (flat(b.position - a.position), flat(a.velocity), flat(b.velocity));
        let sign = if a.cross(b) < 0 { -1 } else { 1 };
        Self { times: [gap.cross(b) * sign, gap.cross(a) * sign], denominator: a.cross(b) * sign }
    }

    fn is_ahead(&self) -> bool {
        self.denominator > 0 && self.times[0] >= 0 && self.times[1] >= 0
    }

    /// Whether the first of the two hailstones is in the area at its time.
    fn is_inside(&self, first: &Hailstone, Area { least, most }: Area) -> bool {
        let scaled = |coordinate: i64| i128::from(coordinate) * i128::from(self.denominator);
        let place = |at, speed: i64| scaled(at) + i128::from(speed) * i128::from(self.times[0]);
        let area = scaled(least)..=scaled(most);
        area.contains(&place(first.position.x, first.velocity.x))
            && area.contains(&place(first.position.y, first.velocity.y))
    }
}

fn hailstone(input: &[u8]) -> Parsed<'_, Hailstone> {
    let position = vector(MAX_COORDINATE, "a coordinate is within ±10¹⁵");
    let velocity = vector(MAX_SPEED, "a speed is within ±2000");
    let (rest, (position, velocity)) = (position.before(" @"), velocity).parse(input)?;
    Ok((rest, Hailstone { position, velocity }))
}

fn vector<'a>(most: i64, rule: &'static str) -> impl parse::Parse<'a, Vec3> {
    array(",", integer_in(-most..=most, rule).after(parse::spaces))
        .map(|axes: [i64; 3]| Vec3::from(axes))
}

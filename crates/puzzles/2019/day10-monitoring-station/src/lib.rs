//! # Monitoring Station
//!
//! An asteroid hides those that lie exactly behind it. Part one puts a station on the asteroid that
//! sees the most others. In part two a laser there turns clockwise from straight up, vaporising one
//! asteroid in each direction on every sweep, and we want the 200th to go.
//!
//! The [`plain`] solution checks the cells between every two asteroids, and sorts by `atan2`.
//!
//! But a station sees exactly one asteroid in each direction that has any, so it is enough to count
//! directions. Dividing an offset by the [greatest common divisor] of its two numbers gives the same
//! result for all the asteroids in one direction:
//!
//! ```text
//!                   offset   direction   sweep
//! . . . . b     a    2,-1      2,-1        1
//! . . a . .     b    4,-2      2,-1        2
//! S . . c .     c    3,0       1,0         1
//! ```
//!
//! The same few offsets come up again and again, so `sight.rs` looks their directions up in a table. Two
//! asteroids see each other or neither does, so it looks at each pair only once. Even so, ten times the
//! asteroids make a hundred times the pairs.
//!
//! The laser need not be simulated either. The nearest asteroid in a direction goes in the first
//! sweep, the next in the second, and so on. So we sort by sweep and then by angle: `a`, `c`, `b`.
//!
//! Angles are compared in whole numbers. The right half of the circle comes before the left, and
//! within a half the sign of the [cross product] tells which of two offsets is further clockwise.
//!
//! ## House rules
//!
//! A map is any rectangle with up to 5,000 asteroids. Part two needs 200 besides the station's own.
//! If several asteroids see the most, it has an answer only if they all give the same one.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2019/day/10), by Eric Wastl.
//!
//! [greatest common divisor]: https://en.wikipedia.org/wiki/Greatest_common_divisor
//! [cross product]: https://en.wikipedia.org/wiki/Cross_product

mod explain;
mod generate;
mod mistakes;
pub mod plain;
mod sight;

use std::cmp::Ordering;

use common::math::gcd;
use common::parse::{self, among, grid};
use common::prelude::*;

/// The map of the asteroids.
#[derive(Clone, Debug)]
pub struct Belt {
    map: Grid<u8>,
    asteroids: Vec<Vec2>,
    /// How many others each asteroid sees.
    counts: Shared<Vec<usize>>,
}

const ASTEROID: u8 = b'#';

/// The work grows with the square of the number of asteroids.
const MAX_ASTEROIDS: usize = 5000;

/// The elves bet on the asteroid that is vaporised at this turn, counting from 1.
const BET: usize = 200;

impl Puzzle for Belt {
    const EVENT: Event = Event::Year(2019);
    const DAY: u8 = 10;
    const NAME: &str = "monitoring-station";
    const TITLE: &str = "Monitoring Station";
    const SUMMARY: &str = "Find the asteroid from which the most others can be seen";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("8"),
        Example::new(include_str!("../example2.txt")).part_one("210").part_two("802"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let map = parse::all(input, grid("`#` or `.`", among(b"#.")))?;
        let asteroids = map.points_where(|&cell| cell == ASTEROID).map(Vec2::from).collect();
        Ok(Self { map, asteroids, counts: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.most_seen()?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        let stations = self.best_stations()?;
        let first = stations[0];
        let answer = self.winning_bet(first)?;
        for &other in &stations[1..] {
            let agrees = self.winning_bet(other)? == answer;
            ensure!(agrees, "the best stations, {first} and {other}, give different answers");
        }
        Ok(answer.into())
    }
}

impl Belt {
    fn counts(&self) -> Result<&Vec<usize>> {
        self.counts.get(|| {
            let too_many = || anyhow!("the map has over {MAX_ASTEROIDS} asteroids");
            let pairs = self.asteroids.len().saturating_pow(2);
            Budget::new(MAX_ASTEROIDS.pow(2), too_many).spend(pairs)?;
            Ok(sight::counts(&self.map))
        })
    }

    fn most_seen(&self) -> Result<usize> {
        self.counts()?.iter().copied().max().context("the map has no asteroids")
    }

    /// The asteroids that see the most. There is at least one.
    fn best_stations(&self) -> Result<Vec<Vec2>> {
        let most = self.most_seen()?;
        let counted = self.asteroids.iter().zip(self.counts()?);
        Ok(counted.filter(|&(_, &count)| count == most).map(|(&station, _)| station).collect())
    }

    /// The offset from a station to each of the other asteroids.
    fn offsets(&self, station: Vec2) -> impl Iterator<Item = Vec2> {
        let others = self.asteroids.iter().filter(move |&&other| other != station);
        others.map(move |&other| other - station)
    }

    fn winning_bet(&self, station: Vec2) -> Result<i64> {
        let order = firing_order(self.offsets(station).collect());
        ensure!(order.len() >= BET, "there are fewer than {BET} asteroids to vaporise");
        Ok(score(station + order[BET - 1]))
    }
}

/// The shortest offset in whole numbers that points the same way.
fn direction(offset: Vec2) -> Vec2 {
    let divisor = gcd(offset.x, offset.y);
    offset.map(|length| length / divisor)
}

/// The offsets in the order in which the laser hits them.
fn firing_order(mut offsets: Vec<Vec2>) -> Vec<Vec2> {
    let distance = |offset: Vec2| offset.manhattan(Vec2::ZERO);
    offsets.sort_by(|&a, &b| clockwise(a, b).then(distance(a).cmp(&distance(b))));
    let mut shots = Vec::new();
    for line in offsets.chunk_by(|&a, &b| clockwise(a, b).is_eq()) {
        shots.extend(line.iter().enumerate());
    }
    // The sort is stable, so each sweep stays in clockwise order.
    shots.sort_by_key(|&(sweep, _)| sweep);
    shots.into_iter().map(|(_, &offset)| offset).collect()
}

/// Compares two offsets by their angle from straight up. `y` grows downwards.
fn clockwise(a: Vec2, b: Vec2) -> Ordering {
    let is_in_left_half = |offset: Vec2| offset.x < 0 || (offset.x == 0 && offset.y > 0);
    is_in_left_half(a).cmp(&is_in_left_half(b)).then(b.cross(a).cmp(&0))
}

fn score(asteroid: Vec2) -> i64 {
    100 * asteroid.x + asteroid.y
}

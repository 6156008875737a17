//! # Particle Swarm
//!
//! On each tick, a particle adds its acceleration to its velocity, and then that to its position. Part
//! one wants the particle that stays closest to the origin in the long run. In part two, particles
//! that are in the same place are destroyed, and we count those that never are.
//!
//! The [`plain`] solution moves them tick by tick. The hard thing about that is knowing when to stop.
//!
//! But after t ticks, a coordinate is p + vt + at(t + 1)/2. We double it to be rid of the fraction, and
//! get the quadratic at² + (2v + a)t + 2p. In the long run its first term that is not 0 decides its sign.
//! So the distance, which adds up the coordinates without their signs, is in the end a quadratic too:
//!
//! ```text
//! particle   p   v    a    twice x           twice the distance, in the end
//! 0          3   2   -1     -t² + 3t + 6      t² - 3t - 6
//! 1          4   0   -2    -2t² - 2t + 8     2t² + 2t - 8
//! ```
//!
//! The closest particle has the least t² term. A tie goes to the t term, and then to the constant.
//!
//! Two particles meet when the differences of their quadratics are 0 on all three axes. For each pair,
//! the [quadratic formula] on one axis leaves at most two ticks to try. Then we go through the meetings
//! in order of time, and pass over those for which one of the two is already gone.
//!
//! Few pairs meet, and `sieve.rs` rules out the others without a square root. Seen from one particle of
//! a pair, the other has a position p, a velocity v and an acceleration a. It can only arrive if p lies
//! in the plane of v and a, and then the [determinant] of the three vectors is 0:
//!
//! ```text
//! p          v       a       determinant
//! -2,-3,0    1,0,0   0,1,0   0             may meet, and does on tick 2
//! -2,-3,5    1,0,0   0,1,0   5             never meets: z stays 5
//! ```
//!
//! ## House rules
//!
//! Numbers are at most 100 million either way. Part one has no answer if two particles stay equally
//! close. Particles that start in the same place collide at once. Part two tries every pair, so ten
//! times the particles are a hundred times the work. It takes up to about 11,000 particles, or fewer if
//! very many pairs meet.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2017/day/20), by Eric Wastl.
//!
//! [quadratic formula]: https://en.wikipedia.org/wiki/Quadratic_formula
//! [determinant]: https://en.wikipedia.org/wiki/Determinant

mod explain;
mod generate;
mod mistakes;
pub mod plain;
mod sieve;

use std::array;

use common::parse::{self, Parsed, integer_in, lines};
use common::prelude::*;

use crate::sieve::Sieve;

/// The particles, in the order of their numbers.
#[derive(Clone, Debug)]
pub struct Swarm {
    particles: Vec<Particle>,
    fates: Shared<Vec<Option<i64>>>,
}

#[derive(Clone, Copy, Debug)]
struct Particle {
    position: Vec3,
    velocity: Vec3,
    acceleration: Vec3,
}

/// The a, b and c of at² + bt + c. They add and subtract as a vector does, and comparing them in that
/// order says which quadratic is larger in the long run.
type Quadratic = Vec3;

/// Twice each of a particle's coordinates, as a function of the tick.
type Path = [Quadratic; 3];

/// It keeps the discriminant in the quadratic formula within 64 bits.
const MAX_NUMBER: i64 = 100_000_000;
const MAX_PAIRS: usize = 60_000_000;
/// A pair that meets has to be stored and sorted, so it counts as this many more.
const MEETING_COST: usize = 20;

impl Puzzle for Swarm {
    const EVENT: Event = Event::Year(2017);
    const DAY: u8 = 20;
    const NAME: &str = "particle-swarm";
    const TITLE: &str = "Particle Swarm";
    const SUMMARY: &str = "Find the particle that stays closest to the origin";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("0"),
        Example::new(include_str!("../example2.txt")).part_two("1"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self::new(parse::all(input, lines(particle))?))
    }

    fn part_one(&self) -> Result<Answer> {
        let ranking = self.ranking();
        let (least, closest) = ranking[0];
        if let Some(&(distance, other)) = ranking.get(1) {
            ensure!(distance != least, "particles {closest} and {other} stay equally close");
        }
        Ok(closest.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.fates()?.iter().filter(|fate| fate.is_none()).count().into())
    }
}

impl Swarm {
    fn new(particles: Vec<Particle>) -> Self {
        Self { particles, fates: Shared::default() }
    }

    /// Twice each particle's distance in the long run, with its number. The closest comes first.
    fn ranking(&self) -> Vec<(Quadratic, usize)> {
        let distance = |particle: &Particle| {
            let [x, y, z] = particle.path().map(|coordinate| coordinate.max(-coordinate));
            x + y + z
        };
        let mut ranking: Vec<_> = self.particles.iter().map(distance).zip(0..).collect();
        ranking.sort_unstable();
        ranking
    }

    /// The tick on which each particle is destroyed, if it ever is.
    fn fates(&self) -> Result<&Vec<Option<i64>>> {
        self.fates.get(|| self.collide())
    }

    fn collide(&self) -> Result<Vec<Option<i64>>> {
        let mut budget =
            Budget::new(MAX_PAIRS, || anyhow!("there are too many pairs of particles"));
        let paths: Vec<_> = self.particles.iter().map(Particle::path).collect();
        let sieve = Sieve::new(&self.particles);
        let mut meetings = Vec::new();
        for second in 0..paths.len() {
            budget.spend(second)?;
            for first in sieve.candidates(second) {
                if let Some(tick) = first_meeting(&paths[first], &paths[second]) {
                    budget.spend(MEETING_COST)?;
                    meetings.push((tick, [first, second]));
                }
            }
        }
        meetings.sort_unstable();

        let mut fates = vec![None; paths.len()];
        for (tick, pair) in meetings {
            // One that is destroyed on this very tick still takes others with it.
            if pair.iter().all(|&it| fates[it].is_none_or(|destroyed| destroyed == tick)) {
                fates[pair[0]] = Some(tick);
                fates[pair[1]] = Some(tick);
            }
        }
        Ok(fates)
    }
}

impl Particle {
    fn path(&self) -> Path {
        let [p, v, a] = [self.position, self.velocity, self.acceleration].map(Vec3::axes);
        array::from_fn(|axis| Quadratic::new(a[axis], 2 * v[axis] + a[axis], 2 * p[axis]))
    }
}

/// The first tick on which two particles would be in the same place.
fn first_meeting(one: &Path, other: &Path) -> Option<i64> {
    let gaps = [one[0] - other[0], one[1] - other[1], one[2] - other[2]];
    let Some(gap) = gaps.iter().find(|&&gap| gap != Quadratic::ZERO) else { return Some(0) };
    let is_meeting = |&tick: &i64| tick >= 0 && gaps.iter().all(|&gap| value_at(gap, tick) == 0);
    possible_roots(*gap)?.into_iter().filter(is_meeting).min()
}

/// Two numbers that include all the whole roots. A division may round, so they need checking.
fn possible_roots(quadratic: Quadratic) -> Option<[i64; 2]> {
    let [a, b, c] = quadratic.axes();
    if a == 0 {
        return Some([(-c).checked_div(b)?; 2]);
    }
    let discriminant = b * b - 4 * a * c;
    let root = discriminant.checked_isqrt().filter(|root| root * root == discriminant)?;
    Some([(-b - root) / (2 * a), (-b + root) / (2 * a)])
}

fn value_at(quadratic: Quadratic, tick: i64) -> i128 {
    let [a, b, c] = quadratic.axes().map(i128::from);
    let t = i128::from(tick);
    a * t * t + b * t + c
}

fn particle(input: &[u8]) -> Parsed<'_, Particle> {
    let (rest, (position, velocity, acceleration)) =
        (vector.after("p="), vector.after(", v="), vector.after(", a=")).parse(input)?;
    Ok((rest, Particle { position, velocity, acceleration }))
}

fn vector(input: &[u8]) -> Parsed<'_, Vec3> {
    let number = integer_in(-MAX_NUMBER..=MAX_NUMBER, "a number is at most 100 million either way");
    parse::array(",", number).map(Vec3::from).after("<").before(">")(input)
}

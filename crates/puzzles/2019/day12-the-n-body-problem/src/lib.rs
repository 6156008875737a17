//! # The N-Body Problem
//!
//! In each step, every moon pulls on every other, changing its velocity by 1 along each axis on which
//! they differ, and then all of them move. Part one wants their energy after 1,000 steps. Part two
//! counts the steps until all the positions and velocities repeat.
//!
//! The [`plain`] solution remembers every state until one comes again, which on an official input
//! would take hundreds of trillions of steps. Two facts make it quick.
//!
//! First, a step can be undone: subtract the velocities from the positions, and then the pulls from
//! the velocities. So no two states lead to the same one, and the first state to come again must be
//! the starting state. Nothing else has to be remembered.
//!
//! Second, what happens along one axis never depends on the other two. So each axis has a period of
//! its own, which is far shorter. The whole system is back when all three are back at once, and that
//! is at the [least common multiple] of their periods. In the first example:
//!
//! ```text
//! axis   is back at its start after step
//! x      18  36  54  …  2772
//! y      28  56  84  …  2772
//! z      44  88 132  …  2772
//! ```
//!
//! Official inputs have four moons, and for those `four.rs` moves all three axes at once, with vector
//! instructions. It also stops halfway. The moons start at rest, and once they are all at rest again,
//! they retrace their steps, like a pendulum at the end of its swing. So unless they are back already, that
//! is half of the period:
//!
//! ```text
//! step          0      1      2      3      4      5      6
//! positions    0,4    1,3    3,1    4,0    4,0    3,1    1,3    …
//! velocities   0,0    1,-1   2,-2   1,-1   0,0   -1,1   -2,2    …
//! ```
//!
//! These two moons are at rest after 4 steps, so their period is 8.
//!
//! ## House rules
//!
//! There may be any number of moons, and their coordinates fit 32 bits with their sign. The setting
//! `steps` is for part one. The answer to part two fits 64 bits.
//!
//! Moons need not ever come back: from some starts, even small ones, they swing further and further
//! out. So each part has a work limit. With four moons, the three periods may add up to 30 million
//! steps, where official ones come to well under a million.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2019/day/12), by Eric Wastl.
//!
//! [least common multiple]: https://en.wikipedia.org/wiki/Least_common_multiple

mod explain;
mod four;
mod generate;
mod mistakes;
pub mod plain;

use common::math::lcm;
use common::parse::{self, Parsed, integer, lines};
use common::prelude::*;

/// The moons at the start, and how many steps part one takes.
#[derive(Clone, Debug)]
pub struct System {
    axes: [Axis; 3],
    steps: usize,
    periods: Shared<[u64; 3]>,
}

/// The position and the velocity of each moon along one axis.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Axis {
    positions: Vec<i64>,
    velocities: Vec<i64>,
}

#[derive(Clone, Copy, Debug)]
struct Moon {
    position: Vec3,
    velocity: Vec3,
}

const STEPS: Setting = Setting::new("steps", 1000, 0..=1_000_000, "how long the moons move for");

/// The most pulls of one moon on another that a part works out. Each changes a velocity by at most
/// 1, so the positions stay well within 64 bits.
const MAX_PULLS: usize = 480_000_000;

impl Puzzle for System {
    const EVENT: Event = Event::Year(2019);
    const DAY: u8 = 12;
    const NAME: &str = "the-n-body-problem";
    const TITLE: &str = "The N-Body Problem";
    const SUMMARY: &str = "Follow moons that pull on each other, and add up their energy";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt"))
            .part_one("179")
            .part_two("2772")
            .set(&[("steps", 10)]),
        Example::new(include_str!("../example2.txt"))
            .part_one("1940")
            .part_two("4686774924")
            .set(&[("steps", 100)]),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const SETTINGS: &[Setting] = &[STEPS];
    const EXTRAS: Extras<Self> = Extras::new().plain_with(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        let moons = parse::all(input, lines(position))?;
        let axes = [0, 1, 2].map(|axis| Axis::new(moons.iter().map(|moon| moon[axis]).collect()));
        Ok(Self { axes, steps: settings.get(STEPS)?, periods: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(total_energy(&self.after(self.steps, Axis::step)?).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(all_at_once(self.periods()?)?.into())
    }
}

impl System {
    /// The moons after some steps. The classic mistakes have their own ways to take a `step`.
    fn after(&self, steps: usize, step: fn(&mut Axis)) -> Result<Vec<Moon>> {
        let mut budget = Budget::new(MAX_PULLS, || anyhow!("there are too many moons and steps"));
        let mut axes = self.axes.clone();
        for axis in &mut axes {
            budget.spend(axis.pulls_per_step().saturating_mul(steps))?;
            (0..steps).for_each(|_| step(axis));
        }
        let [x, y, z] = axes;
        let moon = |index: usize| Moon {
            position: Vec3::new(x.positions[index], y.positions[index], z.positions[index]),
            velocity: Vec3::new(x.velocities[index], y.velocities[index], z.velocities[index]),
        };
        Ok((0..x.positions.len()).map(moon).collect())
    }

    fn periods(&self) -> Result<[u64; 3]> {
        let periods = self.periods.get(|| {
            let refusal = || anyhow!("the moons do not come back within the work limit");
            if let Some(periods) = four::periods(&self.axes, &mut Budget::new(MAX_PULLS, refusal))?
            {
                return Ok(periods);
            }
            let mut budget = Budget::new(MAX_PULLS, refusal);
            let [x, y, z] = &self.axes;
            Ok([x.period(&mut budget)?, y.period(&mut budget)?, z.period(&mut budget)?])
        });
        periods.copied()
    }
}

impl Axis {
    fn new(positions: Vec<i64>) -> Self {
        Self { velocities: vec![0; positions.len()], positions }
    }

    fn step(&mut self) {
        self.apply_gravity();
        self.apply_velocity();
    }

    fn apply_gravity(&mut self) {
        for (velocity, own) in self.velocities.iter_mut().zip(&self.positions) {
            *velocity += self.positions.iter().map(|other| (other - own).signum()).sum::<i64>();
        }
    }

    fn apply_velocity(&mut self) {
        for (position, velocity) in self.positions.iter_mut().zip(&self.velocities) {
            *position += velocity;
        }
    }

    fn pulls_per_step(&self) -> usize {
        self.positions.len().saturating_pow(2)
    }

    /// The steps until the axis is first in this state again.
    fn period(&self, budget: &mut Budget) -> Result<u64> {
        let mut axis = self.clone();
        let mut steps = 0;
        loop {
            budget.spend(self.pulls_per_step())?;
            axis.step();
            steps += 1;
            if axis == *self {
                return Ok(steps);
            }
        }
    }
}

impl Moon {
    fn potential(&self) -> u128 {
        self.position.manhattan(Vec3::ZERO).into()
    }

    fn kinetic(&self) -> u128 {
        self.velocity.manhattan(Vec3::ZERO).into()
    }
}

fn total_energy(moons: &[Moon]) -> u128 {
    moons.iter().map(|moon| moon.potential() * moon.kinetic()).sum()
}

/// The first step at which cycles with these periods all end together.
fn all_at_once(periods: [u64; 3]) -> Result<u64> {
    periods.into_iter().try_fold(1, lcm).or_overflow()
}

fn position(input: &[u8]) -> Parsed<'_, [i64; 3]> {
    let coordinate = |label| integer::<i32>.map(i64::from).after(label);
    let coordinates = (coordinate("<x="), coordinate(", y="), coordinate(", z="));
    coordinates.map(Into::into).before(">")(input)
}

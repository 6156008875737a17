//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::text::{join, unlines};

use crate::rock::Rock;
use crate::{Crossing, Hailstone, MAX_HAIL, Storm};

const TRILLION: i64 = 10_i64.pow(12);

/// Many programs aim the rock by the first few hailstones alone.
const LEADING: usize = 5;

impl Generate for Storm {
    /// It takes the official 300 hailstones for dozens of them to share a speed by chance.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let count = scale.count(300, 300).min(MAX_HAIL);
        let hail = loop {
            let (rock, hail) = hail(rng, count);
            if is_in_general_position(rock, &hail[..LEADING]) && shared_speeds_fix_the_rock(&hail) {
                break hail;
            }
        };
        let write = |vector: Vec3| join(vector.axes(), ", ");
        unlines(hail.iter().map(|it| format!("{} @ {}", write(it.position), write(it.velocity))))
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.hail.len() >= LEADING, "there are at least five hailstones");
        ensure!(
            self.hail.iter().all(is_official),
            "coordinates are positive, and speeds are below 1000 and never 0"
        );
        let rock = Rock::aim(&self.hail)?;
        let times: FastSet<_> = self.hail.iter().map(|stone| rock.hits(stone)).collect();
        ensure!(times.len() == self.hail.len(), "the rock hits one hailstone at a time");
        ensure!(rock.velocity.iter().all(|it| it.abs() < 500), "the rock's speeds are below 500");
        ensure!(Rock::aim(&self.hail[..3]).is_ok(), "the first three hailstones fix the throw");
        ensure!(
            shared_speeds_fix_the_rock(&self.hail),
            "on each axis, hailstones that share a speed above 100 leave one speed for the rock"
        );
        Ok(())
    }
}

/// A rock's velocity, and hailstones that it hits.
fn hail(rng: &mut Rng, count: usize) -> (Vec3, Vec<Hailstone>) {
    let position = Vec3::from([(); 3].map(|()| rng.range(150 * TRILLION..=450 * TRILLION)));
    let rock = Vec3::from([(); 3].map(|()| rng.range(-300..=300)));
    let (mut hail, mut times) = (Vec::new(), FastSet::default());
    while hail.len() < count {
        // A hailstone starts near the test area, and heads for a place on the rock's path.
        let time = rng.range(TRILLION / 25..=TRILLION);
        let hit = position + rock * time;
        let mut half = || rng.range(75 * TRILLION..=225 * TRILLION);
        let near = Vec3::from([(); 3].map(|()| half() + half()));
        let velocity = (hit - near).map(|distance| distance / time);
        let stone = Hailstone { position: hit - velocity * time, velocity };
        if is_official(&stone) && times.insert(time) {
            hail.push(stone);
        }
    }
    (rock, hail)
}

fn is_official(stone: &Hailstone) -> bool {
    stone.position.axes().iter().all(|&it| it > 0)
        && stone.velocity.axes().iter().all(|it| (1..1000).contains(&it.abs()))
}

/// Whether a program can divide by any of these speeds, or by the difference between two on one
/// axis, and finds no two of the paths parallel.
fn is_in_general_position(rock: Vec3, hail: &[Hailstone]) -> bool {
    let speeds_differ = |axis: usize| {
        let mut seen = FastSet::default();
        let speeds = hail.iter().map(|stone| stone.velocity.axes()[axis]);
        speeds.chain([rock.axes()[axis], 0]).all(|speed| seen.insert(speed))
    };
    let crosses_earlier = |last: usize| {
        hail[..last].iter().all(|earlier| Crossing::of(earlier, &hail[last]).denominator != 0)
    };
    (0..3).all(speeds_differ) && (0..hail.len()).all(crosses_earlier)
}

/// Two hailstones with one speed on an axis stay the same distance apart on it. The rock covers that
/// gap in whole nanoseconds, so its speed relative to theirs divides the gap.
fn shared_speeds_fix_the_rock(hail: &[Hailstone]) -> bool {
    (0..3).all(|axis| {
        let (mut first_at, mut gaps) = (FastMap::default(), Vec::new());
        for stone in hail {
            let (position, speed) = (stone.position.axes()[axis], stone.velocity.axes()[axis]);
            let gap = position - *first_at.entry(speed).or_insert(position);
            if speed.abs() > 100 && gap != 0 {
                gaps.push((speed, gap));
            }
        }
        let fits =
            |rock: &i64| gaps.iter().all(|(speed, gap)| gap.checked_rem(rock - speed) == Some(0));
        (-1000..=1000).filter(fits).count() == 1
    })
}

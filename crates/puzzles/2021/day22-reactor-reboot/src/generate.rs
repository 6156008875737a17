//! Inputs like the official ones, and what those promise.
//!
//! An official input has 20 steps inside the core, then 400 far larger ones around a sphere.

use std::array::from_fn;

use common::prelude::*;
use common::text::unlines;

use crate::{CORE, Cuboid, Reboot, Step};

const INNER_STEPS: usize = 20;
const OUTER_STEPS: usize = 400;

/// Inputs grow no further than this many outer steps, and inner ones in proportion.
const MAX_STEPS: usize = 20_000;

impl Generate for Reboot {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let inner = scale.count(INNER_STEPS, 3 + rng.below(2)).min(MAX_STEPS / 20);
        let outer = scale.count(OUTER_STEPS, 3 + rng.below(2)).min(MAX_STEPS);
        let mut steps = inner_steps(rng, inner);
        steps.extend(outer_steps(rng, outer));
        unlines(steps)
    }

    fn promises(&self) -> Result<()> {
        let inner = self.steps.iter().take_while(|step| CORE.contains(&step.cuboid)).count();
        let outer = &self.steps[inner..];
        ensure!(
            outer.iter().all(|step| !step.cuboid.meets(&CORE)),
            "cuboids wholly inside -50..50 come first, and the rest lie wholly outside"
        );
        ensure!(
            outer.len() < self.steps.len()
                && self.steps[0].on
                && outer.first().is_some_and(|step| step.on),
            "there are steps both inside and outside -50..50, and the first of each kind is `on`"
        );
        ensure!(
            self.steps
                .iter()
                .all(|step| (0..3).all(|axis| step.cuboid.low[axis] < step.cuboid.high[axis])),
            "no range is a single number"
        );
        ensure!(
            outer.iter().all(|step| (0..3).all(|axis| !CORE.spans(&step.cuboid, axis))),
            "no range of an outer cuboid lies within -50..50"
        );
        let reach = radius(outer.len()) as i32 + 50_000;
        let space = Cuboid { low: [-reach; 3], high: [reach; 3] };
        ensure!(
            outer.iter().all(|step| space.contains(&step.cuboid)),
            "every coordinate is from -{reach} to {reach}"
        );
        Ok(())
    }

    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        common::shrink::lines(input).chain(rounder(&self.steps))
    }
}

/// Large `on` steps, which in the second half alternate with small `off` steps.
fn inner_steps(rng: &mut Rng, count: usize) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    for index in 0..count {
        let on = index < count.div_ceil(2) || (index - count.div_ceil(2)) % 2 == 1;
        // Among so few steps, an `off` that is left to chance would seldom hit anything.
        let must_meet = steps.last().filter(|_| count < INNER_STEPS);
        let cuboid = loop {
            let sides = [(); 3].map(|()| rng.range(if on { 44..=54 } else { 9..=19 }));
            let low = sides.map(|side| rng.range(-49..=49 - side));
            let cuboid = Cuboid { low, high: from_fn(|axis| low[axis] + sides[axis]) };
            if must_meet.is_none_or(|last| last.cuboid.meets(&cuboid)) {
                break cuboid;
            }
        };
        steps.push(Step { on, cuboid });
    }
    steps
}

/// `on` steps, which in the second half are mixed with as many `off` steps.
fn outer_steps(rng: &mut Rng, count: usize) -> Vec<Step> {
    let radius = radius(count);
    // Fewer steps keep to a cap of the sphere, so that they overlap at least as often. The area of
    // a cap goes with the square of the distance from its pole to its rim.
    let pole = on_sphere(rng, radius);
    let whole = if count < 20 { 4 * OUTER_STEPS } else { OUTER_STEPS };
    let rim_squared = 4 * radius * radius / whole as i64 * count as i64;
    let mut steps = Vec::new();
    while steps.len() < count {
        let centre = on_sphere(rng, radius);
        if squared_length(from_fn(|axis| centre[axis] - pole[axis])) > rim_squared {
            continue;
        }
        let low = centre.map(|middle| middle as i32 - rng.range(100..=20_000));
        let high = centre.map(|middle| middle as i32 + rng.range(100..=20_000));
        // Some solutions tell the two kinds of step apart by a single coordinate.
        if low.iter().chain(&high).all(|face| face.abs() > CORE.high[0]) {
            let on = steps.len() < count.div_ceil(2) || rng.percent(50);
            steps.push(Step { on, cuboid: Cuboid { low, high } });
        }
    }
    steps
}

/// The sphere grows so that more steps than official ones are no more crowded.
fn radius(outer_steps: usize) -> i64 {
    4000 * outer_steps.max(OUTER_STEPS).isqrt() as i64
}

fn on_sphere(rng: &mut Rng, radius: i64) -> [i64; 3] {
    loop {
        let point = [(); 3].map(|()| rng.range(-radius..=radius));
        let length = squared_length(point).isqrt();
        if (radius / 4..=radius).contains(&length) {
            return point.map(|axis| axis * radius / length);
        }
    }
}

fn squared_length(vector: [i64; 3]) -> i64 {
    vector.iter().map(|axis| axis * axis).sum()
}

/// The same steps with simpler numbers: one kind of step scaled down, then one number at a time.
fn rounder(steps: &[Step]) -> impl Iterator<Item = String> {
    let is_inner = |step: &Step| CORE.contains(&step.cuboid);
    let divisions = [(false, 100), (false, 10), (true, 10), (true, 2)];
    let scaled = divisions.into_iter().map(move |(inner, divisor)| {
        let mut steps = steps.to_vec();
        for Step { cuboid, .. } in steps.iter_mut().filter(|step| is_inner(step) == inner) {
            cuboid.low.iter_mut().chain(&mut cuboid.high).for_each(|face| *face /= divisor);
        }
        steps
    });

    let places = (0..steps.len()).flat_map(|index| (0..6).map(move |place| (index, place)));
    let nudged = places.flat_map(move |(index, place)| {
        let mut cuboid = steps[index].cuboid;
        let number = *face(&mut cuboid, place);
        let simplest = if is_inner(&steps[index]) { 0 } else { 100 * number.signum() };
        [simplest, number / 10, leading_digit(number)].into_iter().map(move |simpler| {
            let mut steps = steps.to_vec();
            *face(&mut steps[index].cuboid, place) = simpler;
            steps
        })
    });
    let is_clear = move |step: &Step| {
        let mut faces = step.cuboid.low.iter().chain(&step.cuboid.high);
        faces.all(|face| face.unsigned_abs() > 50)
    };
    // No outer step gains a coordinate that could pass for an inner one's.
    let keeps_clear = move |new: &Vec<Step>| {
        steps.iter().zip(new).all(|(old, new)| !is_clear(old) || is_clear(new))
    };
    scaled.chain(nudged).filter(keeps_clear).map(unlines)
}

fn face(cuboid: &mut Cuboid, place: usize) -> &mut i32 {
    if place.is_multiple_of(2) { &mut cuboid.low[place / 2] } else { &mut cuboid.high[place / 2] }
}

/// The number with every digit but the first made 0.
fn leading_digit(number: i32) -> i32 {
    let unit = 10_i32.pow(number.unsigned_abs().max(1).ilog10());
    number / unit * unit
}

//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{sublists, towards};
use common::text::unlines;

use crate::{Floor, MAX_LINES, Vent, bounds};

/// The number of lines in an official input.
const LINES: usize = 500;
/// Official coordinates are below this.
const SIDE: usize = 1000;

/// The side of the map for this many lines. Past the official size, the area follows the count.
fn side(lines: usize) -> i64 {
    (lines * SIDE / LINES).min((SIDE * SIDE / LINES * lines).isqrt()).max(10) as i64
}

impl Generate for Floor {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let count = scale.count(LINES, 6).min(MAX_LINES);
        // Official lines keep a little way from the edges.
        let (min, max) = (side(count) / 100, side(count) - side(count) / 100 - 1);
        let mut vents: Vec<Vent> = Vec::with_capacity(count);
        while vents.len() < count {
            let mut through = Vec2 { x: rng.range(min..=max), y: rng.range(min..=max) };
            let diagonal = *rng.pick(&[[1_i64, 1], [1, -1]]);
            let mut step = [[1, 0], [0, 1], diagonal][vents.len() % 3];
            // Lines that run along others, or meet three at a cell, are rare by chance on a tiny
            // map.
            if vents.len() >= 3 && rng.percent(if count < 50 { 50 } else { 5 }) {
                let other = rng.pick(&vents);
                through = other.at(other.steps() / 2);
                step = if rng.percent(50) { other.step().axes() } else { step };
            }
            vents.extend(line_through(rng, through, step.into(), min, max));
        }
        rng.shuffle(&mut vents);
        unlines(vents)
    }

    fn promises(&self) -> Result<()> {
        let Self { vents, .. } = self;
        let (corner, size) = bounds(vents);
        let (beyond, side) = (corner + size, side(vents.len().max(LINES)));
        ensure!(
            corner.x.min(corner.y) >= 0 && beyond.x.max(beyond.y) <= side,
            "coordinates are 0 to {}",
            side - 1
        );
        ensure!(vents.iter().all(|vent| vent.steps() > 0), "no line is a single point");
        let headings: FastSet<_> = vents.iter().map(|vent| vent.heading()).collect();
        ensure!(headings.len() == 3, "there are horizontal, vertical and diagonal lines");
        Ok(())
    }

    /// Fewer lines; then the whole map moved to the corner, or at half the size; then simpler
    /// lines.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        let Self { vents, .. } = self;
        let (corner, _) = bounds(vents);
        let redrawn = [2, 1].into_iter().map(move |zoom| {
            let redraw = |vent: &Vent| {
                let start = (vent.start - corner).map(|offset| offset / zoom);
                Vent { start, end: start + vent.step() * (vent.steps() / zoom).max(1) }
            };
            unlines(vents.iter().map(redraw))
        });
        let one_simpler = vents.iter().enumerate().flat_map(move |(index, &vent)| {
            simpler(vent)
                .map(move |new| unlines([&vents[..index], &[new], &vents[index + 1..]].concat()))
        });
        sublists(vents).map(unlines).chain(redrawn).chain(one_simpler)
    }
}

/// A line of two cells or more that covers `cell` and runs either way, from `min` to `max` at most.
fn line_through(rng: &mut Rng, cell: Vec2, step: Vec2, min: i64, max: i64) -> Option<Vent> {
    let mut ends = [step, -step].map(|step| {
        let room = cell.zip(step, |at, step| match step {
            1 => max - at,
            -1 => at - min,
            _ => i64::MAX,
        });
        let room = room.x.min(room.y);
        // Official diagonals are longer than the other lines, though they have less room.
        let least = if step.x * step.y == 0 { 0 } else { room / 3 };
        cell + step * rng.range(least..=room - room / 5)
    });
    rng.shuffle(&mut ends);
    (ends[0] != ends[1]).then_some(Vent { start: ends[0], end: ends[1] })
}

/// A short line of the same heading in the corner, then this one cut back from either end.
fn simpler(vent: Vent) -> impl Iterator<Item = Vent> {
    let start = vent.step().map(|step| i64::from(step < 0));
    let shorter = towards(vent.steps(), 1).flat_map(move |steps| {
        [
            Vent { end: vent.at(steps), ..vent },
            Vent { start: vent.at(vent.steps() - steps), ..vent },
        ]
    });
    std::iter::once(Vent { start, end: start + vent.step() }).chain(shorter)
}

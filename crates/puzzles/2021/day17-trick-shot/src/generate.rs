//! Inputs like the official ones, and what those promise.

use common::Interval;
use common::prelude::*;
use common::shrink::towards;

use crate::Target;

/// The least distance from the launcher to the target's left edge.
const NEAREST: i64 = 5;

impl Generate for Target {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        // The target's area follows the scale, and so does the number of hits.
        let mut length = |official: [usize; 2], least: [usize; 2]| {
            rng.range(scale.side(official[0], least[0])..=scale.side(official[1], least[1])) as i64
        };
        loop {
            let (left, width) = (length([25, 280], [5, 10]), length([20, 55], [1, 3]));
            let (top, height) = (-length([45, 180], [2, 4]), length([20, 55], [1, 3]));
            let edges = [left, left + width, top - height, top];
            if target(edges).promises().is_ok() {
                return write(edges);
            }
        }
    }

    fn promises(&self) -> Result<()> {
        let &Self { x, y, .. } = self;
        ensure!(x.first > 0 && y.last < 0, "the target is right of and below the launcher");
        ensure!(x.first >= NEAREST, "the target is at least {NEAREST} to the right");
        ensure!(x.len() > 1 && y.len() > 1, "the target is at least two wide and two high");
        let stalling = self.stalling();
        ensure!(!stalling.is_empty(), "a probe can stall above the target");
        // The usual formula for part one relies on this.
        ensure!(
            stalling.first <= -2 * y.first,
            "a probe can stall before the highest shot comes down"
        );
        Ok(())
    }

    /// A target that is scaled down, then moved towards the launcher, then trimmed at one edge.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        let &Self { x, y, .. } = self;
        let edges @ [left, right, bottom, top] = [x.first, x.last, y.first, y.last];
        let scaled = [16, 8, 4, 2].map(|divisor| edges.map(|edge| edge / divisor));
        let moved_left = towards(left, NEAREST).map(move |to| [to, right - left + to, bottom, top]);
        let moved_up = towards(top, -1).map(move |to| [left, right, bottom - top + to, to]);
        let goals = [NEAREST, left + 1, top - 1, -1].into_iter().enumerate();
        let trimmed = goals.flat_map(move |(edge, goal)| {
            towards(edges[edge], goal).map(move |to| {
                let mut edges = edges;
                edges[edge] = to;
                edges
            })
        });
        scaled.into_iter().chain(moved_left).chain(moved_up).chain(trimmed).map(write)
    }
}

pub(crate) fn target([left, right, bottom, top]: [i64; 4]) -> Target {
    Target { x: Interval::new(left, right), y: Interval::new(bottom, top), hits: Shared::default() }
}

fn write([left, right, bottom, top]: [i64; 4]) -> String {
    format!("target area: x={left}..{right}, y={bottom}..{top}\n")
}

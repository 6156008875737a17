//! Inputs like the official ones: a ragged circle, with a slot cut almost across it from the left.

use std::cmp::Reverse;

use common::prelude::*;
use common::shrink::{sublists, towards};
use common::text::unlines;

use crate::{Rectangle, Theater};

/// Trying every rectangle against every edge takes too long beyond this many red tiles, which is
/// twice the official number.
const MAX_CHECKED: usize = 1000;

impl Generate for Theater {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let count = 2 * scale.count(124, 6).min(1240);
        loop {
            let tiles = joined(&slotted_circle(rng, count));
            let theater = Self { tiles };
            if theater.promises().is_ok() {
                return unlines(theater.tiles);
            }
        }
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.tiles.iter().all(|tile| tile.x > 0 && tile.y > 0), "coordinates are positive");
        let best = self.largest_inside().context("the red tiles make a loop")?;
        let headings: Vec<_> = self.edges().map(|it| (it.1 - it.0).map(i64::signum)).collect();
        let mut joints = headings.iter().zip(headings.iter().cycle().skip(1));
        ensure!(joints.all(|(a, &b)| a.cross(b) != 0), "the loop turns at every red tile");

        let edges: Vec<_> = self.edges().map(Rectangle::bounds).collect();
        for (index, [low, high]) in edges.iter().enumerate() {
            let is_clear = |[first, last]: &[Vec2; 2]| {
                first.x > high.x || low.x > last.x || first.y > high.y || low.y > last.y
            };
            // Each edge meets the next one, and the last meets the first.
            let mut others = edges[..edges.len() - usize::from(index == 0)].iter().skip(index + 2);
            ensure!(others.all(is_clear), "the loop never meets itself");
        }
        ensure!(
            self.tiles.len() > MAX_CHECKED || cuts_all_larger(self, best),
            "an edge cuts into every rectangle that is larger than part two's"
        );
        Ok(())
    }

    /// Fewer red tiles, and then narrower gaps between their rows and columns.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        let fewer = sublists(self.tiles.iter().copied().step_by(2)).map(|it| unlines(joined(&it)));
        // Dividing by the most leaves each coordinate at about twice its rank.
        let all_gaps = [i64::MAX, 100, 10, 2].into_iter();
        let all_gaps = all_gaps.map(|by| self.squeezed(|_, _, gap| gap / by));
        let one_gap = [0, 1].into_iter().flat_map(move |axis| {
            self.gaps(axis).into_iter().flat_map(move |(end, gap)| {
                towards(gap, 0).map(move |narrower| {
                    self.squeezed(
                        |on, at, gap| if (on, at) == (axis, end) { narrower } else { gap },
                    )
                })
            })
        });
        fewer.chain(all_gaps).chain(one_gap)
    }
}

impl Theater {
    /// The different coordinates along an axis, in order, each with its distance from the last.
    fn gaps(&self, axis: usize) -> Vec<(i64, i64)> {
        let mut ends: Vec<_> = self.tiles.iter().map(|tile| tile.axes()[axis]).collect();
        ends.sort_unstable();
        ends.dedup();
        let starts = [-1].iter().chain(&ends);
        ends.iter().zip(starts).map(|(&end, start)| (end, end - start)).collect()
    }

    /// The input with new [gaps](Self::gaps), each made from its axis, its end and its old width.
    /// No gap closes to less than 2, which would put edges side by side.
    fn squeezed(&self, narrow: impl Fn(usize, i64, i64) -> i64) -> String {
        let [xs, ys] = [0, 1].map(|axis| {
            let moved = self.gaps(axis).into_iter().scan(-1, |new, (old, gap)| {
                *new += narrow(axis, old, gap).max(gap.min(2));
                Some((old, *new))
            });
            moved.collect::<FastMap<_, _>>()
        });
        unlines(self.tiles.iter().map(|tile| Vec2::new(xs[&tile.x], ys[&tile.y])))
    }
}

/// Whether part two can be solved by looking for edges alone, with no thought for which side of the
/// loop a rectangle is on.
fn cuts_all_larger(theater: &Theater, best: Rectangle) -> bool {
    // The long sides of the slot cut most of them.
    let mut edges: Vec<_> = theater.edges().collect();
    edges.sort_by_key(|edge| Reverse(edge.area()));
    let mut larger = theater.rectangles().filter(|it| it.area() > best.area());
    larger.all(|rectangle| edges.iter().any(|&edge| rectangle.is_cut_by(edge)))
}

/// The loop through these points that goes up or down from each, and then across to the next.
fn joined(points: &[Vec2]) -> Vec<Vec2> {
    let pairs = points.iter().zip(points.iter().cycle().skip(1));
    pairs.flat_map(|(&point, next)| [point, Vec2::new(point.x, next.y)]).collect()
}

/// Points round a circle, from its right. The one halfway round is pulled in to make the slot.
fn slotted_circle(rng: &mut Rng, count: usize) -> Vec<Vec2> {
    let steps = count as i64;
    let spacing = (5 * steps).min(1220);
    let radius = steps * spacing * 4 / 25;
    let centre = Vec2::new(1, 1) * (radius + spacing * 4 / 3);
    let mut points: Vec<Vec2> = Vec::new();
    for step in 0..steps {
        let length = radius + rng.range(-spacing / 3..=spacing / 3);
        let [x, y] = [4 * step + steps, 4 * step].map(|angle| sine(length, angle, 2 * steps));
        let point = centre + Vec2::new(x, y + spacing / 4);
        // Keeping every edge three tiles long leaves no two edges side by side.
        let apart = |new: i64, old: i64| if (new - old).abs() < 2 { old + 2 } else { new };
        points.push(points.last().map_or(point, |&last| point.zip(last, apart)));
    }
    let right_side = [0, 1, count - 2, count - 1].map(|index| points[index].x);
    points[count / 2].x = right_side.into_iter().fold(i64::MAX, i64::min) - radius / 16;
    points[count / 2 + 1].y -= rng.range(spacing / 3..=spacing / 2) * steps.min(248) / 248;
    points
}

/// `length` times the sine of an angle, by Bhaskara's approximation: whole numbers make the same
/// input on every platform.
fn sine(length: i64, angle: i64, half_turn: i64) -> i64 {
    let arch = angle % half_turn * (half_turn - angle % half_turn);
    let sign = if angle / half_turn % 2 == 0 { 1 } else { -1 };
    sign * length * 16 * arch / (5 * half_turn * half_turn - 4 * arch)
}

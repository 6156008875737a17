//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{cuts, towards};
use common::text::join;

use crate::Crabs;
use crate::explain::ends;

/// Official positions are below this.
const WIDTH: usize = 2000;

impl Generate for Crabs {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let count = 2 * scale.count(500, 3);
        let width = (2 * count).clamp(30, WIDTH - 1);
        // Mostly, the mean is just nearer to the worse of its two neighbours. The other inputs
        // catch programs that always round it down.
        let misleading = rng.percent(60);
        loop {
            // As in official inputs, the crabs thin out towards the right.
            let mut positions: Vec<usize> =
                (0..count).map(|_| rng.below(width) * rng.below(width) / (width - 1)).collect();
            // Official inputs have a crab at 0. What follows never moves the last one.
            positions[count - 1] = 0;
            if misleading {
                let missing =
                    (count + count / 2 + 1 - positions.iter().sum::<usize>() % count) % count;
                positions[..missing].iter_mut().for_each(|position| *position += 1);
            }
            let crabs = Crabs(positions.iter().map(|&p| p as i32).collect());
            if crabs.promises().is_ok() && (!misleading || rounding_down_wins(&crabs)) {
                return join(positions, ",") + "\n";
            }
        }
    }

    fn promises(&self) -> Result<()> {
        let (leftmost, rightmost) = ends(self);
        ensure!(leftmost >= 0 && rightmost < WIDTH as i32, "positions are 0 to {}", WIDTH - 1);
        ensure!(leftmost == 0, "some crab is at 0");
        ensure!(self.count().is_multiple_of(2), "the number of crabs is even");
        let [down, up] = self.around_mean();
        ensure!(
            [self.median(), down, up].iter().all(|&target| leftmost < target && target < rightmost),
            "the best positions lie strictly between the outermost crabs"
        );
        Ok(())
    }

    /// Fewer crabs, two at a time; then all of them moved left or closer; then one moved left.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        let count = self.count();
        let pairs = cuts(count / 2).map(|cut| [2 * cut.start..2 * cut.end, 0..0]);
        let any_two = (0..count.min(12)).flat_map(|b| (0..b).map(move |a| [a..a + 1, b..b + 1]));
        let fewer = pairs.chain(any_two).map(move |gone| {
            write(self, |crab, position| {
                (!gone.iter().any(|cut| cut.contains(&crab))).then_some(position)
            })
        });

        let closer = [100, 10, 3, 2, 1]
            .into_iter()
            .map(|zoom| write(self, |_, position| Some(position / zoom)));
        let one_moved = self.positions().enumerate().flat_map(move |(moved, position)| {
            // A move by the number of crabs leaves the fraction of the mean as it was.
            let laps = towards((position / count as i32).into(), 0);
            let same_fraction =
                laps.map(move |laps| laps as i32 * count as i32 + position % count as i32);
            same_fraction.chain(towards(position.into(), 0).map(|to| to as i32)).map(move |to| {
                write(self, |crab, position| Some(if crab == moved { to } else { position }))
            })
        });
        fewer.chain(closer).chain(one_moved)
    }
}

fn rounding_down_wins(crabs: &Crabs) -> bool {
    let [down, up] = crabs.around_mean();
    crabs.fuel(down, Part::Two) < crabs.fuel(up, Part::Two)
}

/// The input with each crab, given by its index and position, moved or left out. Then all are
/// shifted to start at 0, which changes no answer.
fn write(crabs: &Crabs, change: impl Fn(usize, i32) -> Option<i32>) -> String {
    let kept = || crabs.positions().enumerate().filter_map(|(crab, p)| change(crab, p));
    let leftmost = kept().min().unwrap_or(0);
    join(kept().map(|position| position.abs_diff(leftmost)), ",") + "\n"
}

//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::text::unlines;

use crate::{DigPlan, Step, WAYS, check_loop};

/// A rectangle, an L and a U, which can be drawn by hand. Their colours give the same plans.
const SMALL: [&str; 3] = [
    "R 3 (#000030)\nD 2 (#000021)\nL 3 (#000032)\nU 2 (#000023)\n",
    "R 2 (#000020)\nD 2 (#000021)\nR 2 (#000020)\nD 2 (#000021)\nL 4 (#000042)\nU 4 (#000043)\n",
    "R 2 (#000020)\nD 2 (#000021)\nR 2 (#000020)\nU 2 (#000023)\n\
     R 2 (#000020)\nD 4 (#000041)\nL 6 (#000062)\nU 4 (#000043)\n",
];

impl Generate for DigPlan {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let towers = scale.count(rng.range(76..=88), 1).min(2000);
        plan(rng, towers)
    }

    fn promises(&self) -> Result<()> {
        for part in Part::BOTH {
            let steps = &self.steps(part)?;
            ensure!(steps.iter().all(|step| step.length >= 2), "a step is at least 2 long");
            let mut pairs = steps.iter().zip(steps.iter().cycle().skip(1));
            ensure!(
                pairs.all(|(a, b)| a.way.is_vertical() != b.way.is_vertical()),
                "every step is followed by a turn"
            );
            check_loop(steps)?;
        }
        Ok(())
    }

    /// Leaving out lines would break both loops, so the candidates are new, shorter plans.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        let sizes = [1, 2, 4, 10, 30].into_iter();
        let plans =
            sizes.flat_map(|towers| (0..4).map(move |seed| plan(&mut Rng::new(seed), towers)));
        SMALL.map(String::from).into_iter().chain(plans)
    }
}

fn plan(rng: &mut Rng, towers: usize) -> String {
    let (written, coded) = (fortress(rng, towers, 2, 6), fortress(rng, towers, 400, 170_000));
    unlines(written.iter().zip(coded).map(|(written, coded)| {
        let digit = |step: &Step| (step.way.index() + 3) % 4;
        let letter = WAYS[digit(written)].0;
        format!("{letter} {} (#{:05x}{})", written.length, coded.length, digit(&coded))
    }))
}

/// A clockwise loop: a square with a skyline of towers standing out from each side. Towers are
/// `least` to `most` wide and up to six times that high, which must fit five hexadecimal digits.
fn fortress(rng: &mut Rng, towers: usize, least: u64, most: u64) -> Vec<Step> {
    let mut widths: Vec<_> = (0..towers).map(|_| rng.range(least..=most)).collect();
    let mut steps = Vec::new();
    for along in Direction::ALL {
        rng.shuffle(&mut widths);
        let mut height = 0;
        for &width in &widths {
            let length = rng.range(least..=2 * most - 1);
            let rises = height < length + least || (height + length <= 6 * most && rng.percent(50));
            height = if rises { height + length } else { height - length };
            let way = if rises { along.left() } else { along.right() };
            steps.extend([Step { way, length }, Step { way: along, length: width }]);
        }
        steps.push(Step { way: along.right(), length: height });
    }
    let start = rng.below(steps.len());
    steps.rotate_left(start);
    steps
}

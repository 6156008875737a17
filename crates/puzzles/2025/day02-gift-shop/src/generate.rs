//! Inputs like the official ones, and what those promise.

use std::iter::successors;

use common::math::digits;
use common::prelude::*;
use common::text::join;

use crate::{GiftShop, Ids};

/// Official ranges are narrow enough to go through one ID at a time.
const WIDEST: u64 = 300_000;

/// The lengths of the ranges' first IDs, about as common as they are in official inputs.
const LENGTHS: [u32; 19] = [2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 6, 6, 7, 7, 8, 8, 9, 10, 10];

impl Generate for GiftShop {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let count = scale.count(33, 2);
        let widest = scale.count(250_000, 30).min(250_000) as u64;
        // Every official input has a range that starts among the single digits.
        let mut ranges = vec![rng.range(1..=4)..=rng.range(15..=23)];
        while ranges.len() < count {
            let length = *rng.pick(&LENGTHS);
            let id = if rng.percent(50) { repeated(rng, length) } else { number(rng, length) };
            let reach = (id / 3).min(widest / 2);
            let ids = id - rng.range(1..=reach)..=id + rng.range(1..=reach);
            // The short IDs are soon used up, but there is always room among the long ones.
            let place = ranges.partition_point(|other| other.end() < ids.start());
            let is_free = ranges.get(place).is_none_or(|next| ids.end() < next.start());
            if is_free && digits(*ids.end()) <= 10 {
                ranges.insert(place, ids);
            }
        }
        rng.shuffle(&mut ranges);
        write(&ranges)
    }

    fn promises(&self) -> Result<()> {
        let all = |test: fn(u64, u64) -> bool| {
            self.ranges.iter().all(|ids| test(*ids.start(), *ids.end()))
        };
        ensure!(all(|first, last| first > 0 && digits(last) <= 10), "IDs are 1 to 9999999999");
        ensure!(all(|first, last| last - first < WIDEST), "no range holds over {WIDEST} IDs");
        ensure!(
            all(|first, last| digits(last) <= digits(first) + 1),
            "a range's last ID is at most one digit longer than its first"
        );
        let mut sorted: Vec<&Ids> = self.ranges.iter().collect();
        sorted.sort_by_key(|ids| ids.start());
        ensure!(sorted.is_sorted_by(|a, b| a.end() < b.start()), "no two ranges overlap");
        Ok(())
    }

    /// Fewer ranges, and then narrower ones.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let narrower = self.ranges.iter().enumerate().flat_map(move |(index, ids)| {
            let (first, last) = (*ids.start(), *ids.end());
            let steps = successors(Some(last - first), |step| Some(step / 2));
            let steps = steps.take_while(|&step| step > 0);
            steps.flat_map(move |step| [first + step..=last, first..=last - step]).map(move |ids| {
                let mut ranges = self.ranges.clone();
                ranges[index] = ids;
                write(&ranges)
            })
        });
        common::shrink::text(input).chain(narrower)
    }
}

fn write(ranges: &[Ids]) -> String {
    join(ranges.iter().map(|ids| format!("{}-{}", ids.start(), ids.end())), ",") + "\n"
}

fn number(rng: &mut Rng, length: u32) -> u64 {
    rng.range(10_u64.pow(length - 1)..=10_u64.pow(length) - 1)
}

/// An ID that is invalid in part two, as few long ones are by chance.
fn repeated(rng: &mut Rng, length: u32) -> u64 {
    let divisors: Vec<_> = (1..length).filter(|&it| length.is_multiple_of(it)).collect();
    let block_length = *rng.pick(&divisors);
    let block = number(rng, block_length);
    (0..length / block_length).fold(0, |id, _| id * 10_u64.pow(block_length) + block)
}

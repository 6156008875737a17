//! Every subset of the containers, as the bits of a number.

use common::bits::ones;
use common::parse::integers;
use common::prelude::*;

use crate::LITRES;

/// Lists the combinations that fit, and counts them.
pub fn solve(input: &str, part: Part, settings: &Settings) -> Result<Answer> {
    let sizes = integers::<u64>(input)?;
    let litres: u64 = settings.get(LITRES)?;
    let subsets = 2_usize.saturating_pow(sizes.len().try_into()?);
    Budget::for_plain(1 << 25).spend(subsets)?;

    let volume = |subset: u64| ones(subset).map(|container| sizes[container]).sum::<u64>();
    let fitting = (0..subsets as u64).filter(|&subset| volume(subset) == litres);
    let lengths: Vec<u32> = fitting.map(u64::count_ones).collect();
    if part == Part::One {
        return Ok(lengths.len().into());
    }
    let fewest = lengths.iter().min().context("no combination holds the eggnog")?;
    Ok(lengths.iter().filter(|&length| length == fewest).count().into())
}

//! Making inputs like official ones, telling whether an input is one, and making one smaller.

use common::prelude::*;
use common::shrink::sublists;
use common::text::join;

use crate::School;

pub(crate) fn input(rng: &mut Rng, scale: Scale) -> String {
    // Official schools have extra fish on timer 1, some more than others.
    let extra = rng.range(10..=50);
    let timer = |_| if rng.percent(extra) { 1 } else { rng.range(1..=5) };
    write((0..scale.count(300, 2)).map(timer))
}

fn write(timers: impl IntoIterator<Item = u8>) -> String {
    join(timers, ",") + "\n"
}

pub(crate) fn keeps_promises(school: &School) -> Result<()> {
    ensure!(school.fish[1..=5].iter().sum::<u128>() == school.size(), "timers are 1 to 5");
    ensure!(school.size() >= 2, "there are at least two fish");
    Ok(())
}

/// Fewer fish, then one of them on timer 1.
pub(crate) fn shrink(input: &str) -> impl Iterator<Item = String> {
    let timers: Vec<u8> = input.split(',').filter_map(|timer| timer.trim().parse().ok()).collect();
    let fewer = sublists(timers.clone());
    let lower =
        (0..timers.len()).map(move |fish| [&timers[..fish], &[1], &timers[fish + 1..]].concat());
    fewer.chain(lower).map(write)
}

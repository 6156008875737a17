//! Every seed is followed through every map.

use common::parse::{integer_array, integers};
use common::prelude::*;

/// The lowest location of any seed.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let (seeds, rest) = input.split_once('\n').context("there are no maps")?;
    let seeds = integers::<u128>(seeds)?;
    let mut maps: Vec<Vec<[u128; 3]>> = Vec::new();
    for line in rest.lines().filter(|line| !line.trim().is_empty()) {
        match maps.last_mut() {
            Some(map) if !line.contains("map") => map.push(integer_array(line)?),
            _ => maps.push(Vec::new()),
        }
    }

    let ranges: Vec<[u128; 2]> = match (part, seeds.as_chunks()) {
        (Part::One, _) => seeds.iter().map(|&seed| [seed, 1]).collect(),
        (Part::Two, (pairs, [])) => pairs.to_vec(),
        _ => bail!("the last range of seeds has no length"),
    };
    let mut budget = Budget::for_plain(2_000_000_000);
    let lines = maps.iter().map(Vec::len).sum();
    for &[_, length] in &ranges {
        budget.spend(usize::try_from(length)?.saturating_mul(lines))?;
    }

    let seeds = ranges.iter().flat_map(|&[start, length]| start..start + length);
    let locations = seeds.map(|seed| maps.iter().fold(seed, |number, map| convert(map, number)));
    Ok(locations.min().context("there are no seeds")?.into())
}

fn convert(map: &[[u128; 3]], number: u128) -> u128 {
    let line = map.iter().find(|&&[_, from, length]| (from..from + length).contains(&number));
    line.map_or(number, |[to, from, _]| to + (number - from))
}

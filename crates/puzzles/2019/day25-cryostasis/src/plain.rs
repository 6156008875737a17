//! Every subset of the safe items, one after another.

use common::bits::ones;
use common::prelude::*;
use intcode::Program;

use crate::map::Map;
use crate::reply::Verdict;

/// The password that the droid hears.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    if part == Part::Two {
        return Ok(Answer::NoSuchPart);
    }
    let program = Program::parse(input)?;
    let budget = &mut Budget::for_plain(200_000_000);
    let map = Map::survey(&program, budget)?;
    let items = map.safe_items();
    let laden = map.fetch_all(&program, budget)?;
    let all = (0..items.len()).map(|index| 1 << index).sum();
    for dropped in 0..=all {
        let mut droid = laden.fork(budget)?;
        for index in ones(dropped) {
            droid.handle("drop", items[index], budget)?;
        }
        if let Verdict::Password(password) = droid.weigh(map.floor_door, budget)? {
            return Ok(Answer::from_text(password));
        }
    }
    bail!("no set of the safe items has the weight that the floor wants")
}

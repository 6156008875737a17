//! The classic mistakes.

use common::bits::ones;
use common::prelude::*;

use crate::search::{Route, budget};
use crate::{MINUTES, Volcano};

const FIRST_LINE: &str = "the start is the valve on the first line, and not AA";
const GREEDY: &str = "the next valve is always the one that would itself release the most";
const MINUTE_SHORT: &str =
    "there is one minute too few, or every valve starts to flow a minute late";
const MINUTE_OVER: &str =
    "there is one minute too many, or a valve flows in the minute in which it is opened";

pub(crate) fn all() -> Vec<Mistake<Volcano>> {
    vec![
        Mistake::in_one(FIRST_LINE, |volcano| from_first_line(volcano).part_one()),
        Mistake::in_one(MINUTE_SHORT, |volcano| alone(volcano, MINUTES[0] - 1)),
        Mistake::in_one(MINUTE_OVER, |volcano| alone(volcano, MINUTES[0] + 1)),
        Mistake::in_one(GREEDY, |volcano| greedy(volcano, Part::One, false)),
        Mistake::in_two(FIRST_LINE, |volcano| from_first_line(volcano).part_two()),
        Mistake::in_two(MINUTE_SHORT, |volcano| together(volcano, MINUTES[1] - 1)),
        Mistake::in_two(MINUTE_OVER, |volcano| together(volcano, MINUTES[1] + 1)),
        Mistake::in_two(GREEDY, |volcano| greedy(volcano, Part::Two, false)),
        Mistake::in_two(GREEDY, |volcano| greedy(volcano, Part::Two, true)),
        Mistake::in_two("there are still 30 minutes", |volcano| together(volcano, MINUTES[0])),
        Mistake::in_two(
            "you take your own best route, and the elephant gets what is left",
            |volcano| {
                let network = volcano.network()?;
                let you = network.alone(MINUTES[1])?;
                let afresh = Route {
                    closed: you.closed,
                    pressure: you.pressure,
                    ..network.start(MINUTES[1])
                };
                Ok(network.best(afresh, 0, &mut budget())?.pressure.into())
            },
        ),
    ]
}

fn from_first_line(volcano: &Volcano) -> Volcano {
    Volcano { start: 0, network: Shared::default(), ..volcano.clone() }
}

fn alone(volcano: &Volcano, minutes: u32) -> Result<Answer> {
    Ok(volcano.network()?.alone(minutes)?.pressure.into())
}

fn together(volcano: &Volcano, minutes: u32) -> Result<Answer> {
    let [you, elephant] = volcano.network()?.together(minutes)?;
    Ok((you.pressure + elephant.pressure).into())
}

/// Whichever worker has the most time left chooses the next valve. If both have the same, either
/// they take turns, or the one who chose last goes again.
fn greedy(volcano: &Volcano, part: Part, takes_turns: bool) -> Result<Answer> {
    let network = volcano.network()?;
    let mut routes = vec![network.start(MINUTES[part.index()]); 1 + part.index()];
    let mut closed = routes[0].closed;
    let mut total = 0;
    while let Some(route) = routes.pop() {
        let choices = ones(closed).map(|valve| network.open(Route { closed, ..route }, valve));
        match choices.filter(|it| it.minutes_left > 0).max_by_key(|it| it.pressure) {
            Some(next) => {
                closed = next.closed;
                routes.insert(if takes_turns { 0 } else { routes.len() }, next);
                routes.sort_by_key(|it| it.minutes_left);
            }
            None => total += route.pressure,
        }
    }
    Ok(total.into())
}

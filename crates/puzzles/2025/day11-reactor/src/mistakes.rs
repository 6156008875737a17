//! The classic mistakes.

use common::prelude::*;
use common::search::breadth_first;

use crate::{ROUTES, Rack};

pub(crate) fn all() -> Vec<Mistake<Rack>> {
    vec![
        Mistake::in_one("a device is never visited twice, even on different paths", |rack| {
            let out = rack.device("out")?;
            let reached = breadth_first([rack.device("you")?], |&it| rack.outputs[it].to_vec());
            Ok(reached.filter(|&(device, _)| rack.outputs[device].contains(&out)).count().into())
        }),
        Mistake::in_one("you start at the device on the first line, and not at `you`", |rack| {
            Ok(rack.paths_along(&[[rack.names.name(0), "out"]])?.into())
        }),
        Mistake::in_two("every path from `svr` to `out` is counted", |rack| {
            Ok(rack.paths_along(&[["svr", "out"]])?.into())
        }),
        Mistake::in_two("a path need only visit one of `fft` and `dac`", |rack| {
            let either = rack.paths_along(&[["svr", "fft", "out"], ["svr", "dac", "out"]])?;
            Ok((either - rack.paths_along(&ROUTES)?).into())
        }),
        Mistake::in_two("the counts for the three legs are added, and not multiplied", |rack| {
            let legs = route(rack)?.array_windows::<2>().map(|&leg| rack.paths_along(&[leg]));
            let legs = legs.collect::<Result<Vec<_>>>()?;
            Ok(legs.into_iter().try_fold(0, u128::checked_add).or_overflow()?.into())
        }),
        Mistake::in_two("a path ends as soon as it has visited both `fft` and `dac`", |rack| {
            let &[start, first, second, _] = route(rack)?;
            Ok(rack.paths_along(&[[start, first, second]])?.into())
        }),
    ]
}

/// The order in which the stops can be made. With no loops there is at most one.
fn route(rack: &Rack) -> Result<&'static [&'static str; 4]> {
    Ok(if rack.paths_along(&[ROUTES[0]])? > 0 { &ROUTES[0] } else { &ROUTES[1] })
}

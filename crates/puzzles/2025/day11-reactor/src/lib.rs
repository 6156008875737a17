//! # Reactor
//!
//! Each line names a device and those that it sends data to. Part one counts the paths from `you`
//! to `out`. Part two counts the paths from `svr` to `out` that visit both `fft` and `dac`.
//!
//! The [`plain`] solution follows every path. That will do for the hundreds of part one, but part
//! two has hundreds of trillions.
//!
//! The devices form a **directed acyclic graph**, so they have a **topological order**, in which
//! each comes after all that feed it. That allows **dynamic programming**: the paths to a device
//! are the sum of the paths to those that feed it, and these are known by the time of its turn.
//!
//! A path of part two has three legs, such as `svr` to `fft`, `fft` to `dac` and `dac` to `out`.
//! With no loops the legs cannot cross, so each is chosen freely, and their counts multiply.
//!
//! ## House rules
//!
//! Names are letters and digits. A device has at most one line, and one with none is a dead end. An
//! output that is listed twice is two cables. A part is refused if its start leads to a loop, or if
//! it names a device which the input lacks. Counts fit 128 bits. An input is at most 16 MiB.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2025/day/11), by Eric Wastl.

mod explain;
mod generate;
pub mod plain;

use common::parse::{self, each, lines, literal, rejected};
use common::prelude::*;
use common::search::topological;
use common::{Names, Rows};

/// The devices, and the cables between them.
#[derive(Clone, Debug)]
pub struct Rack {
    names: Names,
    /// For each device, those that it feeds.
    outputs: Rows<Device>,
    /// For each part, the devices in topological order.
    orders: [Shared<Vec<Device>>; 2],
}

/// The number of a device's name.
type Device = usize;

/// Where each part's paths start.
const STARTS: [&str; 2] = ["you", "svr"];

/// The two orders in which a path of part two can make its stops.
const ROUTES: [[&str; 4]; 2] = [["svr", "fft", "dac", "out"], ["svr", "dac", "fft", "out"]];

impl Puzzle for Rack {
    const EVENT: Event = Event::Year(2025);
    const DAY: u8 = 11;
    const NAME: &str = "reactor";
    const TITLE: &str = "Reactor";
    const SUMMARY: &str = "Count the paths through a network of devices";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("5"),
        Example::new(include_str!("../example2.txt")).part_two("2"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const LAYOUT: Layout = Layout::Program;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve);

    fn parse(input: &str) -> Result<Self> {
        rack(input)
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(exact(self.paths(Part::One, "you", "out")?)?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.paths_with_both_stops()?.into())
    }
}

impl Rack {
    fn paths_with_both_stops(&self) -> Result<u128> {
        exact(self.paths_along(ROUTES[0])?.saturating_add(self.paths_along(ROUTES[1])?))
    }

    fn paths_along(&self, stops: [&str; 4]) -> Result<u128> {
        let mut legs = stops.array_windows();
        legs.try_fold(1, |paths, [from, to]| {
            Ok(self.paths(Part::Two, from, to)?.saturating_mul(paths))
        })
    }

    /// How many paths lead from one device to another. It saturates: see [`exact`].
    fn paths(&self, part: Part, from: &str, to: &str) -> Result<u128> {
        let (from, to) = (self.device(from)?, self.device(to)?);
        let mut paths = vec![0_u128; self.names.len()];
        paths[from] = 1;
        let before_goal = self.order(part)?.iter().take_while(|&&device| device != to);
        for &device in before_goal.skip_while(|&&device| device != from) {
            for &output in &self.outputs[device] {
                paths[output] = paths[output].saturating_add(paths[device]);
            }
        }
        Ok(paths[to])
    }

    /// A topological order, which ignores the cables that a part's paths can never come to.
    fn order(&self, part: Part) -> Result<&Vec<Device>> {
        self.orders[part.index()].get(|| {
            let mut is_reached = vec![false; self.names.len()];
            let mut stack = vec![self.device(STARTS[part.index()])?];
            while let Some(device) = stack.pop() {
                if !std::mem::replace(&mut is_reached[device], true) {
                    stack.extend(&self.outputs[device]);
                }
            }
            let outputs =
                |device: Device| if is_reached[device] { &self.outputs[device] } else { &[] };
            topological(self.names.len(), |device| outputs(device).iter().copied())
                .context("the cables form a loop, so a path could go on for ever")
        })
    }

    fn device(&self, name: &str) -> Result<Device> {
        self.names.find(name).with_context(|| format!("there is no device `{name}`"))
    }
}

/// Refuses a count that has saturated. Overflow on the way to a dead end thus does no harm.
fn exact(count: u128) -> Result<u128> {
    ensure!(count < u128::MAX, Overflow);
    Ok(count)
}

/// Lines such as `aaa: bbb ccc`.
fn rack(input: &str) -> Result<Rack> {
    let mut names = Names::with_capacity(input.len() / 12);
    let mut cables = Vec::with_capacity(input.len() / 4);
    let mut has_line = Vec::new();
    let line = |line| {
        let (rest, from) = names.read(line)?;
        let (rest, ()) = literal(": ")(rest)?;
        has_line.resize(names.len(), false);
        if std::mem::replace(&mut has_line[from], true) {
            return rejected(line, "this device already has a line");
        }
        each(" ", |input| names.read(input), |to| cables.push((from, to)))(rest)
    };
    parse::all(input, lines(line))?;
    Ok(Rack { outputs: Rows::grouped(names.len(), &cables), names, orders: Default::default() })
}

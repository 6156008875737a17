//! # Reactor
//!
//! Each line names a device and those that it sends data to. Part one counts the paths from `you`
//! to `out`. Part two counts the paths from `svr` to `out` that visit both `fft` and `dac`.
//!
//! The [`plain`] solution follows every path. That will do for the hundreds of part one, but part
//! two has hundreds of trillions.
//!
//! The cables form no loop, so the devices have a [topological order], in which each comes after
//! all that feed it. That allows [dynamic programming]: the number of paths to a device is the sum
//! of the numbers for those that feed it, which are known by the time its turn comes.
//!
//! ```text
//! line          paths from you
//! you: a b      1
//! a: b c        1
//! b: c out      2 = you + a
//! c: out        3 = a + b
//! out           5 = b + c
//! ```
//!
//! A path of part two has three legs, such as `svr` to `fft`, `fft` to `dac` and `dac` to `out`.
//! With no loops the legs cannot cross, so each is chosen freely, and their counts multiply.
//!
//! ## House rules
//!
//! Names are letters and digits. A device has at most one line, and one with none is a dead end. An
//! output that is listed twice is two cables. A part is refused if its start leads to a loop, or if
//! it needs a device that the input lacks. Counts fit 128 bits. An input is at most 16 MiB.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2025/day/11), by Eric Wastl.
//!
//! [topological order]: https://en.wikipedia.org/wiki/Topological_sorting
//! [dynamic programming]: https://en.wikipedia.org/wiki/Dynamic_programming

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, each, lines, rejected};
use common::prelude::*;
use common::search::topological;
use common::{Names, Rows};

/// The devices, and the cables between them.
#[derive(Clone, Debug)]
pub struct Rack {
    names: Names,
    /// For each device, those that it feeds.
    outputs: Rows<Device>,
}

/// The number of a device's name.
type Device = usize;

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
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let mut names = Names::with_capacity(input.len() / 12);
        let mut cables = Vec::with_capacity(input.len() / 4);
        let mut has_line = Vec::new();
        let line = |line| {
            let (rest, from) = names.read(line)?;
            has_line.resize(names.len(), false);
            if std::mem::replace(&mut has_line[from], true) {
                return rejected(line, "this device already has a line");
            }
            each(" ", |input| names.read(input), |to| cables.push((from, to))).after(": ")(rest)
        };
        parse::all(input, lines(line))?;
        Ok(Self { outputs: Rows::grouped(names.len(), &cables), names })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.paths_along(&[["you", "out"]])?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.paths_along(&ROUTES)?.into())
    }
}

impl Rack {
    /// How many paths make the stops of any of these routes, which all start at the same device.
    fn paths_along<const STOPS: usize>(&self, routes: &[[&str; STOPS]]) -> Result<u128> {
        let order = self.order(self.device(routes[0][0])?)?;
        let mut total = 0_u128;
        for route in routes {
            let mut paths = 1_u128;
            for [from, to] in route.array_windows() {
                let leg = self.paths(&order, self.device(from)?, self.device(to)?);
                paths = paths.saturating_mul(leg);
            }
            total = total.saturating_add(paths);
        }
        // Counts stick at the maximum, so an overflow on the way to a dead end does no harm.
        ensure!(total < u128::MAX, Overflow);
        Ok(total)
    }

    /// How many paths lead from one device to another, given a topological order.
    fn paths(&self, order: &[Device], from: Device, to: Device) -> u128 {
        let mut paths = vec![0_u128; self.names.len()];
        paths[from] = 1;
        let before_goal = order.iter().take_while(|&&device| device != to);
        for &device in before_goal.skip_while(|&&device| device != from) {
            for &output in &self.outputs[device] {
                paths[output] = paths[output].saturating_add(paths[device]);
            }
        }
        paths[to]
    }

    /// A topological order, which ignores the cables that cannot be reached from `start`.
    fn order(&self, start: Device) -> Result<Vec<Device>> {
        let mut is_reached = vec![false; self.names.len()];
        let mut stack = vec![start];
        while let Some(device) = stack.pop() {
            if !std::mem::replace(&mut is_reached[device], true) {
                stack.extend(&self.outputs[device]);
            }
        }
        let outputs = |device: Device| if is_reached[device] { &self.outputs[device] } else { &[] };
        topological(self.names.len(), |device| outputs(device).iter().copied())
            .context("the cables form a loop, so a path could go on for ever")
    }

    fn device(&self, name: &str) -> Result<Device> {
        self.names.find(name).with_context(|| format!("there is no device `{name}`"))
    }
}

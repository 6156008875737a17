//! # Proboscidea Volcanium
//!
//! Tunnels join some valves. Taking a tunnel or opening a valve takes a minute, and an open valve
//! releases its flow in every minute that is left. Part one wants the most pressure that you can
//! release in 30 minutes, and part two the most in 26 with an elephant working beside you.
//!
//! The [`plain`] solution goes minute by minute through every place and set of open valves. For part
//! two it then tries every pair of sets that share no valve.
//!
//! Most valves have no flow, so **breadth-first search** reduces the tunnels to the times between
//! those that do. A route is then just an order of valves, and **branch and bound** tries those depth
//! first, giving a route up once even an optimist would not expect it to beat the best so far. The
//! optimist's estimate must never be too low: it is an **admissible heuristic**. We ask three. One goes
//! to every closed valve directly from here. Another opens them largest first, as if each were as near
//! to the last as any two valves are. The third keeps the real distances but forgets which valves are
//! open, apart from the one that it has just left. That **relaxation** has so few states that **dynamic
//! programming** solves them all beforehand, and it rules out the most.
//!
//! In part two, one of the two workers releases at least half of the total, and by **symmetry** it may
//! as well be you. So only your routes that release over half of the best total so far are of interest,
//! and those are few. For each, the same search finds what the elephant can do with the other valves.
//! Such a route may stop early: your best route by itself is often not part of the best pair.
//!
//! ## House rules
//!
//! Everyone starts at `AA`, which may have a flow. A tunnel goes one way unless both ends list it.
//! Flows go up to 65535, and at most 64 valves have any. A part gives up after looking at 500 million
//! valves, which can happen when dozens of similar ones lie close together.
//! An input may be up to 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2022/day/16), by Eric Wastl.

mod explain;
mod generate;
mod mistakes;
pub mod plain;
mod search;
#[cfg(test)]
mod tests;

use common::parse::{self, Parsed, each, error_at, integer, keyword, lines, name};
use common::prelude::*;
use common::{Names, Rows};
use search::{Network, Route};

/// The valves and their tunnels. A valve's number is its line's, from 0.
#[derive(Clone, Debug)]
pub struct Volcano {
    names: Names,
    flows: Vec<u16>,
    tunnels: Rows<usize>,
    start: usize,
    network: Shared<Network>,
    alone: Shared<Route>,
    together: Shared<[Route; 2]>,
}

/// The time that there is in each part.
const MINUTES: [u32; 2] = [30, 26];

impl Puzzle for Volcano {
    const EVENT: Event = Event::Year(2022);
    const DAY: u8 = 16;
    const NAME: &str = "proboscidea-volcanium";
    const TITLE: &str = "Proboscidea Volcanium";
    const SUMMARY: &str = "Open valves to release the most pressure, alone and with an elephant";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("1651").part_two("1707")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let mut exits = Rows::default();
        let valves = parse::all(input, lines(|line| valve(line, &mut exits)))?;
        let mut names = Names::with_capacity(valves.len());
        for (number, &(name, _)) in valves.iter().enumerate() {
            if names.intern(name) != number {
                bail!(error_at(input, name, format!("valve {name} already has a line")));
            }
        }
        let find = |name, at| {
            names.find(name).ok_or_else(|| error_at(input, at, format!("there is no valve {name}")))
        };
        let mut tunnels = Rows::default();
        for row in exits.iter() {
            for &exit in row {
                tunnels.push(find(exit, exit)?);
            }
            tunnels.end_row();
        }
        let (start, flows) = (find("AA", input)?, valves.iter().map(|&(_, flow)| flow).collect());
        let (network, alone, together) = Default::default();
        Ok(Self { names, flows, tunnels, start, network, alone, together })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.alone()?.pressure.into())
    }

    fn part_two(&self) -> Result<Answer> {
        let [you, elephant] = self.together()?;
        Ok((you.pressure + elephant.pressure).into())
    }
}

impl Volcano {
    fn network(&self) -> Result<&Network> {
        self.network.get(|| Network::new(self))
    }

    /// The best route in part one.
    fn alone(&self) -> Result<&Route> {
        self.alone.get(|| {
            let best = self.network()?.best(self.network()?.start(MINUTES[0]), 0, &mut budget())?;
            Ok(best.unwrap_or_default())
        })
    }

    /// The best pair of routes in part two.
    fn together(&self) -> Result<&[Route; 2]> {
        self.together.get(|| {
            let (network, mut budget) = (self.network()?, budget());
            let start = network.start(MINUTES[1]);
            let (mut pair, mut total) = <([Route; 2], u32)>::default();
            let mut with_elephant = |you: &Route, budget: &mut Budget| {
                let afresh = Route { closed: you.closed, ..start };
                let elephant = network.best(afresh, total.saturating_sub(you.pressure), budget)?;
                let elephant = elephant.unwrap_or_default();
                if you.pressure + elephant.pressure > total {
                    (pair, total) = ([*you, elephant], you.pressure + elephant.pressure);
                }
                Ok(total / 2)
            };
            // Your best route makes a good first pair, which rules most of the others out.
            let first = network.best(start, 0, &mut budget)?.unwrap_or(start);
            let mut half = with_elephant(&first, &mut budget)?;
            network.search(&start, &mut half, &mut budget, &mut with_elephant)?;
            Ok(pair)
        })
    }
}

fn budget() -> Budget {
    Budget::new(500_000_000, || anyhow!("there are too many good routes to try"))
}

/// Reads a valve's name and flow, and adds a row with the names that its tunnels lead to.
fn valve<'a>(input: &'a [u8], exits: &mut Rows<&'a str>) -> Parsed<'a, (&'a str, u16)> {
    let (input, own) = name.after("Valve ")(input)?;
    let (input, flow) = integer.after(" has flow rate=").before("; ")(input)?;
    let wordings = [("tunnels lead to valves ", ()), ("tunnel leads to valve ", ())];
    let (input, ()) =
        keyword("`tunnels lead to valves` or `tunnel leads to valve`", wordings)(input)?;
    let (rest, ()) = each(",", name, |exit| exits.push(exit))(input)?;
    exits.end_row();
    Ok((rest, (own, flow)))
}

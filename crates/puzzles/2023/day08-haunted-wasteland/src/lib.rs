//! # Haunted Wasteland
//!
//! Every node leads left to one node and right to another, and a list of turns is followed over and
//! over. Part one counts the steps from `AAA` to `ZZZ`. In part two a ghost sets out from every node
//! whose name ends in `A`, and they walk until all are on names that end in `Z` at once.
//!
//! The [`plain`] solution just walks, which for a real input's part two takes trillions of steps.
//! Part one does just walk.
//!
//! But once a ghost begins the list of turns on a node where it has begun it before, it repeats
//! itself for ever. This **cycle detection** gives each ghost a lead-in, a period, and the steps at
//! which it is on an end. Past the lead-ins, each such step is a remainder modulo the period, and the
//! **Chinese remainder theorem** finds the times that suit every ghost.
//!
//! Official inputs are built so that each ghost is on an end exactly at the multiples of one number.
//! The answer is then the **least common multiple** of those. The rules do not promise that, and
//! this solution does not rely on it.
//!
//! ## House rules
//!
//! Names are letters and digits, of any length, and every node that is named has a line. Comments are
//! skipped, and the blank line after the turns may be missing. Ghosts may pass any number of ends, at any
//! times, but must share a period that fits 64 bits.
//!
//! An input is at most 16 MiB. Part one gives up after 10 million steps. Part two gives up after 50 million
//! (fewer if ends are frequent, or turns or ghosts are few), or after 5 million combinations of ends.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2023/day/8), by Eric Wastl.

mod explain;
mod generate;
mod mistakes;
pub mod plain;
#[cfg(test)]
mod tests;

use std::array::from_fn;

use common::Names;
use common::math::{Congruence, crt};
use common::parse::{self, Parsed, alt, blank_line, error_at, lines, mention, terminated};
use common::parse::{newline, rejected, run};
use common::prelude::*;
use common::search::History;

/// The turns, and the network of nodes.
#[derive(Clone, Debug)]
pub struct Network {
    /// 0 for left and 1 for right.
    turns: Vec<usize>,
    names: Names,
    /// Where each node leads by a left turn, and where by a right one.
    exits: [Vec<Node>; 2],
    routes: Shared<Vec<Route>>,
}

type Node = usize;

/// All that one ghost will ever do.
#[derive(Clone, Debug, Default)]
struct Route {
    start: Node,
    /// After this many steps, the ghost repeats itself every `period`.
    lead_in: u64,
    period: u64,
    /// When it is on an end, and on which, as far as the end of its first period.
    ends: Vec<(u64, Node)>,
}

/// What the budget is charged for something that has to be remembered, where a step costs 1.
const MEMORY_COST: usize = 100;

/// Ghosts walk this many abreast, since a processor overlaps steps that do not depend on each other.
const PARTY: usize = 6;

impl Puzzle for Network {
    const EVENT: Event = Event::Year(2023);
    const DAY: u8 = 8;
    const NAME: &str = "haunted-wasteland";
    const TITLE: &str = "Haunted Wasteland";
    const SUMMARY: &str = "Follow left and right turns until every ghost is at an end";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("2"),
        Example::new(include_str!("../example2.txt")).part_one("6"),
        Example::new(include_str!("../example3.txt")).part_two("6"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const LAYOUT: Layout = Layout::Program;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let turns = run("`L` or `R`", |byte| byte == b'L' || byte == b'R');
        let (mut names, mut nodes) = (Names::with_capacity(input.len() / 16), Vec::new());
        let line = |line| {
            let (rest, [own, ways @ ..]) = node(line, &mut names)?;
            nodes.resize(names.len(), None);
            match nodes[own].replace(ways) {
                Some(_) => rejected(line, "this node has two lines"),
                None => Ok((rest, ())),
            }
        };
        let gap = alt((blank_line, newline));
        let turns = parse::all(input, terminated(turns, (gap, lines(line))))?;
        if let Some(unknown) = nodes.iter().position(Option::is_none) {
            let at = mention(&input[turns.len()..], names.name(unknown));
            bail!(error_at(input, at, "this node has no line of its own"));
        }
        let exits = [0, 1].map(|turn| nodes.iter().flatten().map(|ways| ways[turn]).collect());
        let turns = turns.iter().map(|&turn| usize::from(turn == b'R')).collect();
        Ok(Self { turns, names, exits, routes: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.steps_to_zzz()?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(first_meeting(self.routes()?)?.into())
    }
}

impl Network {
    fn aaa(&self) -> Result<Node> {
        self.names.find("AAA").context("there is no node `AAA`")
    }

    fn steps_to_zzz(&self) -> Result<usize> {
        let mut budget = Budget::new(10_000_000, || anyhow!("the walk from `AAA` is too long"));
        let mut has_begun_lap = vec![false; self.names.len()];
        let (mut node, goal) = (self.aaa()?, self.names.find("ZZZ"));
        let mut steps = 0;
        while !std::mem::replace(&mut has_begun_lap[node], true) {
            for &turn in &self.turns {
                budget.spend(1)?;
                node = self.exits[turn][node];
                steps += 1;
                if Some(node) == goal {
                    return Ok(steps);
                }
            }
        }
        bail!("the turns never lead from `AAA` to `ZZZ`")
    }

    fn routes(&self) -> Result<&Vec<Route>> {
        self.routes.get(|| self.walk())
    }

    /// Walks each ghost until it repeats, one lap of the turns at a time.
    fn walk(&self) -> Result<Vec<Route>> {
        let names = (0..self.names.len()).map(|node| self.names.name(node));
        let is_end: Vec<bool> = names.clone().map(|name| name.ends_with('Z')).collect();
        let starts = names.enumerate().filter(|(_, name)| name.ends_with('A'));
        let mut routes: Vec<_> =
            starts.map(|(start, _)| Route { start, ..Route::default() }).collect();
        let mut ghosts: Vec<_> = routes.iter().map(|route| route.start).enumerate().collect();
        let mut histories = vec![History::default(); ghosts.len()];
        let mut budget = Budget::new(50_000_000, || anyhow!("the ghosts take too long to repeat"));
        let (lap, mut steps) = (self.turns.len() as u64, 0);

        loop {
            ghosts.retain(|&(ghost, node)| {
                let Some(cycle) = histories[ghost].record(node) else { return true };
                routes[ghost].lead_in = lap * cycle.start as u64;
                routes[ghost].period = lap * cycle.length as u64;
                false
            });
            if ghosts.is_empty() {
                return Ok(routes);
            }
            let walkers = ghosts.len().next_multiple_of(PARTY);
            budget.spend(walkers.saturating_mul(self.turns.len() + MEMORY_COST))?;
            for party in ghosts.chunks_mut(PARTY) {
                // A party that is short of ghosts makes up the number with copies, which are ignored.
                let mut nodes: [Node; PARTY] = from_fn(|place| party[place % party.len()].1);
                for (step, &turn) in (steps + 1..).zip(&self.turns) {
                    let (exits, mut is_any_end) = (&self.exits[turn][..is_end.len()], false);
                    for node in &mut nodes {
                        *node = exits[*node];
                        is_any_end |= is_end[*node];
                    }
                    if is_any_end {
                        for (&(ghost, _), node) in party.iter().zip(nodes).filter(|it| is_end[it.1])
                        {
                            budget.spend(MEMORY_COST)?;
                            routes[ghost].ends.push((step, node));
                        }
                    }
                }
                party.iter_mut().zip(nodes).for_each(|(ghost, node)| ghost.1 = node);
            }
            steps += lap;
        }
    }
}

impl Route {
    fn is_on_end(&self, step: u64) -> bool {
        let laps = step.saturating_sub(self.lead_in + 1) / self.period;
        self.ends.binary_search_by_key(&(step - laps * self.period), |&(step, _)| step).is_ok()
    }
}

/// The first step at which every ghost is on an end.
fn first_meeting(routes: &[Route]) -> Result<u128> {
    let slowest = routes.iter().max_by_key(|route| route.lead_in);
    let slowest = slowest.context("no node's name ends in `A`")?;
    let mut budget = Budget::new(5_000_000, || anyhow!("the ghosts pass too many ends to line up"));
    for &(step, _) in slowest.ends.iter().take_while(|&&(step, _)| step <= slowest.lead_in) {
        budget.spend(routes.len())?;
        if routes.iter().all(|route| route.is_on_end(step)) {
            return Ok(step.into());
        }
    }

    // From here on all the ghosts are in their cycles. These are the times that suit those so far.
    let mut times = vec![Congruence { remainder: 0, modulus: 1 }];
    for route in routes {
        let mut narrowed = Vec::new();
        for &(step, _) in route.ends.iter().filter(|&&(step, _)| step > route.lead_in) {
            budget.spend(times.len())?;
            let own = Congruence { remainder: step % route.period, modulus: route.period };
            for &time in &times {
                narrowed.extend(crt([time, own])?);
            }
        }
        times = narrowed;
    }
    let earliest = |time: &Congruence| {
        let short_by = (slowest.lead_in + 1).saturating_sub(time.remainder);
        u128::from(time.remainder) + u128::from(short_by.next_multiple_of(time.modulus))
    };
    times.iter().map(earliest).min().context("the ghosts are never all on ends at once")
}

/// A node's name, and where it leads left and right.
fn node<'a>(input: &'a [u8], names: &mut Names) -> Parsed<'a, [Node; 3]> {
    let (input, own) = names.read(input)?;
    let (input, left) = (|input| names.read(input)).after(" = (")(input)?;
    let (rest, right) = (|input| names.read(input)).after(", ").before(")")(input)?;
    Ok((rest, [own, left, right]))
}

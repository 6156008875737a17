//! # Haunted Wasteland
//!
//! Every node leads left to one node and right to another, and a list of turns is followed over and
//! over. Part one counts the steps from `AAA` to `ZZZ`. In part two a ghost sets out from every
//! node whose name ends in `A`, and they walk until all are on *ends*, whose names end in `Z`, at
//! once.
//!
//! The [`plain`] solution just walks. That is all that part one needs, but a real input's part two
//! would take trillions of steps.
//!
//! Once a ghost begins the list of turns on a node where it has begun it before, it repeats itself
//! for ever. This [cycle detection] gives each ghost a lead-in, a period, and the steps at which it
//! is on an end. Past the lead-in, each such step is a remainder modulo the period:
//!
//! ```text
//! step       1  2  3  4  5  6  7  8  9 10 11
//! ghost 1    Z  .  Z  .  Z  .  Z  .  Z  .  Z     1 modulo 2
//! ghost 2    .  Z  .  .  Z  .  .  Z  .  .  Z     2 modulo 3
//! both                   Z                 Z     5 modulo 6
//! ```
//!
//! The [Chinese remainder theorem] combines the remainders into the times that suit every ghost.
//! Steps within a lead-in follow no such rule, and are checked one by one.
//!
//! Official inputs are built so that every remainder is 0: each ghost is on an end exactly at the
//! multiples of its first arrival. The answer is then the [least common multiple] of the first
//! arrivals. The rules do not promise that (above, it would give 2), and this solution does not
//! rely on it.
//!
//! ## House rules
//!
//! Names are letters and digits, of any length, and every node that is named has a line. Comments
//! are skipped, and the blank line after the turns may be missing. Ghosts may pass any number of
//! ends, at any times, but must share a period that fits 64 bits.
//!
//! An input is at most 16 MiB. Part one gives up after 10 million steps. Part two gives up after 50
//! million (fewer if ends are frequent or the list of turns is short), or after 5 million
//! combinations of ends.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2023/day/8), by Eric Wastl.
//!
//! [cycle detection]: https://en.wikipedia.org/wiki/Cycle_detection
//! [Chinese remainder theorem]: https://en.wikipedia.org/wiki/Chinese_remainder_theorem
//! [least common multiple]: https://en.wikipedia.org/wiki/Least_common_multiple

mod explain;
mod generate;
mod mistakes;
pub mod plain;
#[cfg(test)]
mod tests;

use common::Names;
use common::math::{Congruence, crt};
use common::parse::{self, alt, blank_line, error_at, lines, mention, newline, rejected, run};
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
}

type Node = usize;

/// One ghost's walk. Once it has a period, this is all that the ghost will ever do.
#[derive(Clone, Debug, Default)]
struct Ghost {
    start: Node,
    node: Node,
    /// The nodes on which it has begun the list of turns.
    laps: History<Node>,
    /// After this many steps, it repeats itself every `period`.
    lead_in: u64,
    period: u64,
    /// The steps at which it is on an end, up to the last of its first period.
    ends: Vec<u64>,
}

/// What the budget is charged for something that has to be remembered, where a step costs 1.
const MEMORY_COST: usize = 100;

impl Puzzle for Network {
    const EVENT: Event = Event::Year(2023);
    const DAY: u8 = 8;
    const NAME: &str = "haunted-wasteland";
    const TITLE: &str = "Haunted Wasteland";
    const SUMMARY: &str = "Follow left and right turns through a network";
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
        let mut names = Names::with_capacity(input.len() / 16);
        let mut exits = Vec::new();
        let line = |line| {
            let mut name = |input| names.read(input);
            let (rest, own) = (&mut name).before(" = (")(line)?;
            let (rest, left) = (&mut name).before(", ")(rest)?;
            let (rest, right) = name.before(")")(rest)?;
            exits.resize(names.len(), None);
            match exits[own].replace([left, right]) {
                Some(_) => rejected(line, "this node has two lines"),
                None => Ok((rest, ())),
            }
        };
        let turns = run("`L` or `R`", |byte| byte == b'L' || byte == b'R');
        let nodes = (alt((blank_line, newline)), lines(line));
        let turns = parse::all(input, parse::terminated(turns, nodes))?;
        if let Some(unknown) = exits.iter().position(Option::is_none) {
            let at = mention(&input[turns.len()..], names.name(unknown));
            bail!(error_at(input, at, "this node has no line of its own"));
        }
        let turns = turns.iter().map(|&turn| usize::from(turn == b'R')).collect();
        let exits = [0, 1].map(|turn| exits.iter().flatten().map(|ways| ways[turn]).collect());
        Ok(Self { turns, names, exits })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.steps_to_zzz(self.aaa()?)?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(first_meeting(&self.ghosts()?)?.into())
    }
}

impl Network {
    fn aaa(&self) -> Result<Node> {
        self.names.find("AAA").context("there is no node `AAA`")
    }

    fn steps_to_zzz(&self, mut node: Node) -> Result<usize> {
        let mut budget = Budget::new(10_000_000, || anyhow!("the walk from `AAA` is too long"));
        let goal = self.names.find("ZZZ");
        // A longer walk has been on some node at the same turn twice, and so goes round in circles.
        let longest = self.names.len().saturating_mul(self.turns.len());
        for (steps, &turn) in (1..=longest).zip(self.turns.iter().cycle()) {
            budget.spend(1)?;
            node = self.exits[turn][node];
            if Some(node) == goal {
                return Ok(steps);
            }
        }
        bail!("the turns never lead from `AAA` to `ZZZ`")
    }

    /// Walks every ghost until it repeats itself, one lap of the turns at a time. They walk side by
    /// side, because a processor overlaps steps that do not depend on each other.
    fn ghosts(&self) -> Result<Vec<Ghost>> {
        let mut budget = Budget::new(50_000_000, || anyhow!("the ghosts take too long to repeat"));
        let names = (0..self.names.len()).map(|node| self.names.name(node));
        let is_end: Vec<_> = names.map(|name| name.ends_with('Z')).collect();
        let starts = (0..self.names.len()).filter(|&node| self.names.name(node).ends_with('A'));
        let ghost = |start| Ghost { start, node: start, ..Ghost::default() };
        let mut walking: Vec<_> = starts.map(ghost).collect();
        let mut finished = Vec::new();
        let mut steps = 0;
        while !walking.is_empty() {
            finished.extend(walking.extract_if(.., |ghost| ghost.repeats(self.turns.len() as u64)));
            budget.spend(walking.len().saturating_mul(self.turns.len() + MEMORY_COST))?;
            for &turn in &self.turns {
                let exits = &self.exits[turn][..];
                steps += 1;
                for ghost in &mut walking {
                    ghost.node = exits[ghost.node];
                    if is_end[ghost.node] {
                        budget.spend(MEMORY_COST)?;
                        ghost.ends.push(steps);
                    }
                }
            }
        }
        Ok(finished)
    }
}

impl Ghost {
    /// Notes where the ghost begins a lap of so many steps, and whether it has begun one there before.
    fn repeats(&mut self, lap: u64) -> bool {
        let Some(cycle) = self.laps.record(self.node) else { return false };
        self.lead_in = lap * cycle.start as u64;
        self.period = lap * cycle.length as u64;
        true
    }

    fn is_on_end(&self, step: u64) -> bool {
        let periods = step.saturating_sub(self.lead_in + 1) / self.period;
        self.ends.binary_search(&(step - periods * self.period)).is_ok()
    }
}

/// The first step at which every ghost is on an end.
fn first_meeting(ghosts: &[Ghost]) -> Result<u128> {
    let slowest = ghosts.iter().max_by_key(|ghost| ghost.lead_in);
    let slowest = slowest.context("no node's name ends in `A`")?;
    let mut budget = Budget::new(5_000_000, || anyhow!("the ghosts pass too many ends to line up"));
    for &step in slowest.ends.iter().take_while(|&&step| step <= slowest.lead_in) {
        budget.spend(ghosts.len())?;
        if ghosts.iter().all(|ghost| ghost.is_on_end(step)) {
            return Ok(step.into());
        }
    }

    // From here on all the ghosts are in their cycles. These are the times that suit those so far.
    let mut times = vec![Congruence { remainder: 0, modulus: 1 }];
    for ghost in ghosts {
        let mut narrowed = Vec::new();
        for &step in ghost.ends.iter().filter(|&&step| step > ghost.lead_in) {
            budget.spend(times.len())?;
            let own = Congruence { remainder: step % ghost.period, modulus: ghost.period };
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

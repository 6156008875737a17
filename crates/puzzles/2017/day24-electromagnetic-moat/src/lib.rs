//! # Electromagnetic Moat
//!
//! Components have two ports, like dominoes. A bridge is a chain of them that starts from a port of 0,
//! and its strength is the sum of all its ports. Part one wants the strongest bridge, and part two the
//! strongest of the longest ones.
//!
//! The [`plain`] solution builds every bridge by [backtracking]: it adds a component that fits, goes on
//! from there, and then takes the component off again to try the next. This is a kind of [longest path
//! problem], for which no quick method is known, so we do the same with two savings.
//!
//! First, we list for each port the components that have it, so that only those are tried.
//!
//! Second, a double such as `2/2` leaves the same port open that it found. Taking it closes off nothing,
//! and makes the bridge longer and no weaker. So when one fits we take it, and try nothing else:
//!
//! ```text
//! 0/2 ─ 2/2 ─ 2/3 ┬ 3/4       tried
//!                 └ 3/5
//! 0/2 ─────── 2/3 ┬ 3/4       not tried: the same bridges, less the double
//!                 └ 3/5
//! ```
//!
//! An official input has some 600,000 bridges, and this often skips most of them. Each loop among
//! the components multiplies the bridges, so two inputs of one size can differ thirtyfold in time.
//!
//! With up to 64 components, as in official inputs, `sets.rs` makes a third saving, and answers both parts
//! with one search. It keeps a bridge's components as a [bit set]. Bridges with the same components are
//! equally long and strong, and end in the same port, so only the first needs going on from:
//!
//! ```text
//! 0/1 ─ 1/2 ─ 2/3 ─ 3/1 ─ …      tried
//! 0/1 ─ 1/3 ─ 3/2 ─ 2/1          the same loop backwards, so we stop
//! ```
//!
//! ## House rules
//!
//! A port has up to 65,535 pins. There may be up to 1,000 components, and the same one may come twice.
//! With no port of 0 there is no bridge, and no answer. The search has a work limit of about 100 times
//! what official inputs need, but a few dozen components that all fit each other can pass it.
//!
//! The example is from [the puzzle](https://adventofcode.com/2017/day/24), by Eric Wastl.
//!
//! [backtracking]: https://en.wikipedia.org/wiki/Backtracking
//! [longest path problem]: https://en.wikipedia.org/wiki/Longest_path_problem
//! [bit set]: https://en.wikipedia.org/wiki/Bit_array

mod explain;
mod generate;
mod mistakes;
pub mod plain;
mod sets;

use common::parse::{self, array, error_at, integer, lines};
use common::prelude::*;

use crate::sets::Best;

/// The components that lie about.
#[derive(Clone, Debug)]
pub struct Moat {
    components: Vec<Component>,
    best: Shared<Best>,
}

/// The pins of its two ports.
type Component = [u16; 2];

/// A chain of components, each turned so that its first port is towards the start.
#[derive(Clone, Debug, Default)]
struct Bridge {
    components: Vec<Component>,
    strength: u32,
}

/// How good a bridge is. The second number breaks a tie in the first.
type Rank = fn(&Bridge) -> (usize, u32);

/// A backtracking search for the bridge of the highest rank.
struct Search {
    /// For each number of pins, the components that fit it, as their places in the input and their
    /// other ports. Doubles come first.
    fitting: Vec<Vec<(usize, u16)>>,
    is_used: Vec<bool>,
    bridge: Bridge,
    best: Bridge,
    budget: Budget,
}

const STRONGEST: Rank = |bridge| (0, bridge.strength);
const LONGEST: Rank = |bridge| (bridge.components.len(), bridge.strength);

/// It bounds the depth of the recursion.
const MAX_COMPONENTS: usize = 1000;
const MAX_TRIES: usize = 100_000_000;

impl Puzzle for Moat {
    const EVENT: Event = Event::Year(2017);
    const DAY: u8 = 24;
    const NAME: &str = "electromagnetic-moat";
    const TITLE: &str = "Electromagnetic Moat";
    const SUMMARY: &str = "Chain components with matching ports into the strongest bridge";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("31").part_two("19")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let components = parse::all(input, lines(array("/", integer)))?;
        if let Some(line) = input.lines().nth(MAX_COMPONENTS) {
            bail!(error_at(input, line, "there are more than 1,000 components"));
        }
        Ok(Self::new(components))
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.best()?.strongest.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.best()?.longest.into())
    }
}

impl Moat {
    fn new(components: Vec<Component>) -> Self {
        Self { components, best: Shared::default() }
    }

    fn best(&self) -> Result<&Best> {
        self.best.get(|| {
            if self.components.len() <= sets::MAX_COMPONENTS {
                return sets::best(&self.components);
            }
            let strongest = Search::new(&self.components).run(STRONGEST)?.strength;
            let longest = Search::new(&self.components).run(LONGEST)?.strength;
            Ok(Best { strongest, longest })
        })
    }
}

impl Search {
    fn new(components: &[Component]) -> Self {
        let most_pins = components.iter().flatten().max().unwrap_or(&0);
        let mut fitting = vec![Vec::new(); usize::from(*most_pins) + 1];
        for (index, &[one, other]) in components.iter().enumerate() {
            if one == other {
                fitting[usize::from(one)].insert(0, (index, other));
            } else {
                fitting[usize::from(one)].push((index, other));
                fitting[usize::from(other)].push((index, one));
            }
        }
        let is_used = vec![false; components.len()];
        let budget = budget();
        Self { fitting, is_used, bridge: Bridge::default(), best: Bridge::default(), budget }
    }

    /// The first bridge of the highest rank.
    fn run(mut self, rank: Rank) -> Result<Bridge> {
        ensure!(!self.fitting[0].is_empty(), "no component has a port of 0");
        self.extend(0, rank)?;
        Ok(self.best)
    }

    /// Tries the ways to go on from the bridge so far, which ends in this port.
    fn extend(&mut self, port: u16, rank: Rank) -> Result<()> {
        if rank(&self.bridge) > rank(&self.best) {
            self.best = self.bridge.clone();
        }
        for choice in 0..self.fitting[usize::from(port)].len() {
            self.budget.spend(1)?;
            let (index, far_port) = self.fitting[usize::from(port)][choice];
            if self.is_used[index] {
                continue;
            }
            let strength = u32::from(port) + u32::from(far_port);
            self.is_used[index] = true;
            self.bridge.components.push([port, far_port]);
            self.bridge.strength += strength;

            self.extend(far_port, rank)?;

            self.bridge.strength -= strength;
            self.bridge.components.pop();
            self.is_used[index] = false;
            // A double has fitted, so nothing else needs trying.
            if far_port == port {
                break;
            }
        }
        Ok(())
    }
}

fn budget() -> Budget {
    Budget::new(MAX_TRIES, || anyhow!("there are too many bridges to try"))
}

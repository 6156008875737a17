//! # Snowverload
//!
//! Cutting just three wires splits a machine's components into two groups. The answer is the
//! product of the groups' sizes.
//!
//! The [`plain`] solution tries every three wires, and a real machine has billions of such triples.
//!
//! We are looking for a [minimum cut]. By the [max-flow min-cut theorem], if it takes three cuts to
//! separate two components, then there are exactly three paths between them that share no wire. The
//! [Edmonds–Karp algorithm] finds such paths one at a time, by breadth-first search. When the
//! fourth search fails, the components that it reached are one group.
//!
//! An early path may block later ones, so a later path is allowed to run against it, which frees
//! the wire for both:
//!
//! ```text
//! s - a - b      first path    s a d t
//! |   |   |      second path   s c d a b t, going against a d
//! c - d - t      together      s a b t  and  s c d t
//! ```
//!
//! It remains to pick two components on opposite sides. The first in the file and the one furthest
//! from it nearly always are, so we call that furthest one *home*, and look for paths to it. If a
//! fourth path turns up, the two are on the same side. The first then becomes part of home, and the
//! others are tried in a shuffled order. A search ends at any part of home, and those are soon
//! scattered everywhere, so searches get short.
//!
//! ## House rules
//!
//! Names are letters and digits, and comments are skipped. Two components share at most one wire,
//! however often it is listed, and from whichever end. The puzzle promises that there is only one
//! cut of three wires, and none smaller. We take the first cut that we find. It is an error if that
//! has fewer than three wires, or if some other component could be cut off by itself, as in a file
//! with lines missing.
//!
//! An input is at most 4 MiB, and the search gives up past a work limit.
//!
//! The example is from [the puzzle](https://adventofcode.com/2023/day/25), by Eric Wastl.
//!
//! [minimum cut]: https://en.wikipedia.org/wiki/Minimum_cut
//! [max-flow min-cut theorem]: https://en.wikipedia.org/wiki/Max-flow_min-cut_theorem
//! [Edmonds–Karp algorithm]: https://en.wikipedia.org/wiki/Edmonds%E2%80%93Karp_algorithm

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, each, lines};
use common::prelude::*;
use common::{Names, Rows};

/// The wires in the cut.
const CUT: usize = 3;

/// The components and their wires.
#[derive(Clone, Debug)]
pub struct Machine {
    names: Names,
    /// The wires as they are listed, repeats and all.
    wires: Vec<(usize, usize)>,
    neighbours: Rows<usize>,
}

impl Puzzle for Machine {
    const EVENT: Event = Event::Year(2023);
    const DAY: u8 = 25;
    const NAME: &str = "snowverload";
    const TITLE: &str = "Snowverload";
    const SUMMARY: &str = "Cut three wires to split a machine in two";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt")).part_one("54")];
    const SPACES: Spaces = Spaces::Trimmed;
    const LAYOUT: Layout = Layout::Program;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let mut names = Names::with_capacity(input.len() / 12);
        let mut wires = Vec::with_capacity(input.len() / 4);
        let line = |input| {
            let (input, from) = names.read(input)?;
            each(" ", |input| names.read(input), |to| wires.push((from, to))).after(": ")(input)
        };
        parse::all(input, lines(line))?;

        let mut seen = FastSet::default();
        seen.reserve(wires.len());
        let distinct = wires.iter().filter(|&&(a, b)| a != b && seen.insert((a.min(b), a.max(b))));
        let mut both_ways = Vec::with_capacity(2 * wires.len());
        distinct.for_each(|&(a, b)| both_ways.extend([(a, b), (b, a)]));
        Ok(Self { neighbours: Rows::grouped(names.len(), &both_ways), names, wires })
    }

    fn part_one(&self) -> Result<Answer> {
        let size = self.group()?.len();
        Ok((size as u64 * (self.names.len() - size) as u64).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(Answer::NoSuchPart)
    }
}

impl Machine {
    /// The components on one side of the cut.
    fn group(&self) -> Result<Vec<usize>> {
        let count = self.names.len();
        let mut budget = Budget::new(50_000_000, || anyhow!("the search for the cut is too long"));
        let mut flow =
            Flow { is_home: vec![false; count], came_from: vec![None; count], ..Flow::default() };
        // With no home yet, this search reaches all that it can.
        flow.add_path(self, 0, &mut budget)?;
        let mut order = flow.reached.clone();
        ensure!(order.len() == count, "the machine is already in pieces");
        flow.is_home[order[count - 1]] = true;
        // That search has already found the first component its first path.
        flow.use_wires_to(order[count - 1]);
        let mut paths = 1;
        Rng::new(0).shuffle(&mut order[1..]);

        for component in order {
            while paths <= CUT && flow.add_path(self, component, &mut budget)? {
                paths += 1;
            }
            ensure!(paths >= CUT, "fewer than three wires split the machine");
            if paths == CUT {
                let is_alone = [1, count - 1].contains(&flow.reached.len());
                let loose = self.neighbours.iter().filter(|others| others.len() <= CUT).count();
                let is_only_cut = loose <= usize::from(is_alone);
                ensure!(
                    is_only_cut,
                    "there is more than one cut: a component has three wires or fewer"
                );
                return Ok(flow.reached);
            }
            // Its paths can stay in the flow, since they now lead from home to home.
            flow.is_home[component] = true;
            paths = 0;
        }
        bail!("no three wires split the machine")
    }
}

/// Paths to home that share no wire.
#[derive(Default)]
struct Flow {
    is_home: Vec<bool>,
    /// The wires that the paths take, each from one component to the next.
    used: FastSet<(usize, usize)>,
    /// The components that the last search reached, nearest first.
    reached: Vec<usize>,
    /// For each of those, the one before it.
    came_from: Vec<Option<usize>>,
}

impl Flow {
    /// Adds a path from `start` to the nearest part of home, and says whether there was one.
    fn add_path(&mut self, machine: &Machine, start: usize, budget: &mut Budget) -> Result<bool> {
        for component in self.reached.drain(..) {
            self.came_from[component] = None;
        }
        self.came_from[start] = Some(start);
        self.reached.push(start);
        let mut done = 0;
        while let Some(&here) = self.reached.get(done) {
            if self.is_home[here] {
                self.use_wires_to(here);
                return Ok(true);
            }
            budget.spend(machine.neighbours[here].len())?;
            for &next in &machine.neighbours[here] {
                if self.came_from[next].is_none() && !self.used.contains(&(here, next)) {
                    self.came_from[next] = Some(here);
                    self.reached.push(next);
                }
            }
            done += 1;
        }
        Ok(false)
    }

    /// Follows the last search back from a component. Going against an earlier path frees its wire.
    fn use_wires_to(&mut self, mut to: usize) {
        while let Some(from) = self.came_from[to].filter(|&from| from != to) {
            if !self.used.remove(&(to, from)) {
                self.used.insert((from, to));
            }
            to = from;
        }
    }
}

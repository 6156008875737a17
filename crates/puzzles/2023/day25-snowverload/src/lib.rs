//! # Snowverload
//!
//! Cutting just three wires splits a machine's components into two groups. The answer is the product
//! of the groups' sizes.
//!
//! The [`plain`] solution tries every three wires, and a real machine has billions of such triples.
//!
//! This is a **minimum cut**. By the **max-flow min-cut theorem**, if three wires part two
//! components, then exactly three paths that share no wire run between them. The **Edmonds-Karp
//! algorithm** finds such paths by breadth-first search, and lets a later path undo a stretch of an
//! earlier one by running against it. When the fourth search fails, what it reached is one group.
//!
//! It remains to pick two components on opposite sides. The first in the file and the one furthest
//! from it nearly always are. If a fourth path shows that they are not, no cut of three parts them,
//! so the two are **contracted** into one, and the others are tried in a shuffled order. A search ends
//! at any component that has joined those two. They are soon scattered everywhere, so searches get short.
//!
//! ## House rules
//!
//! Names are letters and digits, and comments are skipped. Two components share at most one wire, however
//! often it is listed, and from whichever end. The puzzle promises that there is only one cut of three
//! wires, and none smaller. The first that turns up is taken, but a smaller one that turns up is an
//! error, and so is a component that could be cut off by itself as well, as in a file with lines missing.
//!
//! An input is at most 4 MiB, and the search gives up after looking along 50 million wires.
//!
//! The example is from [the puzzle](https://adventofcode.com/2023/day/25), by Eric Wastl.

mod explain;
mod flow;
mod generate;
pub mod plain;

use common::parse::{self, each, lines};
use common::prelude::*;
use common::{Names, Rows};
use flow::Flow;

/// The wires in the cut.
const CUT: usize = 3;

/// The components and their wires.
#[derive(Clone, Debug)]
pub struct Machine {
    names: Names,
    /// The component at each end. The two ends of a wire are neighbours here: `end` and `end ^ 1`.
    ends: Vec<u32>,
    /// The far ends of each component's wires.
    far_ends: Rows<u32>,
    /// Whether some wire was left out, as a repeat or for leading from a component to itself.
    has_spare_wires: bool,
    cut: Shared<Cut>,
}

/// The two groups, and the proof that no fewer wires part them.
#[derive(Clone, Debug)]
struct Cut {
    /// The group that the last search was shut in.
    group: Vec<u32>,
    /// The components that each search led through, from this group to the other.
    paths: Vec<Vec<u32>>,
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
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve);

    fn parse(input: &str) -> Result<Self> {
        // There are fewer components, and fewer ends, than bytes.
        ensure!(u32::try_from(input.len()).is_ok(), "the input is too long");
        let mut names = Names::with_capacity(input.len() / 12);
        let mut wires = Vec::with_capacity(input.len() / 4);
        let line = |input| {
            let (input, from) = names.read(input)?;
            let keep = |to| wires.push([from as u32, to as u32]);
            each(" ", |input| names.read(input), keep).after(": ")(input)
        };
        parse::all(input, lines(line))?;

        let listed = wires.len();
        let mut seen = FastSet::default();
        seen.reserve(listed);
        wires.retain(|&[a, b]| a != b && seen.insert((a.min(b), a.max(b))));
        let has_spare_wires = wires.len() < listed;

        let ends = wires.into_flattened();
        let by_component: Vec<_> =
            ends.iter().zip(0..).map(|(&at, end)| (at as usize, end ^ 1)).collect();
        let far_ends = Rows::grouped(names.len(), &by_component);
        Ok(Self { names, ends, far_ends, has_spare_wires, cut: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        let size = self.cut()?.group.len();
        Ok((size as u64 * (self.names.len() - size) as u64).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(Answer::NoSuchPart)
    }
}

impl Machine {
    fn cut(&self) -> Result<&Cut> {
        self.cut.get(|| {
            let mut flow = Flow::new(self);
            let mut order = flow.start()?;
            ensure!(order.len() == self.names.len(), "the machine is already in pieces");
            if let [_first, between @ .., _furthest] = &mut order[..] {
                Rng::new(0).shuffle(between);
            }
            for &component in &order[..order.len() - 1] {
                if let Some(cut) = flow.cut_off(component)? {
                    self.check(&cut)?;
                    return Ok(cut);
                }
            }
            bail!("no three wires split the machine")
        })
    }

    /// Looks for the signs that the machine can be split in some other way.
    fn check(&self, cut: &Cut) -> Result<()> {
        ensure!(cut.paths.len() == CUT, "fewer than three wires split the machine");
        let is_alone = cut.group.len() == 1 || cut.group.len() + 1 == self.names.len();
        let loose = self.far_ends.iter().filter(|wires| wires.len() <= CUT).count();
        ensure!(
            loose <= usize::from(is_alone),
            "there is more than one cut: a component has three wires or fewer"
        );
        Ok(())
    }
}

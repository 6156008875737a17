//! # Radioisotope Thermoelectric Generators
//!
//! Each element has a generator and a microchip, and all must be brought to the fourth floor. The
//! elevator moves one floor in a step, with one item or two. A chip is fried on a floor that has a
//! generator, unless its own is there too. Both parts want the fewest steps; part two adds two more
//! elements.
//!
//! The [`plain`] solution is a [breadth-first search] over the floors of the elevator and of every
//! item. Part two takes it through millions of states. Two ideas cut that down.
//!
//! The first is *symmetry*. The names of the elements make no difference, so a state need only say how
//! many elements have their generator on one floor and their chip on another. Counting the generators
//! and the chips of each floor would not be enough, since that forgets which belong together.
//!
//! The second is [A*], which tries first the states with the lowest sum of steps taken and estimated
//! steps left. It finds a shortest way if the estimate is never too high. Ours ignores the frying. To
//! bring n items up through a ceiling, the elevator takes two up and one down until the last two go up
//! together, which is 2n − 3 steps, or 1 for a single item. At the start of the example:
//!
//! ```text
//! floor   items       items up to here   steps through the ceiling
//! 3       generator   4                  5
//! 2       generator   3                  3
//! 1       two chips   2                  1
//! ```
//!
//! So the estimate is 9, and the true answer is 11.
//!
//! A* is just [Dijkstra's algorithm] with other costs: a step costs 1, plus the change in the estimate.
//! A step that goes as well as the estimate hoped is then free, and the search counts only the detours.
//!
//! The number of states still grows quickly with the elements: 16 take over a hundred times as long
//! as 5.
//!
//! ## House rules
//!
//! There are four floors and up to 100 elements, each with one generator and one chip. A part has no
//! answer if a chip is fried at the start, as in part two of the example. Some people write elerium and
//! dilithium into their input, so part two adds only those that it lacks. A part may look at 300,000
//! states.
//!
//! The example is from [the puzzle](https://adventofcode.com/2016/day/11), by Eric Wastl.
//!
//! [breadth-first search]: https://en.wikipedia.org/wiki/Breadth-first_search
//! [A*]: https://en.wikipedia.org/wiki/A*_search_algorithm
//! [Dijkstra's algorithm]: https://en.wikipedia.org/wiki/Dijkstra%27s_algorithm

mod explain;
mod generate;
mod mistakes;
pub mod plain;
mod read;

use common::prelude::*;
use common::search::dijkstra;

/// Where the items are at the start.
#[derive(Clone, Debug)]
pub struct Facility {
    elements: Vec<Element>,
}

/// An element, and the floors of its two items, counting from 0.
#[derive(Clone, Debug)]
struct Element {
    name: String,
    generator: usize,
    chip: usize,
}

/// Where everything is, with the names left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct State {
    elevator: usize,
    /// `pairs[g][c]` elements have their generator on floor `g`, and their chip on floor `c`.
    pairs: [[u8; FLOORS]; FLOORS],
}

const FLOORS: usize = 4;
const EXTRA_ELEMENTS: [&str; 2] = ["elerium", "dilithium"];
const MAX_STATES: usize = 300_000;

impl Puzzle for Facility {
    const EVENT: Event = Event::Year(2016);
    const DAY: u8 = 11;
    const NAME: &str = "radioisotope-thermoelectric-generators";
    const TITLE: &str = "Radioisotope Thermoelectric Generators";
    const SUMMARY: &str = "Bring generators and microchips to the top floor in the fewest steps";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt")).part_one("11")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { elements: read::elements(input)? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.start(Part::One).fewest_steps()?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.start(Part::Two).fewest_steps()?.into())
    }
}

impl Facility {
    fn elements(&self, part: Part) -> Vec<Element> {
        let mut elements = self.elements.clone();
        for name in EXTRA_ELEMENTS {
            if part == Part::Two && elements.iter().all(|element| element.name != name) {
                elements.push(Element { name: name.to_owned(), generator: 0, chip: 0 });
            }
        }
        elements
    }

    fn start(&self, part: Part) -> State {
        State::new(0, &self.elements(part))
    }
}

impl State {
    fn new(elevator: usize, elements: &[Element]) -> Self {
        let mut pairs = [[0; FLOORS]; FLOORS];
        for element in elements {
            pairs[element.generator][element.chip] += 1;
        }
        Self { elevator, pairs }
    }

    fn fewest_steps(self) -> Result<u64> {
        ensure!(self.is_safe(), "a chip is fried before the first step");
        let mut budget = Budget::new(MAX_STATES, || anyhow!("there are too many states to search"));
        for (state, steps) in self.search() {
            budget.spend(1)?;
            if state.estimate() == 0 {
                return Ok(steps);
            }
        }
        bail!("there is no safe way to bring everything to the fourth floor")
    }

    /// The states in the order of A*, each with the fewest steps to it.
    fn search(self) -> impl Iterator<Item = (Self, u64)> {
        // A node starts with its estimate, so that of equally good ones the furthest on comes first.
        let node = |state: Self| (state.estimate(), state);
        let nodes = dijkstra([node(self)], move |&(before, state)| {
            let nodes = state.moves().into_iter().map(node);
            nodes.map(move |(after, next)| ((after, next), 1 + after - before))
        });
        let at_first = u64::from(self.estimate());
        nodes.map(move |((left, state), detours)| (state, at_first + detours - u64::from(left)))
    }

    /// The steps that would be left if no chip could be fried. A step lowers this by at most 1.
    fn estimate(&self) -> u32 {
        let mut below = 0;
        let mut steps = 0;
        for floor in 0..FLOORS - 1 {
            below += self.generators(floor) + self.chips(floor);
            steps += match below {
                // From above, the elevator first has to come down with one more item.
                _ if self.elevator > floor => 2 * below,
                0 | 1 => below,
                _ => 2 * below - 3,
            };
        }
        steps
    }

    /// The safe states that are one step away.
    fn moves(self) -> Vec<Self> {
        let mut moves = Vec::new();
        for to in (0..FLOORS).filter(|floor| floor.abs_diff(self.elevator) == 1) {
            for one in self.with_an_item_moved(to) {
                let loads = one.with_an_item_moved(to).chain([one]);
                moves.extend(
                    loads.filter(Self::is_safe).map(|state| Self { elevator: to, ..state }),
                );
            }
        }
        moves
    }

    /// Each way to move one item from the elevator's floor, while the elevator stays.
    fn with_an_item_moved(self, to: usize) -> impl Iterator<Item = Self> {
        let generators = (0..FLOORS).map(move |chip| ([self.elevator, chip], [to, chip]));
        let chips = (0..FLOORS).map(move |generator| ([generator, self.elevator], [generator, to]));
        generators.chain(chips).filter_map(move |([old_g, old_c], [new_g, new_c])| {
            let mut state = self;
            state.pairs[old_g][old_c] = self.pairs[old_g][old_c].checked_sub(1)?;
            state.pairs[new_g][new_c] += 1;
            Some(state)
        })
    }

    /// Whether on every floor that has a generator, each chip has its own.
    fn is_safe(&self) -> bool {
        let is_shielded = |floor: usize| self.chips(floor) == self.pairs[floor][floor].into();
        (0..FLOORS).all(|floor| self.generators(floor) == 0 || is_shielded(floor))
    }

    fn generators(&self, floor: usize) -> u32 {
        self.pairs[floor].into_iter().map(u32::from).sum()
    }

    fn chips(&self, floor: usize) -> u32 {
        self.pairs.iter().map(|row| u32::from(row[floor])).sum()
    }
}

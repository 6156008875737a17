//! A breadth-first search in which every item keeps its name.

use common::prelude::*;
use common::search::breadth_first;

use crate::{FLOORS, Facility};

const TOP: u8 = FLOORS as u8 - 1;

/// The floors of the elevator and of each item. Each generator is followed by its chip.
#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    elevator: u8,
    items: Vec<u8>,
}

/// The fewest steps that bring everything to the top.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let elements = Facility::parse(input)?.elements(part);
    let floors = elements.iter().flat_map(|element| [element.generator, element.chip]);
    let start = State { elevator: 0, items: floors.map(|floor| floor as u8).collect() };
    ensure!(start.is_safe(), "a chip is fried before the first step");

    let mut budget = Budget::for_plain(500_000_000);
    for (state, steps) in breadth_first([start], State::moves) {
        budget.spend(state.items.len().pow(3))?;
        if state.items.iter().all(|&floor| floor == TOP) {
            return Ok(steps.into());
        }
    }
    bail!("there is no safe way to bring everything to the fourth floor")
}

impl State {
    fn moves(&self) -> Vec<Self> {
        let here: Vec<_> =
            (0..self.items.len()).filter(|&it| self.items[it] == self.elevator).collect();
        let mut moves = Vec::new();
        for to in (0..=TOP).filter(|floor| floor.abs_diff(self.elevator) == 1) {
            for (index, &first) in here.iter().enumerate() {
                // Where the second item is the first again, only one is carried.
                for &second in &here[index..] {
                    let mut next = Self { elevator: to, items: self.items.clone() };
                    next.items[first] = to;
                    next.items[second] = to;
                    if next.is_safe() {
                        moves.push(next);
                    }
                }
            }
        }
        moves
    }

    /// Whether each chip is with its own generator, or with none.
    fn is_safe(&self) -> bool {
        let (pairs, _) = self.items.as_chunks();
        let has_generator = |floor| pairs.iter().any(|&[generator, _]| generator == floor);
        pairs.iter().all(|&[generator, chip]| generator == chip || !has_generator(chip))
    }
}

//! Making most of part two's jumps in bulk, and then proving that the result is right.
//!
//! Think of a token that moves along the list. Each offset sends its first, second and later visitors
//! to fixed places, whenever they arrive. So jumps may be made out of order, even by a token that has
//! not arrived yet: its place then owes a token, and keeps the next one that comes. This is the
//! [abelian property] of rotor walks.
//!
//! 1. Guess that all but the last few offsets will make all their backward jumps, and make those now.
//! 2. Go along those offsets once, and move all the tokens on each place together.
//! 3. Move the tokens that are left one at a time, until each pays a debt or leaves the list.
//!
//! If exactly one token leaves, all the debts are paid. The jumps are then those of the true walk,
//! plus any closed loops that a wrong guess has added. Loops would have been made after the true
//! walk's jumps, so following the last jump from each place would lead round in a circle. We check
//! that it does not. Friedrich and Levine prove this in [Fast simulation of large-scale growth
//! models].
//!
//! [abelian property]: https://en.wikipedia.org/wiki/Abelian_sandpile_model
//! [Fast simulation of large-scale growth models]: https://arxiv.org/abs/1006.1003

use common::UnionFind;
use common::prelude::*;

use crate::{Escape, settle};

/// How many offsets at the end each guess leaves out. A longer tail is safer, but slower.
const TAILS: [usize; 8] = [6, 9, 12, 16, 22, 32, 48, 64];

/// The work for all the guesses together. It also keeps every count far below 2⁶³.
const MAX_WORK: usize = 50_000_000;

#[derive(Clone, Copy)]
struct Place {
    offset: i64,
    /// Negative if tokens are owed.
    tokens: i64,
    /// The offset that the last jump from here used.
    last: Option<i64>,
}

/// The list, with the jumps that have been made so far.
struct Board {
    places: Vec<Place>,
    jumps: u64,
}

/// How part two ends, if one of the guesses is right.
pub(crate) fn escape(offsets: &[i64]) -> Option<Escape> {
    let mut budget = Budget::new(MAX_WORK, || anyhow!("the guesses take too long"));
    // Jumps in bulk stay in the list, and go at most three places forwards.
    let is_usual = |&(index, &offset): &(i64, &i64)| (-index..=3).contains(&offset);
    let usual = (0..).zip(offsets).take_while(is_usual).count();
    TAILS.into_iter().find_map(|tail| {
        let head = offsets.len().checked_sub(tail).filter(|&head| head <= usual)?;
        try_guess(offsets, head, &mut budget)
    })
}

/// How the walk ends, if the first `head` offsets do make all their backward jumps.
fn try_guess(offsets: &[i64], head: usize, budget: &mut Budget) -> Option<Escape> {
    let places = offsets.iter().map(|&offset| Place { offset, tokens: 0, last: None }).collect();
    let mut board = Board { places, jumps: 0 };
    board.places[0].tokens = 1;
    board.jump_back(head, budget).ok()?;
    for index in 0..head {
        board.pass_on(index);
    }

    let mut exit = None;
    for index in head..offsets.len() {
        while board.places[index].tokens > 0 {
            if let Some(position) = board.walk(index, budget).ok()? {
                if exit.is_some() {
                    return None;
                }
                exit = Some(position);
            }
        }
    }
    if board.has_loop() {
        return None;
    }
    let offsets = board.places.iter().map(|place| place.offset).collect();
    Some(Escape { offsets, position: exit?, jumps: board.jumps })
}

impl Board {
    /// Makes all the backward jumps of the first offsets, on credit. An offset of -3 sends one token to
    /// each of the three places before it, and ends as 0.
    fn jump_back(&mut self, head: usize, budget: &mut Budget) -> Result<()> {
        // A difference array: how many more tokens land on each place than on the one before.
        let mut changes = vec![0; head];
        for (index, place) in self.places[..head].iter_mut().enumerate() {
            if place.offset < 0 {
                let count = usize::try_from(-place.offset)?;
                budget.spend(count)?;
                changes[index - count] += 1;
                changes[index] -= 1;
                self.jumps += count as u64;
                *place = Place { offset: 0, tokens: place.tokens + place.offset, last: Some(-1) };
            }
        }
        let mut landed = 0;
        for (place, change) in self.places.iter_mut().zip(changes) {
            landed += change;
            place.tokens += landed;
        }
        Ok(())
    }

    /// Moves all the tokens off a place whose offset is from 0 to 3.
    fn pass_on(&mut self, index: usize) {
        let mut place = self.places[index];
        while place.tokens > 0 {
            if place.offset >= 2 && place.tokens > 2 {
                // One jump of 2 and one of 3 leave the offset as it was.
                let pairs = (place.tokens - 1) / 2;
                self.places[index + 2].tokens += pairs;
                self.places[index + 3].tokens += pairs;
                self.jumps += 2 * pairs as u64;
                place.tokens -= 2 * pairs;
            }
            if place.offset > 0 {
                self.places[index + place.offset as usize].tokens += 1;
                place.tokens -= 1;
            }
            place.last = Some(place.offset);
            place.offset = settle(place.offset);
            self.jumps += 1;
        }
        self.places[index] = place;
    }

    /// Moves one token until it pays a debt, or until it leaves the list at the position returned.
    fn walk(&mut self, start: usize, budget: &mut Budget) -> Result<Option<i64>> {
        self.places[start].tokens -= 1;
        let mut position = start as i64;
        while let Ok(index) = usize::try_from(position)
            && let Some(place) = self.places.get_mut(index)
        {
            if place.tokens < 0 {
                place.tokens += 1;
                return Ok(None);
            }
            budget.spend(1)?;
            position += place.offset;
            place.last = Some(place.offset);
            place.offset = settle(place.offset);
            self.jumps += 1;
        }
        Ok(Some(position))
    }

    /// Whether the last jumps lead round in a circle anywhere.
    fn has_loop(&self) -> bool {
        let mut groups = UnionFind::new(self.places.len());
        self.places.iter().enumerate().any(|(index, place)| {
            let target = place.last.and_then(|last| usize::try_from(index as i64 + last).ok());
            target.is_some_and(|target| target < self.places.len() && !groups.join(index, target))
        })
    }
}

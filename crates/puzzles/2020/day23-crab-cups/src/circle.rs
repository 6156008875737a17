//! The circle, as a linked list in an array.

use std::iter::successors;
use std::ops::Range;

use common::prelude::*;

use crate::scouts;

/// The length of the longest game.
pub(crate) const MAX_MOVES: usize = 20_000_000;

/// The bytes in an entry of the array.
const ENTRY: u32 = 4;

/// A cup, as the place of its entry in the array, in bytes. With an index the processor would have
/// to multiply first, which makes each step along the list a quarter slower.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Cup(u32);

impl Cup {
    pub const ONE: Self = Self::labelled(1);

    pub const fn labelled(label: u32) -> Self {
        Self(label * ENTRY)
    }

    pub fn label(self) -> u32 {
        self.0 / ENTRY
    }

    fn bytes(self) -> Range<usize> {
        self.0 as usize..self.0 as usize + ENTRY as usize
    }
}

/// At least five cups, labelled from 1 with no gaps.
pub(crate) struct Circle {
    /// For each cup, the one that is next clockwise. Entry 0 is not used.
    next: Vec<u8>,
    pub current: Cup,
    /// Where the search for a destination goes on, after label 1.
    pub highest: Cup,
}

impl Circle {
    /// These labels, and then higher ones in order until there are at least `cups`.
    pub fn new(labels: &[u32], cups: u32) -> Self {
        let given = labels.iter().copied().max().unwrap_or(0);
        let highest = given.max(cups);
        let mut circle = Self {
            next: vec![0; ((highest + 1) * ENTRY) as usize],
            current: Cup::labelled(labels[0]),
            highest: Cup::labelled(highest),
        };
        let mut last = circle.current;
        for cup in labels[1..].iter().copied().chain(given + 1..=highest).map(Cup::labelled) {
            circle.link(last, cup);
            last = cup;
        }
        circle.link(last, circle.current);
        circle
    }

    /// The circle after this many moves.
    pub fn after(mut self, moves: usize) -> Result<Self> {
        Budget::new(MAX_MOVES, || anyhow!("the game is too long")).spend(moves)?;
        let unaided = moves.min(scouts::UNAIDED_MOVES_PER_CUP * self.len());
        for _ in 0..unaided {
            self.make_move();
        }
        Ok(scouts::play(self, moves - unaided))
    }

    /// Makes a move, and returns its destination.
    #[inline]
    pub fn make_move(&mut self) -> Cup {
        self.move_with(self.ahead())
    }

    /// The three cups to pick up, and the one after them.
    #[inline]
    pub fn ahead(&self) -> [Cup; 4] {
        let first = self.next(self.current);
        let second = self.next(first);
        let third = self.next(second);
        [first, second, third, self.next(third)]
    }

    /// Makes a move, given the cups that are [`ahead`](Self::ahead), and returns its destination.
    #[inline]
    pub fn move_with(&mut self, [first, second, third, fourth]: [Cup; 4]) -> Cup {
        let mut destination = self.below(self.current);
        while destination == first || destination == second || destination == third {
            std::hint::cold_path();
            destination = self.below(destination);
        }

        self.link(self.current, fourth);
        self.link(third, self.next(destination));
        self.link(destination, first);
        self.current = fourth;
        destination
    }

    /// Every label once, beginning with that of this cup.
    pub fn clockwise_from(&self, start: Cup) -> impl Iterator<Item = u32> {
        successors(Some(start), |&cup| Some(self.next(cup))).take(self.len()).map(Cup::label)
    }

    #[inline]
    pub fn next(&self, cup: Cup) -> Cup {
        let mut entry = [0; ENTRY as usize];
        entry.copy_from_slice(&self.next[cup.bytes()]);
        Cup(u32::from_ne_bytes(entry))
    }

    #[inline]
    fn link(&mut self, cup: Cup, next: Cup) {
        self.next[cup.bytes()].copy_from_slice(&next.0.to_ne_bytes());
    }

    fn below(&self, cup: Cup) -> Cup {
        if cup == Cup::ONE { self.highest } else { Cup(cup.0 - ENTRY) }
    }

    fn len(&self) -> usize {
        self.next.len() / ENTRY as usize - 1
    }
}

//! What every puzzle is built from. Nothing here reads a file or prints.
//!
//! A puzzle is a type that implements [`Puzzle`]: a few constants and three functions.
//!
//! ```
//! use common::parse::{self, integer, lines};
//! use common::prelude::*;
//!
//! /// The weight of each parcel.
//! struct Parcels(Vec<u32>);
//!
//! impl Puzzle for Parcels {
//!     const EVENT: Event = Event::Year(2026);
//!     const DAY: u8 = 1;
//!     const NAME: &str = "parcels";
//!     const TITLE: &str = "Parcels";
//!     const EXAMPLES: &[Example] = &[Example::new("3\n4").part_one("4")];
//!
//!     fn parse(input: &str) -> Result<Self> {
//!         Ok(Self(parse::all(input, lines(integer))?))
//!     }
//!
//!     fn part_one(&self) -> Result<Answer> {
//!         Ok(self.0.iter().copied().max().context("there are no parcels")?.into())
//!     }
//!
//!     fn part_two(&self) -> Result<Answer> {
//!         Ok(Answer::Unsolved)
//!     }
//! }
//!
//! assert_eq!(Parcels::parse("3\n4")?.part_one()?.to_string(), "4");
//! # anyhow::Ok(())
//! ```
//!
//! | To | Use |
//! | --- | --- |
//! | read an input | [`parse`] |
//! | work on a map | [`Grid`] |
//! | make inputs | [`Rng`], [`Scale`], [`shrink`] |
//! | show the working | [`Explanation`], [`Picture`] |
//! | go fast | [`bits`], [`simd`], [`FastMap`] |

mod answer;
pub mod bits;
mod budget;
mod entry;
mod event;
mod explain;
pub mod grid;
pub mod parse;
mod picture;
mod puzzle;
mod random;
pub mod shrink;
pub mod simd;
pub mod text;

pub use answer::{Answer, Overflow};
pub use anyhow::{self, Result};
pub use budget::Budget;
pub use entry::{Entry, Solver};
pub use event::Event;
pub use explain::Explanation;
pub use grid::{Grid, Point};
pub use picture::{Colour, Picture};
pub use puzzle::{Example, Part, Puzzle};
pub use random::{Rng, Scale};
pub use text::Spaces;

/// A hash map with a quick hash function that is the same on every run.
pub type FastMap<K, V> = rustc_hash::FxHashMap<K, V>;

/// The set that goes with [`FastMap`].
pub type FastSet<T> = rustc_hash::FxHashSet<T>;

/// The names that nearly every puzzle needs: `use common::prelude::*`.
pub mod prelude {
    pub use anyhow::{Context as _, Result, anyhow, bail, ensure};
    pub use nom::Parser as _;

    pub use crate::{
        Answer, Budget, Colour, Event, Example, Explanation, FastMap, FastSet, Grid, Overflow,
        Part, Picture, Point, Puzzle, Rng, Scale, Spaces,
    };
}

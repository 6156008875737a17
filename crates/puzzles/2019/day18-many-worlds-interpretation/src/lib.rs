//! # Many-Worlds Interpretation
//!
//! A vault has keys `a` to `z`, and each opens the door with its capital letter. Part one wants the
//! fewest steps that collect every key. Part two walls the entrance into four, each with a robot,
//! and a key that one robot finds opens the door for all.
//!
//! The [`plain`] solution is a [breadth-first search], one step at a time, whose state is where the
//! robots are and which keys they have. With four robots there are far too many such states.
//!
//! But the only real choice is which key to fetch next. So we first list the routes from each
//! entrance and key to each other key, with the keys that a route needs: those for its doors, and
//! any that lie on the way, since we would stop there first.
//!
//! ```text
//! ###########      route    steps   needs
//! #c.A.b.@.a#      @ to a   2
//! ###########      @ to b   2
//!                  @ to c   6       a b
//!                  a to c   8       a b
//!                  b to c   4       a
//! ```
//!
//! Most of a maze is dead ends and long corridors. So before we look for routes, we wall up the dead ends
//! that hold no key, and shrink each corridor to one edge of a graph.
//!
//! Fetching `a`, `b`, `c` takes 2 + 4 + 4 = 10 steps, and `b`, `a`, `c` takes 2 + 4 + 8 = 14. There
//! are too many orders to try one by one. But what is left to do depends only on where the robots
//! stand and which keys they have, and not on the order so far. So we work out each such state once
//! and remember it, which is called [memoization].
//!
//! In official vaults, the shortest way between two keys is the only one worth taking. In others, a
//! longer way may avoid a door. So we drop a route only if another is as short and needs no other
//! key.
//!
//! ## House rules
//!
//! There is one entrance, and at most one key of each letter. A door whose key is missing stays
//! shut. A map that is already split for part two is joined up again, so both parts have their
//! answers. Part two needs the eight tiles round the entrance to be open.
//!
//! An input may be up to 4 MiB. A part gives up past a work limit, which 18 keys can reach if
//! nothing restricts their order.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2019/day/18), by Eric Wastl.
//!
//! [breadth-first search]: https://en.wikipedia.org/wiki/Breadth-first_search
//! [memoization]: https://en.wikipedia.org/wiki/Memoization

mod explain;
mod generate;
mod junctions;
mod mistakes;
pub mod plain;
mod planner;
mod routes;

use common::parse::{self, among, error_at, grid, only_cell};
use common::prelude::*;
use planner::Planner;

/// The three rows of three tiles round the entrance.
type Hall = [u8; 9];
const JOINED: Hall = *b"....@....";
const SPLIT: Hall = *b"@#@###@#@";

/// The map, with its one entrance.
#[derive(Clone, Debug)]
pub struct Vault {
    map: Grid<u8>,
    entrance: Point,
}

impl Puzzle for Vault {
    const EVENT: Event = Event::Year(2019);
    const DAY: u8 = 18;
    const NAME: &str = "many-worlds-interpretation";
    const TITLE: &str = "Many-Worlds Interpretation";
    const SUMMARY: &str = "Collect every key in a maze of locked doors in the fewest steps";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("86"),
        Example::new(include_str!("../example-open-middle.txt")).part_two("8"),
        Example::new(include_str!("../example-split.txt")).part_two("72"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let is_tile = |byte: u8| byte.is_ascii_alphabetic() || among(b"#.@")(byte);
        let mut map = parse::all(input, grid("`#`, `.`, `@` or a letter", is_tile))?;
        for key in 'a'..='z' {
            if let Some(again) = input.matches(key).nth(1) {
                bail!(error_at(input, again, format!("the map has a second key `{key}`")));
            }
        }
        if let Some(corner) = map.find(&b'@') {
            let middle = Point::new(corner.x + 1, corner.y + 1);
            map = rebuilt(&map, middle, SPLIT, JOINED).unwrap_or(map);
        }
        let entrance = only_cell(input, &map, "entrance", among(b"@"))?;
        Ok(Self { map, entrance })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(Planner::new(&self.map)?.fewest_steps()?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(Planner::new(&self.split()?)?.fewest_steps()?.into())
    }
}

impl Vault {
    /// The map for part two.
    fn split(&self) -> Result<Grid<u8>> {
        rebuilt(&self.map, self.entrance, JOINED, SPLIT)
            .context("the vault cannot be split, as the tiles round its entrance are not all open")
    }
}

/// The map with a `new` hall round `middle`, if it has the `old` one there.
fn rebuilt(map: &Grid<u8>, middle: Point, old: Hall, new: Hall) -> Option<Grid<u8>> {
    let mut map = map.clone();
    for index in 0..old.len() {
        let x = (middle.x + index % 3).checked_sub(1)?;
        let y = (middle.y + index / 3).checked_sub(1)?;
        let tile = map.get_mut(Point::new(x, y)).filter(|tile| **tile == old[index])?;
        *tile = new[index];
    }
    Some(map)
}

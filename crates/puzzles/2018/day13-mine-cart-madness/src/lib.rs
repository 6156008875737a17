//! # Mine Cart Madness
//!
//! Carts run on tracks. At intersections, each goes left, straight on and right in turn. Part one
//! wants the place of the first crash. In part two, carts that crash are removed, and the answer is
//! where the last cart is when it is left alone.
//!
//! We simply run the carts, and the difficulty is all in their order. In each tick they move one at
//! a time, from the top row down and from left to right. So a cart can hit one that has yet to move,
//! even if that is heading away:
//!
//! ```text
//! before    after
//! ->>--     --X--     the left cart moves first, into the other
//! --<<-     -<<--     the left cart moves first, out of the way
//! ```
//!
//! The [`plain`] solution compares a cart with all the others after each move. We keep a second map
//! instead, which says who is on each piece of track, so one look finds a crash. Both carts are taken
//! off that map at once. A cart that is no longer on it when its turn comes has been hit, and does not
//! move.
//!
//! ## House rules
//!
//! A cart starts on straight track. A part has no answer if a cart runs off its track first, or if
//! the carts make 3 million moves without an end; official ones need up to about 100,000. Part two needs
//! an odd number of carts.
//!
//! Answers count from the top left of the file, so an indent is part of the map. The exception is an
//! indent that pushes the tracks past the official 150 columns, which must have come from pasting.
//! Blank lines above the map are skipped, unless they are rows of 150 spaces. A first row that has
//! lost its leading spaces is moved back over the track that it joins.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2018/day/13), by Eric Wastl.

mod explain;
mod generate;
mod map;
mod mistakes;
pub mod plain;

use common::prelude::*;

/// The map, with the carts at their starts.
#[derive(Clone, Debug)]
pub struct Mine {
    rows: Vec<Vec<u8>>,
}

#[derive(Clone, Copy, Debug)]
struct Cart {
    place: Vec2,
    facing: Direction,
    intersections: usize,
}

/// The number of the cart that is on each piece of track, if one is.
struct Occupants(Vec<Vec<Option<u32>>>);

const MAX_MOVES: usize = 3_000_000;

impl Puzzle for Mine {
    const EVENT: Event = Event::Year(2018);
    const DAY: u8 = 13;
    const NAME: &str = "mine-cart-madness";
    const TITLE: &str = "Mine Cart Madness";
    const SUMMARY: &str = "Find where carts on looping tracks first crash";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("7,3"),
        Example::new(include_str!("../example2.txt")).part_one("2,0").part_two("6,4"),
    ];
    const SPACES: Spaces = Spaces::Kept;
    const LAYOUT: Layout = Layout::Columns;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { rows: map::read(input)? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.run(Part::One, |_, _| {})?.to_string().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.run(Part::Two, |_, _| {})?.to_string().into())
    }
}

impl Mine {
    /// The place of the first crash, or of the last cart. `on_crash` is told each tick and place.
    fn run(&self, part: Part, mut on_crash: impl FnMut(usize, Vec2)) -> Result<Vec2> {
        let mut budget = Budget::new(MAX_MOVES, || anyhow!("the carts run past the work limit"));
        let mut carts: Vec<_> = (0..).zip(self.carts()).collect();
        ensure!(part == Part::Two || carts.len() > 1, "a crash takes two carts");
        let mut occupants = Occupants(self.rows.iter().map(|row| vec![None; row.len()]).collect());
        for (number, cart) in &carts {
            *occupants.at(cart.place) = Some(*number);
        }
        let mut tick = 0;
        while carts.len() > 1 {
            budget.spend(carts.len())?;
            tick += 1;
            carts.sort_unstable_by_key(|(_, cart)| cart.order());
            let mut has_crashed = false;
            for (number, cart) in &mut carts {
                if occupants.at(cart.place).take_if(|it| it == number).is_none() {
                    continue;
                }
                self.advance(cart)?;
                if occupants.at(cart.place).take().is_none() {
                    *occupants.at(cart.place) = Some(*number);
                    continue;
                }
                on_crash(tick, cart.place);
                if part == Part::One {
                    return Ok(cart.place);
                }
                has_crashed = true;
            }
            if has_crashed {
                carts.retain(|&(number, cart)| *occupants.at(cart.place) == Some(number));
            }
        }
        let (_, last) = carts.first().context("all the carts have crashed")?;
        Ok(last.place)
    }

    /// Moves a cart one step, and turns it as the track there says.
    #[inline]
    fn advance(&self, cart: &mut Cart) -> Result<()> {
        cart.place += cart.facing.step();
        let facing = cart.facing;
        cart.facing = match (self.track(cart.place), facing.is_vertical()) {
            (Some(b'|' | b'^' | b'v'), true) | (Some(b'-' | b'<' | b'>'), false) => facing,
            (Some(b'/'), true) | (Some(b'\\'), false) => facing.right(),
            (Some(b'/'), false) | (Some(b'\\'), true) => facing.left(),
            (Some(b'+'), _) => {
                cart.intersections += 1;
                [facing.left(), facing, facing.right()][(cart.intersections - 1) % 3]
            }
            _ => bail!("a cart that is going {facing} runs off its track at {}", cart.place),
        };
        Ok(())
    }

    fn track(&self, place: Vec2) -> Option<u8> {
        let Point { x, y } = place.point()?;
        self.rows.get(y)?.get(x).copied()
    }

    /// The carts at their starts, in reading order.
    fn carts(&self) -> impl Iterator<Item = Cart> {
        (0..).zip(&self.rows).flat_map(|(y, row)| {
            (0..).zip(row).filter_map(move |(x, &symbol)| {
                let facing = Direction::from_arrow(symbol)?;
                Some(Cart { place: Vec2::new(x, y), facing, intersections: 0 })
            })
        })
    }
}

impl Occupants {
    /// The place must be on the track.
    fn at(&mut self, place: Vec2) -> &mut Option<u32> {
        &mut self.0[place.y as usize][place.x as usize]
    }
}

impl Cart {
    /// Carts move in the order of this key.
    fn order(&self) -> (i64, i64) {
        (self.place.y, self.place.x)
    }
}

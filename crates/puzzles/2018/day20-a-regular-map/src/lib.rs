//! # A Regular Map
//!
//! A regular expression, such as `^N(E|W)N$`, describes routes through a building, and together they
//! pass every door. Part one wants the most doors that lie on the shortest way to any room. Part two
//! counts the rooms that are at least 1,000 doors away.
//!
//! The [`plain`] solution writes out every route, and walks each one. But each group multiplies the
//! routes that pass it, and an official expression has a thousand groups.
//!
//! Where a route goes next depends only on the room that it is in. So we read the expression once, and
//! keep the *set* of rooms in which a route can be at that point. Each option of a group starts from the
//! rooms before the `(`, and after the `)` we go on from wherever any option ended. A [stack] holds the
//! groups that are open. With `y` growing southwards:
//!
//! ```text
//! read         rooms, as x,y
//! ^            0,0
//! ^N           0,-1
//! ^N(E         1,-1
//! ^N(E|        0,-1
//! ^N(E|W)      1,-1 and -1,-1
//! ^N(E|W)N     1,-2 and -1,-2
//! ```
//!
//! Routes that meet again, as in `(NEWS|)`, are one room in the set. Every step records a door, and a
//! [breadth-first search] through the doors then gives each room's distance.
//!
//! ## House rules
//!
//! Any expression is followed exactly, even if its map has loops or its options end in different rooms.
//! A `|` has to be inside a group. The map may have a million doors, and reading it may take 20 million
//! steps: a symbol costs at most one for every room in the set.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2018/day/20), by Eric Wastl.
//!
//! [stack]: https://en.wikipedia.org/wiki/Stack_(abstract_data_type)
//! [breadth-first search]: https://en.wikipedia.org/wiki/Breadth-first_search

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, Parsed, expected};
use common::prelude::*;
use common::search::breadth_first;

/// The regular expression for the building.
#[derive(Clone, Debug)]
pub struct Facility {
    /// What stands between `^` and `$`. Its brackets match.
    symbols: Vec<Symbol>,
    map: Shared<Map>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Symbol {
    Step(Direction),
    Open,
    Or,
    Close,
}

/// As in the puzzle's drawings, rooms are two places apart, and a door has the place between.
#[derive(Clone, Debug)]
struct Map {
    doors: FastSet<Vec2>,
    /// Every room with its distance in doors, nearest first.
    rooms: Vec<(Vec2, usize)>,
}

/// A group whose `)` is still to come.
struct Group {
    starts: Vec<Vec2>,
    /// Where the options so far have ended.
    ends: Vec<Vec2>,
}

const FAR: usize = 1000;
const MAX_DOORS: usize = 1_000_000;
const MAX_STEPS: usize = 20_000_000;

impl Puzzle for Facility {
    const EVENT: Event = Event::Year(2018);
    const DAY: u8 = 20;
    const NAME: &str = "a-regular-map";
    const TITLE: &str = "A Regular Map";
    const SUMMARY: &str = "Map a building from a regular expression, and find its furthest room";
    const EXAMPLES: &[Example] = &[
        Example::new("^ENWWW(NEEE|SSE(EE|N))$").part_one("10"),
        Example::new("^ENNWSWW(NEWS|)SSSEEN(WNSE|)EE(SWEN|)NNN$").part_one("18"),
        Example::new("^ESSWWN(E|NNENN(EESS(WNSE|)SSS|WWWSSSSE(SW|NNNE)))$").part_one("23"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { symbols: parse::all(input, symbols.after("^"))?, map: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.map()?.distances().max().unwrap_or(0).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.map()?.distances().filter(|&doors| doors >= FAR).count().into())
    }
}

impl Facility {
    fn map(&self) -> Result<&Map> {
        self.map.get(|| Ok(Map::new(doors(&self.symbols)?)))
    }
}

impl Map {
    fn new(doors: FastSet<Vec2>) -> Self {
        let rooms = breadth_first([Vec2::ZERO], |&room| next_rooms(&doors, room)).collect();
        Self { doors, rooms }
    }

    fn distances(&self) -> impl Iterator<Item = usize> {
        self.rooms.iter().map(|&(_, distance)| distance)
    }
}

/// The rooms that are one door away.
fn next_rooms(doors: &FastSet<Vec2>, room: Vec2) -> impl Iterator<Item = Vec2> {
    let steps = Direction::ALL.into_iter().map(Direction::step);
    steps.filter(move |&step| doors.contains(&(room + step))).map(move |step| room + step * 2)
}

/// Follows all the routes at once, and gives the doors that they pass.
fn doors(symbols: &[Symbol]) -> Result<FastSet<Vec2>> {
    let mut budget = Budget::new(MAX_STEPS, || anyhow!("the routes branch past the work limit"));
    let mut doors = FastSet::default();
    let mut groups = Vec::new();
    let mut rooms = vec![Vec2::ZERO];
    for (index, &symbol) in symbols.iter().enumerate() {
        match symbol {
            Symbol::Step(direction) => {
                for room in &mut rooms {
                    doors.insert(*room + direction.step());
                    *room += direction.step() * 2;
                }
                ensure!(doors.len() <= MAX_DOORS, "the map has over {MAX_DOORS} doors");
            }
            Symbol::Open => groups.push(Group { starts: rooms.clone(), ends: Vec::new() }),
            Symbol::Or => {
                let group = groups.last_mut().context("no group is open")?;
                move_all(&mut rooms, &mut group.ends);
                rooms.extend(&group.starts);
            }
            Symbol::Close => {
                move_all(&mut groups.pop().context("no group is open")?.ends, &mut rooms);
                // Copies do no harm until a route goes on from them, which most never do.
                if let Some(Symbol::Or | Symbol::Close) | None = symbols.get(index + 1) {
                    continue;
                }
                rooms.sort();
                rooms.dedup();
            }
        }
        budget.spend(rooms.len())?;
    }
    Ok(doors)
}

/// Empties one list into another, in any order. Only the shorter of the two is copied.
fn move_all(from: &mut Vec<Vec2>, to: &mut Vec<Vec2>) {
    if from.len() > to.len() {
        std::mem::swap(from, to);
    }
    to.append(from);
}

/// Reads up to the `$`, and checks the brackets on the way.
fn symbols(mut input: &[u8]) -> Parsed<'_, Vec<Symbol>> {
    let mut symbols = Vec::new();
    let mut depth = 0;
    loop {
        let symbol = match input.first() {
            Some(b'N') => Symbol::Step(Direction::Up),
            Some(b'E') => Symbol::Step(Direction::Right),
            Some(b'S') => Symbol::Step(Direction::Down),
            Some(b'W') => Symbol::Step(Direction::Left),
            Some(b'(') => Symbol::Open,
            Some(b'|') if depth > 0 => Symbol::Or,
            Some(b')') if depth > 0 => Symbol::Close,
            Some(b'$') if depth == 0 => return Ok((&input[1..], symbols)),
            _ if depth > 0 => return expected(input, "a direction, `(`, `|` or `)`"),
            _ => return expected(input, "a direction, `(` or `$`"),
        };
        match symbol {
            Symbol::Open => depth += 1,
            Symbol::Close => depth -= 1,
            Symbol::Step(_) | Symbol::Or => {}
        }
        symbols.push(symbol);
        input = &input[1..];
    }
}

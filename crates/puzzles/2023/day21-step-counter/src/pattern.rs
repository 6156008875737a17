//! The distances in any endless garden: guessed from a search, and then proved.
//!
//! A *tile* is a copy of the map, shifted to have a copy of the start in its middle. Tile 0,0 is the
//! elf's own. Far from it, going one tile further in some *heading* always takes the same number of
//! extra steps, which is that heading's *pace*.
//!
//! The headings cut the plane into *wedges*. Every tile of the wedge between `a` and `b` is at
//! `i × a + j × b`, for whole `i` and `j`. The pattern says that past some *depth*, a tile's distances
//! are those of the tile at that depth, plus the paces. With a depth of 2, and paces of 7 across and
//! 5 down, the distances to the copies of one plot might be:
//!
//! ```text
//!        i = 0   1   2 |  3   4
//! j = 0      2  13  18 | 25  32
//!     1      9  14  21 | 28  35      The top left is searched, and the rest follows from it.
//!     2     14  19  26 | 33  40
//!        --------------+
//!     3     19  24  31   38  45
//! ```
//!
//! Beside the four axes the search goes further, and the tiles repeat only from the end of that *arm*.

use common::prelude::*;

use crate::Garden;
use crate::window::{Cross, NEVER, Reach, edge};

/// A direction in tiles, such as two across and one down, and the steps that it takes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Heading {
    shift: Vec2,
    /// It is [`NEVER`] if the elf cannot keep going that way.
    pace: u64,
}

/// A rule that gives every plot of the endless garden a distance.
pub(crate) struct Pattern<'a> {
    garden: &'a Garden,
    cross: &'a Cross,
    /// Clockwise, with the first again at the end.
    pub(crate) headings: Vec<Heading>,
    depth: i64,
    /// The depth beside an axis.
    arm: i64,
    /// The most that one step can change `i` or `j`.
    margin: i64,
}

/// A tile, as so many times each side of its wedge.
#[derive(Clone, Copy, Debug)]
struct Tile {
    sides: [Heading; 2],
    times: [i64; 2],
}

impl<'a> Pattern<'a> {
    /// The pattern that a search suggests, or else a tile that it would have to reach.
    pub(crate) fn guess(garden: &'a Garden, cross: &'a Cross) -> Result<Self, Vec2> {
        let Reach { long, short } = cross.reach;
        let times_in_reach =
            |shift| (long / longest(shift)).min(short.checked_div(shortest(shift)).unwrap_or(long));
        let to_start_of = |tile: Vec2| cross.window(tile).distance(garden.middle_of(tile));
        let heading = |shift: Vec2| match times_in_reach(shift) {
            0 => Err(shift),
            times => {
                let (near, far) = (to_start_of(shift * (times - 1)), to_start_of(shift * times));
                Ok(Heading {
                    shift,
                    pace: if near < far && far < NEVER { far - near } else { NEVER },
                })
            }
        };
        // If rocks keep the elf to one endless corridor, this tile shows which way that runs.
        let mut others =
            (1..=short).flat_map(|far| edge(Vec2::new(-far, -far), Vec2::new(far, far)));
        let corridor =
            others.find(|&tile| to_start_of(tile) < NEVER).ok_or(Vec2::new(short, short))?;

        // A wedge is split at the sum of its sides, as in the Stern-Brocot tree, for as long as that
        // sum is a short cut. Neighbours then always have a cross product of 1.
        let axes =
            [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 0)].map(|(x, y)| heading(Vec2::new(x, y)));
        let mut headings: Vec<_> = axes.into_iter().collect::<Result<_, _>>()?;
        let (mut wedge, mut depth) = (0, short);
        while let [a, b, ..] = headings[wedge..] {
            let between = heading(a.shift + b.shift)?;
            let is_short_cut = if a.pace.max(b.pace) < NEVER {
                between.pace < a.pace + b.pace
            } else {
                a.shift.cross(corridor) * corridor.cross(b.shift) > 0
            };
            if is_short_cut {
                headings.insert(wedge + 1, between);
            } else {
                depth = depth.min(times_in_reach(between.shift));
                wedge += 1;
            }
        }
        let margin = headings.iter().map(|heading| longest(heading.shift)).fold(0, i64::max);
        let arm = depth.max(long - (depth - 1) * margin);
        Ok(Self { garden, cross, headings, depth, arm, margin })
    }

    /// The nearest tile in which the pattern is wrong, if there is one.
    ///
    /// Only the true distances put every plot but the start one step beyond its nearest neighbour, so
    /// that is what we test. The search has made it true inside each tile, which leaves their edges.
    /// Deeper tiles need no test: each of them, with its neighbours, has the distances of the tile
    /// before it plus one pace, and so passes if that one does.
    pub(crate) fn flaw(&self, budget: &mut Budget) -> Result<Option<Vec2>> {
        let mut tiles = Vec::new();
        for tile in self.tiles() {
            budget.spend(self.headings.len())?;
            tiles.push(tile.shift());
        }
        tiles.sort_by_key(|&tile| longest(tile));
        for tile in tiles {
            let [low, high] = self.corners(tile);
            for plot in edge(low, high).filter(|&at| self.garden.is_plot[self.garden.on_map(at)]) {
                budget.spend(self.headings.len())?;
                let around = plot.neighbours().map(|next| self.distance(next) + 1);
                if self.distance(plot) != around.into_iter().fold(NEVER, u64::min) {
                    return Ok(Some(tile));
                }
            }
        }
        Ok(None)
    }

    /// The number of plots where a walk can end.
    pub(crate) fn ends(&self, steps: u64) -> u64 {
        let mut ends = self.ends_in_copies(Vec2::ZERO, [NEVER; 2], steps);
        for tile in self.tiles() {
            let beyond = self.beyond_search(tile);
            if beyond.iter().all(|&times| times <= 0) {
                let pace =
                    |side: usize| if beyond[side] == 0 { tile.sides[side].pace } else { NEVER };
                ends += self.ends_in_copies(tile.shift(), [pace(0), pace(1)], steps);
            }
        }
        ends
    }

    /// The ends in a searched tile, and in those that repeat it at these paces.
    fn ends_in_copies(&self, tile: Vec2, paces: [u64; 2], steps: u64) -> u64 {
        let [low, high] = self.corners(tile);
        let places = (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| Vec2::new(x, y)));
        let window = self.cross.window(tile);
        let spares = places.filter_map(|place| steps.checked_sub(window.distance(place)));
        spares.map(|spare| copies(spare, paces)).sum()
    }

    fn distance(&self, place: Vec2) -> u64 {
        let size = self.garden.size();
        let shift = (place + size.map(|side| side / 2)).zip(size, i64::div_euclid);
        for &sides @ [a, b] in self.headings.array_windows() {
            let times @ [i, j] = [shift.cross(b.shift), a.shift.cross(shift)];
            if i > 0 && j >= 0 {
                let [i, j] = self.beyond_search(Tile { sides, times }).map(|times| times.max(0));
                let back = a.shift * i + b.shift * j;
                let searched =
                    self.cross.window(shift - back).distance(place - self.garden.middle_of(back));
                return NEVER.min(searched + a.pace * i.unsigned_abs() + b.pace * j.unsigned_abs());
            }
        }
        self.cross.wide.distance(place)
    }

    /// By how much a tile's `i` and `j` are past those from which the distances repeat.
    fn beyond_search(&self, Tile { sides: [a, b], times: [i, j] }: Tile) -> [i64; 2] {
        let last = |heading, aside| {
            if aside < self.depth { self.depth_beside(heading) } else { self.depth }
        };
        [i - last(a, j), j - last(b, i)]
    }

    fn depth_beside(&self, heading: Heading) -> i64 {
        if shortest(heading.shift) == 0 { self.arm } else { self.depth }
    }

    /// The searched tiles but the elf's own, and those within the margin of them.
    fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.headings.array_windows().flat_map(move |&sides @ [a, b]| {
            (1..=self.depth_beside(a) + self.margin).flat_map(move |i| {
                let is_beside_b = i <= self.depth + self.margin;
                let last = if is_beside_b { self.depth_beside(b) } else { self.depth };
                (0..=last + self.margin).map(move |j| Tile { sides, times: [i, j] })
            })
        })
    }

    /// A tile's top left place and its bottom right.
    fn corners(&self, tile: Vec2) -> [Vec2; 2] {
        let size = self.garden.size();
        let low = self.garden.middle_of(tile) - size.map(|side| side / 2);
        [low, low + size.map(|side| side - 1)]
    }
}

impl Tile {
    fn shift(self) -> Vec2 {
        self.sides[0].shift * self.times[0] + self.sides[1].shift * self.times[1]
    }
}

/// The reach to try after one that went wrong at this tile: longer if that is far along an arm, and
/// otherwise wider. Arms cannot grow for ever, so that both come to any size in the end.
pub(crate) fn wider(Reach { long, short }: Reach, flaw: Vec2) -> Reach {
    let is_far_along_arm = 2 * longest(flaw) > long && longest(flaw) > 2 * shortest(flaw);
    if is_far_along_arm && long < 64 * short {
        return Reach { long: 2 * long + 2, short };
    }
    let short = short + short / 2 + 1;
    Reach { long: long.max(short), short }
}

fn longest(shift: Vec2) -> i64 {
    shift.x.abs().max(shift.y.abs())
}

fn shortest(shift: Vec2) -> i64 {
    shift.x.abs().min(shift.y.abs())
}

/// How many copies of a plot count, if the nearest is reached with `spare` steps left and the others
/// lie `i × a + j × b` steps beyond it. Whether `i` and `j` are odd settles the parity of that, so the
/// four cases are counted apart.
fn copies(spare: u64, [a, b]: [u64; 2]) -> u64 {
    let spares = [0, a, b, a + b].into_iter().filter_map(|odd| spare.checked_sub(odd));
    spares.filter(|spare| spare % 2 == 0).map(|spare| triangle(spare / 2, a, b)).sum()
}

/// How many `i` and `j` from 0 have `i × a + j × b ≤ most`.
fn triangle(most: u64, a: u64, b: u64) -> u64 {
    let rows = most / a + 1;
    rows + floor_sum(rows, a, most % a, b)
}

/// The sum of `(slope × k + offset) / divisor`, each rounded down, for `k` below `count`. That is the
/// number of lattice points under a line, and the **floor sum** algorithm finds it much as Euclid's
/// finds a divisor: it takes out the whole parts, and counts the rest with the axes swapped.
fn floor_sum(count: u64, slope: u64, offset: u64, divisor: u64) -> u64 {
    let whole = slope / divisor * (count * (count - 1) / 2) + offset / divisor * count;
    let top = slope % divisor * count + offset % divisor;
    if top < divisor {
        return whole;
    }
    whole + floor_sum(top / divisor, divisor, top % divisor, slope % divisor)
}

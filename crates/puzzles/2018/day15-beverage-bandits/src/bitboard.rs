//! The choice of a step in a cave of up to 32×32 squares, with one bit for each square.
//!
//! A row is a 32-bit number. Shifting it moves all its squares left or right, and sliding the rows
//! along moves them up or down. So a whole ring of the search takes a few vector instructions.

use common::prelude::*;
use common::simd::prelude::*;
use common::simd::{self, dispatch, u32x16};

use crate::battle::{Side, Tile};

const SIDE: usize = 32;

type Rows = [u32; SIDE];

/// A copy of the map, without its extra wall. Points here are those of the map all the same.
#[derive(Clone, Debug, Default)]
pub(crate) struct Bitboard {
    open: Rows,
    elves: Rows,
    goblins: Rows,
}

/// A set of squares, as its upper and its lower 16 rows.
#[derive(Clone, Copy)]
struct Squares<S: Simd>(u32x16<S>, u32x16<S>);

impl Bitboard {
    /// There is none for a larger cave.
    pub fn new(map: &Grid<Tile>) -> Option<Self> {
        if map.width() > SIDE + 2 || map.height() > SIDE + 2 {
            return None;
        }
        let mut board = Self::default();
        for y in 1..map.height() - 1 {
            for x in 1..map.width() - 1 {
                board.set(Point::new(x, y), map[Point::new(x, y)]);
            }
        }
        Some(board)
    }

    pub fn set(&mut self, point: Point, tile: Tile) {
        let (row, bit) = (point.y - 1, 1 << (point.x - 1));
        let put = |row: &mut u32, is_set| *row = if is_set { *row | bit } else { *row & !bit };
        put(&mut self.open[row], tile == Tile::Open);
        put(&mut self.elves[row], tile == Tile::Unit(Side::Elf));
        put(&mut self.goblins[row], tile == Tile::Unit(Side::Goblin));
    }

    /// Where a unit that is not yet in range steps to, if it can reach an enemy.
    pub fn choose_step(&self, from: Point, side: Side) -> Option<Point> {
        let enemies = if side == Side::Elf { &self.goblins } else { &self.elves };
        dispatch!(simd::level(), simd => {
            let open = Squares::load(simd, &self.open);
            let in_range = Squares::load(simd, enemies).spread().and(open);
            let unit = Squares::only(simd, from);
            let chosen = Squares::only(simd, unit.nearest(in_range, open)?);
            chosen.nearest(unit.spread(), open)
        })
    }
}

impl<S: Simd> Squares<S> {
    #[inline(always)]
    fn load(simd: S, rows: &Rows) -> Self {
        Self(u32x16::from_slice(simd, &rows[..16]), u32x16::from_slice(simd, &rows[16..]))
    }

    #[inline(always)]
    fn only(simd: S, point: Point) -> Self {
        let rows = u32x16::from_fn(simd, |row| row as u32 + 1);
        let bit = u32x16::splat(simd, 1 << (point.x - 1));
        let none = u32x16::splat(simd, 0);
        let y = point.y as u32;
        Self(rows.simd_eq(y).select(bit, none), (rows + 16).simd_eq(y).select(bit, none))
    }

    /// Of the goals that are the fewest steps from these squares, the first in reading order.
    #[inline(always)]
    fn nearest(self, goals: Self, open: Self) -> Option<Point> {
        if goals.is_empty() {
            return None;
        }
        let mut reached = self;
        while reached.and(goals).is_empty() {
            let more = reached.spread().and(open);
            if Self(more.0 & !reached.0, more.1 & !reached.1).is_empty() {
                return None;
            }
            reached = more;
        }
        Some(reached.and(goals).first())
    }

    /// These squares and their neighbours.
    #[inline(always)]
    fn spread(self) -> Self {
        let Self(upper, lower) = self;
        let none = u32x16::splat(upper.simd, 0);
        Self(
            upper | upper << 1 | upper >> 1 | none.slide::<15>(upper) | upper.slide::<1>(lower),
            lower | lower << 1 | lower >> 1 | upper.slide::<15>(lower) | lower.slide::<1>(none),
        )
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(self.0 & other.0, self.1 & other.1)
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        (self.0 | self.1).simd_eq(0).all_true()
    }

    /// The first square in reading order, of a set that is not empty.
    #[inline(always)]
    fn first(self) -> Point {
        let empty_rows = self.0.simd_eq(0).to_bitmask() | self.1.simd_eq(0).to_bitmask() << 16;
        let y = empty_rows.trailing_ones() as usize;
        let row = if y < 16 { self.0[y] } else { self.1[y - 16] };
        Point::new(row.trailing_zeros() as usize + 1, y + 1)
    }
}

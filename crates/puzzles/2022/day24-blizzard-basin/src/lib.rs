//! # Blizzard Basin
//!
//! Blizzards blow straight across a valley, and wrap round at its walls. Each minute the expedition
//! steps or waits, and may not share a cell with one. Part one asks for the quickest crossing. Part
//! two goes across, back and across again.
//!
//! The [`plain`] solution is a [breadth-first search] through time: it keeps the set of cells where
//! the expedition could be, and every minute spreads it by a step and takes out the blizzards.
//!
//! Ours is the same search on a [bitboard], with a bit for each cell. A step in any direction is
//! then a shift of the whole set. The blizzards need no simulation either. We write each wind's map
//! out twice, and slide a window along it. Here is one row of five cells, with blizzards that blow
//! left:
//!
//! ```text
//! row, twice         . . . < < . . . < <
//! after 2 minutes        . < < . .          the window starts 2 along
//!
//! could be at            . E . . .          after 1 minute
//! spread by a step       E E E . .
//! less the blizzards     E . . . .          after 2 minutes
//! ```
//!
//! It is safe to wait in a gap, so arriving earlier never hurts, and each trip can be searched by
//! itself. The weather repeats after the least common multiple of the sides. If a whole period adds
//! no cell to the set, no later one will, and there is no way across.
//!
//! ## House rules
//!
//! The top and the bottom wall each have one gap, anywhere but in a corner. A blizzard wraps round
//! at a gap as at the wall. The expedition may be drawn as `E` in the entrance. A drawing of a
//! later minute, with `E` elsewhere or a digit for several blizzards, is refused. A trip is given
//! up past a work limit, which is enough for a valley of 1000×1000. An input may be up to 8 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2022/day/24), by Eric Wastl.
//!
//! [breadth-first search]: https://en.wikipedia.org/wiki/Breadth-first_search
//! [bitboard]: https://en.wikipedia.org/wiki/Bitboard

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::math::gcd;
use common::parse::{self, among, error_at, grid};
use common::prelude::*;
use common::simd::{dispatch, level};

/// The valley at minute 0. Positions are those of the map, so the inside starts at 1,1.
#[derive(Clone, Debug)]
pub struct Valley {
    /// The size of the inside.
    width: usize,
    height: usize,
    inside: Cells,
    /// The blizzards that blow in each of [`Direction::ALL`]. Each set is repeated in the direction
    /// of its wind, so that a window on it shows any minute.
    blizzards: [Cells; 4],
    entrance: Point,
    exit: Point,
    crossing: Shared<usize>,
}

/// A set of cells, with a bit for each and a whole number of words to a row.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Cells(Grid<u64>);

impl Puzzle for Valley {
    const EVENT: Event = Event::Year(2022);
    const DAY: u8 = 24;
    const NAME: &str = "blizzard-basin";
    const TITLE: &str = "Blizzard Basin";
    const SUMMARY: &str = "Find the quickest way across a valley of moving blizzards";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("18").part_two("54")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 8;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        // The puzzle's drawings add `E` for the expedition, and digits where blizzards meet.
        let map = parse::all(input, grid("`#`, `.` or a blizzard", among(b"#.^>v<E234")))?;
        let fault = |x, y, why: &str| error_at(input, &input[y * (map.width() + 1) + x..], why);
        ensure!(map.width().min(map.height()) > 2, fault(0, 0, "a valley needs room inside"));
        let (width, height) = (map.width() - 2, map.height() - 2);
        if let Some(at) = map.points_where(|&cell| among(b"E234")(cell)).find(|at| at.y > 0) {
            let why = format!("this `{}` shows a later minute, not the start", map[at] as char);
            bail!(fault(at.x, at.y, &why));
        }
        let gap = |y: usize| {
            let mut gaps = map.row(y).iter().enumerate().filter(|&(_, &cell)| cell != b'#');
            match (gaps.next(), gaps.next()) {
                (Some((x, b'.' | b'E')), None) if (1..=width).contains(&x) => Ok(Point { x, y }),
                _ => Err(fault(0, y, "this wall needs exactly one gap, and not in a corner")),
            }
        };
        let (entrance, exit) = (gap(0)?, gap(height + 1)?);

        let mut inside = Cells(Grid::new(2 * width / 64 + 1, 2 * height + 3, 0));
        let mut blizzards = [(); 4].map(|()| inside.clone());
        for y in 1..=height {
            let is_walled =
                matches!(map.row(y), [b'#', middle @ .., b'#'] if !middle.contains(&b'#'));
            ensure!(is_walled, fault(0, y, "this row needs a wall at each end, and none between"));
            for x in 1..=width {
                inside.insert(Point { x, y });
                if let Some(wind) = Direction::from_arrow(map.row(y)[x]) {
                    let (dx, dy) = if wind.is_vertical() { (0, height) } else { (width, 0) };
                    blizzards[wind.index()].insert(Point { x, y });
                    blizzards[wind.index()].insert(Point::new(x + dx, y + dy));
                }
            }
        }
        Ok(Self { width, height, inside, blizzards, entrance, exit, crossing: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.crossing()?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        let back = self.trip(self.exit, self.entrance, self.crossing()?, |_, _| {})?;
        Ok(self.trip(self.entrance, self.exit, back, |_, _| {})?.into())
    }
}

impl Valley {
    fn crossing(&self) -> Result<usize> {
        self.crossing.get(|| self.trip(self.entrance, self.exit, 0, |_, _| {})).copied()
    }

    /// The earliest minute in the gap `to`, for an expedition that is in the gap `from` at minute
    /// `start`. `watch` is shown each minute, with the cells where it could be.
    fn trip(
        &self,
        from: Point,
        to: Point,
        start: usize,
        mut watch: impl FnMut(usize, &Cells),
    ) -> Result<usize> {
        let mut budget = Budget::new(400_000_000, || anyhow!("the valley takes too long to cross"));
        let period = self.width / gcd(self.width, self.height) * self.height;
        let mut reached = Cells(self.inside.0.map(|_| 0));
        reached.insert(from);
        let (mut next, mut a_period_ago) = (reached.clone(), reached.clone());
        let mut minute = start;
        while !reached.contains(Point::new(to.x, to.y.clamp(1, self.height))) {
            // A minute costs as much as 32 words, besides those that it works out.
            budget.spend(32 + reached.0.width() * self.height)?;
            minute += 1;
            dispatch!(level(), _ => self.spread(&reached, &mut next, minute));
            std::mem::swap(&mut reached, &mut next);
            watch(minute, &reached);
            if (minute - start).is_multiple_of(period) {
                ensure!(reached != a_period_ago, "the blizzards never leave a way across");
                a_period_ago.clone_from(&reached);
            }
        }
        Ok(minute + 1)
    }

    /// Makes the inside of `next` the clear cells within a step of those `reached` a minute before.
    #[inline(always)]
    fn spread(&self, reached: &Cells, next: &mut Cells, minute: usize) {
        let (words, row) = (reached.0.width(), 64 * reached.0.width());
        let next = &mut next.0.cells_mut()[words..][..words * self.height];
        let (x, y) = (minute % self.width, minute % self.height);
        let [up, right, down, left] = &self.blizzards;

        let upright = reached.rows(0).zip(reached.rows(1)).zip(reached.rows(2));
        let sideways = reached.window(row - 1).zip(reached.window(row + 1));
        for (word, (((above, here), below), (west, east))) in
            next.iter_mut().zip(upright.zip(sideways))
        {
            *word = above | here | below | west | east;
        }
        let upright = up.rows(1 + y).zip(down.rows(1 + self.height - y)).zip(self.inside.rows(1));
        let sideways = left.window(row + x).zip(right.window(row + self.width - x));
        for (word, (((up, down), inside), (left, right))) in
            next.iter_mut().zip(upright.zip(sideways))
        {
            *word &= inside & !(up | down | left | right);
        }
    }
}

impl Cells {
    fn contains(&self, Point { x, y }: Point) -> bool {
        self.0.row(y)[x / 64] >> (x % 64) & 1 == 1
    }

    fn insert(&mut self, Point { x, y }: Point) {
        self.0.row_mut(y)[x / 64] |= 1 << (x % 64);
    }

    /// The words from row `y` on.
    #[inline(always)]
    fn rows(&self, y: usize) -> impl Iterator<Item = &u64> {
        self.0.cells()[y * self.0.width()..].iter()
    }

    /// The bits in reading order from `start` on, 64 at a time.
    #[inline(always)]
    fn window(&self, start: usize) -> impl Iterator<Item = u64> {
        let (words, shift) = (&self.0.cells()[start / 64..], start % 64);
        // Two shifts, since a single one cannot be by all 64 bits.
        words
            .iter()
            .zip(&words[1..])
            .map(move |(low, high)| low >> shift | high << 1 << (63 - shift))
    }
}

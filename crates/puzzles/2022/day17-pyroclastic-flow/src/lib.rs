//! # Pyroclastic Flow
//!
//! Five shapes of rock fall in turn into a chamber seven wide, pushed from side to side by a
//! repeating list of jets. Part one wants the height of the tower after 2,022 rocks, and part two
//! after a trillion.
//!
//! The [`plain`] solution drops every rock into a set of cells, which is hopeless for part two.
//! Ours holds a row in one byte and a rock in four, so one [bitmask] test finds any collision.
//!
//! The tower soon repeats itself, and [cycle detection] skips the rest. In the example:
//!
//! ```text
//! rocks     40    75   110   145       every 35 rocks
//! height    66   119   172   225       add 53 rows
//! ```
//!
//! The hard part is to be sure of the cycle. It is not enough that the same shape and jet come
//! round, since the top of the tower may differ. On official inputs the first such repeat is
//! usually false, because its earlier end is still shaped by the flat floor. The depth of each
//! column is not enough either: it misses overhangs, and never repeats if a column stays open.
//!
//! So we keep a copy of the tower, and note the lowest row that any rock has touched since. When
//! the shape and the jet come round, we compare the two towers from their tops down to that depth.
//! If they match, the next rocks meet just what the last ones did, and so leave the same top again,
//! for ever. As in Brent's algorithm, the copy is renewed at ever longer intervals.
//!
//! ## House rules
//!
//! The setting `rocks` is part two's number of rocks. If rocks keep falling further and further
//! down a shaft that never closes, no cycle can be proved. The search for one gives up after about
//! 3 million rocks, or fewer if they fall far.
//!
//! The example is from [the puzzle](https://adventofcode.com/2022/day/17), by Eric Wastl.
//!
//! [bitmask]: https://en.wikipedia.org/wiki/Mask_(computing)
//! [cycle detection]: https://en.wikipedia.org/wiki/Cycle_detection

mod explain;
mod generate;
mod mistakes;
pub mod plain;
#[cfg(test)]
mod tests;

use common::parse::{self, among, run};
use common::prelude::*;

/// The chamber's jets.
#[derive(Clone, Debug)]
pub struct Chamber {
    jets: Vec<u8>,
    /// How many rocks fall in part two.
    rocks: u64,
}

/// The rocks that have come to rest.
#[derive(Clone, Default)]
struct Tower {
    /// From the bottom up, with a bit for each cell and the left in the high bits.
    rows: Vec<u8>,
    rocks: u64,
    next_jet: usize,
}

const ROCKS: Setting =
    Setting::new("rocks", 10_i64.pow(12), 0..=10_i64.pow(18), "how many rocks fall in part two");

/// The rocks as they appear, with a byte for each row and the bottom row last. Here is the third:
///
/// ```text
/// 0x04  ....#..
/// 0x04  ....#..
/// 0x1c  ..###..
/// ```
const SHAPES: [u32; 5] = [0x1e, 0x08_1c_08, 0x04_04_1c, 0x10_10_10_10, 0x18_18];

/// The eighth bit of four rows. It serves as both walls, because a rock that is pushed too far to
/// the right rotates into the eighth bit of another row.
const WALLS: u32 = 0x80_80_80_80;

impl Puzzle for Chamber {
    const EVENT: Event = Event::Year(2022);
    const DAY: u8 = 17;
    const NAME: &str = "pyroclastic-flow";
    const TITLE: &str = "Pyroclastic Flow";
    const SUMMARY: &str = "Measure a tower of falling rocks that jets push from side to side";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("3068").part_two("1514285714288")];
    const SPACES: Spaces = Spaces::Trimmed;
    const SETTINGS: &[Setting] = &[ROCKS];
    const EXTRAS: Extras<Self> = Extras::new().plain_with(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        let jets = parse::all(input, run("`<` or `>`", among(b"<>")))?.to_vec();
        Ok(Self { jets, rocks: settings.get(ROCKS)? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(Tower::default().after(2022, &self.jets).rows.len().into())
    }

    fn part_two(&self) -> Result<Answer> {
        let (earlier, later) = find_cycle(&self.jets, self.rocks)?;
        let to_come = self.rocks - later.rocks;
        let length = (later.rocks - earlier.rocks).max(1);
        let skipped = to_come / length * (later.rows.len() - earlier.rows.len()) as u64;
        Ok((later.after(to_come % length, &self.jets).rows.len() as u64 + skipped).into())
    }
}

/// Two towers that are one cycle apart, unless all the `rocks` have fallen in the later one.
fn find_cycle(jets: &[u8], rocks: u64) -> Result<(Tower, Tower)> {
    let mut budget =
        Budget::new(200_000_000, || anyhow!("the tower has no cycle that can be proved"));
    let (mut earlier, mut tower) = (Tower::default(), Tower::default());
    // The lowest row in which a rock has landed since `earlier`.
    let mut lowest = 0;
    while tower.rocks < rocks {
        let landed = tower.drop_rock(jets);
        // A rock costs as much as falling through 60 rows, besides those that it does fall.
        budget.spend(60 + tower.rows.len() - landed)?;
        lowest = lowest.min(landed);
        // A rock on the floor proves nothing, since the floor does not rise with the tower.
        if lowest > 0 && tower.next_jet == earlier.next_jet && tower.rocks % 5 == earlier.rocks % 5
        {
            budget.spend(earlier.rows.len() - lowest)?;
            if tower.rows.ends_with(&earlier.rows[lowest - 1..]) {
                break;
            }
        }
        if tower.rocks == (8 * earlier.rocks).max(5) {
            (earlier, lowest) = (tower.clone(), tower.rows.len());
        }
    }
    Ok((earlier, tower))
}

impl Tower {
    /// The tower after some more rocks.
    fn after(mut self, rocks: u64, jets: &[u8]) -> Self {
        (0..rocks).for_each(|_| _ = self.drop_rock(jets));
        self
    }

    /// Drops the next rock, and gives the row in which its bottom comes to rest.
    #[inline]
    fn drop_rock(&mut self, jets: &[u8]) -> usize {
        let height = self.rows.len();
        self.rows.extend([0; 7]);
        let mut rock = SHAPES[(self.rocks % 5) as usize];
        // The rock's bottom row, and the four rows from there up.
        let (mut y, mut around) = (height + 3, 0);
        loop {
            let pushed = rock.rotate_left(if jets[self.next_jet] == b'<' { 1 } else { 31 });
            self.next_jet = if self.next_jet + 1 == jets.len() { 0 } else { self.next_jet + 1 };
            rock = if pushed & (around | WALLS) == 0 { pushed } else { rock };
            match y.checked_sub(1).map(|below| around << 8 | u32::from(self.rows[below])) {
                Some(lower) if rock & lower == 0 => (y, around) = (y - 1, lower),
                _ => break,
            }
        }
        self.rows[y..y + 4].copy_from_slice(&(around | rock).to_le_bytes());
        self.rows.truncate(height.max(y + 1 + rock.ilog2() as usize / 8));
        self.rocks += 1;
        y
    }
}

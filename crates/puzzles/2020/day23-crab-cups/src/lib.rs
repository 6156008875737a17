//! # Crab Cups
//!
//! Numbered cups stand in a circle. Each move takes out the three cups after the current one, and
//! puts them back after the cup with the next lower label. Part one reads the circle after 100
//! moves. Part two has a million cups and ten million moves, and multiplies the two labels that
//! follow cup 1.
//!
//! The [`plain`] solution keeps the cups in a list. Each move has to search it and shift it, which
//! is hopeless for part two.
//!
//! A [linked list] needs no shifting. And as the labels run from 1 with no gaps, it can be one
//! array that gives, for each label, the label that comes next. Then there is no searching either,
//! and a move changes just three entries. Here the current cup is 3, and 8 9 1 go behind cup 2:
//!
//! ```text
//! circle                label  1 2 3 4 5 6 7 8 9
//! 3 8 9 1 2 5 4 6 7     next   2 5 8 6 4 7 3 9 1
//! 3 2 8 9 1 5 4 6 7     next   5 8 2 6 4 7 3 9 1
//!                              ^ ^ ^
//! ```
//!
//! Cup 3 now skips the three cups, cup 2 leads to the first of them, and the last of them leads to
//! where cup 2 used to.
//!
//! ## Scouting ahead
//!
//! Once the million cups are well shuffled, most steps along the list miss the processor's nearest
//! caches. It can wait for many such loads at once, which is called [memory-level parallelism].
//! But here each load needs the result of the one before.
//!
//! To read at many places at once, we need to know some cups that are coming. A cup that has been
//! current stays where it is until the game comes round to it again. So those cups come back in the
//! same order, and we note some of them as *landmarks*. In `scouts.rs`, a scout sets out from each
//! of the next few landmarks, and they all walk in step:
//!
//! ```text
//! circle    3 8 9 1 2 5 4 6 7     with the landmarks 8, 2 and 6
//! step 1      8>9   2>5   6>7     three loads that do not wait for each other
//! step 2        9>1   5>4   7>3
//! ```
//!
//! Their trails say which cups the next moves will pick up. Now and then a move puts cups down
//! where a scout has already been, so every move checks the trail against the list first.
//!
//! ## House rules
//!
//! There are five to nine cups, labelled from 1 with no gaps. With fewer, a move has no
//! destination. The settings `cups` and `moves` are those of part two.
//!
//! The example is from [the puzzle](https://adventofcode.com/2020/day/23), by Eric Wastl.
//!
//! [linked list]: https://en.wikipedia.org/wiki/Linked_list
//! [memory-level parallelism]: https://en.wikipedia.org/wiki/Memory-level_parallelism

mod circle;
mod explain;
mod generate;
mod mistakes;
pub mod plain;
mod scouts;

use circle::{Circle, Cup, MAX_MOVES};
use common::parse::{self, error_at, run};
use common::prelude::*;
use common::text::join;

/// The labels, clockwise from the current cup, and the size of part two's game.
#[derive(Clone, Debug)]
pub struct Game {
    labels: Vec<u32>,
    cups: u32,
    moves: usize,
}

/// The moves in part one.
const SHORT_GAME: usize = 100;
const CUPS: Setting =
    Setting::new("cups", 1_000_000, 9..=2_000_000, "a number of cups that part one ignores")
        .tested_at(100);
const MOVES: Setting = Setting::new(
    "moves",
    10_000_000,
    0..=MAX_MOVES as i64,
    "a number of moves that part one ignores",
)
.tested_at(1000);

impl Puzzle for Game {
    const EVENT: Event = Event::Year(2020);
    const DAY: u8 = 23;
    const NAME: &str = "crab-cups";
    const TITLE: &str = "Crab Cups";
    const SUMMARY: &str = "Follow a crab as it moves cups round a circle";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt"))
        .part_one("67384529")
        .part_two("149245887792")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const SETTINGS: &[Setting] = &[CUPS, MOVES];
    const EXTRAS: Extras<Self> = Extras::new().plain_with(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        let digits = parse::all(input, run("a digit", |byte| byte.is_ascii_digit()))?;
        let count = digits.len();
        ensure!((5..=9).contains(&count), error_at(input, input, "there are five to nine cups"));
        let mut labels = Vec::new();
        for (index, digit) in digits.iter().enumerate() {
            let label = digit - b'0';
            if !(1..=count).contains(&label.into()) || labels.contains(&label.into()) {
                let rule = format!("each label from 1 to {count} is used once");
                bail!(error_at(input, &digits[index..], rule));
            }
            labels.push(u32::from(label));
        }
        Ok(Self { labels, cups: settings.get(CUPS)?, moves: settings.get(MOVES)? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(labels_after_one(&self.small_circle().after(SHORT_GAME)?).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(product_after_one(&self.large_circle().after(self.moves)?).into())
    }
}

impl Game {
    fn small_circle(&self) -> Circle {
        Circle::new(&self.labels, 0)
    }

    fn large_circle(&self) -> Circle {
        Circle::new(&self.labels, self.cups)
    }
}

fn labels_after_one(circle: &Circle) -> String {
    join(circle.clockwise_from(Cup::ONE).skip(1), "")
}

fn product_after_one(circle: &Circle) -> u64 {
    circle.clockwise_from(Cup::ONE).skip(1).take(2).map(u64::from).product()
}

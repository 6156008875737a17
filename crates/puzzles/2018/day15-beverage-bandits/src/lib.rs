//! # Beverage Bandits
//!
//! Elves and goblins fight in a cave, in rounds. On its turn a unit takes a step towards the nearest
//! enemy, and then hits the weakest one beside it. Part one wants the outcome: the number of full
//! rounds, times the hit points that are left. Part two wants the outcome when the elves have the
//! least attack power with which none of them dies.
//!
//! The battle has to be played out, and the hard part is the move. It is two choices, and in each a
//! tie goes to the square that comes first in reading order. The unit chooses the nearest square that
//! is beside an enemy, and only then the step towards it. The [`plain`] solution measures the
//! distance to every square of the cave for each choice.
//!
//! The solver uses a [breadth-first search] that stops at the first ring of squares with a goal in it.
//! One search goes out from the unit to find the square, and another comes back to find the step:
//!
//! ```text
//! the cave    out from E    back from the chosen square
//! #######     #######       #######
//! #.E...#     #1E123#       #.E212#
//! #.....#     #2123.#       #.2101#
//! #...G.#     #323G.#       #..2G2#
//! #######     #######       #######
//! ```
//!
//! Two squares beside the goblin are 3 steps away, and the upper one is chosen. Two squares beside
//! the elf are 2 steps from that, and again the upper one wins. So the elf steps right.
//!
//! An official cave is 32 squares wide and high, so `bitboard.rs` keeps it as a [bitboard], with a
//! number for each row. The search then takes a whole ring in one go. A larger cave is searched square
//! by square.
//!
//! ```text
//! reached   shifted all four ways   open squares   in both
//! 00000     00100                   11011          00000
//! 00100     01110                   10111          00110
//! 00000     00100                   11111          00100
//! ```
//!
//! Part two cannot use a binary search, because more power can lose an elf again: a goblin dies
//! sooner, and its killer walks on into worse trouble. So the powers are tried in order, and each
//! battle is given up when an elf dies. Powers that kill in the same number of hits give the same
//! battle, so only the lowest is tried. From 40 to 49, for instance, it always takes five.
//!
//! A cave of ten times the area takes several hundred times as long. It has more units, each searches
//! further for more rounds, and it is too large for the bitboard, which saves a factor of ten.
//!
//! ## House rules
//!
//! The cave has at least one elf and one goblin, and all beyond its edge is wall. If a round changes
//! nothing, the battle will never end: it has no outcome, and the elves have not won it. A part gives
//! up past a work limit, which a cave of ten times the official area stays within.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2018/day/15), by Eric Wastl.
//!
//! [breadth-first search]: https://en.wikipedia.org/wiki/Breadth-first_search
//! [bitboard]: https://en.wikipedia.org/wiki/Bitboard

mod battle;
mod bitboard;
mod explain;
mod generate;
mod mistakes;
pub mod plain;

use battle::{Battle, HIT_POINTS, Side, State, Tile, USUAL_POWER};
use common::parse::{self, among, error_at, grid};
use common::prelude::*;

/// The cave before the battle.
#[derive(Clone, Debug)]
pub struct Cave {
    /// It has an extra wall all round, so that every open square has four neighbours.
    map: Grid<Tile>,
    flawless: Shared<Battle>,
}

impl Puzzle for Cave {
    const EVENT: Event = Event::Year(2018);
    const DAY: u8 = 15;
    const NAME: &str = "beverage-bandits";
    const TITLE: &str = "Beverage Bandits";
    const SUMMARY: &str = "Play out a battle between elves and goblins in a cave";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("27730").part_two("4988"),
        Example::new(include_str!("../example2.txt")).part_one("36334"),
        Example::new(include_str!("../example3.txt")).part_one("39514").part_two("31284"),
        Example::new(include_str!("../example4.txt")).part_one("27755").part_two("3478"),
        Example::new(include_str!("../example5.txt")).part_one("28944").part_two("6474"),
        Example::new(include_str!("../example6.txt")).part_one("18740").part_two("1140"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let map = parse::all(input, grid("`#`, `.`, `E` or `G`", among(b"#.EG")))?;
        ensure!(map.cells().contains(&b'E'), error_at(input, input, "the cave has no elf"));
        ensure!(map.cells().contains(&b'G'), error_at(input, input, "the cave has no goblin"));
        let map = map.map(|symbol| match symbol {
            b'E' => Tile::Unit(Side::Elf),
            b'G' => Tile::Unit(Side::Goblin),
            b'.' => Tile::Open,
            _ => Tile::Wall,
        });
        Ok(Self { map: map.bordered(1, Tile::Wall), flawless: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        let mut battle = Battle::new(&self.map, USUAL_POWER);
        let mut budget = budget();
        while battle.state == State::Fighting {
            battle.round(&mut budget)?;
        }
        Ok(battle.outcome()?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.flawless_win()?.outcome()?.into())
    }
}

impl Cave {
    /// The end of the battle in which the elves have just enough power to win without a loss.
    fn flawless_win(&self) -> Result<&Battle> {
        self.flawless.get(|| {
            let mut budget = budget();
            for power in powers() {
                let battle = self.until_an_elf_dies(power, &mut budget)?;
                if battle.is_flawless_win() {
                    return Ok(battle);
                }
            }
            bail!("no attack power lets the elves win without a loss")
        })
    }

    fn until_an_elf_dies(&self, power: i32, budget: &mut Budget) -> Result<Battle> {
        let mut battle = Battle::new(&self.map, power);
        while battle.state == State::Fighting && !battle.has_lost_an_elf {
            battle.round(budget)?;
        }
        Ok(battle)
    }
}

/// The raised attack powers that are worth trying: 4, and each that saves a hit.
fn powers() -> impl Iterator<Item = i32> {
    let hits_to_kill = |power| (HIT_POINTS + power - 1) / power;
    let raised = USUAL_POWER + 1..=HIT_POINTS;
    raised.filter(move |&power| hits_to_kill(power) < hits_to_kill(power - 1))
}

fn budget() -> Budget {
    Budget::new(150_000_000, || anyhow!("the battle is too large or too long"))
}

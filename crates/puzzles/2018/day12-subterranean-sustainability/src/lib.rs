//! # Subterranean Sustainability
//!
//! Plants grow in an endless row of numbered pots. Whether a pot has a plant in the next generation
//! depends on the five pots centred on it. Part one adds up the numbers of the pots with plants after
//! 20 generations, and part two after 50 billion.
//!
//! This is a [cellular automaton], and nobody could run it for so long. But official rows soon
//! settle into a pattern that only slides along. The [`plain`] solution runs until a generation is
//! the last one shifted, and works out how far it will go. The example settles with 20 plants:
//!
//! ```text
//!     generation      first plant               sum
//!             86               12             1,094
//!             87               13             1,114
//!             88               14             1,134
//! 50,000,000,000   49,999,999,926   999,999,999,374
//! ```
//!
//! We do the same with general [cycle detection], so that a pattern may also take several
//! generations to come again. A row is stored as its pattern, from the first plant to the last, and
//! the number of its first pot. When a pattern repeats, every further lap of the cycle shifts it by
//! the same amount.
//!
//! It is the pattern that must repeat. The sum can grow by the same amount twice in a row by chance,
//! long before the row has settled.
//!
//! A longer row takes more generations to settle, and spreads further in that time. So the work grows
//! with the square of that number: ten times the generations take about a hundred times as long.
//!
//! ## House rules
//!
//! Five pots that have no rule make no plant, as in the example. Two rules may not contradict each
//! other. Five empty pots may not make a plant, since that would fill the endless row.
//!
//! Some rows never repeat, because they keep spreading. They are refused once their generations add
//! up to 50 million pots, where official ones need about 30,000.
//!
//! The example is from [the puzzle](https://adventofcode.com/2018/day/12), by Eric Wastl. Its answer
//! to part two is computed.
//!
//! [cellular automaton]: https://en.wikipedia.org/wiki/Cellular_automaton
//! [cycle detection]: https://en.wikipedia.org/wiki/Cycle_detection

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::nom::combinator::consumed;
use common::parse::{self, Parsed, among, array, blank_line, error_at, keyword, lines, run};
use common::prelude::*;
use common::search::History;

/// The plants at the start, and the rules by which they spread.
#[derive(Clone, Debug)]
pub struct Tunnel {
    start: Row,
    /// Whether five pots make a plant, if a rule says. They are read as a binary number, `#` being 1.
    rules: [Option<bool>; 32],
}

#[derive(Clone, Debug)]
struct Row {
    /// The number of the pot that the pattern starts at.
    first: i64,
    /// The pots from the first plant to the last.
    pattern: Vec<bool>,
}

const GENERATIONS: [u64; 2] = [20, 50_000_000_000];
const MAX_POTS: usize = 50_000_000;

impl Puzzle for Tunnel {
    const EVENT: Event = Event::Year(2018);
    const DAY: u8 = 12;
    const NAME: &str = "subterranean-sustainability";
    const TITLE: &str = "Subterranean Sustainability";
    const SUMMARY: &str = "Follow plants as they spread along a row of pots";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("325").part_two("999999999374")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let start = run("`#` or `.`", among(b"#.")).after("initial state: ").before(blank_line);
        let (start, given) = parse::all(input, (start, lines(consumed(rule))))?;
        let mut rules = [None; 32];
        for (line, (window, grows)) in given {
            ensure!(window > 0 || !grows, error_at(input, line, "this would fill the endless row"));
            ensure!(rules[window] != Some(!grows), error_at(input, line, "another rule differs"));
            rules[window] = Some(grows);
        }
        let pots: Vec<_> = start.iter().map(|&pot| pot == b'#').collect();
        Ok(Self { start: Row::new(0, &pots), rules })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.row_after(GENERATIONS[0])?.sum().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.row_after(GENERATIONS[1])?.sum().into())
    }
}

impl Tunnel {
    fn row_after(&self, generations: u64) -> Result<Row> {
        let mut budget = Budget::new(MAX_POTS, || anyhow!("no pattern repeats within the limit"));
        let mut history = History::default();
        let mut earlier: Vec<Row> = Vec::new();
        let mut row = self.start.clone();
        for _ in 0..generations {
            if let Some(cycle) = history.record(row.pattern.clone()) {
                let shift = row.first - earlier[cycle.start].first;
                let laps = i64::try_from(cycle.laps(generations))?;
                let alike = &earlier[cycle.earliest(generations)];
                return Ok(Row::new(alike.first + shift * laps, &alike.pattern));
            }
            budget.spend(row.pattern.len())?;
            earlier.push(row.clone());
            row = self.next(&row);
        }
        Ok(row)
    }

    /// The next generation. A window of five pots slides along, taking in one more at each step.
    fn next(&self, row: &Row) -> Row {
        let mut window = 0;
        let mut pots = Vec::with_capacity(row.pattern.len() + 4);
        for &has_plant in row.pattern.iter().chain(&[false; 4]) {
            window = (2 * window + usize::from(has_plant)) % 32;
            pots.push(self.rules[window].unwrap_or(false));
        }
        // The first window ends at the first plant, so its centre is two pots before that.
        Row::new(row.first - 2, &pots)
    }
}

impl Row {
    /// The row that has these pots, from number `first` on.
    fn new(first: i64, pots: &[bool]) -> Self {
        let start = pots.iter().position(|&it| it).unwrap_or(0);
        let end = pots.iter().rposition(|&it| it).map_or(0, |last| last + 1);
        Self { first: first + start as i64, pattern: pots[start..end].to_vec() }
    }

    /// The numbers of the pots that have plants.
    fn plants(&self) -> impl Iterator<Item = i64> {
        (self.first..).zip(&self.pattern).filter(|&(_, &it)| it).map(|(number, _)| number)
    }

    /// A few million plants that move two pots a generation keep this within 64 bits.
    fn sum(&self) -> i64 {
        self.plants().sum()
    }
}

/// Five pots as a binary number, and whether they make a plant.
fn rule(input: &[u8]) -> Parsed<'_, (usize, bool)> {
    let pot = keyword("`#` or `.`", [("#", true), (".", false)]);
    let number = |pots: [bool; 5]| pots.iter().fold(0, |sum, &it| 2 * sum + usize::from(it));
    (array("", pot).map(number), pot.after(" => ")).parse(input)
}

//! # Balance Bots
//!
//! A bot waits until it holds two microchips, and then passes the lower to one place and the higher to
//! another. Part one wants the bot that compares chips 17 and 61. Part two multiplies the chips that end
//! up in outputs 0, 1 and 2.
//!
//! The lines are not in the order in which things happen. The [`plain`] solution goes through all the
//! bots again and again, until none can act.
//!
//! But a bot only becomes ready at the moment when it is given a chip. So we keep a *worklist* of the
//! chips that are on their way, and deliver one at a time. A bot's second chip puts two more on the list.
//! In the example, where `5→b2` is chip 5 on its way to bot 2, and `o` is an output:
//!
//! ```text
//! delivered   what happens              still on their way
//!                                       5→b2  3→b1  2→b2
//! 5→b2        bot 2 waits               3→b1  2→b2
//! 3→b1        bot 1 waits               2→b2
//! 2→b2        bot 2 compares 2 and 5    2→b1  5→b0
//! 2→b1        bot 1 compares 2 and 3    5→b0  2→o1  3→b0
//! ```
//!
//! This visits the bots in a [topological order], as Kahn's algorithm does. The bots of an official
//! input form a [sorting network] for 21 chips.
//!
//! ## House rules
//!
//! Numbers fit 32 bits. A bot has one instruction and acts once: a third chip is an error, since the
//! result could then depend on which bot is quickest. So is a second chip for a bot with no instruction.
//! Part one needs exactly one bot to compare its chips, and part two exactly one chip in each of its
//! outputs. The settings `low` and `high` are the chips of part one.
//!
//! The example is from [the puzzle](https://adventofcode.com/2016/day/10), by Eric Wastl.
//!
//! [topological order]: https://en.wikipedia.org/wiki/Topological_sorting
//! [sorting network]: https://en.wikipedia.org/wiki/Sorting_network

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use std::collections::VecDeque;

use common::parse::{self, Parsed, expected, integer, lines, rejected};
use common::prelude::*;

/// The instructions, and the two chips that part one asks about.
#[derive(Clone, Debug)]
pub struct Factory {
    /// The chips that come from the input bins, and where each goes.
    inputs: Vec<(Chip, Place)>,
    /// Where each bot puts its lower chip, and its higher one.
    rules: FastMap<Bot, [Place; 2]>,
    wanted: [Chip; 2],
}

type Chip = u32;
type Bot = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Place {
    Bot(Bot),
    Output(u32),
}

/// All that happens in the factory.
#[derive(Default)]
struct Log {
    /// Each bot that acts, with its lower and its higher chip.
    comparisons: Vec<(Bot, [Chip; 2])>,
    /// Each chip that reaches an output, after that output's number.
    outputs: Vec<(u32, Chip)>,
}

const LOW: Setting = Setting::new("low", 17, 0..=0xffff_ffff, "one chip that is asked about");
const HIGH: Setting = Setting::new("high", 61, 0..=0xffff_ffff, "the chip it is compared with");

impl Puzzle for Factory {
    const EVENT: Event = Event::Year(2016);
    const DAY: u8 = 10;
    const NAME: &str = "balance-bots";
    const TITLE: &str = "Balance Bots";
    const SUMMARY: &str = "Find the bot that compares two microchips as they are passed along";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt"))
        .set(&[("low", 2), ("high", 5)])
        .part_one("2")
        .part_two("30")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const SETTINGS: &[Setting] = &[LOW, HIGH];
    const EXTRAS: Extras<Self> = Extras::new().plain_with(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        let mut inputs = Vec::new();
        let mut rules = FastMap::default();
        parse::all(input, lines(|line| instruction(line, &mut inputs, &mut rules)))?;
        let wanted = sorted(settings.get(LOW)?, settings.get(HIGH)?);
        Ok(Self { inputs, rules, wanted })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.run(sorted)?.bot_comparing(self.wanted)?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.run(sorted)?.product()?.into())
    }
}

impl Factory {
    /// Delivers every chip. A classic mistake has its own way to `sort` two of them.
    fn run(&self, sort: fn(Chip, Chip) -> [Chip; 2]) -> Result<Log> {
        let mut log = Log::default();
        let mut received = FastMap::<Bot, Vec<Chip>>::default();
        let mut on_their_way = VecDeque::from(self.inputs.clone());
        while let Some((chip, place)) = on_their_way.pop_front() {
            match place {
                Place::Output(output) => log.outputs.push((output, chip)),
                Place::Bot(bot) => {
                    let chips = received.entry(bot).or_default();
                    chips.push(chip);
                    ensure!(chips.len() <= 2, "bot {bot} is given a third chip");
                    if let [first, second] = chips[..] {
                        let pair = sort(first, second);
                        on_their_way.extend(pair.into_iter().zip(self.rule(bot)?));
                        log.comparisons.push((bot, pair));
                    }
                }
            }
        }
        Ok(log)
    }

    fn rule(&self, bot: Bot) -> Result<[Place; 2]> {
        let rule = self.rules.get(&bot).copied();
        rule.with_context(|| format!("bot {bot} has two chips, but no instruction"))
    }
}

impl Log {
    fn bot_comparing(&self, [low, high]: [Chip; 2]) -> Result<Bot> {
        let mut found = self.comparisons.iter().filter(|(_, pair)| *pair == [low, high]);
        let (bot, _) = found.next().with_context(|| format!("no bot compares {low} and {high}"))?;
        ensure!(found.next().is_none(), "more than one bot compares {low} and {high}");
        Ok(*bot)
    }

    fn product(&self) -> Result<u128> {
        (0..3).map(|output| self.chip_in(output).map(u128::from)).product()
    }

    fn chip_in(&self, output: u32) -> Result<Chip> {
        let mut found = self.outputs.iter().filter(|(number, _)| *number == output);
        let (_, chip) = found.next().with_context(|| format!("no chip reaches output {output}"))?;
        ensure!(found.next().is_none(), "more than one chip reaches output {output}");
        Ok(*chip)
    }
}

fn sorted(first: Chip, second: Chip) -> [Chip; 2] {
    [first.min(second), first.max(second)]
}

/// Reads a line into the inputs or the rules.
fn instruction<'a>(
    line: &'a [u8],
    inputs: &mut Vec<(Chip, Place)>,
    rules: &mut FastMap<Bot, [Place; 2]>,
) -> Parsed<'a, ()> {
    if let Some(rest) = line.strip_prefix(b"value ") {
        let (rest, input) = (integer, place.after(" goes to ")).parse(rest)?;
        inputs.push(input);
        return Ok((rest, ()));
    }
    let Some(rest) = line.strip_prefix(b"bot ") else { return expected(line, "`value` or `bot`") };
    let (rest, (bot, low, high)) =
        (integer, place.after(" gives low to "), place.after(" and high to ")).parse(rest)?;
    match rules.insert(bot, [low, high]) {
        Some(_) => rejected(line, "this bot already has an instruction"),
        None => Ok((rest, ())),
    }
}

fn place(input: &[u8]) -> Parsed<'_, Place> {
    match input {
        [b'b', ..] => integer.map(Place::Bot).after("bot ")(input),
        [b'o', ..] => integer.map(Place::Output).after("output ")(input),
        _ => expected(input, "`bot` or `output`"),
    }
}

//! Examples that would mislead a program are kept from it.

use common::Setting;
use common::prelude::*;
use libtest_mimic::Trial;

use crate::home::{Home, assert_verdict, report};
use crate::own;

const FACTOR: Setting = Setting::new("factor", 1000, 1..=1000, "what part one multiplies by");

/// One number. The first example has another constant, and the second is for part two alone.
pub struct Scaled {
    number: u64,
    factor: u64,
}

impl Puzzle for Scaled {
    const EVENT: Event = Event::Year(2099);
    const DAY: u8 = 1;
    const NAME: &str = "scaled";
    const TITLE: &str = "Scaled";
    const SETTINGS: &[Setting] = &[FACTOR];
    const EXAMPLES: &[Example] = &[
        Example::new("1").part_one("3").part_two("1,1").set(&[("factor", 3)]),
        Example::new("2").part_two("2,4"),
    ];
    const EXTRAS: Extras<Self> = Extras::NONE.generator();

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        Ok(Self { number: input.parse()?, factor: settings.get(FACTOR)? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok((self.number * self.factor).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(format!("{},{}", self.number, self.number.pow(2)).into())
    }
}

impl Generate for Scaled {
    fn input(rng: &mut Rng, _: Scale) -> String {
        format!("{}\n", rng.range(10..=9999_u64))
    }

    fn promises(&self) -> Result<()> {
        Ok(())
    }
}

/// A solution that crashes on both examples, and may get part two wrong.
pub fn program(input: &str, wrong: bool) {
    let number: u64 = input.trim().parse().unwrap();
    assert!(number >= 10);
    println!("{}\n({number}, {})", number * 1000, number * number + u64::from(wrong));
}

pub fn all() -> Vec<Trial> {
    trials![only_examples_that_suit_a_program_reach_it]
}

fn only_examples_that_suit_a_program_reach_it() {
    let home = Home::new();
    home.write("inputs/2099/day01/example.txt", "1\n");
    home.write("inputs/2099/day01/other.txt", "5\n");
    home.write("inputs/2099/day01/other.toml", "[set]\nfactor = 7\n");
    let this = std::env::current_exe().unwrap();
    for (kind, verdict) in [("right", "agrees"), ("wrong", "wrong")] {
        let words = "crosscheck scaled --seed 1 --seconds 0 --json --";
        let report =
            report(&own::run(&home, &format!("{words} {} program scaled {kind}", this.display())));
        assert_verdict(&report, verdict);
        assert_eq!(report["notes"].as_array().unwrap().len(), 0, "{report:#}");
    }
}

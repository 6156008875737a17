//! # Monster Messages
//!
//! Numbered rules form a [context-free grammar]: each is a letter, or a choice between sequences of
//! other rules. Both parts count the messages that rule 0 matches completely. Part two first
//! changes rules 8 and 11 so that they use themselves, and match messages of any length.
//!
//! The [`plain`] solution writes out rule 0 from the left, and tries every choice in turn.
//!
//! The solver is a [recursive descent parser] with one twist. A rule may match in several ways, and
//! only what comes later shows which was right. So a rule is given all the places where it may
//! start, and returns all the places where it can end. A letter keeps only the starts that it
//! follows, and moves each of them on by one. A sequence hands the places from each rule to the
//! next, and a choice joins its results.
//!
//! Say that rule 42 is `a` and rule 31 is `b`. Here is part two's `0: 8 11` on `aaab`, where a
//! place is the number of letters before it:
//!
//! ```text
//! rule                    starts     ends
//! 8: 42 | 42 8            0          1 2 3
//! 11: 42 31 | 42 11 31    1 2 3      4
//! ```
//!
//! The message has four letters, so it matches. Only the middle end of rule 8 led there, which is
//! why neither its shortest match nor its longest will do. The loops stop by themselves: each time
//! round reads a letter, and a rule with no place to start returns at once.
//!
//! A set of places is held as the bits of one number, so a letter is an AND and a shift.
//!
//! Most rules only ever match one length of text. Such a rule is as quick as a letter, once we know
//! all the places where it matches. So `fixed.rs` first works those out for each message, from the
//! letters upwards. Here is a rule for `ab`:
//!
//! ```text
//! message                 a a b a b b
//! a begins at             1 1 . 1 . .
//! b begins one later      . 1 . 1 1 .
//! both, so ab begins at   . 1 . 1 . .
//! ```
//!
//! ## House rules
//!
//! A message is up to 127 letters from `a` to `z`; official ones have up to 96. Every rule that is
//! used has one line, and so does rule 0. Part two needs rules 8, 11, 31 and 42, but they may be
//! anything. Part one takes the rules as they stand, even if they have loops.
//!
//! A part gives up past a work limit, or when rules nest over 1,000 deep. A rule that can begin
//! with itself always nests that deep. An input may be up to 4 MiB.
//!
//! The first example is from [the puzzle](https://adventofcode.com/2020/day/19), by Eric Wastl.
//!
//! [context-free grammar]: https://en.wikipedia.org/wiki/Context-free_grammar
//! [recursive descent parser]: https://en.wikipedia.org/wiki/Recursive_descent_parser

mod explain;
mod fixed;
mod generate;
mod matcher;
mod mistakes;
pub mod plain;

use common::parse::nom::combinator::consumed;
use common::parse::nom::multi::separated_list1;
use common::parse::{
    self, Parsed, alt, blank_line, byte, checked, error_at, gap, integer, lines, list, run, spaces,
};
use common::prelude::*;
use matcher::{MAX_LETTERS, Matcher};

/// The rules, and the messages that were received.
#[derive(Clone, Debug)]
pub struct Satellite {
    rules: Rules,
    messages: Vec<Vec<u8>>,
}

/// Each rule by its number. Every number that a rule uses is here.
type Rules = FastMap<u32, Rule>;

#[derive(Clone, Debug, PartialEq, Eq)]
enum Rule {
    Letter(u8),
    /// Any one of these sequences of rules.
    Choice(Vec<Vec<u32>>),
}

/// The lines that part two changes.
const LOOPS: &str = "8: 42 | 42 8\n11: 42 31 | 42 11 31";

impl Puzzle for Satellite {
    const EVENT: Event = Event::Year(2020);
    const DAY: u8 = 19;
    const NAME: &str = "monster-messages";
    const TITLE: &str = "Monster Messages";
    const SUMMARY: &str = "Count the messages that match a set of rules";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("2"),
        Example::new(include_str!("../example-2.txt")).part_one("1").part_two("3").ours(),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let sections = (lines(consumed(rule)), lines(message).after(blank_line));
        let (rule_lines, messages) = parse::all(input, sections)?;

        let mut rules = Rules::default();
        for (line, (number, rule)) in &rule_lines {
            let is_new = rules.insert(*number, rule.clone()).is_none();
            ensure!(is_new, error_at(input, line, format!("there is a second rule {number}")));
        }
        for (line, (_, rule)) in &rule_lines {
            if let Rule::Choice(sequences) = rule
                && let Some(lost) = sequences.iter().flatten().find(|it| !rules.contains_key(it))
            {
                bail!(error_at(input, line, format!("there is no rule {lost}")));
            }
        }
        ensure!(rules.contains_key(&0), error_at(input, input, "there is no rule 0"));
        Ok(Self { rules, messages })
    }

    fn part_one(&self) -> Result<Answer> {
        self.count(&self.rules)
    }

    fn part_two(&self) -> Result<Answer> {
        self.count(&self.rules_with(LOOPS)?)
    }
}

impl Satellite {
    /// How many messages match rule 0.
    fn count(&self, rules: &Rules) -> Result<Answer> {
        let mut matcher = Matcher::new(rules);
        let mut count = 0;
        for message in &self.messages {
            count += usize::from(matcher.longest(0, message)? == Some(message.len()));
        }
        Ok(count.into())
    }

    /// The rules with some lines changed. The new lines may use rules 8, 11, 31 and 42.
    fn rules_with(&self, changes: &str) -> Result<Rules> {
        for number in [8, 11, 31, 42] {
            ensure!(self.rules.contains_key(&number), "there is no rule {number}");
        }
        let mut rules = self.rules.clone();
        rules.extend(parse::all(changes, lines(rule))?);
        Ok(rules)
    }
}

fn rule(input: &[u8]) -> Parsed<'_, (u32, Rule)> {
    let letter = byte("a small letter", |it| it.is_ascii_lowercase()).after("\"").before("\"");
    let sequence = separated_list1(gap, integer).before(spaces);
    let body = alt((letter.map(Rule::Letter), list("|", sequence).map(Rule::Choice)));
    (integer.before(":"), body.after(spaces)).parse(input)
}

fn message(input: &[u8]) -> Parsed<'_, Vec<u8>> {
    let letters = run("a small letter", |it| it.is_ascii_lowercase()).map(<[u8]>::to_vec);
    checked(letters, "a message has up to 127 letters", |it| it.len() <= MAX_LETTERS)(input)
}

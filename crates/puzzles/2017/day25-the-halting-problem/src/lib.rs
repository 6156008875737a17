//! # The Halting Problem
//!
//! The input describes a [Turing machine]. In each step, its state and the value under its cursor say
//! what to write, which way to move, and which state comes next. We count the 1s on its tape after
//! some 12 million steps. There is no part two.
//!
//! In general nothing but running a Turing machine can tell what it will do, so we run it. The wordy
//! blueprint becomes a small table, which for the example is:
//!
//! ```text
//! state    on 0               on 1
//! A        1, right, B        0, left, B
//! B        1, left, A         1, right, A
//! ```
//!
//! The [`plain`] solution takes one step at a time. The tape has no ends, so it is a [double-ended
//! queue], which gains a 0 whenever the cursor would step off the front or back.
//!
//! But an official machine sweeps to and fro over a few thousand slots, and meets the same patterns
//! again and again. So `runs.rs` cuts the tape into blocks of 60 slots, and remembers what came of
//! entering each block from each side in each state. That is [memoisation]. It also stores a run of equal
//! blocks as one block and a count, which is [run-length encoding]. If the machine crosses a block and
//! comes out in the state in which it went in, it will do the same to the whole run. With blocks of
//! three slots:
//!
//! ```text
//! known    A> 101             becomes   110 A>             in 5 steps
//! so       A> 101, 40 times   becomes   110, 40 times A>   in 200 steps
//! ```
//!
//! ## House rules
//!
//! States are named by capital letters, and may be listed in any order. Each one that is mentioned is
//! described once, with the rule for 0 first. There may be up to 150 million steps.
//!
//! The example is from [the puzzle](https://adventofcode.com/2017/day/25), by Eric Wastl.
//!
//! [Turing machine]: https://en.wikipedia.org/wiki/Turing_machine
//! [double-ended queue]: https://en.wikipedia.org/wiki/Double-ended_queue
//! [memoisation]: https://en.wikipedia.org/wiki/Memoization
//! [run-length encoding]: https://en.wikipedia.org/wiki/Run-length_encoding

mod blueprint;
mod explain;
mod generate;
mod mistakes;
pub mod plain;
mod runs;

use std::collections::VecDeque;

use common::prelude::*;

/// What the machine does, and for how long.
#[derive(Clone, Debug)]
pub struct Blueprint {
    start: State,
    steps: usize,
    /// The rules for 0 and for 1, in each state.
    rules: [[Rule; 2]; 26],
    /// The states that have rules, as they are listed.
    states: Vec<State>,
}

/// A letter's place in the alphabet, from 0.
type State = usize;

#[derive(Clone, Copy, Debug, Default)]
struct Rule {
    write: bool,
    moves_right: bool,
    next: State,
}

/// A running machine. Its tape holds the slots that the cursor has been on.
struct Machine {
    tape: VecDeque<bool>,
    cursor: usize,
    state: State,
}

const MAX_STEPS: usize = 150_000_000;

impl Puzzle for Blueprint {
    const EVENT: Event = Event::Year(2017);
    const DAY: u8 = 25;
    const NAME: &str = "the-halting-problem";
    const TITLE: &str = "The Halting Problem";
    const SUMMARY: &str = "Run a Turing machine, and count the 1s on its tape";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt")).part_one("3")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        blueprint::parse(input)
    }

    fn part_one(&self) -> Result<Answer> {
        check_steps(self.steps)?;
        Ok(runs::checksum(self).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(Answer::NoSuchPart)
    }
}

impl Blueprint {
    /// The machine after some single steps. The classic mistakes have their own ways to take a `step`.
    fn run(&self, steps: usize, step: impl Fn(&mut Machine, Rule)) -> Result<Machine> {
        check_steps(steps)?;
        let mut machine = Machine { tape: VecDeque::from([false]), cursor: 0, state: self.start };
        for _ in 0..steps {
            let rule = self.rules[machine.state][usize::from(machine.tape[machine.cursor])];
            step(&mut machine, rule);
        }
        Ok(machine)
    }
}

impl Machine {
    #[inline]
    fn step(&mut self, rule: Rule) {
        self.tape[self.cursor] = rule.write;
        self.state = rule.next;
        if rule.moves_right {
            self.cursor += 1;
            if self.cursor == self.tape.len() {
                self.tape.push_back(false);
            }
        } else if self.cursor == 0 {
            self.tape.push_front(false);
        } else {
            self.cursor -= 1;
        }
    }

    fn checksum(&self) -> usize {
        self.tape.iter().filter(|&&value| value).count()
    }
}

fn check_steps(steps: usize) -> Result<()> {
    Budget::new(MAX_STEPS, || anyhow!("there are more than 150 million steps")).spend(steps)
}

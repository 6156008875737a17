//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::cuts;
use common::text::unlines;

use crate::{Command, Direction, Dive, Submarine};

/// The number of commands in an official course.
const OFFICIAL: usize = 1000;

impl Generate for Dive {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let count = scale.count(OFFICIAL, rng.range(5..=8));
        loop {
            let dive = Dive { commands: commands(rng, count) };
            if dive.promises().is_ok() {
                return unlines(dive.commands);
            }
        }
    }

    fn promises(&self) -> Result<()> {
        let mut submarine = Submarine::default();
        for &command in &self.commands {
            ensure!((1..=9).contains(&command.amount), "amounts are 1 to 9");
            submarine = submarine.obey(command);
            ensure!(submarine.aim >= 0, "the depth is never negative");
        }
        let occurs = |direction| self.commands.iter().any(|command| command.direction == direction);
        ensure!(Direction::ALL.into_iter().all(occurs), "each of the three commands occurs");
        // Official answers come close to the end of a 32-bit integer, but stay within it.
        let largest = i128::from(submarine.position) * submarine.depth.max(submarine.aim.into());
        ensure!(
            self.commands.len() > OFFICIAL || i32::try_from(largest).is_ok(),
            "the answers to a course of official length fit 31 bits"
        );
        Ok(())
    }

    /// Fewer commands, then smaller amounts.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        let count = self.commands.len();
        let shorter = cuts(count).map(|cut| {
            let kept =
                self.commands.iter().copied().enumerate().filter(|(line, _)| !cut.contains(line));
            write_submerged(kept.map(|(_, command)| command))
        });
        let lower = self.commands.iter().copied().enumerate().flat_map(
            move |(lowered, Command { amount, .. })| {
                (1..amount.min(3)).map(move |amount| {
                    write_submerged(self.commands.iter().copied().enumerate().map(
                        |(line, command)| {
                            if line == lowered { Command { amount, ..command } } else { command }
                        },
                    ))
                })
            },
        );
        shorter.chain(lower)
    }
}

fn commands(rng: &mut Rng, count: usize) -> Vec<Command> {
    use Direction::{Down, Forward, Up};

    let mut aim = 0_u32;
    let command = |_| {
        let amount = rng.range(1..=9);
        let direction = match *rng.pick(&[Forward, Forward, Down, Down, Up]) {
            Up if amount > aim => Down,
            direction => direction,
        };
        match direction {
            Forward => {}
            Down => aim += amount,
            Up => aim -= amount,
        }
        Command { direction, amount }
    };
    (0..count).map(command).collect()
}

/// Writes the commands, with any `up` that would break the surface cut short or left out.
fn write_submerged(commands: impl Iterator<Item = Command>) -> String {
    let mut aim = 0_u32;
    unlines(commands.filter_map(|mut command| {
        match command.direction {
            Direction::Forward => {}
            Direction::Down => aim = aim.saturating_add(command.amount),
            Direction::Up => {
                command.amount = command.amount.min(aim);
                aim -= command.amount;
            }
        }
        (command.amount > 0).then_some(command)
    }))
}

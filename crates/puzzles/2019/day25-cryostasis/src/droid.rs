//! Giving commands to the game.

use common::prelude::*;
use intcode::{Machine, Program};

use crate::reply::{DOORS, Reply, Room, Verdict};

/// A reply that takes more steps than this is taken to be endless.
const MAX_REPLY_STEPS: usize = 100_000;

/// A game in progress.
pub struct Droid {
    machine: Machine,
}

impl Droid {
    /// Starts a game, and returns its first room too.
    pub fn enter(program: &Program, budget: &mut Budget) -> Result<(Self, Room)> {
        let mut droid = Self { machine: program.boot(budget)? };
        let Reply::Room(start) = droid.listen(budget)? else {
            bail!("the program does not begin by describing a room and asking for a command");
        };
        Ok((droid, start))
    }

    /// A copy of the game, which plays on by itself.
    pub fn fork(&self, budget: &mut Budget) -> Result<Self> {
        Ok(Self { machine: self.machine.fork(budget)? })
    }

    pub fn command(&mut self, command: &str, budget: &mut Budget) -> Result<Reply> {
        self.machine.send_line(command);
        self.listen(budget)
    }

    pub fn go(&mut self, door: Direction, budget: &mut Budget) -> Result<Reply> {
        self.command(DOORS[door.index()], budget)
    }

    /// Goes through these doors, which must end in the room called `goal`.
    pub fn walk(&mut self, route: &[Direction], goal: &str, budget: &mut Budget) -> Result<()> {
        let mut has_arrived = true;
        for &door in route {
            has_arrived = matches!(self.go(door, budget)?, Reply::Room(room) if room.name == goal);
        }
        ensure!(has_arrived, "the doors that should lead to `{goal}` do not");
        Ok(())
    }

    /// Takes or drops an item, which the game must confirm.
    pub fn handle(&mut self, verb: &str, item: &str, budget: &mut Budget) -> Result<()> {
        match self.command(&format!("{verb} {item}"), budget)? {
            Reply::Message(text) if text.contains(&format!("You {verb} the {item}.")) => Ok(()),
            _ => bail!("the game does not let the droid {verb} the {item}"),
        }
    }

    /// Goes through the door to the floor. A droid of the wrong weight is sent back.
    pub fn weigh(&mut self, door: Direction, budget: &mut Budget) -> Result<Verdict> {
        match self.go(door, budget)? {
            Reply::Floor(verdict) => Ok(verdict),
            _ => bail!("the floor no longer weighs the droid"),
        }
    }

    /// Runs the game until it has replied, or is taken to be in an endless loop.
    fn listen(&mut self, budget: &mut Budget) -> Result<Reply> {
        let mut words = Vec::new();
        let has_replied = self.machine.drain_into(&mut words, MAX_REPLY_STEPS, budget)?;
        let text = intcode::text(&words)?;
        if !has_replied {
            return Ok(Reply::GameOver);
        }
        Reply::read(text, !self.machine.has_halted())
    }
}

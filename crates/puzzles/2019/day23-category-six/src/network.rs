//! Fifty computers that take turns.

use std::mem::take;

use common::prelude::*;
use intcode::{Machine, Program};

pub const COMPUTERS: i64 = 50;
pub const NAT: i64 = 255;
/// What a computer reads when no packet is waiting.
pub const NO_PACKET: i64 = -1;
/// The steps that a packet counts as, so that the budget also limits the memory that packets fill.
const PACKET_STEPS: usize = 50;

/// Two numbers on their way from one address to another.
#[derive(Clone, Copy, Debug)]
pub struct Packet {
    pub from: i64,
    pub to: i64,
    pub x: i64,
    pub y: i64,
}

struct Computer {
    machine: Machine,
    /// Whether a packet has arrived since its last turn.
    has_mail: bool,
    /// The words that it has output towards its next packet.
    unsent: Vec<i64>,
}

/// The computers, in order of address.
pub struct Network {
    computers: Vec<Computer>,
    budget: Budget,
}

impl Network {
    /// Starts every computer, with its address as its first input.
    pub fn boot(program: &Program) -> Result<Self> {
        let mut budget = intcode::budget();
        let mut computers = Vec::new();
        for address in 0..COMPUTERS {
            let mut machine = program.boot(&mut budget)?;
            machine.send(address);
            computers.push(Computer { machine, has_mail: false, unsent: Vec::new() });
        }
        Ok(Self { computers, budget })
    }

    /// Runs rounds until one is idle, and returns the packets that were sent.
    pub fn run_until_idle(&mut self) -> Result<Vec<Packet>> {
        let mut sent = Vec::new();
        while let Some(packets) = self.round()? {
            sent.extend(packets);
        }
        Ok(sent)
    }

    /// Gives each computer a turn, and returns the packets that were sent. `None` is an idle round.
    pub fn round(&mut self) -> Result<Option<Vec<Packet>>> {
        let mut sent = Vec::new();
        let mut is_busy = false;
        for from in 0..COMPUTERS {
            is_busy |= self.turn(from, &mut sent).with_context(|| format!("computer {from}"))?;
        }
        Ok(is_busy.then_some(sent))
    }

    /// Runs one computer until it wants more input, and adds its packets to `sent`. The result is whether
    /// it had any mail or output any word.
    fn turn(&mut self, from: i64, sent: &mut Vec<Packet>) -> Result<bool> {
        let computer = &mut self.computers[usize::try_from(from)?];
        let had_mail = take(&mut computer.has_mail);
        if !had_mail && !computer.machine.has_halted() {
            computer.machine.send(NO_PACKET);
        }
        let mut words = take(&mut computer.unsent);
        let earlier = words.len();
        computer.machine.drain_into(&mut words, usize::MAX, &mut self.budget)?;
        let is_busy = had_mail || words.len() > earlier;
        for &[to, x, y] in words.as_chunks().0 {
            let packet = Packet { from, to, x, y };
            self.deliver(packet)?;
            sent.push(packet);
        }
        words.drain(..words.len() / 3 * 3);
        self.computers[usize::try_from(from)?].unsent = words;
        Ok(is_busy)
    }

    /// Puts a packet in its receiver's queue. One for the NAT is left to the caller.
    pub fn deliver(&mut self, Packet { to, x, y, .. }: Packet) -> Result<()> {
        self.budget.spend(PACKET_STEPS)?;
        if to != NAT {
            ensure!((0..COMPUTERS).contains(&to), "it sends to address {to}, which does not exist");
            let receiver = &mut self.computers[usize::try_from(to)?];
            receiver.machine.send(x);
            receiver.machine.send(y);
            receiver.has_mail = true;
        }
        Ok(())
    }
}

//! # Category Six
//!
//! Fifty computers run one [Intcode program](intcode) and send each other packets of two numbers, X and
//! Y. Part one wants the first Y that is sent to address 255. In part two a device called the NAT keeps
//! the last packet for 255, and delivers it to computer 0 whenever the network is idle. The answer is the
//! first Y that it delivers twice in a row.
//!
//! One could give each computer a thread, but then it is hard to tell when all are idle. We use
//! [round-robin scheduling] instead. In its turn, a computer gets the packets that are waiting for it, or
//! -1 if there are none, and runs until it wants more input. So no computer is ever stopped in the middle
//! of its work, and the network is idle after a round in which nothing was received or sent.
//!
//! In the example, computer 0 passes Y to computer 1, which takes away 3 if Y is over 3:
//!
//! ```text
//! round  computer 0      computer 1             NAT
//!     1  sends 9         gets 9, sends 6        keeps 6: part one
//!     2  gets -1         gets -1                delivers 6
//!     3  passes on 6     gets 6, sends 3        keeps 3
//!     4  gets -1         gets -1                delivers 3
//!     5  passes on 3     gets 3, sends 3        keeps 3
//!     6  gets -1         gets -1                delivers 3: part two
//! ```
//!
//! Official networks work out a formula, with one operation on each computer. The NAT feeds the result
//! back in until it stops changing, which is [fixed-point iteration]. The order of the turns changes the
//! unfinished results that the NAT receives, but not the ones that it delivers.
//!
//! ## House rules
//!
//! Computers take their turns in order of address. One quiet round makes the network idle, even if a
//! program would send something after reading -1 again. A computer that halts takes no more turns. A
//! packet must go to an address from 0 to 49, or to 255. The limits are the [machine's](intcode), for all
//! the computers together. The example is our own.
//!
//! [round-robin scheduling]: https://en.wikipedia.org/wiki/Round-robin_scheduling
//! [fixed-point iteration]: https://en.wikipedia.org/wiki/Fixed-point_iteration

mod explain;
mod generate;
mod mistakes;
mod network;
#[cfg(test)]
mod tests;

use common::prelude::*;
use intcode::Program;

use crate::network::{NAT, Network, Packet};

/// The network interface controller: the program that every computer runs.
#[derive(Clone, Debug)]
pub struct Nic {
    program: Program,
    log: Shared<Log>,
}

/// What happens in one run of the network, which serves both parts.
#[derive(Clone, Debug)]
struct Log {
    /// The packets that are sent, up to and including the first for address 255.
    opening: Vec<Packet>,
    /// What happens until the NAT has delivered the same Y twice in a row, or why it never does.
    bursts: Result<Vec<Burst>, String>,
}

/// A spell of work, from the start or a wake-up until the network is idle.
#[derive(Clone, Debug)]
struct Burst {
    /// What the computers sent.
    packets: Vec<Packet>,
    /// What the NAT then delivered to computer 0.
    delivery: Packet,
}

const NOTHING_FOR_NAT: &str = "the network is idle before any packet is sent to address 255";

impl Puzzle for Nic {
    const EVENT: Event = Event::Year(2019);
    const DAY: u8 = 23;
    const NAME: &str = "category-six";
    const TITLE: &str = "Category Six";
    const SUMMARY: &str = "Pass packets between fifty Intcode computers";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("6").part_two("3").ours()];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { program: Program::parse(input)?, log: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.opening()?.last().context(NOTHING_FOR_NAT)?.y.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.bursts()?.last().context(NOTHING_FOR_NAT)?.delivery.y.into())
    }
}

impl Nic {
    fn opening(&self) -> Result<&[Packet]> {
        Ok(&self.log()?.opening)
    }

    fn bursts(&self) -> Result<&[Burst]> {
        self.log()?.bursts.as_deref().map_err(|why| anyhow!("{why}"))
    }

    fn log(&self) -> Result<&Log> {
        self.log.get(|| {
            let mut network = Network::boot(&self.program)?;
            let mut packets = Vec::new();
            loop {
                let round = network.round()?.context(NOTHING_FOR_NAT)?;
                let first_for_nat = round.iter().position(|packet| packet.to == NAT);
                let earlier = packets.len();
                packets.extend(round);
                if let Some(index) = first_for_nat {
                    let opening = packets[..=earlier + index].to_vec();
                    let bursts = run_nat(network, packets).map_err(|error| format!("{error:#}"));
                    return Ok(Log { opening, bursts });
                }
            }
        })
    }
}

/// Runs a network that has sent these packets so far, and wakes it whenever it is idle.
fn run_nat(mut network: Network, mut packets: Vec<Packet>) -> Result<Vec<Burst>> {
    let mut bursts: Vec<Burst> = Vec::new();
    loop {
        packets.extend(network.run_until_idle()?);
        let newest = packets.iter().copied().rfind(|packet| packet.to == NAT);
        let previous = bursts.last().map(|burst| burst.delivery);
        let delivery = newest.or(previous).context(NOTHING_FOR_NAT)?;
        bursts.push(Burst { packets: std::mem::take(&mut packets), delivery });
        if previous.is_some_and(|previous| previous.y == delivery.y) {
            return Ok(bursts);
        }
        network.deliver(Packet { to: 0, ..delivery })?;
    }
}

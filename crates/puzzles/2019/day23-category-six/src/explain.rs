//! The working: the first packets, and what the NAT receives and delivers.

use common::prelude::*;
use common::text::{counted, join};
use intcode::listing;

use crate::Nic;
use crate::network::NAT;

impl Explain for Nic {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        listing::disassemble(out, &self.program, 5);
        out.part(Part::One, |out| {
            let packets = self.opening()?;
            out.line("With turns in order of address, these packets are sent:");
            let rows = packets.iter().map(|it| [it.from, it.to, it.x, it.y]);
            out.table(["from", "to", "X", "Y"], rows, 10);
            if let [earlier @ .., last] = packets {
                out.line(format_args!(
                    "After {}, computer {} sends X = {} and Y = {} to address 255.",
                    counted(earlier.len(), "packet"),
                    last.from,
                    last.x,
                    last.y
                ));
            }
            Ok(())
        });
        out.part(Part::Two, |out| {
            let bursts = self.bursts()?;
            out.line(
                "Each time that the network is idle, the NAT delivers the last Y that it received.",
            );
            out.line(
                "The Ys that it receives before the last can depend on the order of the turns.",
            );
            let rows = (1..).zip(bursts).map(|(number, burst): (usize, _)| {
                let received = burst.packets.iter().filter(|packet| packet.to == NAT);
                let received = join(received.map(|packet| packet.y), ", ");
                [number.to_string(), burst.delivery.y.to_string(), received]
            });
            out.table(["wake-up", "Y delivered", "Y received"], rows, 32);
            Ok(())
        });
    }
}

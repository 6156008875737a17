//! The working: the top of the packet tree, with its versions and its values.

use common::prelude::*;
use common::text::counted;

use crate::{Kind, Packet, Transmission};

/// How many packets each part shows.
const SHOWN: usize = 22;

/// Packets that are deeper than this are indented no further.
const MAX_INDENTS: usize = 50;

impl Explain for Transmission {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let packets = in_order(self);
        out.line(format_args!(
            "{}, in order of their first bits, which are counted from 0.",
            counted(packets.len(), "packet")
        ));
        let shown = &packets[..packets.len().min(out.limit(SHOWN))];
        let rest = |out: &mut Explanation| {
            if packets.len() > shown.len() {
                out.line(format_args!("… and {} more", packets.len() - shown.len()));
            }
        };

        out.part(Part::One, |out| {
            let mut total = 0;
            let rows = shown.iter().map(|&(packet, depth)| {
                total += usize::from(packet.version);
                let [bit, version, total] =
                    [packet.start, packet.version.into(), total].map(|n| n.to_string());
                [bit, version, total, describe(packet, depth, Part::One)]
            });
            out.table(["bit", "version", "so far", "packet"], rows, SHOWN);
            rest(out);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let rows = shown.iter().map(|&(packet, depth)| {
                let value = packet.value()?.to_string();
                Ok([packet.start.to_string(), value, describe(packet, depth, Part::Two)])
            });
            out.table(["bit", "value", "packet"], rows.collect::<Result<Vec<_>>>()?, SHOWN);
            rest(out);
            Ok(())
        });
    }
}

/// Every packet with its depth, in the order of their first bits.
pub(crate) fn in_order(transmission: &Transmission) -> Vec<(&Packet, usize)> {
    let mut waiting = vec![(&transmission.0, 0)];
    let mut packets = Vec::new();
    while let Some((packet, depth)) = waiting.pop() {
        packets.push((packet, depth));
        waiting.extend(packet.children.iter().rev().map(|child| (child, depth + 1)));
    }
    packets
}

/// A line about a packet, indented by its depth. Only part two says what the operators mean.
fn describe(packet: &Packet, depth: usize, part: Part) -> String {
    let indent = "  ".repeat(depth.min(MAX_INDENTS));
    let name = match packet.kind {
        Kind::Literal => return format!("{indent}literal {}", packet.number),
        kind if part == Part::One => &format!("operator of type {}", kind as u8),
        Kind::Sum => "sum",
        Kind::Product => "product",
        Kind::Minimum => "minimum",
        Kind::Maximum => "maximum",
        Kind::Greater => "greater than",
        Kind::Less => "less than",
        Kind::Equal => "equal to",
    };
    let (inside, length_type) =
        (counted(packet.children.len(), "packet"), u8::from(packet.counts_packets));
    format!("{indent}{name} ({inside}, length type {length_type})")
}

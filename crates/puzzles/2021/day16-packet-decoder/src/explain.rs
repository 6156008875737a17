//! The working: the top of the packet tree, with its versions and its values.

use common::prelude::*;
use common::text::counted;

use crate::{Kind, Packet, Transmission};

/// How many packets each part shows.
const SHOWN: usize = 22;

/// Packets that are deeper than this are indented no further.
const MOST_INDENTS: usize = 50;

impl Explain for Transmission {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let packets = &self.packets;
        out.line(format_args!(
            "{}, in order of their first bits, which are counted from 0.",
            counted(packets.len(), "packet")
        ));
        let outline = outline(self, out.limit(SHOWN));
        let rest = |out: &mut Explanation| {
            if packets.len() > outline.len() {
                out.line(format_args!("… and {} more", packets.len() - outline.len()));
            }
        };

        out.part(Part::One, |out| {
            let mut total = 0;
            let rows = packets.iter().zip(&outline).map(|(packet, line)| {
                total += u32::from(packet.version);
                [
                    packet.start.to_string(),
                    packet.version.to_string(),
                    total.to_string(),
                    line.clone(),
                ]
            });
            out.table(["bit", "version", "so far", "packet"], rows, SHOWN);
            rest(out);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let mut values = vec![String::new(); outline.len()];
            self.evaluate(|index, value| {
                if let Some(shown) = values.get_mut(index) {
                    *shown = value.to_string();
                }
            })?;
            let rows = packets.iter().zip(values).zip(&outline);
            let rows =
                rows.map(|((packet, value), line)| [packet.start.to_string(), value, line.clone()]);
            out.table(["bit", "value", "packet"], rows, SHOWN);
            rest(out);
            Ok(())
        });
    }
}

/// A line for each of the first packets, indented by its depth.
fn outline(transmission: &Transmission, most: usize) -> Vec<String> {
    // The depths of the packets that are known to come, the next one last.
    let mut depths = vec![0];
    let lines = transmission.packets.iter().take(most).map(|&packet| {
        let depth = depths.pop().unwrap_or(0);
        depths.extend(std::iter::repeat_n(depth + 1, packet.children.into()));
        "  ".repeat(depth.min(MOST_INDENTS)) + &describe(transmission, packet)
    });
    lines.collect()
}

fn describe(transmission: &Transmission, packet: Packet) -> String {
    let name = match packet.kind {
        Kind::Literal => return format!("literal {}", transmission.bits.literal(packet)),
        Kind::Sum => "sum",
        Kind::Product => "product",
        Kind::Minimum => "minimum",
        Kind::Maximum => "maximum",
        Kind::Greater => "greater than",
        Kind::Less => "less than",
        Kind::Equal => "equal to",
    };
    let length_type = u8::from(transmission.bits.counts_packets(packet));
    format!("{name} ({}, length type {length_type})", counted(packet.children.into(), "packet"))
}

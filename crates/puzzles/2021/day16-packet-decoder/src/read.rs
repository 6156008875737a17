//! The parser: hexadecimal digits to bits, and bits to a list of packets.

use common::parse::{Parsed, expected, rejected};

use crate::value::Value;
use crate::{Kind, Packet, Transmission};

/// Bits in a version and a type ID.
const HEADER: usize = 6;
/// Bits in one group of a literal: whether another follows, then four of the number.
const GROUP: usize = 5;
/// Bits in an operator's length, for length type 0 (in bits) and length type 1 (in packets).
pub(crate) const LENGTH: [usize; 2] = [15, 11];

/// A stream of bits, the first of them highest in the first byte.
#[derive(Clone, Debug)]
pub(crate) struct Bits {
    /// Followed by enough zeros that a window fits at every bit.
    bytes: Vec<u8>,
    len: usize,
}

impl Bits {
    fn new(digits: &[u8]) -> Self {
        // A letter has bit 6 set, and its low four bits count from 1 where its value does from 10.
        let byte = |pair: [u8; 2]| {
            let pair = u16::from_le_bytes(pair);
            let values = (pair & 0x0f0f) + 9 * (pair >> 6 & 0x0101);
            (values << 4 | values >> 8) as u8
        };
        let (pairs, odd) = digits.as_chunks();
        let mut bytes = Vec::with_capacity(pairs.len() + 9);
        bytes.extend(pairs.iter().map(|&pair| byte(pair)));
        bytes.extend(odd.iter().map(|&last| byte([last, b'0'])));
        bytes.extend([0; 8]);
        Self { bytes, len: 4 * digits.len() }
    }

    /// At least 57 bits from `start` on, at the top of a word. Past the end they are zeros.
    #[inline]
    fn window(&self, start: usize) -> u64 {
        let eight = self.bytes.get(start / 8..).and_then(<[u8]>::first_chunk);
        eight.map_or(0, |&eight| u64::from_be_bytes(eight) << (start % 8))
    }

    /// The number that `width` bits spell from `start` on.
    #[inline]
    fn field(&self, start: usize, width: usize) -> usize {
        (self.window(start) >> (64 - width)) as usize
    }

    /// Whether an operator gives its length in packets, and not in bits.
    #[inline]
    pub(crate) fn counts_packets(&self, operator: Packet) -> bool {
        self.field(operator.start as usize + HEADER, 1) == 1
    }

    /// The place just after the groups that begin at `start`.
    #[inline]
    fn end_of_groups(&self, mut start: usize) -> usize {
        /// The first bit of each of the eleven groups in a window.
        const FLAGS: u64 = 0x8421_0842_1084_2000;
        loop {
            match !self.window(start) & FLAGS {
                0 => start += 11 * GROUP,
                last => return start + last.leading_zeros() as usize + GROUP,
            }
        }
    }

    /// The value of a literal packet.
    #[inline]
    pub(crate) fn literal(&self, literal: Packet) -> Value {
        let (mut number, mut start) = (0_u128, literal.start as usize + HEADER);
        while number.leading_zeros() >= 4 {
            let group = self.field(start, GROUP);
            number = number << 4 | (group & 15) as u128;
            if group < 16 {
                return Value::Exact(number);
            }
            start += GROUP;
        }
        Value::Huge
    }
}

pub(crate) fn transmission(input: &[u8]) -> Parsed<'_, Transmission> {
    // Testing every byte with no early exit is quickest, and nearly always succeeds.
    if input.is_empty() || !input.iter().fold(true, |all, byte| all & byte.is_ascii_hexdigit()) {
        let digits = input.iter().take_while(|byte| byte.is_ascii_hexdigit()).count();
        return match &input[digits..] {
            more @ [b'\n', ..] => rejected(more.trim_ascii_start(), "a transmission is one line"),
            bad => expected(bad, "a hexadecimal digit"),
        };
    }
    if u32::try_from(input.len().saturating_mul(4)).is_err() {
        return rejected(input, "a transmission has fewer than 2³² bits");
    }
    let bits = Bits::new(input);
    match packets(&bits) {
        Ok(packets) => Ok((&input[input.len()..], Transmission { bits, packets })),
        Err((bit, rule)) => rejected(&input[bit / 4..], rule),
    }
}

/// An operator whose packets are being read.
struct Open {
    /// Its place in the list of packets.
    index: u32,
    until: Until,
}

#[derive(Clone, Copy)]
enum Until {
    Bit(u32),
    Children(u16),
}

/// Every packet, or else the bit at which a rule is broken, and the rule.
fn packets(bits: &Bits) -> Result<Vec<Packet>, (usize, &'static str)> {
    let mut packets: Vec<Packet> = Vec::with_capacity(bits.len / 16);
    let mut open = Vec::with_capacity(32);
    let mut at = 0;
    loop {
        let (start, header) = (at, bits.field(at, HEADER));
        let (version, kind) = ((header >> 3) as u8, Kind::BY_ID[header & 7]);
        let packet = Packet { start: start as u32, version, kind, children: 0 };
        let counts_packets = bits.counts_packets(packet);
        let width = LENGTH[usize::from(counts_packets)];
        at = match kind {
            Kind::Literal => bits.end_of_groups(start + HEADER),
            _ => start + HEADER + 1 + width,
        };
        if at > bits.len {
            return Err((bits.len, "the transmission ends in the middle of a packet"));
        }
        packets.push(packet);

        if kind != Kind::Literal {
            let until = match bits.field(at - width, width) {
                0 => return Err((start, "this operator holds no packets")),
                length if counts_packets => Until::Children(length as u16),
                length => Until::Bit((at as u32).saturating_add(length as u32)),
            };
            open.push(Open { index: packets.len() as u32 - 1, until });
            continue;
        }
        // The end of a literal may be the end of the operator round it, and so on outwards.
        while let Some(&Open { index, until }) = open.last() {
            let operator = &mut packets[index as usize];
            operator.children += 1;
            match until {
                Until::Children(count) if operator.children < count => break,
                Until::Bit(end) if at < end as usize => break,
                Until::Bit(end) if at > end as usize => {
                    return Err((
                        operator.start as usize,
                        "this operator's packets overrun its length",
                    ));
                }
                _ => drop(open.pop()),
            }
        }
        if open.is_empty() {
            return match (at..bits.len).find(|&bit| bits.field(bit, 1) == 1) {
                Some(bit) => Err((bit, "only zeros may follow the outermost packet")),
                None => Ok(packets),
            };
        }
    }
}

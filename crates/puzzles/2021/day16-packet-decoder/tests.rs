//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::join;
use testkit::{Answers, answers, error, parsed, solve};

use aoc2021_day16::{MAX_DEPTH, Transmission};

/// Any operators over literals that may be long, zero-padded or past 64 bits.
fn any_packet(rng: &mut Rng, depth: usize) -> String {
    if depth == 0 || rng.percent(30) {
        let number = (u128::from(rng.bits()) << 24) >> rng.below(88);
        return literal(&format!("{number:0width$x}", width = rng.below(30)));
    }
    let id = *rng.pick(&[0, 1, 2, 3, 5, 6, 7]);
    let count = if id > 4 { 2 } else { rng.range(1..=4) };
    let children: Vec<_> = (0..count).map(|_| any_packet(rng, depth - 1)).collect();
    operator(id, rng.percent(50), &children)
}

#[test]
fn any_packets_agree_with_the_plain_solution() {
    let (rng, mut compared) = (&mut Rng::new(1), 0);
    for _ in 0..200 {
        let input = hex(&any_packet(rng, 3)).to_lowercase() + &"0".repeat(rng.below(4));
        let ([versions, value], expected) = (solve::<Transmission>(&input), plain(&input));
        compared += usize::from(expected[1].is_some());
        assert_eq!([versions, value], expected, "{input}");
    }
    assert!(compared >= 100);
}

/// The bits of a literal of version 1, whose groups are these hexadecimal digits.
fn literal(digits: &str) -> String {
    let groups = digits.char_indices().map(|(index, digit)| {
        format!("{}{:04b}", u8::from(index + 1 < digits.len()), digit.to_digit(16).unwrap())
    });
    format!("001100{}", join(groups, ""))
}

/// The bits of an operator of version 2.
fn operator(id: u8, counts_packets: bool, children: &[String]) -> String {
    let inside = children.concat();
    if counts_packets {
        format!("010{id:03b}1{:011b}{inside}", children.len())
    } else {
        format!("010{id:03b}0{:015b}{inside}", inside.len())
    }
}

fn hex(bits: &str) -> String {
    let digit = |four: &[u8]| {
        let value = (0..4).fold(0, |value, bit| 2 * value + u8::from(four.get(bit) == Some(&b'1')));
        format!("{value:X}")
    };
    join(bits.as_bytes().chunks(4).map(digit), "")
}

fn part_two(bits: &str) -> String {
    let answer = parsed::<Transmission>(&hex(bits)).part_two();
    answer.map_or_else(|error| error.to_string(), |answer| answer.to_string())
}

#[test]
fn values_are_exact_to_128_bits() {
    let (most, zero, seven) = (literal(&"F".repeat(32)), literal("0"), literal("7"));
    let of = |id, children: [&String; 2]| operator(id, true, &children.map(String::clone));
    assert_eq!(part_two(&of(0, [&most, &zero])), u128::MAX.to_string());
    for id in [0, 1] {
        assert_eq!(part_two(&of(id, [&most, &seven])), "the answer overflows 128 bits");
    }
    let huge = hex(&literal(&format!("1{}", "0".repeat(32))));
    assert_eq!(error::<Transmission>(&huge), "line 1, column 42: a literal is past 128 bits");
}

#[test]
fn a_comparison_of_one_packet_spoils_only_part_two() {
    let bits = operator(7, true, &[literal("3")]);
    assert_eq!(solve::<Transmission>(&hex(&bits)), answers(Some(3), None::<u8>));
    assert_eq!(part_two(&bits), "the comparison at bit 0 does not hold 2 packets");
}

#[test]
fn packets_nest_as_far_as_the_limit() {
    let nested = |depth| hex(&("010000100000000001".repeat(depth) + &literal("2A")));
    assert_eq!(solve::<Transmission>(&nested(MAX_DEPTH)), answers(Some(601), Some(42)));
    assert!(parsed::<Transmission>(&nested(MAX_DEPTH)).promises().is_err());
    for depth in [MAX_DEPTH + 1, 50_000] {
        assert!(
            error::<Transmission>(&nested(depth)).ends_with("this packet is nested too deeply")
        );
    }
}

#[test]
fn broken_packets_are_refused_where_they_go_wrong() {
    let overrun = format!("0100000{:015b}{}", 10, literal("5"));
    for (input, message) in [
        ("D2FG28", "line 1, column 4: expected the end of the input, found `G`"),
        ("D2FE\n28", "line 2, column 1: expected the end of the input, found `2`"),
        ("D2FE", "line 1, column 5: the transmission ends in the middle of a packet"),
        ("D2FE2801", "line 1, column 8: only zeros may follow the outermost packet"),
        ("000000", "line 1, column 1: this operator holds no packets"),
        (&hex(&overrun), "line 1, column 1: this operator's packets overrun its length"),
    ] {
        assert_eq!(error::<Transmission>(input), message);
    }
}

fn plain(input: &str) -> Answers {
    Part::BOTH.map(|part| {
        aoc2021_day16::plain::solve(input.trim_end_matches('\n'), part).ok().and_then(Answer::text)
    })
}

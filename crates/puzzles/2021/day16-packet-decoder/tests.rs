//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::join;
use testkit::{Answers, answers, error, parsed, solve};

use aoc2021_day16::Transmission;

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
        // The plain solution gives up on overflows that the answer does not need.
        assert_eq!([versions, value.filter(|_| expected[1].is_some())], expected, "{input}");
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
fn a_value_past_128_bits_matters_only_if_the_answer_needs_it() {
    let (most, huge) = (literal(&"F".repeat(32)), literal(&format!("1{}", "0".repeat(32))));
    let (zero, seven) = (literal("0"), literal("7"));
    let of = |id, children: [&String; 2]| operator(id, true, &children.map(String::clone));
    let (overflow, unknown) = ("the answer overflows 128 bits", of(5, [&huge, &huge]));
    for (bits, expected) in [
        (of(0, [&most, &zero]), &*u128::MAX.to_string()),
        (huge.clone(), overflow),
        (of(0, [&most, &seven]), overflow),
        (of(1, [&most, &seven]), overflow),
        (of(3, [&seven, &huge]), overflow),
        (of(2, [&huge, &seven]), "7"),
        (operator(1, false, &[most.clone(), most.clone(), zero.clone()]), "0"),
        (of(5, [&huge, &most]), "1"),
        (of(6, [&huge, &most]), "0"),
        (of(7, [&most, &huge]), "0"),
        (of(1, [&zero, &unknown]), "0"),
        (of(2, [&seven, &unknown]), "the answer depends on comparing two values that overflow"),
    ] {
        assert!(part_two(&bits).starts_with(expected), "{}: {}", hex(&bits), part_two(&bits));
    }
}

#[test]
fn a_comparison_of_one_packet_spoils_only_part_two() {
    let bits = operator(7, true, &[literal("3")]);
    assert_eq!(solve::<Transmission>(&hex(&bits)), answers(Some(3), None::<u8>));
    assert_eq!(part_two(&bits), "the comparison at bit 0 needs 2 packets, but holds 1");
}

#[test]
fn deep_nesting_needs_no_call_stack() {
    let input = hex(&("010000100000000001".repeat(50_000) + &literal("2A")));
    assert_eq!(solve::<Transmission>(&input), answers(Some(100_001), Some(42)));
    assert!(parsed::<Transmission>(&input).promises().is_err());
}

#[test]
fn broken_packets_are_refused_where_they_go_wrong() {
    let overrun = format!("0100000{:015b}{}", 10, literal("5"));
    for (input, message) in [
        ("D2FG28", "line 1, column 4: expected a hexadecimal digit, found `G`"),
        ("D2FE\n28", "line 2, column 1: a transmission is one line"),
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

//! Day 16 against a plain solution, and its edge cases.

use std::str::Chars;

use aoc2021_day16::Transmission;
use common::Puzzle;
use common::text::join;
use proptest::collection::vec;
use proptest::prelude::*;
use testkit::{Answers, answers, error, generated, parsed, sample, seeded, solve};

/// Recursion over a string of bits. Any value past 128 bits spoils part two.
fn plain(input: &str) -> Answers {
    let nibble = |digit: char| format!("{:04b}", digit.to_digit(16).unwrap());
    let bits = join(input.trim().chars().map(nibble), "");
    let mut versions = 0;
    let value = packet(&mut bits.chars(), &mut versions);
    answers(Some(versions), value)
}

fn packet(bits: &mut Chars, versions: &mut usize) -> Option<u128> {
    let take = |bits: &mut Chars, count| {
        usize::from_str_radix(&bits.take(count).collect::<String>(), 2).unwrap()
    };
    *versions += take(bits, 3);
    let id = take(bits, 3);
    if id == 4 {
        let (mut number, mut more) = (String::new(), true);
        while more {
            more = take(bits, 1) == 1;
            number.extend(bits.take(4));
        }
        return u128::from_str_radix(&number, 2).ok();
    }
    let mut values = Vec::new();
    if take(bits, 1) == 1 {
        values.extend((0..take(bits, 11)).map(|_| packet(bits, versions)));
    } else {
        let length = take(bits, 15);
        let end = bits.as_str().len() - length;
        while bits.as_str().len() > end {
            values.push(packet(bits, versions));
        }
    }
    let values: Vec<u128> = values.into_iter().collect::<Option<_>>()?;
    match (id, &values[..]) {
        (0, _) => values.into_iter().try_fold(0, u128::checked_add),
        (1, _) => values.into_iter().try_fold(1, u128::checked_mul),
        (2, _) => values.into_iter().min(),
        (3, _) => values.into_iter().max(),
        (5, [a, b]) => Some((a > b).into()),
        (6, [a, b]) => Some((a < b).into()),
        (7, [a, b]) => Some((a == b).into()),
        _ => None,
    }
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

/// Any operators over literals that may be long, zero-padded or past 64 bits.
fn any_transmission() -> impl Strategy<Value = String> {
    let number = (any::<u128>(), 40..128, 0..30_usize)
        .prop_map(|(bits, shift, width)| literal(&format!("{:0width$x}", bits >> shift)));
    let tree = number.prop_recursive(4, 20, 4, |inner| {
        let id = prop::sample::select(vec![0, 1, 2, 3, 5, 6, 7]);
        (id, any::<bool>(), vec(inner, 2..5), 1..5_usize).prop_map(
            |(id, counts, children, most)| {
                operator(id, counts, &children[..children.len().min(if id > 4 { 2 } else { most })])
            },
        )
    });
    (tree, 0..4_usize).prop_map(|(bits, zeros)| hex(&bits).to_lowercase() + &"0".repeat(zeros))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn both_methods_agree(
        input in prop_oneof![any_transmission(), generated::<Transmission>(0.5)]
    ) {
        let (actual, expected) = (solve::<Transmission>(&input), plain(&input));
        prop_assert_eq!(&actual[0], &expected[0]);
        // The plain method gives up on overflows that the answer does not need.
        prop_assume!(expected[1].is_some() || actual[1].is_none());
        prop_assert_eq!(&actual[1], &expected[1]);
    }
}

#[test]
fn the_plain_solution_confirms_the_sample() {
    let input = sample::<Transmission>();
    assert_eq!(solve::<Transmission>(&input), plain(&input));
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
    assert!(parsed::<Transmission>(&input).keeps_promises().is_err());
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

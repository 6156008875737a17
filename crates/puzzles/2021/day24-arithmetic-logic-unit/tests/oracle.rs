//! Day 24 against a plain ALU, and its edge cases.

use std::collections::HashSet;

use aoc2021_day24::Monad;
use common::Puzzle;
use common::text::join;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use testkit::{Answers, answers, error, generated, parsed, sample, seeded, solve};

/// An operation's name, its register, and its operand: a register (`Ok`) or a number (`Err`).
type Line<'a> = (&'a str, usize, Result<usize, i128>);

fn lines(program: &str) -> Vec<Line<'_>> {
    let register = |word: &str| "wxyz".find(word);
    let words = program.lines().map(|line| line.split(' ').collect::<Vec<_>>());
    words
        .map(|words| {
            let last = words[words.len() - 1];
            let operand = register(last).ok_or_else(|| last.parse().unwrap());
            (words[0], register(words[1]).unwrap(), operand)
        })
        .collect()
}

/// The registers after running some lines on one digit, unless the ALU crashes.
fn run(lines: &[Line], mut registers: [i128; 4], digit: i128) -> Option<[i128; 4]> {
    for &(name, target, operand) in lines {
        let (a, b) = (registers[target], operand.map_or_else(|number| number, |r| registers[r]));
        registers[target] = match name.as_bytes() {
            b"inp" => digit,
            b"add" => a + b,
            b"mul" => a * b,
            b"div" if b != 0 => a / b,
            b"mod" if a >= 0 && b > 0 => a % b,
            b"eql" => (a == b).into(),
            _ => return None,
        };
    }
    Some(registers)
}

/// Runs a short program, which starts with `inp`, on every number.
fn plain(program: &str) -> Answers {
    let mut runs = vec![(0, [0; 4])];
    for stretch in lines(program).chunk_by(|_, next| next.0 != "inp") {
        let step = |(number, registers): (i128, _)| {
            (1..=9).filter_map(move |d| Some((number * 10 + d, run(stretch, registers, d)?)))
        };
        runs = runs.into_iter().flat_map(step).collect();
    }
    runs.retain(|(_, registers)| registers[3] == 0);
    answers(runs.last().map(|run| run.0), runs.first().map(|run| run.0))
}

/// Runs official blocks on every number in order, but for two short cuts: a `z` that failed before,
/// and one too large for the divisions that are left.
fn plain_blocks(program: &str) -> Answers {
    type Failed = HashSet<(usize, i128)>;
    fn first(rest: &[Line], z: i128, order: &[i128], failed: &mut Failed) -> Option<String> {
        let blocks = rest.chunks(18);
        let divisors: i128 = blocks.map(|block| block[4].2.unwrap_err()).product();
        if z >= divisors || !failed.insert((rest.len(), z)) {
            return None;
        }
        let Some((block, rest)) = rest.split_at_checked(18) else { return Some(String::new()) };
        order.iter().find_map(|&digit| {
            let tail = first(rest, run(block, [0, 0, 0, z], digit)?[3], order, failed)?;
            Some(format!("{digit}{tail}"))
        })
    }
    [[9, 8, 7, 6, 5, 4, 3, 2, 1], [1, 2, 3, 4, 5, 6, 7, 8, 9]]
        .map(|order| first(&lines(program), 0, &order, &mut Failed::new()))
}

fn program(blocks: &[(i64, i64, i64)]) -> String {
    let block = |(divisor, check, offset): &_| {
        format!(
            "inp w\nmul x 0\nadd x z\nmod x 26\ndiv z {divisor}\nadd x {check}\neql x w\neql x 0\n\
             mul y 0\nadd y 25\nmul y x\nadd y 1\nmul z y\nmul y 0\nadd y w\nadd y {offset}\n\
             mul y x\nadd z y"
        )
    };
    join(blocks.iter().map(block), "\n")
}

/// Blocks with constants on both sides of everything that the stack argument needs.
fn any_blocks() -> impl Strategy<Value = String> {
    let offset = || prop_oneof![0..=16_i64, select(&[-9, -2, -1, 0, 16, 17, 18, 25][..])];
    let push = || (Just(1), prop_oneof![7..=12_i64, -30..=12_i64], offset());
    let pop = || (Just(26), -26..=10_i64, offset());
    let any = prop_oneof![4 => push(), 4 => pop(), 1 => (-2..=27_i64, -9..=12_i64, offset())];
    prop_oneof![
        8 => (push(), pop()).prop_map(|(a, b)| program(&[a, b])),
        8 => vec(any, 1..=3).prop_map(|blocks| program(&blocks)),
        1 => (push(), push(), pop(), pop()).prop_map(|(a, b, c, d)| program(&[a, b, c, d])),
    ]
}

/// Programs of any shape that read up to three digits.
fn any_program() -> impl Strategy<Value = String> {
    let line = "(add|add|mul|div|mod|eql) [wxyzz] ([wxyz]|[wxyz]|-?[0-9])";
    let stretch = ("[wxyz]", vec(line, 0..5))
        .prop_map(|(target, lines)| format!("inp {target}\n{}", join(lines, "\n")));
    (vec(stretch, 1..=3), "add z [wxy]\nadd z -?[0-9]")
        .prop_map(|(stretches, end)| join(stretches.iter().map(|s| s.trim()), "\n") + "\n" + &end)
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn short_programs_agree_with_trying_every_number(
        input in prop_oneof![any_blocks(), any_program()],
    ) {
        prop_assert_eq!(solve::<Monad>(&input), plain(&input));
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn the_stack_argument_and_the_search_agree_with_the_alu(input in generated::<Monad>(0.2)) {
        let expected = plain_blocks(&input);
        prop_assert_eq!(&solve::<Monad>(&input), &expected);
        prop_assert_eq!(&solve::<Monad>(&format!("{input}add z 0")), &expected);
    }
}

#[test]
fn the_alu_confirms_the_sample_and_the_example() {
    let (sample, example) = (sample::<Monad>(), Monad::EXAMPLES[0].input);
    assert_eq!(solve::<Monad>(&sample), plain_blocks(&sample));
    assert_eq!(solve::<Monad>(example), plain(example));
}

#[test]
fn a_change_to_any_line_of_a_block_is_heeded() {
    let usual = program(&[(1, 12, 4), (26, -7, 3)]);
    for line in 1..36 {
        let mut lines: Vec<_> = usual.lines().collect();
        lines[line] = "add z 0";
        let changed = lines.join("\n");
        assert_eq!(solve::<Monad>(&changed), plain(&changed), "{changed}");
    }
}

#[test]
fn blank_lines_are_ignored() {
    let usual = program(&[(1, 12, 4), (26, -7, 3)]);
    for spaced in [usual.replace("\ninp", "\n\ninp"), usual.replace('\n', "\n\n")] {
        assert_eq!(solve::<Monad>(&spaced), answers(Some(96), Some(41)));
    }
}

#[test]
fn numbers_are_exact_up_to_128_bits() {
    let pairs = program(&[(1, 10, 0), (26, 0, 0)].repeat(19));
    assert_eq!(solve::<Monad>(&pairs), answers(Some("9".repeat(38)), Some("1".repeat(38))));
    assert_eq!(solve::<Monad>(&"inp w\n".repeat(39)), [None, Some("1".repeat(39))]);
}

#[test]
fn a_part_with_no_answer_says_why() {
    for (input, reason) in [
        (program(&[(1, 10, 0), (26, -9, 0)]), "digits 1 and 2 would have to differ by 9"),
        (program(&[(1, 10, 16), (26, i64::MAX, 0)]), "differ by 9223372036854775823"),
        (program(&[(1, 10, 0); 14]), "no model number is valid"),
        (program(&[(1, 10, 0), (26, 0, 0)].repeat(20)), "the answer overflows 128 bits"),
        ("inp w\n".repeat(40), "reads 40 digits: the answer overflows 128 bits"),
        ("inp w\ndiv w x".to_owned(), "no model number is valid"),
        ("add z 0".to_owned(), "the program reads no digits"),
        (format!("inp w{}", "\nmul w w".repeat(6)), "a register overflows 128 bits"),
    ] {
        let error = format!("{:#}", parsed::<Monad>(&input).part_one().unwrap_err());
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn illegal_programs_are_refused_where_they_go_wrong() {
    for (input, message) in [
        ("inp w\nsub w 1", "line 2, column 1: expected `inp`, `add`, `mul`, `div`, `mod` or `eql`"),
        ("inp 1", "line 1, column 5: expected `w`, `x`, `y` or `z`, found `1`"),
        ("inp w 1", "line 1, column 6: expected the end of the line"),
        ("add w", "line 1, column 6: expected a space"),
        ("add w v", "line 1, column 7: expected a register or a number, found `v`"),
        ("add w 9223372036854775808", "line 1, column 7: expected a number that fits 64 bits"),
    ] {
        assert!(error::<Monad>(input).starts_with(message), "{}", error::<Monad>(input));
    }
}

//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::join;
use testkit::{Answers, agrees_with_plain, answers, error, generate, parsed, sample, solve};

use crate::Monad;

/// The constants lie on both sides of everything that the stack argument needs.
#[test]
fn unusual_constants_get_the_right_answer_or_none() {
    let rng = &mut Rng::new(1);
    for _ in 0..300 {
        let shapes: [&[i64]; 6] = [&[1, 26], &[1, 26], &[1, 1, 26, 26], &[1], &[26, 1], &[1, 27]];
        let divisors = *rng.pick(&shapes);
        let blocks = divisors.iter().map(|&divisor| {
            let check = if divisor == 1 { rng.range(7..=12) } else { rng.range(-18..=3) };
            (divisor, check, *rng.pick(&[-9, -1, 0, 3, 8, 16, 17, 25]))
        });
        let input = program(&blocks.collect::<Vec<_>>());
        let found = solve::<Monad>(&input);
        assert!(found == [None, None] || found == plain(&input), "{input}");
    }
}

#[test]
fn a_few_blocks_with_any_gaps() {
    agrees_with_plain::<Monad>(100, |rng| {
        let divisors: &[i64] = rng.pick::<&[i64]>(&[&[1, 26], &[1, 26, 1, 26], &[1, 1, 26, 26]]);
        let blocks = divisors.iter().map(|&divisor| {
            let check = if divisor == 1 { rng.range(10..=40) } else { rng.range(-16..=2) };
            (divisor, check, rng.range(0..=16))
        });
        program(&blocks.collect::<Vec<_>>())
    });
}

#[test]
fn the_stack_argument_agrees_with_the_alu() {
    for seed in 0..4 {
        let input = generate::<Monad>(seed, 0.2);
        assert_eq!(solve::<Monad>(&input), plain(&input));
    }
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

#[test]
fn the_alu_confirms_the_sample_and_the_example() {
    let (sample, example) = (sample::<Monad>(), Monad::EXAMPLES[0].input);
    assert_eq!(solve::<Monad>(&sample), plain(&sample));
    assert_eq!(solve::<Monad>(example), plain(example));
}

#[test]
fn a_change_to_any_line_of_a_block_is_refused_on_that_line() {
    let usual = program(&[(1, 12, 4), (26, -7, 3)]);
    for line in 1..36 {
        let mut lines: Vec<_> = usual.lines().collect();
        lines[line] = "add z 0";
        let changed = lines.join("\n");
        assert!(error::<Monad>(&changed).starts_with(&format!("line {},", line + 1)), "{changed}");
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
}

#[test]
fn a_part_with_no_answer_says_why() {
    for (input, reason) in [
        (program(&[(1, 10, 0), (26, -9, 0)]), "digits 1 and 2 cannot differ by -9"),
        (program(&[(1, 10, 16), (26, i32::MAX.into(), 0)]), "differ by 2147483663"),
        (program(&[(1, 10, 0); 14]), "no model number is valid"),
        (program(&[(1, 10, 0), (26, 0, 0)].repeat(20)), "the answer overflows 128 bits"),
        (program(&[(26, 0, 0), (1, 10, 0)]), "pops from an empty stack"),
        (program(&[(1, 9, 0), (26, 0, 0)]), "the constants of block 1 are unlike"),
        (program(&[(1, 10, 0), (26, 0, 17)]), "the constants of block 2 are unlike"),
    ] {
        let error = format!("{:#}", parsed::<Monad>(&input).part_one().unwrap_err());
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn other_programs_are_refused_where_they_differ() {
    for (input, message) in [
        ("inp x".to_owned(), "line 1, column 5: expected `inp w`"),
        ("inp w\nsub w 1".to_owned(), "line 2, column 1: expected `mul x 0`"),
        (program(&[(1, 1 << 31, 0)]), "line 6, column 7: expected a number from"),
    ] {
        assert!(error::<Monad>(&input).starts_with(message), "{}", error::<Monad>(&input));
    }
}

fn plain(input: &str) -> Answers {
    Part::BOTH.map(|part| {
        crate::plain::solve(input.trim_end_matches('\n'), part).ok().and_then(Answer::text)
    })
}

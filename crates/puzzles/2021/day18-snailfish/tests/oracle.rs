//! Day 18 against a plain solution, and its edge cases.

use aoc2021_day18::{Homework, MOST_NUMBERS};
use common::Puzzle;
use common::text::unlines;
use proptest::collection::vec;
use proptest::prelude::*;
use testkit::{Answers, answers, error, generated, parsed, sample, seeded, solve};

#[derive(Clone, Copy)]
enum Token {
    Open,
    Close,
    Regular(u32),
}
use Token::{Close, Open, Regular};

/// Rewrites lists of brackets and numbers, one action at a time, for every pair of lines.
fn plain(input: &str) -> Answers {
    let numbers: Vec<_> = input.lines().map(tokens).collect();
    let total = numbers.iter().cloned().reduce(|sum, number| add(&sum, &number)).unwrap();
    let pairs = (0..numbers.len()).flat_map(|a| (0..numbers.len()).map(move |b| (a, b)));
    let sums = pairs.filter(|(a, b)| a != b).map(|(a, b)| add(&numbers[a], &numbers[b]));
    answers(Some(magnitude(&total)), sums.map(|sum| magnitude(&sum)).max())
}

fn tokens(line: &str) -> Vec<Token> {
    let spaced = line.replace('[', "[ ").replace(']', " ]").replace(',', " ");
    let token = |word: &str| match word {
        "[" => Open,
        "]" => Close,
        _ => Regular(word.parse().unwrap()),
    };
    spaced.split_whitespace().map(token).collect()
}

fn add(left: &[Token], right: &[Token]) -> Vec<Token> {
    let mut sum = [&[Open], left, right, &[Close]].concat();
    while explode(&mut sum) || split(&mut sum) {}
    sum
}

fn explode(number: &mut Vec<Token>) -> bool {
    let mut depth = 0;
    for at in 0..number.len() {
        match number[at..] {
            [Open, Regular(left), Regular(right), Close, ..] if depth >= 4 => {
                add_to_first(number[..at].iter_mut().rev(), left);
                add_to_first(number[at + 4..].iter_mut(), right);
                number.splice(at..at + 4, [Regular(0)]);
                return true;
            }
            [Open, ..] => depth += 1,
            [Close, ..] => depth -= 1,
            _ => {}
        }
    }
    false
}

fn add_to_first<'a>(tokens: impl Iterator<Item = &'a mut Token>, amount: u32) {
    for token in tokens {
        if let Regular(value) = token {
            *value += amount;
            return;
        }
    }
}

fn split(number: &mut Vec<Token>) -> bool {
    for at in 0..number.len() {
        if let Regular(value @ 10..) = number[at] {
            number.splice(at..=at, [Open, Regular(value / 2), Regular(value.div_ceil(2)), Close]);
            return true;
        }
    }
    false
}

fn magnitude(number: &[Token]) -> u32 {
    let mut stack = Vec::new();
    for token in number {
        let value = match token {
            Open => continue,
            Close => 2 * stack.pop().unwrap() + 3 * stack.pop().unwrap(),
            Regular(value) => *value,
        };
        stack.push(value);
    }
    stack[0]
}

/// A pair at most `depth` deep. Its elements are pairs `nesting` times for each time they are not.
fn any_pair(depth: u32, nesting: u32, leaf: &BoxedStrategy<u32>) -> BoxedStrategy<String> {
    let regular = leaf.clone().prop_map(|value| value.to_string());
    let element = if depth == 1 {
        regular.boxed()
    } else {
        prop_oneof![1 => regular, nesting => any_pair(depth - 1, nesting, leaf)].boxed()
    };
    (element.clone(), element).prop_map(|(left, right)| format!("[{left},{right}]")).boxed()
}

/// Lists that are sparse, or as heavy as bytes can be asked to hold, or not reduced. Some have
/// enough pairs for several batches, of which the later ones may be skipped.
fn any_homework() -> impl Strategy<Value = String> {
    let list = |depth, nesting, leaf: std::ops::RangeInclusive<u32>, most| {
        vec(any_pair(depth, nesting, &leaf.boxed()), 2..most).prop_map(unlines)
    };
    prop_oneof![
        list(4, 1, 0..=9, 14),
        list(4, 1, 0..=1, 14),
        list(4, 3, 0..=9, 4),
        list(4, 30, 8..=9, 4),
        list(7, 1, 0..=9, 11),
        list(3, 1, 0..=12, 11),
        list(5, 1, 0..=300, 3),
    ]
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn both_methods_agree(
        input in prop_oneof![4 => any_homework(), 1 => generated::<Homework>(0.2)]
    ) {
        prop_assert_eq!(solve::<Homework>(&input), plain(&input));
    }
}

#[test]
fn the_plain_solution_confirms_the_sample() {
    let input = sample::<Homework>();
    assert_eq!(solve::<Homework>(&input), plain(&input));
}

#[test]
fn the_heaviest_numbers_fit_the_lanes() {
    let nines = (0..4).fold("9".to_owned(), |half, _| format!("[{half},{half}]"));
    let input = unlines([&nines, &nines]);
    assert_eq!(solve::<Homework>(&input), plain(&input));
}

#[test]
fn a_single_number_is_not_added_to_anything() {
    assert_eq!(solve::<Homework>("[[1, 2], 3]"), answers(Some(27), None::<u8>));
    assert_eq!(solve::<Homework>("[10,1]"), [None, None]);
}

#[test]
fn deep_nesting_needs_no_call_stack() {
    let nested = |depth| format!("{}7{}\n[1,2]", "[".repeat(depth), ",0]".repeat(depth));
    assert_eq!(solve::<Homework>(&nested(50_000)), plain(&nested(6)));
}

#[test]
fn only_repeats_may_take_a_list_past_the_limit() {
    let repeats = "[9,9]\n[1,2]\n".repeat(MOST_NUMBERS);
    assert_eq!(parsed::<Homework>(&repeats).part_two().unwrap(), 225.into());

    let distinct = unlines((0..=MOST_NUMBERS).map(|n| format!("[{},{}]", n / 100, n % 100)));
    let error = parsed::<Homework>(&distinct).part_two().unwrap_err();
    assert_eq!(error.to_string(), "there are more numbers to pair up than the limit of 10000");
}

#[test]
fn misshapen_numbers_are_refused_where_they_go_wrong() {
    for (input, message) in [
        ("5", "line 1, column 1: expected `[`, found `5`"),
        ("[1,2]\n[1]", "line 2, column 3: expected `,`, found `]`"),
        ("[1,2,3]", "line 1, column 5: expected `]`, found `,`"),
        ("[[1,2],3\n[1,2]", "line 1, column 9: expected `]`, found the end of the line"),
        ("[1,2]]", "line 1, column 6: expected the end of the line, found `]`"),
        ("[-1,2]", "line 1, column 2: expected a number or `[`, found `-`"),
        ("[1,4294967296]", "line 1, column 4: expected a number up to 4294967295"),
    ] {
        assert_eq!(error::<Homework>(input), message);
    }
}

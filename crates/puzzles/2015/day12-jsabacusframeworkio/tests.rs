//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::join;

use aoc2015_day12::Document;

const STRINGS: [&str; 7] =
    [r#""red""#, r#""\u0072ed""#, r#""re""#, r#""""#, r#""]},[{:7""#, r#""\"red\\""#, r#""é 1""#];

fn any_value(rng: &mut Rng, depth: usize) -> String {
    let count = rng.range(0..=4);
    let value = match rng.below(if depth < 4 { 7 } else { 4 }) {
        0 => rng.range(-9..=99).to_string(),
        1 => rng.range(i64::MIN..=i64::MAX).to_string(),
        2 => (*rng.pick(&STRINGS)).to_owned(),
        3 => (*rng.pick(&["true", "false", "null", "\"red\""])).to_owned(),
        4 => format!("[{} ]", join((0..count).map(|_| any_value(rng, depth + 1)), ",")),
        _ => {
            let pair = |_| format!("{} :{}", rng.pick(&STRINGS), any_value(rng, depth + 1));
            format!("{{ {}}}", join((0..count).map(pair), ",\n"))
        }
    };
    let space = rng.pick(&["", "", " ", "\n\t"]);
    format!("{space}{value}{space}")
}

#[test]
fn documents_with_everything_that_json_allows_but_fractions() {
    testkit::agrees_with_plain::<Document>(200, |rng| any_value(rng, 0));
}

#[test]
fn deep_nesting_does_not_overflow_the_stack() {
    let (open, close) = (r#"[1,{"a":"#.repeat(20_000), "}]".repeat(20_000));
    let input = format!(r#"{open}{{"a":{open}5{close},"b":"red"}}{close}"#);
    assert_eq!(testkit::solve::<Document>(&input), testkit::answers(Some(40_005), Some(20_000)));
}

#[test]
fn broken_json_is_refused_where_it_goes_wrong() {
    for (input, message) in [
        ("[1,]", "column 4: expected a value, found `]`"),
        ("[1 2]", "column 4: expected `,` or `]`, found `2`"),
        ("[}", "column 2: expected `,` or `]`, found `}`"),
        ("[[1]", "column 5: expected `,` or `]`, found the end of the input"),
        ("[1],2", "column 4: expected the end of the input, found `,`"),
        ("{1:2}", "column 2: expected `\"`, found `1`"),
        (r#"{"a",2}"#, "column 5: expected `:`, found `,`"),
        (r#"{"a":1]"#, "column 7: expected `,` or `}`, found `]`"),
        ("[\"a\nb\"]", "column 4: expected a closing `\"`, found the end of the line"),
        (r#"["\x"]"#, "column 4: expected an escape, found `x`"),
        (r#"["\u+123"]"#, "column 4: `u` needs four hex digits"),
        ("[1,§]", "column 4: expected a value, found U+00A7"),
        ("[1.5]", "column 2: expected a whole number, with no fraction or exponent"),
        ("[1e3]", "column 2: expected a whole number, with no fraction or exponent"),
        ("[9223372036854775808]", "column 2: expected a number that fits 64 bits with its sign"),
    ] {
        assert_eq!(testkit::error::<Document>(input), format!("line 1, {message}"));
    }
}

//! Examples and settings as Rust source, for the catalogue itself and for a user's new crate.

use std::fmt::Write as _;

use common::text::join;
use common::{Example, Part, Setting};

/// The expression that makes an example, given the one that makes its input.
pub fn example_source(example: &Example, input: &str) -> String {
    let mut source = format!("Example::new({input})");
    for (part, method) in Part::BOTH.into_iter().zip(["part_one", "part_two"]) {
        if let Some(answer) = example.answer(part) {
            _ = write!(source, ".{method}({answer:?})");
        }
    }
    if !example.settings().is_empty() {
        let pairs =
            example.settings().iter().map(|(name, it)| format!("({name:?}, {})", literal(*it)));
        _ = write!(source, ".set(&[{}])", join(pairs, ", "));
    }
    source + if example.is_ours() { ".ours()" } else { "" }
}

/// The expression that makes a setting.
pub fn setting_source(setting: &Setting) -> String {
    let Setting { name, official, about, .. } = setting;
    let range = setting.range();
    let [official, least, most] = [*official, *range.start(), *range.end()].map(literal);
    format!("Setting::new({name:?}, {official}, {least}..={most}, {about:?})")
}

/// A number as clippy likes it: `26_501_365`.
fn literal(number: i64) -> String {
    match number {
        -999..=999 => number.to_string(),
        _ => format!("{}_{:03}", literal(number / 1000), (number % 1000).abs()),
    }
}

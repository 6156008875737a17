//! The working: what decides each pair, and how many packets come before each divider.

use common::prelude::*;

use crate::{DIVIDERS, Signal, Token, compare, count_before, first_difference};

impl Explain for Signal {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| {
            let rows = (1_usize..).zip(&self.pairs).map(|(index, [left, right])| {
                let verdict = if compare(left, right).is_lt() { "yes" } else { "no" };
                [index.to_string(), verdict.to_owned(), reason(left, right)]
            });
            out.table(["pair", "in order", "decided by"], rows, 20);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let [first, second] = DIVIDERS.map(|divider| count_before(&self.pairs, divider));
            out.line(format_args!("Packets before [[2]]: {first}, so it has place {}", first + 1));
            out.line(format_args!(
                "Packets before [[6]]: {second} and [[2]], so it has place {}",
                second + 2
            ));
            out.line(format_args!("{} × {} = {}", first + 1, second + 2, self.part_two()?));
            Ok(())
        });
    }
}

fn reason(left: &[u8], right: &[u8]) -> String {
    match first_difference(left, right) {
        Some((Token::Number { digits: left, .. }, Token::Number { digits: right, .. })) => {
            // Without its leading zeros, 0 has no digits left.
            let [left, right] = [left, right].map(|digits| digits.escape_ascii().to_string());
            format!("{left:0>1} against {right:0>1}")
        }
        Some((Token::Close, _)) => "a left list runs out first".to_owned(),
        Some(_) => "a right list runs out first".to_owned(),
        None => "nothing: they are equal".to_owned(),
    }
}

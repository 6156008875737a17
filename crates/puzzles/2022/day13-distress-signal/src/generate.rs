//! Inputs like the official ones, and what those promise.

use std::iter::repeat_with;

use common::parse::integers;
use common::prelude::*;
use common::shrink;
use common::text::join;

use crate::{DIVIDERS, Signal, compare};

impl Generate for Signal {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let longest = scale.side(5, 2).min(5);
        let pairs = repeat_with(|| {
            let left = items(rng, 3, longest);
            let mut right = items(rng, 3, longest);
            // Some pairs start alike, so that a comparison has to go on after equal items.
            if rng.percent(15) {
                right.splice(..0, left.iter().take(2).cloned());
            }
            [left, right].map(|items| format!("[{}]", items.join(",")))
        });
        let pairs = pairs.filter(|[left, right]| has_no_tie(left.as_bytes(), right.as_bytes()));
        join(
            pairs.take(scale.count(150, 3)).map(|[left, right]| format!("{left}\n{right}\n")),
            "\n",
        )
    }

    fn promises(&self) -> Result<()> {
        for pair @ [left, right] in &self.pairs {
            ensure!(has_no_tie(left, right), "no packet equals its partner or a divider");
            let numbers = integers::<u8>(str::from_utf8(&pair.concat())?);
            ensure!(numbers.is_ok_and(|all| all.iter().all(|&it| it <= 10)), "numbers are 0 to 10");
        }
        Ok(())
    }

    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let pairs = shrink::sublists(input.split("\n\n")).map(|pairs| pairs.join("\n\n") + "\n");
        pairs.chain(without_an_item(input)).chain(shrink::numbers(input, 0))
    }
}

/// The text less one item of a list, or less the brackets round an inner list.
fn without_an_item(input: &str) -> impl Iterator<Item = String> {
    let starts = input.match_indices(['[', ',']).map(|(at, _)| at + 1);
    starts.flat_map(move |start| {
        let mut depth = 0;
        let length = input[start..].bytes().position(|byte| {
            let is_over = depth == 0 && matches!(byte, b',' | b']');
            depth += i32::from(byte == b'[') - i32::from(byte == b']');
            is_over
        });
        let (item, after) = input[start..].split_at(length.unwrap_or(0));
        let inside = item.strip_prefix('[').and_then(|it| it.strip_suffix(']')).unwrap_or("");
        ["", inside].map(|kept| {
            let text = format!("{}{kept}{after}\n", &input[..start]);
            text.replace(",,", ",").replace("[,", "[").replace(",]", "]")
        })
    })
}

fn has_no_tie(left: &[u8], right: &[u8]) -> bool {
    let is_no_divider = |packet| DIVIDERS.iter().all(|divider| compare(packet, divider).is_ne());
    compare(left, right).is_ne() && is_no_divider(left) && is_no_divider(right)
}

/// The items of a list that may hold this many more levels of lists.
pub(crate) fn items(rng: &mut Rng, levels: usize, longest: usize) -> Vec<String> {
    let item = |rng: &mut Rng| {
        if rng.percent([0, 50, 55, 90][levels]) {
            format!("[{}]", items(rng, levels - 1, longest).join(","))
        } else {
            rng.range(0..=10).to_string()
        }
    };
    (0..rng.range(0..=longest)).map(|_| item(rng)).collect()
}

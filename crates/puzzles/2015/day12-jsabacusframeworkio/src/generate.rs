//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{numbers, sublists};
use common::text::join;

use crate::{Document, Kind};

const COLOURS: [&str; 6] = ["red", "orange", "yellow", "green", "blue", "violet"];

/// No container of an official input lies inside more than this many others.
const MAX_DEPTH: usize = 6;

impl Generate for Document {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let values = scale.count(rng.range(3000..=5000), 6);
        container(rng, values, 0) + "\n"
    }

    fn promises(&self) -> Result<()> {
        let text = &self.text;
        ensure!(text.starts_with(['[', '{']), "the document is an array or an object");
        // With no escapes, the quotes alternate between opening a string and closing one.
        let mut strings = text.split('"').skip(1).step_by(2);
        ensure!(
            strings.all(|string| string.bytes().all(|byte| byte.is_ascii_lowercase())),
            "strings hold only small letters"
        );
        let is_bare = |byte: u8| byte.is_ascii_digit() || b"[]{}:,-".contains(&byte);
        ensure!(
            text.split('"').step_by(2).all(|between| between.bytes().all(is_bare)),
            "there is no white space, and no `true`, `false` or `null`"
        );
        ensure!(!text.contains("\"red\":"), "no key is `red`");
        ensure!(!text.contains("[]") && !text.contains("{}"), "no array or object is empty");
        ensure!(
            self.numbers.iter().all(|number| (-999..=999).contains(&number.value)),
            "numbers have at most three digits"
        );
        let mut depths = vec![0; self.containers.len()];
        for (index, container) in self.containers.iter().enumerate().skip(1) {
            depths[index] = depths[container.parent] + 1;
            ensure!(depths[index] <= 10, "arrays and objects are nested at most ten deep");
        }
        for object in self.containers.iter().filter(|it| it.kind == Kind::Object) {
            let members = members(&text[object.start..]);
            let keys: FastSet<_> = members.iter().map(|it| it.split(':').next()).collect();
            ensure!(keys.len() == members.len(), "no object has the same key twice");
        }
        Ok(())
    }

    /// Each container by itself, and the document with fewer members in it. Then smaller numbers.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let smaller = self.containers.iter().skip(1).flat_map(|container| {
            let (before, rest) = self.text.split_at(container.start + 1);
            let members = members(&self.text[container.start..]);
            let (inside, after) = rest.split_at(members.join(",").len());
            let [opening, closing] =
                if container.kind == Kind::Array { ['[', ']'] } else { ['{', '}'] };
            let alone = format!("{opening}{inside}{closing}\n");
            let fewer =
                sublists(members).map(move |kept| format!("{before}{}{after}\n", kept.join(",")));
            std::iter::once(alone).chain(fewer)
        });
        smaller.chain(numbers(input, 1))
    }
}

/// An array or an object with this many numbers and colours in it, at any depth.
fn container(rng: &mut Rng, values: usize, depth: usize) -> String {
    let count = if depth == MAX_DEPTH { values } else { rng.range(4..=10).min(values) };
    // Each member gets one value, and about half of the members share the rest.
    let mut shares = vec![1; count];
    let nested = count.div_ceil(2);
    let weighted: Vec<_> = (0..2 * nested).map(|_| rng.below(nested)).collect();
    for _ in count..values {
        shares[*rng.pick(&weighted)] += 1;
    }
    rng.shuffle(&mut shares);
    let members: Vec<_> = shares.into_iter().map(|share| member(rng, share, depth)).collect();
    // A red object near the top would cancel most of a large document.
    let is_safe = values < 200 || !members.iter().any(|member| member == "\"red\"");
    if count <= 10 && is_safe && rng.percent(55) {
        let mut keys: Vec<_> = ('a'..='z').take(count).collect();
        rng.shuffle(&mut keys);
        let pairs = keys.iter().zip(members).map(|(key, value)| format!("\"{key}\":{value}"));
        format!("{{{}}}", join(pairs, ","))
    } else {
        format!("[{}]", join(members, ","))
    }
}

fn member(rng: &mut Rng, values: usize, depth: usize) -> String {
    if values > 1 || (depth < MAX_DEPTH && rng.percent(3)) {
        container(rng, values, depth + 1)
    } else if rng.percent(50) {
        rng.range(-49..=199).to_string()
    } else {
        format!("\"{}\"", rng.pick(&COLOURS))
    }
}

/// The text of each member of the container that `text` starts with. Brackets and commas inside
/// strings are taken for real ones, since official inputs have none there.
fn members(text: &str) -> Vec<&str> {
    let mut members = Vec::new();
    let mut start = 1;
    let mut depth = 0;
    for (at, byte) in text.bytes().enumerate().skip(1) {
        match byte {
            b'[' | b'{' => depth += 1,
            b']' | b'}' if depth > 0 => depth -= 1,
            b',' | b']' | b'}' if depth == 0 => {
                members.push(&text[start..at]);
                start = at + 1;
                if byte != b',' {
                    break;
                }
            }
            _ => {}
        }
    }
    members
}

//! # JSAbacusFramework.io
//!
//! Part one adds up all the numbers in a [JSON] document. Part two ignores any object that has `"red"`
//! as one of its own values, along with everything inside that object. Arrays may hold `"red"` freely.
//!
//! The [`plain`] solution builds a tree by [recursive descent], and adds it up by recursion. But every
//! level of nesting takes room on the call stack, so a deep enough document would crash it.
//!
//! We keep a flat list of the arrays and objects, in the order in which they open. Each one knows its
//! parent, which makes a [parent pointer tree]. The parser needs no stack of its own: at a closing
//! bracket it just goes back to the parent. Each number notes the container that it lies in.
//!
//! A `"red"` can come long after the numbers that it cancels, so we decide only when all is read. A
//! parent always comes before its children, so one pass down the list is enough:
//!
//! ```text
//! [1,{"a":[2],"b":"red"},["red",4]]
//!
//!     container      parent   ignored               numbers
//! 0   the document        0   no
//! 1   [1,…]               0   no                    1
//! 2   {"a":…}             1   yes: a red object
//! 3   [2]                 2   yes: its parent is    2
//! 4   ["red",4]           1   no: it is an array    4
//! ```
//!
//! ## House rules
//!
//! The input is one JSON value, nested to any depth. Numbers fit 64 bits with their sign, and have no
//! fraction or exponent. Digits inside a string are not numbers. Escapes are decoded, so `"r\u0065d"`
//! is red too. A *key* called `"red"` does nothing, and if a key is repeated, all of its values count.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2015/day/12), by Eric Wastl. Where it
//! answers only one part, the other answer is computed.
//!
//! [JSON]: https://www.json.org/
//! [recursive descent]: https://en.wikipedia.org/wiki/Recursive_descent_parser
//! [parent pointer tree]: https://en.wikipedia.org/wiki/Parent_pointer_tree

mod explain;
mod generate;
mod json;
mod mistakes;
pub mod plain;

use common::parse;
use common::prelude::*;

/// A JSON document, as far as its sums depend on it.
#[derive(Clone, Debug)]
pub struct Document {
    text: String,
    /// In the order in which they open. The first stands for the whole document.
    containers: Vec<Container>,
    numbers: Vec<Number>,
}

#[derive(Clone, Copy, Debug)]
struct Container {
    kind: Kind,
    /// Where in the text it opens.
    start: usize,
    parent: usize,
    /// Whether one of its own values is `"red"`.
    has_red: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Document,
    Array,
    Object,
}

#[derive(Clone, Copy, Debug)]
struct Number {
    value: i64,
    container: usize,
}

impl Puzzle for Document {
    const EVENT: Event = Event::Year(2015);
    const DAY: u8 = 12;
    const NAME: &str = "jsabacusframeworkio";
    const TITLE: &str = "JSAbacusFramework.io";
    const SUMMARY: &str = "Add up the numbers in a JSON document";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("6").part_two("4"),
        Example::new(include_str!("../example2.txt")).part_one("15").part_two("0"),
        Example::new(include_str!("../example3.txt")).part_one("6").part_two("6"),
        Example::new(include_str!("../example4.txt")).part_one("3").part_two("3"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    // JSON has its own rules for white space, and a string may hold any character.
    const LAYOUT: Layout = Layout::Any;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let (containers, numbers) = parse::all(input, json::document)?;
        Ok(Self { text: input.to_owned(), containers, numbers })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.sum_without(|_| false).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.sum_without(Container::is_red_object).into())
    }
}

impl Document {
    /// The sum of the numbers, leaving out the containers that pass the test and all inside them.
    fn sum_without(&self, is_void: fn(&Container) -> bool) -> i128 {
        let mut is_ignored = vec![false; self.containers.len()];
        for (index, container) in self.containers.iter().enumerate() {
            is_ignored[index] = is_void(container) || is_ignored[container.parent];
        }
        let counted = self.numbers.iter().filter(|number| !is_ignored[number.container]);
        counted.map(|number| i128::from(number.value)).sum()
    }
}

impl Container {
    fn is_red_object(&self) -> bool {
        self.kind == Kind::Object && self.has_red
    }
}

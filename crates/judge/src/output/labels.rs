//! The ways in which programs name a part, such as `Part 1`, `p2` or `Silver`.

use std::ops::Range;
use std::sync::LazyLock;

use common::Part;
use regex::Regex;

use super::{LINE_BYTES, regex};

/// The groups named `weak…` are the forms that debugging output has too.
static LABEL: LazyLock<Regex> = LazyLock::new(|| {
    regex(concat!(
        r"(?i-u)\b(?:part|pt\.?|star)[ _#-]*(0?[12]|one|two|ii?|a|b)\b",
        r"|\b(?:answer|ans|solution|result)(?:[_#]| #)?([12])\b",
        r"|\b(?:answer|solution|result) ([12]|one|two|a|b) *[:=]",
        r"|\b(first|second) (?:part|star|answer|solution)\b",
        r"|\b(silver|gold) *[:=]",
        r"|\b(?:p|puzzle|task|level|problem)[ _#-]*(?<weak_word>0?[12]|one|two|ii?|a|b)\b",
        r"|^ *(?:day *\d+[-. /]?)?(?<weak_number>[12ab])[:)] ",
    ))
});

/// A part's name in a line of output.
#[derive(Clone, Debug)]
pub struct Label {
    pub part: Part,
    pub span: Range<usize>,
    /// Whether it could as well be a player, a point or a row, as `p1` and `2:` could.
    pub is_weak: bool,
}

/// The labels in a line, in order.
pub fn labels(line: &str) -> impl Iterator<Item = Label> {
    LABEL.captures_iter(&line[..line.floor_char_boundary(LINE_BYTES)]).filter_map(|captures| {
        // In a list such as `ka,pb,ta`, `pb` is no label.
        let span = captures.get(0)?.range();
        let is_listed = line[span.end..].starts_with(',') || line[..span.start].ends_with(',');
        if span.len() == 2 && is_listed {
            return None;
        }
        let name = captures.iter().skip(1).flatten().next()?.as_str().to_ascii_lowercase();
        let is_first = ["1", "01", "one", "i", "a", "first", "silver"].contains(&name.as_str());
        let is_weak = captures.name("weak_word").or(captures.name("weak_number")).is_some();
        Some(Label { part: if is_first { Part::One } else { Part::Two }, span, is_weak })
    })
}

/// The part that a line's first label names, and the rest of the line.
pub fn label(line: &str) -> Option<(Part, &str)> {
    labels(line).next().map(|label| (label.part, &line[label.span.end..]))
}

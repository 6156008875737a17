//! The values in a program's output, each with the words and the label that go with it.

use std::ops::Range;
use std::sync::LazyLock;

use common::{FastMap, Part};
use regex::Regex;

use super::labels::{Label, labels};
use super::tokens::{Wanted, is_seconds};
use super::{LINE_BYTES, regex};

/// Of a long output, this many lines are read at each end, and as many rare ones between.
const END_LINES: usize = 100;
/// A line is rare until this many have begun like it.
const RARE: usize = 3;

/// A line with one of these is about the example, whatever its label says.
static ABOUT_EXAMPLE: LazyLock<Regex> =
    LazyLock::new(|| regex(r"(?i-u)\b(?:test|example|sample)s?\b"));
/// A label with one of these comes after its answer.
static CLOSES: LazyLock<Regex> =
    LazyLock::new(|| regex(r"(?i-u)\b(?:done|finished|took|time|passed|ok)\b|[0-9]"));

/// How plainly a value stands out, the plainest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    /// On a line with no words.
    Bare,
    /// After the last word of its line.
    Closing,
    /// In the midst of a sentence.
    Inside,
}

/// How a value belongs to a label.
#[derive(Clone, Copy, Debug)]
pub struct Tie {
    pub part: Part,
    /// See [`Label::is_weak`].
    pub is_weak: bool,
    /// Whether the label gives it outright, as `Part 1: 4512` does.
    pub is_stated: bool,
}

/// A number, word or list that could be an answer.
#[derive(Clone, Debug)]
pub struct Value {
    pub text: String,
    /// The letters of its line, with `_` in its place. One `print` gives values of one form.
    pub form: String,
    pub line: usize,
    pub tier: Tier,
    pub tie: Option<Tie>,
}

/// Every value in the lines that are worth reading, in order.
pub fn values(lines: &[&str], wanted: &Wanted<'_>) -> Vec<Value> {
    let mut all = Vec::new();
    // A label that gives no answer outright heads the lines below it.
    let mut heading = None;
    for (number, line) in worth_reading(lines) {
        let line = shortened(line);
        let labels: Vec<_> = labels(line).filter(|_| !ABOUT_EXAMPLE.is_match(line)).collect();
        let first = labels.first().map_or(line.len(), |label| label.span.start);
        let before = Stretch::new(&line[..first], number, wanted);
        if labels.is_empty() {
            let values = before.values("").filter(|it| !is_seconds(&it.text));
            all.extend(values.map(|value| Value { tie: heading, ..value }));
        }
        for (nth, label) in labels.iter().enumerate() {
            let end = labels.get(nth + 1).map_or(line.len(), |next| next.span.start);
            let rest = &line[label.span.end..end];
            let mut values = Stretch::new(rest, number, wanted).after(label);
            if values.is_empty() && labels.len() == 1 && !label.is_weak {
                // As in "4512 is the answer to part 1".
                values = before.after(label);
            }
            let is_stated = values.iter().any(|it| it.tie.is_some_and(|tie| tie.is_stated));
            let heads = if values.is_empty() { !CLOSES.is_match(rest) } else { !is_stated };
            heading = heads.then(|| tie(label, false));
            all.extend(values);
        }
    }
    all
}

fn tie(label: &Label, is_stated: bool) -> Tie {
    Tie { part: label.part, is_weak: label.is_weak, is_stated }
}

/// The lines near either end, and the rare ones between, each with its number.
fn worth_reading<'a>(lines: &[&'a str]) -> Vec<(usize, &'a str)> {
    let mut counts: FastMap<Vec<u8>, usize> = FastMap::default();
    let mut room = END_LINES;
    let mut kept = Vec::new();
    for (number, &line) in lines.iter().enumerate() {
        let is_near_an_end = number < END_LINES || lines.len() - number <= END_LINES;
        let is_rare = room > 0 && {
            let start = line.bytes().take(16).filter(u8::is_ascii_alphabetic).collect();
            let count = counts.entry(start).or_default();
            *count += 1;
            *count <= RARE
        };
        // The line below a heading may be its answer.
        let has_label = |line: &str| line.contains("art") || line.contains("ART");
        if is_near_an_end || is_rare || has_label(line) || has_label(lines[number - 1]) {
            room -= usize::from(is_rare && !is_near_an_end);
            kept.push((number, line));
        }
    }
    // Every line of a long output may have a label, or a word such as "start".
    if kept.len() > 6 * END_LINES {
        kept.drain(3 * END_LINES..kept.len() - 3 * END_LINES);
    }
    kept
}

/// A long line counts only if it ends in a long value, or a number.
fn shortened(line: &str) -> &str {
    if line.len() <= LINE_BYTES {
        return line;
    }
    let last = line.trim_end().rsplit(' ').next().unwrap_or_default();
    if last.bytes().all(|byte| byte.is_ascii_digit()) { last } else { "" }
}

fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase).collect()
}

/// Text with no label in it, and where its values are.
struct Stretch {
    text: String,
    spans: Vec<Range<usize>>,
    line: usize,
}

impl Stretch {
    fn new(text: &str, line: usize, wanted: &Wanted<'_>) -> Self {
        let text = wanted.cleaned(text).into_owned();
        Self { spans: wanted.spans(&text), text, line }
    }

    /// The values, with `prefix` in front of each one's form.
    fn values(&self, prefix: &str) -> impl Iterator<Item = Value> {
        let starts = [0].into_iter().chain(self.spans.iter().map(|span| span.end));
        let ends = self.spans.iter().map(|span| span.start).chain([self.text.len()]);
        let gaps: Vec<_> =
            starts.zip(ends).map(|(from, to)| letters(&self.text[from..to])).collect();
        self.spans.iter().enumerate().map(move |(nth, span)| {
            let before = prefix.to_owned() + &gaps[..=nth].concat();
            let after = gaps[nth + 1..].concat();
            let tier = match (before.is_empty(), after.is_empty()) {
                (true, true) => Tier::Bare,
                (false, true) => Tier::Closing,
                (_, false) => Tier::Inside,
            };
            let (text, form) = (self.text[span.clone()].to_owned(), format!("{before}_{after}"));
            Value { text, form, line: self.line, tier, tie: None }
        })
    }

    /// The values, as those of a label. Asides in brackets are left out, unless there is no other.
    fn after(&self, label: &Label) -> Vec<Value> {
        let prefix = format!("part{}", label.part);
        let is_aside = |span: &Range<usize>| {
            let before = &self.text[..span.start];
            before.matches(['(', '[']).count() > before.matches([')', ']']).count()
        };
        let has_main = !self.spans.iter().all(is_aside);
        let pairs = self.values(&prefix).zip(&self.spans);
        let main: Vec<_> = pairs.filter(|(_, span)| !(has_main && is_aside(span))).collect();
        let is_stated = match &main[..] {
            [] => return self.stated_word(label).into_iter().collect(),
            [(_, span)] => {
                let before = self.text[..span.start].trim_end();
                letters(before).is_empty()
                    || before.ends_with([':', '='])
                    || before.ends_with(" is")
            }
            _ => false,
        };
        let tie = Some(tie(label, is_stated));
        main.into_iter().map(|(value, _)| Value { tie, ..value }).collect()
    }

    /// `None`, `NaN` and their like are answers too, if wrong ones.
    fn stated_word(&self, label: &Label) -> Option<Value> {
        let word = self.text.rsplit_once([':', '='])?.1.trim();
        let is_word = !word.is_empty() && word.chars().all(char::is_alphabetic);
        (is_word && !CLOSES.is_match(word)).then(|| Value {
            text: word.to_owned(),
            form: format!("part{}_", label.part),
            line: self.line,
            tier: Tier::Closing,
            tie: Some(tie(label, true)),
        })
    }
}

//! The numbers, words and lists in one stretch of a line.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::regex;
use crate::case::whole_words;

/// What would pass for a value and is not: times, and the names of the day and the year.
static NOISE: LazyLock<Regex> = LazyLock::new(|| {
    regex(concat!(
        r"(?-u:\b)[0-9]+(?:\.[0-9]+)?(?:e-[0-9]+)? ?",
        r"(?i-u:ns|us|ms|s|secs?|(?:milli|micro|nano)?seconds?)(?-u:\b)",
        r"|[0-9]+(?:\.[0-9]+)? ?[µμ]s",
        r"|(?i-u:\b(?:took|time|elapsed|runtime|duration)\b[ :=]*[0-9][0-9.:e-]* ?)",
        r"|(?-u:\b[0-9]+:[0-9]{2}:[0-9]{2}(?:\.[0-9]+)?)",
        r"|(?i-u:\b(?:aoc|year|advent of code) *20[0-9][0-9]\b|\b(?:20[0-9][0-9] )?day *[0-9]{1,2}\b)",
    ))
});

/// A number, perhaps grouped or written as a float, or a word in capitals.
static VALUE: LazyLock<Regex> = LazyLock::new(|| {
    regex(concat!(
        r"(?-u)(?:\B-)?\b(?:[0-9]{1,3}(?:[,_][0-9]{3})+\b|[0-9]+(?:\.[0-9]+)?(?:[eE][+-]?[0-9]+)?[nL]?\b)",
        r"|\b[A-Z]{2,}\b",
    ))
});

/// A list with commas, or a number in a notation with `=` and `-` among its digits.
static TEXT: LazyLock<Regex> =
    LazyLock::new(|| regex(r"(?-u)\b(?:[0-9a-z]+(?:,[0-9a-z]+)+\b|[0-9]+[=-][0-9=-]*)"));

/// A run of letters and digits that is too long for a word, such as a hash.
static CODE: LazyLock<Regex> = LazyLock::new(|| regex(r"(?-u)\b[0-9a-zA-Z]{16,}\b"));

/// A run of letters and digits that is stated: it stands alone, or ends a line after `:`, `=` or "is".
static STATED: LazyLock<Regex> =
    LazyLock::new(|| regex(r#"(?-u)(?:^|[:=]|\bis\b)\s*['"]?([0-9a-zA-Z]{5,})['".]?\s*$"#));

/// Words that stand alone above a password, and could pass for one.
const CAPTIONS: [&str; 6] = ["answer", "checksum", "message", "password", "result", "solution"];

/// A list as languages print it: `(6, 1)`, `['co', 'de']` or `4, 6, 3`.
static SPACED_LIST: LazyLock<Regex> = LazyLock::new(|| {
    // Quotes are paired, so `(5, 'a,b')` stays two values.
    let item = r#"(?:[0-9a-z]+|'[0-9a-z]+'|"[0-9a-z]+")"#;
    regex(&format!(r"(?-u)[(\[] ?{item}(?:, ?{item})+ ?[)\]]|\b[0-9a-z]+(?:, [0-9a-z]+)+ *$"))
});

/// Whether an answer is letters rather than a number.
fn is_word(answer: &str) -> bool {
    answer.bytes().all(|byte| byte.is_ascii_alphabetic())
}

/// Whether a word could be a wrong password for this answer: it is in the same case, and either as
/// long or hexadecimal too.
fn is_like(word: &str, answer: &str) -> bool {
    let has_capital = |text: &str| text.contains(|it: char| it.is_ascii_uppercase());
    let has_small = |text: &str| text.contains(|it: char| it.is_ascii_lowercase());
    let is_same_case =
        has_capital(word) == has_capital(answer) && has_small(word) == has_small(answer);
    let is_hex = |text: &str| text.bytes().all(|byte| byte.is_ascii_hexdigit());
    let is_same_form = word.len() == answer.len() || is_hex(word) && is_hex(answer);
    is_same_form && is_same_case && !CAPTIONS.contains(&word)
}

/// The kinds of value that are looked for besides numbers.
#[derive(Clone, Debug)]
pub struct Wanted<'a> {
    words: bool,
    text: bool,
    codes: bool,
    /// The answers that are of no known kind, and so can only be found as they are.
    literals: Vec<&'a str>,
}

impl<'a> Wanted<'a> {
    /// The kinds that these answers are.
    pub fn like(answers: &[&'a str]) -> Self {
        let is_whole = |kind: &Regex, it: &str| kind.find(it).is_some_and(|at| at.as_str() == it);
        let is_odd = |it: &&str| !it.is_empty() && !is_whole(&VALUE, it) && !is_whole(&TEXT, it);
        Self {
            words: answers.iter().any(|it| is_word(it)),
            text: answers.iter().any(|it| TEXT.is_match(it)),
            codes: answers.iter().any(|it| is_odd(it) && is_whole(&CODE, it)),
            literals: answers.iter().copied().filter(is_odd).collect(),
        }
    }

    /// The text with no times in it, and with lists closed up.
    pub fn cleaned<'b>(&self, text: &'b str) -> Cow<'b, str> {
        let text = NOISE.replace_all(text, "");
        if !self.text {
            return text;
        }
        let close_up = |list: &Captures<'_>| list[0].replace([' ', '\'', '"'], "");
        SPACED_LIST.replace_all(&text, close_up).into_owned().into()
    }

    /// Where the values are in [cleaned](Self::cleaned) text, in order.
    pub fn spans(&self, text: &str) -> Vec<Range<usize>> {
        let lists = self.text.then(|| TEXT.find_iter(text)).into_iter().flatten();
        let codes = self.codes.then(|| CODE.find_iter(text)).into_iter().flatten();
        let others = VALUE.find_iter(text).filter(|it| self.words || !is_word(it.as_str()));
        let literals = (self.literals.iter())
            .flat_map(|word| whole_words(text, word).map(|start| start..start + word.len()));
        let stated = (!self.literals.is_empty()).then(|| STATED.captures(text)?.get(1)).flatten();
        let password =
            stated.filter(|word| self.literals.iter().any(|it| is_like(word.as_str(), it)));
        let mut spans: Vec<_> = lists
            .chain(codes)
            .chain(password)
            .chain(others)
            .map(|it| it.range())
            .chain(literals)
            .collect();
        // Of those that overlap, the first and longest stays.
        spans.sort_by_key(|span| (span.start, usize::MAX - span.end));
        spans.dedup_by(|later, kept| later.start < kept.end);
        spans
    }
}

/// Whether a value looks like a time in seconds, such as `0.0132`.
pub fn is_seconds(value: &str) -> bool {
    let has_fraction = value.split_once('.').is_some_and(|(_, digits)| digits.len() > 2);
    has_fraction && value.parse().is_ok_and(|it: f64| (0.0..60.0).contains(&it) && it.fract() > 0.0)
}

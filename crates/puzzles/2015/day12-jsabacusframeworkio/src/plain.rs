//! A tree of values, read and added up by recursion.

use common::TooSlow;
use common::prelude::*;

use crate::Document;
use crate::json::string;

/// Deeper nesting could overflow the call stack.
const MAX_DEPTH: usize = 200;

enum Value {
    Number(i64),
    Red,
    /// Any other string, or `true`, `false` or `null`.
    Other,
    Array(Vec<Value>),
    /// The values, without their keys.
    Object(Vec<Value>),
}

/// The sum of the numbers that count.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let Document { text, .. } = Document::parse(input)?;
    Ok(sum(&value(&mut text.as_str(), 0)?, part).into())
}

fn sum(value: &Value, part: Part) -> i128 {
    let is_red = |value: &Value| matches!(value, Value::Red);
    match value {
        Value::Number(number) => i128::from(*number),
        Value::Red | Value::Other => 0,
        Value::Object(values) if part == Part::Two && values.iter().any(is_red) => 0,
        Value::Array(values) | Value::Object(values) => values.iter().map(|it| sum(it, part)).sum(),
    }
}

/// Takes one value off the front of text that is known to be valid.
fn value(text: &mut &str, depth: usize) -> Result<Value> {
    ensure!(depth <= MAX_DEPTH, TooSlow);
    if take(text, '[') {
        Ok(Value::Array(members(text, ']', depth)?))
    } else if take(text, '{') {
        Ok(Value::Object(members(text, '}', depth)?))
    } else if let Ok((rest, is_red)) = string(text.as_bytes()) {
        *text = &text[text.len() - rest.len()..];
        Ok(if is_red { Value::Red } else { Value::Other })
    } else {
        let length = text.find([',', ']', '}']).unwrap_or(text.len());
        let (word, rest) = text.split_at(length);
        *text = rest;
        Ok(word.trim().parse().map_or(Value::Other, Value::Number))
    }
}

/// The values up to a closing bracket. One that a colon follows is a key, and is dropped.
fn members(text: &mut &str, closing: char, depth: usize) -> Result<Vec<Value>> {
    let mut values = Vec::new();
    while !take(text, closing) {
        let member = value(text, depth + 1)?;
        if !take(text, ':') {
            values.push(member);
            take(text, ',');
        }
    }
    Ok(values)
}

/// Skips white space, and then takes this symbol if it comes next.
fn take(text: &mut &str, symbol: char) -> bool {
    *text = text.trim_ascii_start();
    let is_next = text.starts_with(symbol);
    if is_next {
        *text = &text[1..];
    }
    is_next
}

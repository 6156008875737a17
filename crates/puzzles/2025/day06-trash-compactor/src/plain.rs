//! The rows split at spaces, and the columns turned into strings.

use common::prelude::*;

/// Reads the problems the way this part does, and adds up their results.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let mut rows: Vec<&str> = input.lines().collect();
    let operators = rows.pop().context("there are no operators")?;
    // Whether the columns can be trusted is a matter of reading the file, which the solver settles.
    let problems = match part {
        Part::One => across(&rows),
        Part::Two => down(&crate::Worksheet::parse(input)?.aligned_lines()?, operators),
    };

    let mut total = 0;
    for (operator, words) in operators.split_whitespace().zip(problems) {
        let mut result = u64::from(operator == "*");
        for word in words {
            let apply = if operator == "*" { u64::checked_mul } else { u64::checked_add };
            result = apply(result, word.parse()?).or_overflow()?;
        }
        total += u128::from(result);
    }
    Ok(total.into())
}

/// Each problem's numbers: the first word of every row, then the second, and so on.
fn across(rows: &[&str]) -> Vec<Vec<String>> {
    let words: Vec<Vec<_>> = rows.iter().map(|row| row.split_whitespace().collect()).collect();
    let count = words.iter().map(Vec::len).min().unwrap_or(0);
    (0..count).map(|index| words.iter().map(|row| row[index].to_owned()).collect()).collect()
}

/// Each problem's numbers: the columns from right to left, as far as its operator.
fn down(rows: &[String], operators: &str) -> Vec<Vec<String>> {
    let (mut problems, mut words) = (Vec::new(), Vec::new());
    for x in (0..rows.iter().map(String::len).max().unwrap_or(0)).rev() {
        let column: String = rows.iter().filter_map(|row| row.get(x..=x)).map(str::trim).collect();
        if !column.is_empty() {
            words.push(column);
        }
        if matches!(operators.get(x..=x), Some("+" | "*")) {
            problems.push(std::mem::take(&mut words));
        }
    }
    problems.reverse();
    problems
}

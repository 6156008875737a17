//! Every number compared with every symbol.

use common::prelude::*;

struct Number {
    value: u128,
    row: usize,
    /// The column of the first digit, and the one after the last.
    start: usize,
    end: usize,
}

impl Number {
    fn touches(&self, symbol: Point) -> bool {
        self.row.abs_diff(symbol.y) <= 1 && self.start <= symbol.x + 1 && symbol.x <= self.end
    }
}

/// Adds up the part numbers, or the gears' ratios.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let (mut numbers, mut symbols) = (Vec::new(), Vec::new());
    for (row, line) in input.split_whitespace().enumerate() {
        let mut start = 0;
        for digits in line.split(|c: char| !c.is_ascii_digit()) {
            let end = start + digits.len();
            if !digits.is_empty() {
                numbers.push(Number { value: digits.parse()?, row, start, end });
            }
            start = end + 1;
        }
        let found = line.char_indices().filter(|&(_, c)| c != '.' && !c.is_ascii_digit());
        symbols.extend(found.map(|(column, symbol)| (Point::new(column, row), symbol)));
    }
    Budget::for_plain(4_000_000_000).spend(numbers.len().saturating_mul(symbols.len()))?;

    let mut total = 0_u128;
    if part == Part::One {
        numbers.retain(|number| symbols.iter().any(|&(place, _)| number.touches(place)));
        total = numbers.iter().map(|number| number.value).sum();
    } else {
        for (place, symbol) in symbols {
            let touching: Vec<_> = numbers.iter().filter(|number| number.touches(place)).collect();
            if let ('*', [first, second]) = (symbol, &touching[..]) {
                total = total.checked_add(first.value * second.value).or_overflow()?;
            }
        }
    }
    Ok(total.into())
}

//! A walk along the diagonals, one code at a time.

use common::parse::integer_array;
use common::prelude::*;

use crate::{FACTOR, FIRST_CODE, MODULUS};

/// The code at which the walk reaches the row and the column.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    if part == Part::Two {
        return Ok(Answer::NoSuchPart);
    }
    let goal = integer_array::<u64, 2>(input)?;
    let mut budget = Budget::for_plain(250_000_000);
    let mut place = [1, 1];
    let mut code = FIRST_CODE;
    while place != goal {
        budget.spend(1)?;
        place = match place {
            [1, column] => [column + 1, 1],
            [row, column] => [row - 1, column + 1],
        };
        code = code * FACTOR % MODULUS;
    }
    Ok(code.into())
}

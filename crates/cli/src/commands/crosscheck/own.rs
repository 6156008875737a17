//! One of the user's own solutions as a program.

use anyhow::{Context, Result, ensure};
use common::Part;

use crate::Options;
use crate::select::Usage;
use crate::solutions::Solution;

/// Builds the solution, and returns the command that runs it.
pub fn command(chosen: &Solution, part: Option<Part>, options: &Options) -> Result<Vec<String>> {
    let how = "name a program, as in `crosscheck DAY -- python3 mine.py`";
    let day = format!("{} day {}: {}", chosen.event, chosen.day, chosen.title());
    ensure!(
        chosen.is_users(),
        Usage(format!("you have no solution of {day}; `new` begins one, or {how}"))
    );
    ensure!(
        chosen.facts.is_some(),
        Usage(format!("{day} has no built-in solution to check yours against; {how}"))
    );
    let program = options.solutions.build(chosen)?;
    let program = program.to_str().context("the path of the solution's program is not Unicode")?;
    let words = [program, "{}"].map(String::from);
    Ok(words.into_iter().chain(part.map(|part| part.to_string())).collect())
}

//! Full paths, and each file's size added to every directory above it.

use common::prelude::*;

/// Replays the log, and then looks through the directories' sizes.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let mut sizes: FastMap<Vec<&str>, u128> = FastMap::from_iter([(vec![], 0)]);
    let mut path = Vec::new();
    let mut files = FastSet::default();
    let mut budget = Budget::for_plain(100_000_000);
    for line in input.lines() {
        budget.spend((path.len() + 1).pow(2))?;
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["$", "cd", "/"] => path.clear(),
            ["$", "cd", ".."] => drop(path.pop()),
            ["$", "cd", name] => {
                path.push(name);
                sizes.entry(path.clone()).or_default();
            }
            ["dir", name] => {
                sizes.entry([&path[..], &[name]].concat()).or_default();
            }
            [size, name] if size != "$" && files.insert((path.clone(), name)) => {
                for depth in 0..=path.len() {
                    *sizes.entry(path[..depth].to_vec()).or_default() += size.parse::<u128>()?;
                }
            }
            _ => {}
        }
    }
    let used = sizes[&vec![]];
    let answer = match part {
        Part::One => sizes.values().filter(|&&size| size <= 100_000).sum(),
        Part::Two => {
            sizes.into_values().filter(|size| used - size <= 40_000_000).fold(used, u128::min)
        }
    };
    Ok(answer.into())
}

//! Parts are sorted one at a time, by reading the text of the rules.

use common::parse::integer_array;
use common::prelude::*;

type Workflows<'a> = FastMap<&'a str, Vec<&'a str>>;

/// Sorts the listed parts, or one part of every kind.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let input = input.replace([' ', '\t'], "");
    let (workflows, parts) = input.split_once("\n\n").unwrap_or((&input, ""));
    let lines = workflows.lines().filter_map(|line| line.trim_end_matches('}').split_once('{'));
    let workflows: Workflows =
        lines.map(|(name, rules)| (name, rules.split(',').collect())).collect();
    let mut budget = Budget::for_plain(100_000_000);

    let mut total = 0;
    if part == Part::One {
        ensure!(!parts.is_empty(), "there are no parts");
        for line in parts.trim_start().lines() {
            let ratings = integer_array(line)?;
            if is_accepted(&workflows, ratings, &mut budget)? {
                total += ratings.iter().sum::<u128>();
            }
        }
        return Ok(total.into());
    }

    // The ratings at which some rule changes its mind. Between two of them, one part stands for all.
    let mut edges = [(); 4].map(|()| vec![1, 4001]);
    for (category, sign, number) in workflows.values().flatten().filter_map(|rule| test(rule)) {
        edges[category].push((number + u128::from(sign == ">")).clamp(1, 4001));
    }
    for edges in &mut edges {
        edges.sort_unstable();
        edges.dedup();
    }
    budget.spend(edges.iter().fold(10, |kinds: usize, edges| kinds.saturating_mul(edges.len())))?;
    for x in edges[0].windows(2) {
        for m in edges[1].windows(2) {
            for a in edges[2].windows(2) {
                for s in edges[3].windows(2) {
                    if is_accepted(&workflows, [x[0], m[0], a[0], s[0]], &mut budget)? {
                        total += [x, m, a, s].iter().map(|it| it[1] - it[0]).product::<u128>();
                    }
                }
            }
        }
    }
    Ok(total.into())
}

fn is_accepted(workflows: &Workflows, ratings: [u128; 4], budget: &mut Budget) -> Result<bool> {
    let fits = |rule: &&&str| match test(rule) {
        Some((category, "<", number)) => ratings[category] < number,
        Some((category, _, number)) => ratings[category] > number,
        None => true,
    };
    let mut name = "in";
    for _ in 0..=workflows.len() {
        let Some(rules) = workflows.get(name) else { return Ok(name == "A") };
        budget.spend(rules.len())?;
        let rule = rules.iter().find(fits).context("no rule fits")?;
        name = rule.split_once(':').map_or(rule, |(_, target)| target);
    }
    bail!("a part goes round in a circle")
}

/// The category, sign and number of a rule that has a test.
fn test(rule: &str) -> Option<(usize, &str, u128)> {
    let (test, _) = rule.split_once(':')?;
    Some(("xmas".find(&test[..1])?, &test[1..2], test[2..].parse().ok()?))
}

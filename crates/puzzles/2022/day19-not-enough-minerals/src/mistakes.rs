//! The classic mistakes.

use std::array::from_fn;

use common::prelude::*;

use crate::{Blueprint, Blueprints, CLAY, GEODE, OBSIDIAN, ORE, State, most_geodes};

const MINUTE_SHORT: &str = "there is one minute too few";
const MINUTE_OVER: &str = "there is one minute too many";
const GREEDY: &str =
    "a geode robot, or else an obsidian robot, is always built if it can be paid for";

pub(crate) fn all() -> Vec<Mistake<Blueprints>> {
    vec![
        Mistake::in_one(MINUTE_SHORT, |it| Ok(quality(1, &most_geodes(&it.blueprints, 23)?))),
        Mistake::in_one(MINUTE_OVER, |it| Ok(quality(1, &most_geodes(&it.blueprints, 25)?))),
        Mistake::in_one("the blueprints are numbered from 0", |it| {
            Ok(quality(0, &most_geodes(&it.blueprints, 24)?))
        }),
        Mistake::in_one("the geodes are added up without being multiplied by the IDs", |it| {
            Ok(sum(&most_geodes(&it.blueprints, 24)?))
        }),
        Mistake::in_one(GREEDY, |it| Ok(quality(1, &limited(&it.blueprints, 24, is_greedy)?))),
        Mistake::in_one(
            "the factory never waits once it could pay for both an ore and a clay robot",
            |it| Ok(quality(1, &limited(&it.blueprints, 24, is_impatient)?)),
        ),
        Mistake::in_two(MINUTE_SHORT, |it| Ok(product(&most_geodes(it.first_three(), 31)?))),
        Mistake::in_two(MINUTE_OVER, |it| Ok(product(&most_geodes(it.first_three(), 33)?))),
        Mistake::in_two(GREEDY, |it| Ok(product(&limited(it.first_three(), 32, is_greedy)?))),
        Mistake::in_two("the three numbers of geodes are added, and not multiplied", |it| {
            Ok(sum(&most_geodes(it.first_three(), 32)?))
        }),
        Mistake::in_two("the quality levels are multiplied, and not the numbers of geodes", |it| {
            Ok(product(&[most_geodes(it.first_three(), 32)?, vec![1, 2, 3]].concat()))
        }),
        Mistake::in_two("only two blueprints are multiplied, as in the example", |it| {
            let two = it.blueprints.get(..2).context("there is only one blueprint")?;
            Ok(product(&most_geodes(two, 32)?))
        }),
    ]
}

fn quality(first_id: i64, geodes: &[i32]) -> Answer {
    (first_id..).zip(geodes).map(|(id, &geodes)| id * i64::from(geodes)).sum::<i64>().into()
}

fn sum(geodes: &[i32]) -> Answer {
    geodes.iter().copied().map(i64::from).sum::<i64>().into()
}

fn product(geodes: &[i32]) -> Answer {
    geodes.iter().copied().map(i64::from).product::<i64>().into()
}

/// Whether a program would build a kind of robot, or wait, given which kinds it can pay for.
type Rule = fn([bool; 4], Option<usize>) -> bool;

fn is_greedy(can_pay: [bool; 4], choice: Option<usize>) -> bool {
    [GEODE, OBSIDIAN]
        .into_iter()
        .find(|&kind| can_pay[kind])
        .is_none_or(|best| choice == Some(best))
}

fn is_impatient(can_pay: [bool; 4], choice: Option<usize>) -> bool {
    choice.is_some() || !(can_pay[ORE] && can_pay[CLAY])
}

/// The most geodes for each blueprint, minute by minute, among the plans that keep a rule.
fn limited(list: &[Blueprint], minutes: i32, rule: Rule) -> Result<Vec<i32>> {
    let mut budget = Budget::new(20_000_000, || anyhow!("there are too many plans to try"));
    let most = |blueprint: &Blueprint| {
        let Blueprint { ore, clay, obsidian, .. } = *blueprint;
        let prices = [[ore[0], 0, 0], [ore[1], 0, 0], [ore[2], clay, 0], [ore[3], 0, obsidian]];
        let start = State { minutes_left: minutes, robots: [1, 0, 0], stock: [0; 3], geodes: 0 };
        // Each state goes with the robots that it has just passed over, and so need not try.
        let mut stack = vec![(start, [false; 4])];
        let mut best = 0;
        while let Some((state, passed_over)) = stack.pop() {
            budget.spend(1)?;
            best = best.max(state.geodes);
            if blueprint.relaxed(&state) <= best {
                continue;
            }
            let can_pay = prices.map(|price| (0..3).all(|it| price[it] <= state.stock[it]));
            let stock = from_fn(|it| state.stock[it] + state.robots[it]);
            let idle = State { minutes_left: state.minutes_left - 1, stock, ..state };
            if rule(can_pay, None) {
                stack.push((idle, can_pay));
            }
            for kind in [CLAY, ORE, OBSIDIAN, GEODE] {
                let is_needed = kind != ORE || ore.iter().any(|&it| state.robots[ORE] < it);
                if can_pay[kind] && is_needed && !passed_over[kind] && rule(can_pay, Some(kind)) {
                    let mut next =
                        State { stock: from_fn(|it| stock[it] - prices[kind][it]), ..idle };
                    match kind {
                        GEODE => next.geodes += next.minutes_left,
                        _ => next.robots[kind] += 1,
                    }
                    stack.push((next, [false; 4]));
                }
            }
        }
        Ok(best)
    };
    list.iter().map(most).collect()
}

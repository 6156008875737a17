//! The classic mistakes. Most are a battle that is played with one rule misread.

use common::prelude::*;

use crate::battle::{Battle, HIT_POINTS, Side, Square, State, Tile, USUAL_POWER, Unit};
use crate::{Cave, powers};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Misreading {
    LastRoundCounts,
    KillingRoundNeverCounts,
    FixedOrder,
    TurnsByColumn,
    StepBeforeSquare,
    EnemyBeforeSquare,
    SquaresByColumn,
    StepsClockwise,
    StepsVerticalFirst,
    MoveOrAttack,
    FirstTarget,
    LastOfTheWeakest,
    DeadAttack,
    DeadBlock,
    SecondTurn,
    AliveAtZero,
}

impl Misreading {
    const fn when(self) -> &'static str {
        match self {
            Self::LastRoundCounts => "the round in which a unit finds no enemy left is counted",
            Self::KillingRoundNeverCounts => {
                "the round of the last kill is not counted, even if every unit has had its turn"
            }
            Self::FixedOrder => "the units keep their first order of turns in every round",
            Self::TurnsByColumn => "turns go in order of x and then y, which is not reading order",
            Self::StepBeforeSquare => {
                "a tie between the nearest squares in range is settled by the first step towards them"
            }
            Self::EnemyBeforeSquare => {
                "a tie between the nearest squares in range is settled by where the enemies stand"
            }
            Self::SquaresByColumn => {
                "ties in a move go by x and then y, which is not reading order"
            }
            Self::StepsClockwise => {
                "equally good steps are tried in the order up, right, down, left"
            }
            Self::StepsVerticalFirst => {
                "equally good steps are tried in the order up, down, left, right"
            }
            Self::MoveOrAttack => "a unit that has moved does not attack in the same turn",
            Self::FirstTarget => "a unit attacks the first enemy beside it, and not the weakest",
            Self::LastOfTheWeakest => {
                "of equally weak enemies, the last in reading order is attacked"
            }
            Self::DeadAttack => "a unit still attacks in the round in which it has died",
            Self::DeadBlock => "a dead unit blocks its square until the end of the round",
            Self::SecondTurn => {
                "a unit that steps to where another has died gets that one's turn too"
            }
            Self::AliveAtZero => "a unit with exactly 0 hit points stays alive",
        }
    }
}

/// The same misreading as a mistake in each part.
macro_rules! in_both {
    ($name:ident) => {
        [
            Mistake::in_one(Misreading::$name.when(), |cave| part_one(cave, Misreading::$name)),
            Mistake::in_two(Misreading::$name.when(), |cave| part_two(cave, Misreading::$name)),
        ]
    };
}

pub(crate) fn all() -> Vec<Mistake<Cave>> {
    let in_both = [
        in_both!(LastRoundCounts),
        in_both!(KillingRoundNeverCounts),
        in_both!(FixedOrder),
        in_both!(TurnsByColumn),
        in_both!(StepBeforeSquare),
        in_both!(EnemyBeforeSquare),
        in_both!(SquaresByColumn),
        in_both!(StepsClockwise),
        in_both!(StepsVerticalFirst),
        in_both!(MoveOrAttack),
        in_both!(FirstTarget),
        in_both!(LastOfTheWeakest),
        in_both!(DeadAttack),
        in_both!(DeadBlock),
        in_both!(SecondTurn),
    ];
    let in_two: [Mistake<Cave>; _] = [
        // Hits of 3 never leave exactly 0.
        Mistake::in_two(Misreading::AliveAtZero.when(), |cave| {
            part_two(cave, Misreading::AliveAtZero)
        }),
        Mistake::in_two("the elves only have to win, and some of them may die", any_win),
        Mistake::in_two("a binary search passes over the least attack power", later_win),
        Mistake::in_two("the answer is the attack power, and not the outcome", |cave| {
            Ok(cave.flawless_win()?.elf_power.into())
        }),
    ];
    in_both.into_iter().flatten().chain(in_two).collect()
}

/// A smaller budget than the solver's, since there are many mistakes to try.
fn small_budget() -> Budget {
    Budget::new(10_000_000, || anyhow!("the battle is too large or too long"))
}

fn part_one(cave: &Cave, wrong: Misreading) -> Result<Answer> {
    let mut battle = Battle::new(&cave.map, USUAL_POWER);
    let mut budget = small_budget();
    while battle.state == State::Fighting {
        round(&mut battle, wrong, &mut budget)?;
    }
    Ok(battle.outcome()?.into())
}

fn part_two(cave: &Cave, wrong: Misreading) -> Result<Answer> {
    let mut budget = small_budget();
    for power in USUAL_POWER + 1..=HIT_POINTS {
        budget.spend(cave.map.cells().len())?;
        let mut battle = Battle::new(&cave.map, power);
        if wrong == Misreading::AliveAtZero {
            // That is the same as one more hit point, which the outcome must then leave out.
            battle.units.iter_mut().for_each(|unit| unit.hit_points += 1);
        }
        while battle.state == State::Fighting && !battle.has_lost_an_elf {
            round(&mut battle, wrong, &mut budget)?;
        }
        if wrong == Misreading::AliveAtZero {
            battle.units.iter_mut().for_each(|unit| unit.hit_points -= 1);
        }
        if battle.is_flawless_win() {
            return Ok(battle.outcome()?.into());
        }
    }
    bail!("the elves never win without a loss")
}

fn round(battle: &mut Battle, wrong: Misreading, budget: &mut Budget) -> Result<()> {
    let width = battle.map.width();
    battle.units.retain(|unit| unit.is_alive());
    match wrong {
        Misreading::FixedOrder => {}
        Misreading::TurnsByColumn => battle.units.sort_by_key(|it| (it.square % width, it.square)),
        _ => battle.units.sort_by_key(|unit| unit.square),
    }
    let before = battle.units.clone();
    let mut bodies = Vec::new();
    for (mut turn, start) in before.iter().enumerate() {
        budget.spend(before.len())?;
        if wrong == Misreading::SecondTurn {
            let is_here = |unit: &Unit| unit.is_alive() && unit.square == start.square;
            turn = battle.units.iter().position(is_here).unwrap_or(turn);
        }
        let unit = battle.units[turn];
        if !unit.is_alive() && wrong != Misreading::DeadAttack {
            continue;
        }
        if battle.living().all(|other| other.side == unit.side) {
            battle.full_rounds += i64::from(wrong == Misreading::LastRoundCounts);
            battle.state = State::Over;
            return Ok(());
        }
        if unit.is_alive()
            && let Some(step) = choose_step(battle, unit, wrong, budget)?
        {
            battle.walk(turn, step);
            if wrong == Misreading::MoveOrAttack {
                continue;
            }
        }
        let Some(target) = choose_target(battle, battle.units[turn], wrong) else { continue };
        battle.hit(target);
        let victim = battle.units[target];
        if wrong == Misreading::DeadBlock && !victim.is_alive() {
            battle.map.cells_mut()[victim.square] = Tile::Wall;
            bodies.push(victim.square);
        }
        let is_last_kill = || battle.living().all(|other| other.side == unit.side);
        if wrong == Misreading::KillingRoundNeverCounts && is_last_kill() {
            battle.state = State::Over;
            return Ok(());
        }
    }
    for square in bodies {
        battle.map.cells_mut()[square] = Tile::Open;
    }
    battle.full_rounds += 1;
    if battle.units == before {
        battle.state = State::Stuck;
    }
    Ok(())
}

fn choose_step(
    battle: &Battle,
    unit: Unit,
    wrong: Misreading,
    budget: &mut Budget,
) -> Result<Option<Square>> {
    let is_in_range = |square| battle.is_beside_an_enemy(square, unit.side);
    if is_in_range(unit.square) {
        return Ok(None);
    }
    let by_column = |&square: &Square| (square % battle.map.width(), square);
    let by_enemy = |&square: &Square| {
        let enemies = targets(battle, Unit { square, ..unit });
        (enemies.map(|enemy| battle.units[enemy].square).min(), square)
    };
    let mut squares = battle.nearest(unit.square, is_in_range, budget)?.into_iter();
    let chosen = match wrong {
        // The search lists squares in the order of the first steps towards them.
        Misreading::StepBeforeSquare => squares.next(),
        Misreading::EnemyBeforeSquare => {
            budget.spend(squares.len().saturating_mul(battle.units.len()))?;
            squares.min_by_key(by_enemy)
        }
        Misreading::SquaresByColumn => squares.min_by_key(by_column),
        _ => squares.min(),
    };
    let Some(chosen) = chosen else { return Ok(None) };

    let around @ [up, left, right, down] = battle.around(unit.square);
    let best = battle.nearest(chosen, |square| around.contains(&square), budget)?;
    let order = match wrong {
        Misreading::SquaresByColumn => [left, up, down, right],
        Misreading::StepsClockwise => [up, right, down, left],
        Misreading::StepsVerticalFirst => [up, down, left, right],
        _ => around,
    };
    Ok(order.into_iter().find(|step| best.contains(step)))
}

/// The enemies beside a unit, as places in the list of units.
fn targets(battle: &Battle, unit: Unit) -> impl Iterator<Item = usize> {
    let reach = battle.around(unit.square);
    (0..battle.units.len()).filter(move |&index| {
        let other = battle.units[index];
        other.side != unit.side && other.is_alive() && reach.contains(&other.square)
    })
}

fn choose_target(battle: &Battle, unit: Unit, wrong: Misreading) -> Option<usize> {
    targets(battle, unit).min_by_key(|&target| {
        let Unit { square, hit_points, .. } = battle.units[target];
        match wrong {
            Misreading::FirstTarget => (0, square),
            Misreading::LastOfTheWeakest => (hit_points, Square::MAX - square),
            _ => (hit_points, square),
        }
    })
}

/// The outcome with the least raised power that leaves no goblin.
fn any_win(cave: &Cave) -> Result<Answer> {
    let mut budget = small_budget();
    for power in powers() {
        let mut battle = Battle::new(&cave.map, power);
        while battle.state == State::Fighting {
            battle.round(&mut budget)?;
        }
        if battle.living().all(|unit| unit.side == Side::Elf) {
            return Ok(battle.outcome()?.into());
        }
    }
    bail!("the elves never win")
}

/// The outcome with the second power that is enough when one less is not.
fn later_win(cave: &Cave) -> Result<Answer> {
    let least = cave.flawless_win()?.elf_power;
    let mut budget = small_budget();
    let mut has_failed_again = false;
    for power in powers().filter(|&power| power > least) {
        let battle = cave.until_an_elf_dies(power, &mut budget)?;
        if has_failed_again && battle.is_flawless_win() {
            return Ok(battle.outcome()?.into());
        }
        has_failed_again = !battle.is_flawless_win();
    }
    bail!("a binary search would find the least power")
}

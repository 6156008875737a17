//! A battle of up to 32 groups, in which a set of groups is a 32-bit mask.
//!
//! In the masks that targets are chosen from, bit 0 stands for the group that chooses first. That is
//! also the order that settles a tie between targets, so the best target is always the lowest bit.

use std::cmp::Reverse;

use common::prelude::*;

use crate::battle::Battle;
use crate::{Army, Group, Reaction};

pub(crate) const MAX_GROUPS: usize = 32;

/// There is a mask for the groups that are weak to each kind of damage, for those that it hurts at
/// all, and for each army. These are the places of the masks in a list.
const WEAK: usize = 0;
const HURT: usize = 5;
const ARMY: usize = 10;

type Masks = [u32; 12];

/// A group, with no more than a fight needs.
#[derive(Clone, Copy, Default)]
struct Fighter {
    units: u64,
    hit_points: u64,
    damage: u64,
    kind: usize,
    enemy: usize,
    /// All bits are set for the masks that it belongs to.
    belongs: Masks,
    target: usize,
    /// What each of its units does to that target.
    blow: u64,
}

/// The groups in order of initiative, from the highest.
type Fighters = [Fighter; MAX_GROUPS];

/// A living group's effective power, and its place among the fighters.
type Chooser = (u64, usize);

/// Plays a battle until the first fight in which nobody dies.
pub(crate) fn finish(battle: &mut Battle, budget: &mut Budget) -> Result<()> {
    let mut places = battle.living();
    places.sort_unstable_by_key(|&place| Reverse(battle.groups[place].initiative));
    let mut fighters = Fighters::default();
    for (fighter, &place) in fighters.iter_mut().zip(&places) {
        *fighter = Fighter::new(&battle.groups[place]);
    }

    let mut order: Vec<Chooser> = (0..places.len()).map(|index| (0, index)).collect();
    reorder(&mut order, &fighters);
    let mut attackers = choose_targets(&mut fighters, &order);
    loop {
        budget.spend(battle.cost(order.len()))?;
        if attack(&mut fighters, attackers) == 0 {
            break;
        }
        if reorder(&mut order, &fighters) {
            attackers = choose_targets(&mut fighters, &order);
        }
    }

    for (fighter, place) in fighters.iter().zip(places) {
        battle.groups[place].units = fighter.units;
    }
    Ok(())
}

/// Drops the dead and sorts the living, and says whether that changed the order. Few groups are ever
/// out of place, which suits an insertion sort.
fn reorder(order: &mut Vec<Chooser>, fighters: &Fighters) -> bool {
    let rank = |(power, index): Chooser| u128::from(power) << 64 | !index as u128;
    let mut has_changed = false;
    let mut living = 0;
    for next in 0..order.len() {
        let (_, index) = order[next];
        let Fighter { units, damage, .. } = fighters[index];
        if units == 0 {
            has_changed = true;
            continue;
        }
        let chooser = (units * damage, index);
        let mut place = living;
        while place > 0 && rank(order[place - 1]) < rank(chooser) {
            order[place] = order[place - 1];
            place -= 1;
            has_changed = true;
        }
        order[place] = chooser;
        living += 1;
    }
    order.truncate(living);
    has_changed
}

/// Gives the fighters their targets. The result has a bit for each place whose fighter has found one.
fn choose_targets(fighters: &mut Fighters, order: &[Chooser]) -> u32 {
    let mut masks = Masks::default();
    for (bit, &(_, index)) in order.iter().enumerate() {
        for (mask, belongs) in masks.iter_mut().zip(fighters[index].belongs) {
            *mask |= belongs & (1 << bit);
        }
    }
    let mut free = u32::MAX;
    let mut attackers = 0;
    for &(_, index) in order {
        let fighter = &mut fighters[index];
        let enemies = free & masks[ARMY + fighter.enemy];
        let weak = enemies & masks[WEAK + fighter.kind];
        let hurt = enemies & masks[HURT + fighter.kind];
        let (best, factor) = if weak == 0 { (hurt, 1) } else { (weak, 2) };
        if best != 0 && fighter.damage > 0 {
            let bit = best.trailing_zeros() as usize;
            free ^= 1 << bit;
            (_, fighter.target) = order[bit];
            fighter.blow = factor * fighter.damage;
            attackers |= 1 << index;
        }
    }
    attackers
}

/// Makes the attacks, and counts the units that die.
fn attack(fighters: &mut Fighters, mut attackers: u32) -> u64 {
    let mut deaths = 0;
    while attackers != 0 {
        let Fighter { units, blow, target, .. } = fighters[attackers.trailing_zeros() as usize];
        attackers &= attackers - 1;
        let target = &mut fighters[target];
        let kills = (units * blow / target.hit_points).min(target.units);
        target.units -= kills;
        deaths += kills;
    }
    deaths
}

impl Fighter {
    fn new(group: &Group) -> Self {
        let mut belongs = Masks::default();
        belongs[HURT..ARMY].fill(u32::MAX);
        belongs[ARMY + group.army as usize] = u32::MAX;
        for &(kind, reaction) in &group.reactions {
            match reaction {
                Reaction::Weak => belongs[WEAK + kind as usize] = u32::MAX,
                Reaction::Immune => belongs[HURT + kind as usize] = 0,
            }
        }
        let enemy =
            if group.army == Army::Infection { Army::ImmuneSystem } else { Army::Infection };
        Self {
            units: group.units,
            hit_points: group.hit_points,
            damage: group.damage,
            kind: group.kind as usize,
            enemy: enemy as usize,
            belongs,
            ..Self::default()
        }
    }
}

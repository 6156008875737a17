//! The classic mistakes.

use common::prelude::*;

use crate::explain::in_order;
use crate::{Kind, Packet, Transmission};

pub(crate) fn all() -> Vec<Mistake<Transmission>> {
    vec![
        Mistake::in_one("only the versions of literals are added", |it| {
            Ok(versions(it, |packet, _| packet.kind == Kind::Literal))
        }),
        Mistake::in_one("only the versions of operators are added", |it| {
            Ok(versions(it, |packet, _| packet.kind != Kind::Literal))
        }),
        Mistake::in_one("the outermost packet's version is left out", |it| {
            Ok(versions(it, |_, depth| depth > 0))
        }),
        Mistake::in_one("only the outermost packet and those directly inside it are added", |it| {
            Ok(versions(it, |_, depth| depth <= 1))
        }),
        Mistake::in_two("a literal keeps only its low 32 bits", |it| {
            Ok(value(&it.0, |number| (number as u32).into(), combine)?.into())
        }),
        Mistake::in_two("each literal is held in a signed 32-bit integer", |it| {
            Ok(value(&it.0, |number| (number as i32).into(), combine)?.into())
        }),
        Mistake::in_two("every value is held in a signed 32-bit integer", |it| {
            let narrow = |kind, a, b| Some((combine(kind, a, b)? as i32).into());
            Ok(value(&it.0, |number| (number as i32).into(), narrow)?.into())
        }),
        Mistake::in_two(
            "a literal too large for a signed 32-bit integer becomes the largest one",
            |it| Ok(value(&it.0, |number| number.min(i32::MAX.into()), combine)?.into()),
        ),
        Mistake::in_two("greater than and less than are swapped, or their two packets are", |it| {
            operated(it, |kind, a, b| combine(kind, b, a))
        }),
        Mistake::in_two("greater than and less than also hold for equal values", |it| {
            operated(
                it,
                |kind, a, b| {
                    if kind.is_comparison() && a == b { Some(1) } else { combine(kind, a, b) }
                },
            )
        }),
        Mistake::in_two("minimum and maximum are swapped", |it| {
            operated(it, |kind, a, b| match kind {
                Kind::Minimum => Some(a.max(b)),
                Kind::Maximum => Some(a.min(b)),
                _ => combine(kind, a, b),
            })
        }),
    ]
}

/// The sum of the versions of the packets that are chosen, given each with its depth.
fn versions(transmission: &Transmission, is_added: fn(&Packet, usize) -> bool) -> Answer {
    let added =
        in_order(transmission).into_iter().filter(|&(packet, depth)| is_added(packet, depth));
    added.map(|(packet, _)| u64::from(packet.version)).sum::<u64>().into()
}

type Combine = fn(Kind, i128, i128) -> Option<i128>;

fn operated(transmission: &Transmission, combine: Combine) -> Result<Answer> {
    Ok(value(&transmission.0, |number| number, combine)?.into())
}

/// A packet's value, if literals are `held` in some other form and operators `combine` like this.
fn value(packet: &Packet, held: fn(i128) -> i128, combine: Combine) -> Result<i128> {
    let Some((first, others)) = packet.children.split_first() else {
        return Ok(held(packet.number.try_into()?));
    };
    others.iter().try_fold(value(first, held, combine)?, |so_far, child| {
        combine(packet.kind, so_far, value(child, held, combine)?).or_overflow()
    })
}

/// The right operators, for values that may have gone negative.
fn combine(kind: Kind, a: i128, b: i128) -> Option<i128> {
    match kind {
        Kind::Sum | Kind::Literal => a.checked_add(b),
        Kind::Product => a.checked_mul(b),
        Kind::Minimum => Some(a.min(b)),
        Kind::Maximum => Some(a.max(b)),
        Kind::Greater => Some((a > b).into()),
        Kind::Less => Some((a < b).into()),
        Kind::Equal => Some((a == b).into()),
    }
}

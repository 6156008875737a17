//! Arithmetic that stays exact to 128 bits, and honest beyond them.

use std::cmp::Ordering;
use std::fmt;

use common::prelude::*;

use crate::Kind;

/// What a packet comes to. Every exact value is less than a huge one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Value {
    Exact(u128),
    /// Past 128 bits.
    Huge,
    /// It depends on how two huge values compare.
    Unknown,
}

impl Value {
    /// An operator's result so far, with one more of its packets folded in.
    #[inline(always)]
    pub(crate) fn combine(self, kind: Kind, next: Self) -> Self {
        use Value::{Exact, Huge, Unknown};

        let holds = |order: Ordering| Exact((self.cmp(&next) == order).into());
        match (kind, self, next) {
            (Kind::Sum, Exact(a), Exact(b)) => a.checked_add(b).map_or(Huge, Exact),
            (Kind::Product, Exact(a), Exact(b)) => a.checked_mul(b).map_or(Huge, Exact),
            (Kind::Product | Kind::Minimum, Exact(0), _)
            | (Kind::Product | Kind::Minimum, _, Exact(0)) => Exact(0),
            (_, Unknown, _)
            | (_, _, Unknown)
            | (Kind::Greater | Kind::Less | Kind::Equal, Huge, Huge) => Unknown,
            (Kind::Minimum, ..) => self.min(next),
            (Kind::Maximum, ..) => self.max(next),
            (Kind::Greater, ..) => holds(Ordering::Greater),
            (Kind::Less, ..) => holds(Ordering::Less),
            (Kind::Equal, ..) => holds(Ordering::Equal),
            (Kind::Sum | Kind::Product | Kind::Literal, ..) => Huge,
        }
    }

    pub(crate) fn exact(self) -> Result<u128> {
        match self {
            Self::Exact(number) => Ok(number),
            Self::Huge => Err(Overflow.into()),
            Self::Unknown => {
                bail!("the answer depends on comparing two values that overflow 128 bits")
            }
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exact(number) => number.fmt(f),
            Self::Huge => f.pad("past 128 bits"),
            Self::Unknown => f.pad("unknown"),
        }
    }
}

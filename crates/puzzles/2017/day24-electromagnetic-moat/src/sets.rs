//! One search for both parts, with each set of components in the bits of a number.

use common::prelude::*;

use crate::{Component, budget};

/// A bit for each component.
type Set = u64;

pub(crate) const MAX_COMPONENTS: usize = Set::BITS as usize;

/// No more bridges than this are remembered, which bounds the memory.
const MAX_SEEN: usize = 1 << 18;

/// The strengths of the strongest bridge, and of the strongest of the longest.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Best {
    pub(crate) strongest: u32,
    pub(crate) longest: u32,
}

struct Search<'a> {
    components: &'a [Component],
    /// For each number of pins, the components that fit it.
    fitting: Vec<Set>,
    doubles: Set,
    /// The bridges that have been gone on from in more than one way.
    seen: FastSet<Set>,
    strongest: u32,
    /// The length, and then the strength.
    longest: (u32, u32),
    budget: Budget,
}

/// The best bridges that can be made of at most [`MAX_COMPONENTS`] components.
pub(crate) fn best(components: &[Component]) -> Result<Best> {
    let most_pins = components.iter().flatten().max().unwrap_or(&0);
    let mut fitting = vec![0; usize::from(*most_pins) + 1];
    let mut doubles = 0;
    for (index, &[one, other]) in components.iter().enumerate() {
        fitting[usize::from(one)] |= 1 << index;
        fitting[usize::from(other)] |= 1 << index;
        doubles |= Set::from(one == other) << index;
    }
    ensure!(fitting[0] != 0, "no component has a port of 0");
    let seen = FastSet::default();
    let mut search = Search {
        components,
        fitting,
        doubles,
        seen,
        strongest: 0,
        longest: (0, 0),
        budget: budget(),
    };
    search.extend(0, 0, 0)?;
    Ok(Best { strongest: search.strongest, longest: search.longest.1 })
}

impl Search<'_> {
    /// Tries the ways to go on from a bridge of these components, which ends in this port.
    fn extend(&mut self, mut used: Set, port: u16, mut strength: u32) -> Result<()> {
        let fitting = self.fitting[usize::from(port)];
        self.budget.spend(fitting.count_ones() as usize)?;
        let free = fitting & !used;
        let mut choices = free & !self.doubles;
        let doubles = free & self.doubles;
        if doubles != 0 {
            used |= doubles;
            strength += doubles.count_ones() * 2 * u32::from(port);
        }
        if choices == 0 {
            self.strongest = self.strongest.max(strength);
            self.longest = self.longest.max((used.count_ones(), strength));
        } else if !choices.is_power_of_two() && !self.is_new(used) {
            return Ok(());
        }
        while choices != 0 {
            let index = choices.trailing_zeros() as usize;
            choices &= choices - 1;
            let [one, other] = self.components[index];
            let far_port = if one == port { other } else { one };
            let strength = strength + u32::from(one) + u32::from(other);
            self.extend(used | (1 << index), far_port, strength)?;
        }
        Ok(())
    }

    fn is_new(&mut self, used: Set) -> bool {
        if self.seen.len() == MAX_SEEN {
            self.seen.clear();
        }
        self.seen.insert(used)
    }
}

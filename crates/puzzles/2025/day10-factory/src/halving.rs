//! Part two for any machine: the presses, settled one binary digit at a time.
//!
//! A *round* presses each button once or not at all, and must leave every counter an even distance
//! from its joltage. Then the distances are halved, and a press in the next round counts double:
//!
//! ```text
//! round   still to go   pressed    each counts
//!   0        5, 3       (0,1)           1
//!   1        2, 1       (0,1)           2
//!   2        0, 0
//! ```
//!
//! **A\* search** takes these decisions in order of the least total that they could lead to. Its
//! estimate of what is still to come is the answer when a button may be pressed a fraction of a time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use common::bits::ones;
use common::prelude::*;

use crate::simplex::Relaxation;
use crate::{Lights, Machine, Presses, total};

/// The steps for a state that has to be stored.
const STEPS_TO_KEEP: usize = 400;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    /// The decisions so far: one for each button in each round.
    decided: usize,
    /// How far each counter has to go, in this round's units.
    left: Vec<u32>,
    presses: Presses,
}

/// A way to set the counters with the fewest presses, if there is any.
pub(crate) fn fewest(machine: &Machine, budget: &mut Budget) -> Result<Option<Presses>> {
    let buttons = &machine.buttons;
    let bases: Vec<_> = (1..=buttons.len()).map(|next| basis(&buttons[next..])).collect();
    let mut relaxation = Relaxation::new(machine);
    let start =
        State { decided: 0, left: machine.joltages.clone(), presses: vec![0; buttons.len()] };
    // Of states with the same least total, the one with the most decisions comes first.
    let mut queue = BinaryHeap::from([(Reverse(0), start)]);
    let mut seen = FastSet::default();

    while let Some((_, state)) = queue.pop() {
        if state.left.iter().all(|&left| left == 0) {
            return Ok(Some(state.presses));
        }
        if !seen.insert((state.decided, state.left.clone())) {
            continue;
        }
        let button = state.decided % buttons.len();
        // Of several buttons that are alike, only the first is needed.
        let is_twin = buttons[..button].contains(&buttons[button]);
        let pressed = if is_twin { None } else { state.press(buttons) };
        for mut next in pressed.into_iter().chain([state]) {
            if !can_even_out(&next.left, &bases[button]) {
                continue;
            }
            next.decided += 1;
            if button + 1 == buttons.len() {
                next.left.iter_mut().for_each(|left| *left /= 2);
            }
            budget.spend(STEPS_TO_KEEP)?;
            if let Some(rest) = relaxation.fewest(&next.left, budget)? {
                let least = total(&next.presses) + (rest << (next.decided / buttons.len()));
                queue.push((Reverse(least), next));
            }
        }
    }
    Ok(None)
}

impl State {
    /// The state with the next button pressed, unless a counter would overshoot.
    fn press(&self, buttons: &[Lights]) -> Option<Self> {
        let (round, button) = (self.decided / buttons.len(), self.decided % buttons.len());
        let mut next = self.clone();
        for counter in ones(buttons[button].into()) {
            next.left[counter] = next.left[counter].checked_sub(1)?;
        }
        next.presses[button] += 1 << round;
        Some(next)
    }
}

/// Whether the buttons that have this basis can make every distance even.
fn can_even_out(left: &[u32], basis: &[Lights]) -> bool {
    let odd = left.iter().rfold(0, |bits, left| bits << 1 | left & 1);
    reduce(odd, basis) == 0
}

/// An **XOR basis**: independent sets of lights, which make the same patterns as these buttons.
fn basis(buttons: &[Lights]) -> Vec<Lights> {
    let mut basis = Vec::new();
    for &button in buttons {
        let fresh = reduce(button, &basis);
        if fresh != 0 {
            basis.push(fresh);
        }
    }
    basis
}

/// What is left of a pattern once each set of a basis has turned off its own highest light.
fn reduce(pattern: Lights, basis: &[Lights]) -> Lights {
    basis.iter().fold(pattern, |pattern, set| pattern.min(pattern ^ set))
}

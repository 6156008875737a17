//! Any circuit, run pulse by pulse.

use std::collections::VecDeque;

use common::prelude::*;

use crate::{Circuit, Kind, Module};

/// A circuit's state between presses.
pub(crate) struct Simulation<'a> {
    circuit: &'a Circuit,
    pub(crate) states: Vec<State>,
    budget: Budget,
}

#[derive(Clone, Default)]
pub(crate) struct State {
    /// Whether the last pulse that the module sent was high. For a flip-flop, that means it is on.
    is_on: bool,
    /// Whether the last of its pulses to have arrived was high.
    pub(crate) arrived_high: bool,
    /// How many of its inputs were last low.
    pub(crate) low_inputs: usize,
}

impl<'a> Simulation<'a> {
    pub(crate) fn new(circuit: &'a Circuit) -> Self {
        let mut states = vec![State::default(); circuit.kinds.len()];
        circuit.outputs.iter().flatten().for_each(|&to| states[to].low_inputs += 1);
        let budget = Budget::new(15_000_000, || anyhow!("there are too many pulses to simulate"));
        Self { circuit, states, budget }
    }

    /// The low pulses and the high ones in this many presses, those from the button included.
    pub(crate) fn count_pulses(mut self, presses: u64) -> Result<[u64; 2]> {
        let mut counts = [presses, 0];
        for _ in 0..presses {
            self.press(|_, _, is_high| counts[usize::from(is_high)] += 1)?;
        }
        Ok(counts)
    }

    pub(crate) fn presses_until_low(mut self, target: Module) -> Result<u64> {
        let mut is_done = false;
        let mut presses = 0;
        loop {
            presses += 1;
            let outcome = self.press(|_, to, is_high| is_done |= to == target && !is_high);
            // The press need not come to an end, once the pulse has arrived.
            if is_done {
                return Ok(presses);
            }
            outcome?;
        }
    }

    /// Presses the button. `watch` sees each pulse that a module sends: from, to and whether it is high.
    pub(crate) fn press(&mut self, mut watch: impl FnMut(Module, Module, bool)) -> Result<()> {
        let mut queue = VecDeque::from([(self.circuit.broadcaster, false)]);
        while let Some((from, is_high)) = queue.pop_front() {
            self.budget.spend(self.circuit.outputs[from].len())?;
            let was_high = std::mem::replace(&mut self.states[from].arrived_high, is_high);
            for &to in &self.circuit.outputs[from] {
                watch(from, to, is_high);
                let state = &mut self.states[to];
                state.low_inputs = state.low_inputs + usize::from(was_high) - usize::from(is_high);
                state.is_on = match self.circuit.kinds[to] {
                    Kind::Broadcaster => is_high,
                    Kind::FlipFlop if !is_high => !state.is_on,
                    Kind::Conjunction => state.low_inputs > 0,
                    Kind::FlipFlop | Kind::Receiver => continue,
                };
                queue.push_back((to, state.is_on));
            }
        }
        Ok(())
    }
}

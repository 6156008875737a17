//! Any circuit, run pulse by pulse.

use std::collections::VecDeque;

use common::prelude::*;

use crate::{Circuit, Kind, Module};

/// A circuit's state between presses.
pub(crate) struct Simulation<'a> {
    circuit: &'a Circuit,
    /// What each module last sent. For a flip-flop, that is its state.
    is_on: Vec<bool>,
    /// Where each module's wires start in the list of all wires.
    first_wire: Vec<usize>,
    /// The last pulse to arrive along each wire.
    was_high: Vec<bool>,
    /// For each module, how many of its inputs were last low.
    low_inputs: Vec<usize>,
    /// The modules that have sent a pulse which is still on its way, and whether it is high.
    queue: VecDeque<(Module, bool)>,
    budget: Budget,
}

/// A pulse as it arrives. The button's has no sender.
pub(crate) struct Pulse {
    pub(crate) from: Option<Module>,
    pub(crate) to: Module,
    pub(crate) is_high: bool,
}

impl<'a> Simulation<'a> {
    pub(crate) fn new(circuit: &'a Circuit) -> Self {
        let (count, wires) = (circuit.kinds.len(), circuit.outputs.items());
        let mut low_inputs = vec![0; count];
        for &to in wires {
            low_inputs[to] += 1;
        }
        let starts = circuit.outputs.iter().scan(0, |next, outputs| {
            *next += outputs.len();
            Some(*next - outputs.len())
        });
        Self {
            circuit,
            is_on: vec![false; count],
            first_wire: starts.collect(),
            was_high: vec![false; wires.len()],
            low_inputs,
            queue: VecDeque::new(),
            budget: Budget::new(15_000_000, || anyhow!("there are too many pulses to simulate")),
        }
    }

    /// The low pulses and the high ones in this many presses.
    pub(crate) fn count_pulses(mut self, presses: u64) -> Result<[u64; 2]> {
        let mut counts = [0, 0];
        for _ in 0..presses {
            self.press(|pulse| counts[usize::from(pulse.is_high)] += 1)?;
        }
        Ok(counts)
    }

    pub(crate) fn presses_until_low(mut self, target: Module) -> Result<u64> {
        let (mut presses, mut is_done) = (0, false);
        while !is_done {
            presses += 1;
            let outcome = self.press(|pulse| is_done |= pulse.to == target && !pulse.is_high);
            if !is_done {
                outcome?;
            }
        }
        Ok(presses)
    }

    /// Presses the button, and shows `watch` every pulse that follows.
    pub(crate) fn press(&mut self, mut watch: impl FnMut(Pulse)) -> Result<()> {
        watch(Pulse { from: None, to: self.circuit.broadcaster, is_high: false });
        self.queue.push_back((self.circuit.broadcaster, false));
        while let Some((from, is_high)) = self.queue.pop_front() {
            let outputs = &self.circuit.outputs[from];
            self.budget.spend(outputs.len())?;
            for (wire, &to) in (self.first_wire[from]..).zip(outputs) {
                watch(Pulse { from: Some(from), to, is_high });
                let was_high = std::mem::replace(&mut self.was_high[wire], is_high);
                self.low_inputs[to] =
                    self.low_inputs[to] + usize::from(was_high) - usize::from(is_high);
                self.is_on[to] = match self.circuit.kinds[to] {
                    Kind::Broadcaster => is_high,
                    Kind::FlipFlop if !is_high => !self.is_on[to],
                    Kind::Conjunction => self.low_inputs[to] > 0,
                    Kind::FlipFlop | Kind::Receiver => continue,
                };
                self.queue.push_back((to, self.is_on[to]));
            }
        }
        Ok(())
    }
}

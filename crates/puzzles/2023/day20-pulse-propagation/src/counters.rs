//! Recognising the counters of an official circuit, wire by wire.

use common::prelude::*;

use crate::{Circuit, Kind, Module, PRESSES};

/// A chain of flip-flops that counts the presses, and starts again after `period` of them.
#[derive(Clone, Debug)]
pub(crate) struct Counter {
    /// The flip-flops, from the lowest bit up.
    pub(crate) bits: Vec<Module>,
    pub(crate) hub: Module,
    pub(crate) inverter: Module,
    pub(crate) period: u64,
}

/// The counters, or the first way in which the circuit is anything else.
pub(crate) fn recognise(circuit: &Circuit) -> Result<Vec<Counter>> {
    let rx = circuit.rx()?;
    let feeds_rx = circuit.outputs.iter().position(|outputs| *outputs == [rx]);
    let last = feeds_rx.filter(|&last| circuit.kinds[last] == Kind::Conjunction);
    let last = last.context("no conjunction sends to `rx` alone")?;
    ensure!(circuit.kinds[rx] == Kind::Receiver, "`rx` sends pulses of its own");

    // All the outputs of each module are checked. If each module is in just one place in the design,
    // then none can have a stray input either.
    let mut placed: FastSet<_> = [circuit.broadcaster, last, rx].into_iter().collect();
    let mut counters = Vec::new();
    for &lowest in &circuit.outputs[circuit.broadcaster] {
        let counter = counter(circuit, lowest, last)
            .with_context(|| format!("no counter starts at `{}`", circuit.names.name(lowest)))?;
        for &module in counter.bits.iter().chain([&counter.hub, &counter.inverter]) {
            ensure!(placed.insert(module), "`{}` has two jobs", circuit.names.name(module));
        }
        counters.push(counter);
    }
    ensure!(placed.len() == circuit.kinds.len(), "some module is in no counter");
    Ok(counters)
}

/// The counter with this lowest bit, if it is wired as one and reports to `last`.
fn counter(circuit: &Circuit, lowest: Module, last: Module) -> Option<Counter> {
    let output = |from: Module, kind: Kind| {
        circuit.outputs[from].iter().copied().find(|&to| circuit.kinds[to] == kind)
    };
    let hub = output(lowest, Kind::Conjunction)?;
    let inverter = output(hub, Kind::Conjunction)?;
    let chain = std::iter::successors(Some(lowest), |&bit| output(bit, Kind::FlipFlop));
    let bits: Vec<_> = chain.take(64).collect();

    let mut period = 0_u64;
    for (place, &bit) in bits.iter().enumerate() {
        let is_one = circuit.outputs[bit].contains(&hub);
        let is_reset = circuit.outputs[hub].contains(&bit);
        let wires = usize::from(is_one) + usize::from(place + 1 < bits.len());
        if circuit.outputs[bit].len() != wires || is_reset != (place == 0 || !is_one) {
            return None;
        }
        period |= u64::from(is_one) << place;
    }
    // The hub resets the lowest bit and the 0 bits, and sends to the inverter.
    let zeros = bits.len() - period.count_ones() as usize;
    let is_counter = circuit.kinds[lowest] == Kind::FlipFlop
        && bits.len() < 64
        && circuit.outputs[hub].len() == zeros + 2
        && circuit.outputs[inverter] == [last];
    is_counter.then_some(Counter { bits, hub, inverter, period })
}

/// The low pulses and the high ones in part one, if no counter comes round by its end.
pub(crate) fn pulses(circuit: &Circuit, counters: &[Counter]) -> [u64; 2] {
    let wires = |module: Module| circuit.outputs[module].len() as u64;
    let mut low = PRESSES * (1 + wires(circuit.broadcaster));
    let mut high = 0;
    for counter in counters {
        let mut to_hub = 0;
        for (place, &bit) in counter.bits.iter().enumerate() {
            // Each bit flips half as often as the one before, and goes high first.
            let flips = PRESSES >> place;
            high += flips.div_ceil(2) * wires(bit);
            low += flips / 2 * wires(bit);
            to_hub += flips * ((counter.period >> place) & 1);
        }
        // The hub answers every pulse with a high one. The inverter then sends a low one, which the
        // last conjunction answers with a high one.
        high += to_hub * (wires(counter.hub) + 1);
        low += to_hub;
    }
    [low, high]
}

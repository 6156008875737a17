//! Pressing the button, and passing the pulses on in the order in which they are sent.

use std::collections::VecDeque;

use common::prelude::*;

/// Presses 1,000 times, or until `rx` gets a low pulse.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let circuit = Circuit::read(input);
    match part {
        Part::One => product_of_counts(circuit),
        Part::Two => presses_for_rx(circuit),
    }
}

fn product_of_counts(mut circuit: Circuit) -> Result<Answer> {
    let mut low = 0_u64;
    let mut high = 0_u64;
    for _ in 0..1000 {
        circuit.press();
        while let Some(pulse) = circuit.deliver()? {
            match pulse.level {
                Level::Low => low += 1,
                Level::High => high += 1,
            }
        }
    }
    Ok((low * high).into())
}

fn presses_for_rx(mut circuit: Circuit) -> Result<Answer> {
    let feeds_rx = |module: &Module| module.outputs.contains(&"rx");
    ensure!(circuit.modules.values().any(feeds_rx), "nothing sends to `rx`");
    let mut presses = 0_u64;
    loop {
        circuit.press();
        presses += 1;
        while let Some(pulse) = circuit.deliver()? {
            if pulse.to == "rx" && pulse.level == Level::Low {
                return Ok(presses.into());
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Level {
    Low,
    High,
}

#[derive(Clone, Copy)]
struct Pulse<'a> {
    from: &'a str,
    to: &'a str,
    level: Level,
}

enum Kind<'a> {
    Broadcaster,
    FlipFlop { is_on: bool },
    Conjunction { last_from: FastMap<&'a str, Level> },
}

struct Module<'a> {
    kind: Kind<'a>,
    outputs: Vec<&'a str>,
}

struct Circuit<'a> {
    modules: FastMap<&'a str, Module<'a>>,
    queue: VecDeque<Pulse<'a>>,
    budget: Budget,
}

impl<'a> Circuit<'a> {
    fn read(input: &'a str) -> Self {
        let mut modules = FastMap::default();
        let mut wires = Vec::new();
        for (label, outputs) in input.lines().filter_map(|line| line.split_once("->")) {
            let (name, kind) = match label.trim().split_at(1) {
                ("%", name) => (name, Kind::FlipFlop { is_on: false }),
                ("&", name) => (name, Kind::Conjunction { last_from: FastMap::default() }),
                _ => ("broadcaster", Kind::Broadcaster),
            };
            let outputs: Vec<_> = outputs.split(',').map(str::trim).collect();
            wires.extend(outputs.iter().map(|&to| (name, to)));
            modules.insert(name, Module { kind, outputs });
        }
        // A conjunction starts by remembering a low pulse from each of its inputs.
        for (from, to) in wires {
            if let Some(Module { kind: Kind::Conjunction { last_from }, .. }) = modules.get_mut(to)
            {
                last_from.insert(from, Level::Low);
            }
        }
        Self { modules, queue: VecDeque::new(), budget: Budget::for_plain(10_000_000) }
    }

    fn press(&mut self) {
        self.queue.push_back(Pulse { from: "button", to: "broadcaster", level: Level::Low });
    }

    /// Delivers the oldest pulse, if there is one, and queues those that it causes.
    fn deliver(&mut self) -> Result<Option<Pulse<'a>>> {
        let Some(pulse) = self.queue.pop_front() else { return Ok(None) };
        if let Some(module) = self.modules.get_mut(pulse.to)
            && let Some(level) = module.kind.receive(pulse)
        {
            self.budget.spend(module.outputs.len())?;
            self.queue.extend(module.outputs.iter().map(|&to| Pulse { from: pulse.to, to, level }));
        }
        Ok(Some(pulse))
    }
}

impl<'a> Kind<'a> {
    /// What a module sends in answer to a pulse, if anything.
    fn receive(&mut self, pulse: Pulse<'a>) -> Option<Level> {
        match self {
            Self::Broadcaster => Some(pulse.level),
            Self::FlipFlop { .. } if pulse.level == Level::High => None,
            Self::FlipFlop { is_on } => {
                *is_on = !*is_on;
                Some(if *is_on { Level::High } else { Level::Low })
            }
            Self::Conjunction { last_from } => {
                last_from.insert(pulse.from, pulse.level);
                let all_high = last_from.values().all(|&level| level == Level::High);
                Some(if all_high { Level::Low } else { Level::High })
            }
        }
    }
}

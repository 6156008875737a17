//! Inputs like the official ones, and what those promise.

use common::bits::ones;
use common::prelude::*;
use common::shrink::{lines, towards};
use common::text::{join, unlines};

use crate::tableau::Tableau;
use crate::{Factory, Lights, Machine, budget};

impl Generate for Factory {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        // The machines of a tiny input are small too.
        let most_lights = scale.count(100, 4).min(10);
        let most_presses = scale.count(400, 3).min(20) as u32;
        let mut official = || loop {
            let lights = rng.range(4..=most_lights);
            let machine = machine(rng, lights, most_presses);
            if promises(&machine).is_ok() {
                return write(&machine);
            }
        };
        unlines((0..scale.count(170, 1)).map(|_| official()))
    }

    fn promises(&self) -> Result<()> {
        self.machines.iter().try_for_each(promises)?;
        ensure!(self.part_one().is_ok() && self.part_two().is_ok(), "every machine can be set");
        Ok(())
    }

    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let simpler_machines =
            self.machines.iter().enumerate().flat_map(move |(index, machine)| {
                simpler(machine).into_iter().map(move |machine| {
                    let mut machines = self.machines.clone();
                    machines[index] = machine;
                    unlines(machines.iter().map(write))
                })
            });
        lines(input).chain(simpler_machines)
    }
}

/// The machine without one of its buttons, or with some presses of one taken off its joltages.
fn simpler(machine: &Machine) -> Vec<Machine> {
    let mut machines = Vec::new();
    for (index, &button) in machine.buttons.iter().enumerate() {
        let mut fewer = machine.clone();
        fewer.buttons.remove(index);
        machines.push(fewer);

        let joltage = |counter| machine.joltages.get(counter).copied().unwrap_or(0);
        let most = ones(button.into()).map(joltage).min().unwrap_or(0);
        for presses in towards(0, most.into()) {
            let mut lower = machine.clone();
            ones(button.into()).for_each(|counter| lower.joltages[counter] -= presses as u32);
            machines.push(lower);
        }
    }
    machines
}

fn promises(machine: &Machine) -> Result<()> {
    let Machine { pattern, buttons, joltages, .. } = machine;
    let lights = machine.lights;
    ensure!((4..=10).contains(&lights), "a machine has 4 to 10 lights");
    ensure!((2..=13).contains(&buttons.len()), "a machine has 2 to 13 buttons");
    ensure!(*pattern != 0, "some light has to be on");
    ensure!(joltages.iter().any(|&it| it > 0), "some joltage is above 0");
    ensure!(joltages.iter().all(|&it| it < 400), "joltages are below 400");
    ensure!(FastSet::from_iter(buttons).len() == buttons.len(), "no two buttons are alike");
    let wired = buttons.iter().fold(0, |wired, button| wired | button);
    ensure!(wired.count_ones() as usize == lights, "every light is wired to a button");
    let free = Tableau::new(machine, &mut budget())?.directions.len();
    ensure!(free <= 3, "a machine has at most three free variables");
    Ok(())
}

/// A machine whose goals are made by pressing its buttons, so that they can be reached.
fn machine(rng: &mut Rng, lights: usize, most_presses: u32) -> Machine {
    let count = rng.range(lights - 2..=lights + 2 + usize::from(lights == 10));
    let mut buttons = Vec::new();
    while buttons.len() < count {
        let mut order: Vec<_> = (0..lights).collect();
        rng.shuffle(&mut order);
        let size = (rng.range(1..=lights - 1) + usize::from(rng.percent(50))).min(lights - 1);
        let button: Lights = order[..size].iter().map(|light| 1 << light).sum();
        if !buttons.contains(&button) {
            buttons.push(button);
        }
    }

    // Some machines have one button that is pressed far more often than the rest.
    let favourite = rng.below(3 * count);
    let (mut pattern, mut joltages) = (0, vec![0; lights]);
    for (index, &button) in buttons.iter().enumerate() {
        let times = if index == favourite {
            5 * most_presses..=10 * most_presses
        } else {
            0..=most_presses
        };
        let times = rng.range(times);
        ones(button.into()).for_each(|counter| joltages[counter] += times);
        pattern ^= if rng.percent(40) { button } else { 0 };
    }
    Machine { lights, pattern, buttons, joltages }
}

pub(crate) fn write(Machine { lights, pattern, buttons, joltages }: &Machine) -> String {
    let lights = (0..*lights).map(|light| if pattern >> light & 1 == 1 { '#' } else { '.' });
    let buttons = buttons.iter().copied().map(write_button);
    format!("[{}] {} {{{}}}", join(lights, ""), join(buttons, " "), join(joltages, ","))
}

pub(crate) fn write_button(button: Lights) -> String {
    format!("({})", join(ones(button.into()), ","))
}

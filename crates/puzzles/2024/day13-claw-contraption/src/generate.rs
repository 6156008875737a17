//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{numbers, sublists, towards};
use common::text::join;

use crate::{Arcade, FAR, Machine};

impl Generate for Arcade {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let mut machines: Vec<_> =
            (0..scale.count(320, 2)).map(|index| machine(rng, index % 2 == 1)).collect();
        rng.shuffle(&mut machines);
        join(machines.into_iter().map(text), "\n")
    }

    fn promises(&self) -> Result<()> {
        self.machines.iter().try_for_each(Machine::promises)
    }

    /// Fewer machines, and then a smaller one.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let fewer = sublists(self.machines.clone());
        let fewer = fewer.map(|machines| join(machines.into_iter().map(text), "\n"));
        let only = self.machines.iter().filter(|_| self.machines.len() == 1);
        let nearer = only.flat_map(|&machine| nearer_wins(machine)).map(text);
        fewer.chain(nearer).chain(numbers(input, 10))
    }
}

fn text(Machine { a, b, prize }: Machine) -> String {
    let buttons = format!("Button A: X+{}, Y+{}\nButton B: X+{}, Y+{}", a.x, a.y, b.x, b.y);
    format!("{buttons}\nPrize: X={}, Y={}\n", prize.x, prize.y)
}

/// A machine that is won in part one, with fewer presses or a shorter step, and its prize moved to suit.
fn nearer_wins(machine: Machine) -> Vec<Machine> {
    let Some([of_a, of_b]) = machine.play(Part::One) else { return Vec::new() };
    let values = [of_a, of_b, machine.a.x, machine.a.y, machine.b.x, machine.b.y];
    let mut machines = Vec::new();
    for (index, least) in [1, 1, 10, 10, 10, 10].into_iter().enumerate() {
        for smaller in towards(values[index], least) {
            let mut values = values;
            values[index] = smaller;
            let [of_a, of_b, ax, ay, bx, by] = values;
            let [a, b] = [Vec2::new(ax, ay), Vec2::new(bx, by)];
            machines.push(Machine { a, b, prize: a * of_a + b * of_b });
        }
    }
    machines
}

impl Machine {
    fn promises(&self) -> Result<()> {
        let Self { a, b, prize } = *self;
        ensure!(
            [a.x, a.y, b.x, b.y].iter().all(|step| (10..100).contains(step)),
            "steps have two digits"
        );
        let determinant = a.cross(b);
        ensure!(determinant != 0, "the buttons are never parallel");
        for (prize, limit) in [(prize, 100), (prize + FAR, i64::MAX)] {
            let products = [prize.cross(b), a.cross(prize)];
            ensure!(
                products.iter().any(|product| product % determinant != 0)
                    || products
                        .iter()
                        .all(|product| (0..=limit).contains(&(product / determinant))),
                "whole numbers of presses are never negative, nor above 100 in part one"
            );
        }
        Ok(())
    }
}

/// A machine that can be won in part one, or else in part two.
fn machine(rng: &mut Rng, is_far: bool) -> Machine {
    loop {
        let mut pair = |low, high| Vec2::new(rng.range(low..=high), rng.range(low..=high));
        let (a, b) = (pair(11, 99), pair(11, 99));
        let (presses, aim) = (pair(1, 100), pair(500, 20_000) + FAR);
        // A far prize lies almost on the diagonal, so it needs a button on either side of that.
        let prize = if !is_far {
            a * presses.x + b * presses.y
        } else if (a.x - a.y) * (b.x - b.y) < 0 {
            a * (aim.cross(b) / a.cross(b)) + b * (a.cross(aim) / a.cross(b)) - FAR
        } else {
            continue;
        };
        let machine = Machine { a, b, prize };
        if machine.promises().is_ok() {
            return machine;
        }
    }
}

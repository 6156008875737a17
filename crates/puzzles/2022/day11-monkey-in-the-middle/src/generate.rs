//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::sublists;
use common::text::join;

use crate::{Item, Monkey, Operation, ROUNDS, Troop};

/// Official inputs have one monkey for each of these divisors.
const PRIMES: [u32; 8] = [2, 3, 5, 7, 11, 13, 17, 19];

impl Generate for Troop {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let count = scale.count(36, PRIMES.len()).min(2000);
        loop {
            let mut troop = empty_handed(rng);
            // In part one, many troops square some items until they overflow, or calm them to 0.
            let safe = |holder| (50..100).filter(|&worry| is_safe(&troop, holder, worry)).collect();
            let safe: Vec<Vec<u32>> = (0..PRIMES.len()).map(safe).collect();
            if safe.iter().all(|worries| worries.len() >= 20) {
                for item in 0..count {
                    let holder = if item < PRIMES.len() { item } else { rng.below(PRIMES.len()) };
                    troop.monkeys[holder].items.push(*rng.pick(&safe[holder]));
                }
                return write(&troop.monkeys);
            }
        }
    }

    fn promises(&self) -> Result<()> {
        let mut divisors: Vec<_> = self.monkeys.iter().map(|monkey| monkey.divisor).collect();
        divisors.sort_unstable();
        ensure!(divisors == PRIMES, "eight monkeys test for the first eight primes");
        ensure!(
            self.monkeys.iter().all(|it| !it.items.is_empty()),
            "every monkey starts with an item"
        );
        ensure!(
            self.items().all(|item| is_safe(self, item.holder, item.worry as u32)),
            "worry levels stay above 0 and below 2⁵³ in part one"
        );
        Ok(())
    }

    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        self.monkeys.iter().enumerate().flat_map(move |(index, monkey)| {
            sublists(monkey.items.clone()).map(move |items| {
                let mut monkeys = self.monkeys.clone();
                monkeys[index].items = items;
                write(&monkeys)
            })
        })
    }
}

/// Monkeys with no items, each of which is the target of two others.
fn empty_handed(rng: &mut Rng) -> Troop {
    let mut operations = vec![Operation::Square];
    operations.extend([(); 2].map(|()| Operation::Multiply(*rng.pick(&PRIMES))));
    operations.extend([(); 5].map(|()| Operation::Add(rng.range(1..=8))));
    let (mut divisors, mut ring) = (PRIMES, [0, 1, 2, 3, 4, 5, 6, 7]);
    rng.shuffle(&mut operations);
    rng.shuffle(&mut divisors);
    rng.shuffle(&mut ring);

    let monkey =
        |(operation, divisor)| Monkey { items: Vec::new(), operation, divisor, targets: [0; 2] };
    let mut monkeys: Vec<_> = operations.into_iter().zip(divisors).map(monkey).collect();
    for (place, &thrower) in ring.iter().enumerate() {
        monkeys[thrower].targets = [1, 2].map(|ahead| ring[(place + ahead) % ring.len()]);
        rng.shuffle(&mut monkeys[thrower].targets);
    }
    Troop { monkeys }
}

/// Whether an item's worry level stays positive, and exact in a double, throughout part one.
fn is_safe(troop: &Troop, holder: usize, worry: u32) -> bool {
    let mut item = Item { holder, worry: worry.into() };
    let fits = std::cell::Cell::new(true);
    let calm = |worry| {
        fits.set(fits.get() && (3..1 << 53).contains(&worry));
        worry / 3
    };
    (0..ROUNDS[0]).all(|_| troop.round(&mut item, calm).is_ok() && fits.get())
}

fn write(monkeys: &[Monkey]) -> String {
    let notes = monkeys.iter().enumerate().map(|(number, monkey)| {
        let Monkey { items, operation, divisor, targets: [if_true, if_false] } = monkey;
        let operation = match operation {
            Operation::Add(term) => format!("+ {term}"),
            Operation::Multiply(factor) => format!("* {factor}"),
            Operation::Square => "* old".to_owned(),
        };
        format!(
            "Monkey {number}:\n  Starting items: {}\n  Operation: new = old {operation}\n  \
             Test: divisible by {divisor}\n    If true: throw to monkey {if_true}\n    \
             If false: throw to monkey {if_false}\n",
            join(items, ", "),
        )
    });
    join(notes, "\n")
}

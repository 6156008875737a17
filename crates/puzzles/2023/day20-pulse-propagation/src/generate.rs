//! Inputs like the official ones, and what those promise.

use std::iter::empty;

use common::prelude::*;
use common::text::{join, unlines};

use crate::Circuit;

impl Generate for Circuit {
    /// A scale above 1 widens the counters, up to 15 bits, at which four periods still fit 64 bits.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let top = 1_u64 << scale.side(12, 12).min(15);
        let mut periods: Vec<_> = (top - top / 11..top).filter(|&it| is_prime(it)).collect();
        rng.shuffle(&mut periods);
        periods.truncate(4);
        counters(rng, &periods)
    }

    fn promises(&self) -> Result<()> {
        let counters = self.counters().context("the circuit is made of counters")?;
        ensure!(counters.len() == 4, "there are four counters");
        let mut seen = FastSet::default();
        let is_new_prime = |period| {
            (1 << 11..1 << 16).contains(&period) && is_prime(period) && seen.insert(period)
        };
        ensure!(
            counters.iter().map(|counter| counter.period).all(is_new_prime),
            "the periods are different primes of 12 to 16 bits"
        );
        Ok(())
    }

    /// No module can be spared.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        empty()
    }
}

/// A circuit with up to four counters, whose periods are odd.
pub(crate) fn counters(rng: &mut Rng, periods: &[u64]) -> String {
    let letters = || "bcdfghjklmnpqrstvxz".chars();
    let mut names: Vec<_> =
        letters().flat_map(|a| letters().map(move |b| format!("{a}{b}"))).collect();
    names.retain(|name| name != "rx");
    rng.shuffle(&mut names);
    let (last, mut lowest_bits) = (&names[0], Vec::new());
    let mut modules = vec![(format!("&{last}"), vec!["rx"])];
    for (&period, names) in periods.iter().zip(names[1..].chunks(70)) {
        let (hub, inverter, bits) =
            (&*names[0], &*names[1], &names[2..][..=period.ilog2() as usize]);
        let mut from_hub = vec![inverter, &bits[0]];
        for (place, bit) in bits.iter().enumerate() {
            let mut outputs = Vec::from_iter(bits.get(place + 1).map(String::as_str));
            if (period >> place) & 1 == 1 {
                outputs.push(hub);
            } else {
                from_hub.push(bit);
            }
            modules.push((format!("%{bit}"), outputs));
        }
        modules.extend([(format!("&{hub}"), from_hub), (format!("&{inverter}"), vec![last])]);
        lowest_bits.push(&*bits[0]);
    }
    modules.push(("broadcaster".into(), lowest_bits));
    rng.shuffle(&mut modules);
    unlines(modules.into_iter().map(|(label, mut outputs)| {
        rng.shuffle(&mut outputs);
        format!("{label} -> {}", join(outputs, ", "))
    }))
}

fn is_prime(number: u64) -> bool {
    number > 1 && (2..=number.isqrt()).all(|factor| !number.is_multiple_of(factor))
}

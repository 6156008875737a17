//! Gates fired until none is left, and swaps judged by test sums.

use std::collections::HashMap;

use common::TooSlow;
use common::prelude::*;

/// A gate as it is written: input, kind, input, output.
type Gate<'a> = [&'a str; 4];

/// Runs the circuit, or looks for swaps with which it passes 128 tests. That is evidence, not
/// proof.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let (initial, gates) = input.split_once("\n\n").context("there are no gates")?;
    let gate = |line| match str::split_whitespace(line).collect::<Vec<_>>()[..] {
        [a, kind, b, _, output] => Some([a, kind, b, output]),
        _ => None,
    };
    let gates: Vec<Gate> = gates.lines().filter_map(gate).collect();
    let initial = initial.lines().filter_map(|line| line.split_once(':'));
    let values: HashMap<_, _> =
        initial.map(|(wire, value)| (wire, u128::from(value.trim() == "1"))).collect();
    ensure!(gates.len() <= 1000, TooSlow);
    match part {
        Part::One => run(values, gates),
        Part::Two => Bench::new(values.len() / 2, &gates).swapped_wires(),
    }
}

fn run<'a>(mut values: HashMap<&'a str, u128>, mut waiting: Vec<Gate<'a>>) -> Result<Answer> {
    while !waiting.is_empty() {
        let is_ready = |[a, _, b, _]: &Gate| values.contains_key(a) && values.contains_key(b);
        let ready = waiting.iter().position(is_ready).context("some gates never fire")?;
        let [a, kind, b, output] = waiting.swap_remove(ready);
        values.insert(output, apply(values[a], kind, values[b]));
    }
    let bit =
        |(wire, value): (&str, u128)| value.checked_shl(wire.strip_prefix('z')?.parse().ok()?);
    Ok(values.into_iter().filter_map(bit).fold(0, |number, bit| number | bit).into())
}

fn apply(a: u128, kind: &str, b: u128) -> u128 {
    match kind {
        "AND" => a & b,
        "OR" => a | b,
        _ => a ^ b,
    }
}

/// A test bench. A value has a bit for each of the 128 tests, so that they all run at once.
struct Bench<'a> {
    /// The gate that drives each wire.
    drivers: FastMap<&'a str, Gate<'a>>,
    inputs: FastMap<String, u128>,
    /// Each `z` wire, and what should be on it.
    sums: Vec<(String, u128)>,
    swapped: Vec<&'a str>,
}

impl<'a> Bench<'a> {
    fn new(bits: usize, gates: &[Gate<'a>]) -> Self {
        let mut rng = Rng::new(24);
        let (mut inputs, mut sums, mut carry) = (FastMap::default(), Vec::new(), 0);
        for bit in 0..bits {
            let [x, y] = [(); 2].map(|()| u128::from(rng.bits()) << 64 | u128::from(rng.bits()));
            inputs.extend([(format!("x{bit:02}"), x), (format!("y{bit:02}"), y)]);
            sums.push((format!("z{bit:02}"), x ^ y ^ carry));
            carry = (x & y) | (carry & (x | y));
        }
        sums.push((format!("z{bits:02}"), carry));
        let drivers = gates.iter().map(|&gate| (gate[3], gate)).collect();
        Self { drivers, inputs, sums, swapped: Vec::new() }
    }

    fn swapped_wires(mut self) -> Result<Answer> {
        let mut budget = Budget::for_plain(400_000_000);
        for most in 0..=4 {
            if self.mend(most, &mut budget)? {
                ensure!(most > 0, "the circuit already adds");
                self.swapped.sort_unstable();
                return Ok(self.swapped.join(",").into());
            }
        }
        bail!("no four swaps mend the circuit")
    }

    /// Tries every swap that makes more of the low bits right, and goes on, to `most` swaps in all.
    fn mend(&mut self, most: usize, budget: &mut Budget) -> Result<bool> {
        let right = self.right_bits();
        if right == self.sums.len() || self.swapped.len() == 2 * most {
            return Ok(right == self.sums.len());
        }
        let wires: Vec<_> =
            self.drivers.keys().copied().filter(|wire| !self.swapped.contains(wire)).collect();
        budget.spend(wires.len().pow(3))?;
        for (index, &a) in wires.iter().enumerate() {
            for &b in &wires[..index] {
                let (gate_a, gate_b) = (self.drivers[a], self.drivers[b]);
                self.drivers.extend([(a, gate_b), (b, gate_a)]);
                self.swapped.extend([a, b]);
                if self.right_bits() > right && self.mend(most, budget)? {
                    return Ok(true);
                }
                self.swapped.truncate(self.swapped.len() - 2);
                self.drivers.extend([(a, gate_a), (b, gate_b)]);
            }
        }
        Ok(false)
    }

    /// How many of the lowest `z` wires are right in every test.
    fn right_bits(&self) -> usize {
        let mut known = FastMap::default();
        let is_right = |(wire, sum): &&(String, u128)| self.value(wire, &mut known) == Some(*sum);
        self.sums.iter().take_while(is_right).count()
    }

    /// A wire's value, or `None` if it depends on itself.
    fn value(&self, wire: &str, known: &mut FastMap<&'a str, Option<u128>>) -> Option<u128> {
        let Some((&wire, &[a, kind, b, _])) = self.drivers.get_key_value(wire) else {
            return self.inputs.get(wire).copied();
        };
        if !known.contains_key(wire) {
            known.insert(wire, None);
            let value = apply(self.value(a, known)?, kind, self.value(b, known)?);
            known.insert(wire, Some(value));
        }
        known[wire]
    }
}

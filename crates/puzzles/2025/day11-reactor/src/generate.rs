//! Inputs like the official ones, and what those promise.

use std::iter::repeat_n;

use common::prelude::*;
use common::search::topological;
use common::shrink::sublists;
use common::text::{join, unlines};

use crate::{Device, ROUTES, Rack};

const SPECIAL: [&str; 5] = ["svr", "fft", "dac", "you", "out"];

impl Generate for Rack {
    /// Layers of devices, each feeding the next. Every few layers, they narrow to a few hubs.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        // Three-letter names would run out at about 25 times the official size.
        let (hubs, width) = (scale.count(4, 2).min(80), scale.count(20, 2).min(400));
        let (stages, depth) = (scale.side(6, 2).min(6), scale.side(5, 1).min(5));
        let mut sizes = vec![1];
        for _ in 0..stages {
            sizes.push(hubs);
            sizes.extend(repeat_n(rng.range(width..=width * 5 / 4), depth));
        }
        sizes.push(1);

        let mut used: FastSet<String> = SPECIAL.map(String::from).into_iter().collect();
        let mut fresh = || loop {
            let name: String = (0..3).map(|_| char::from(rng.range(b'a'..=b'z'))).collect();
            if used.insert(name.clone()) {
                return name;
            }
        };
        let mut layers: Vec<Vec<_>> =
            sizes.iter().map(|&size| (0..size).map(|_| fresh()).collect()).collect();
        let (last, last_hubs) = (layers.len() - 1, layers.len() - 2 - depth);
        let places = [0, last / 4, last_hubs - depth / 2 - 1, last_hubs, last];
        for (layer, name) in places.into_iter().zip(SPECIAL) {
            name.clone_into(&mut layers[layer][0]);
        }

        let mut lines: Vec<_> =
            layers.array_windows().flat_map(|[from, to]| wire(rng, from, to)).collect();
        rng.shuffle(&mut lines);
        unlines(lines)
    }

    fn promises(&self) -> Result<()> {
        for device in 0..self.names.len() {
            let name = self.names.name(device);
            ensure!(
                name.len() == 3 && name.bytes().all(|byte| byte.is_ascii_lowercase()),
                "a name is three small letters"
            );
            let outputs = &self.outputs[device];
            ensure!(outputs.is_empty() == (name == "out"), "every device but `out` has a line");
            let distinct: FastSet<_> = outputs.iter().collect();
            ensure!(distinct.len() == outputs.len(), "no output is listed twice");
        }
        ensure!(self.whole_order().is_some(), "the cables form no loop");
        for paths in [self.paths_along(&[["you", "out"]])?, self.paths_along(&ROUTES)?] {
            ensure!((1..1 << 63).contains(&paths), "each answer is above 0, and fits 63 bits");
        }
        Ok(())
    }

    /// Leaves out devices, together with those that then lead nowhere.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        let backwards = self.whole_order().unwrap_or_default().into_iter().rev();
        let is_special = |&device: &Device| SPECIAL.contains(&self.names.name(device));
        sublists(backwards.clone().filter(move |device| !is_special(device))).map(move |kept| {
            let kept: FastSet<_> = kept.into_iter().collect();
            let (mut alive, mut lines) = (FastSet::from_iter(["out"]), Vec::new());
            for device in backwards.clone().filter(|it| is_special(it) || kept.contains(it)) {
                let outputs = self.outputs[device].iter().map(|&next| self.names.name(next));
                let outputs = join(outputs.filter(|next| alive.contains(next)), " ");
                if !outputs.is_empty() {
                    alive.insert(self.names.name(device));
                    lines.push(format!("{}: {outputs}", self.names.name(device)));
                }
            }
            unlines(lines)
        })
    }
}

impl Rack {
    /// A topological order that respects every cable, unless there is a loop somewhere.
    fn whole_order(&self) -> Option<Vec<Device>> {
        topological(self.names.len(), |device| self.outputs[device].iter().copied())
    }
}

/// The lines of one layer. All of the next layer is fed, and its first device by the first of this
/// one, which makes sure of a path through the special devices.
fn wire(rng: &mut Rng, from: &[String], to: &[String]) -> Vec<String> {
    let mut outputs = vec![Vec::new(); from.len()];
    for (index, name) in to.iter().enumerate() {
        outputs[if index == 0 { 0 } else { rng.below(from.len()) }].push(name);
    }
    let extra = if from.len() * 2 < to.len() { 9 } else { 2 };
    let line = |(device, mut outputs): (&String, Vec<_>)| {
        for _ in 0..rng.range(1..=extra) {
            outputs.push(rng.pick(to));
        }
        outputs.sort();
        outputs.dedup();
        rng.shuffle(&mut outputs);
        format!("{device}: {}", join(outputs, " "))
    };
    from.iter().zip(outputs).map(line).collect()
}

//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::sublists;
use common::text::{join, unlines};

use crate::{COLOURS, Onsen, Stripes};

impl Generate for Onsen {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        // One colour has no towel of its own, and no towel starts with it and one other colour.
        // A design that starts with that pair is impossible.
        let mut colours = COLOURS;
        rng.shuffle(&mut colours);
        let pair = &colours[..2];

        let designs = scale.count(400, 3);
        let (counts, lengths): (&[usize], _) =
            if designs < 20 { (&[4, 6, 4], 5..=9) } else { (&OFFICIAL_TOWELS, 40..=60) };
        let mut towels: Vec<Stripes> = Vec::new();
        for (length, &count) in (1..).zip(counts) {
            let wanted = towels.len() + count;
            while towels.len() < wanted {
                let towel: Stripes = (0..length).map(|_| *rng.pick(&COLOURS)).collect();
                if !towel.starts_with(pair) && towel != pair[..1] && !towels.contains(&towel) {
                    towels.push(towel);
                }
            }
        }
        rng.shuffle(&mut towels);

        let impossible = rng.range(7..=40);
        let mut designs: Vec<Stripes> = (0..designs)
            .map(|index| {
                let is_impossible = index > 0 && rng.percent(impossible);
                let mut design = if is_impossible { pair.to_vec() } else { Vec::new() };
                let length = rng.range(lengths.clone());
                while design.len() < length {
                    let towel = rng.pick(&towels);
                    if design.len() + towel.len() <= length {
                        design.extend(towel);
                    }
                }
                design
            })
            .collect();
        // In some inputs the trouble is at the far end, where a search without a cache gets lost.
        if rng.percent(50) {
            towels.iter_mut().chain(&mut designs).for_each(|stripes| stripes.reverse());
        }
        write(&towels, &designs)
    }

    fn promises(&self) -> Result<()> {
        let distinct: FastSet<_> = self.towels.iter().collect();
        ensure!(distinct.len() == self.towels.len(), "no towel is listed twice");
        ensure!(self.towels.iter().all(|it| it.len() <= 8), "a towel has at most 8 stripes");
        ensure!(self.designs.iter().all(|it| it.len() <= 60), "a design has at most 60 stripes");
        Ok(())
    }

    /// Fewer designs or towels, or a design with fewer stripes.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        let designs = sublists(self.designs.clone()).map(|designs| write(&self.towels, &designs));
        let towels = sublists(self.towels.clone()).map(|towels| write(&towels, &self.designs));
        let stripes = self.designs.iter().enumerate().flat_map(move |(index, design)| {
            sublists(design.clone()).map(move |shorter| {
                let mut designs = self.designs.clone();
                designs[index] = shorter;
                write(&self.towels, &designs)
            })
        });
        designs.chain(towels).chain(stripes)
    }
}

fn write(towels: &[Stripes], designs: &[Stripes]) -> String {
    let [towels, designs] =
        [towels, designs].map(|all| all.iter().map(|it| String::from_utf8_lossy(it)));
    format!("{}\n\n{}", join(towels, ", "), unlines(designs))
}

/// How many towels official inputs have of each length, from 1.
const OFFICIAL_TOWELS: [usize; 8] = [4, 23, 120, 100, 80, 60, 40, 20];

//! The working: the connections in order, the circuits that they make, and the last connection.

use common::UnionFind;
use common::prelude::*;
use common::text::{counted, join};

use crate::{Pair, Playground};

/// Part two can take a hundred million connections. Past this many, only the last is described.
const MAX_ROWS: usize = 1_000_000;

impl Explain for Playground {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!("Boxes: {}. The closest pairs come first.", self.boxes.len()));

        out.part(Part::One, |out| {
            let pairs = self.first_pairs(self.connections)?;
            self.table(&pairs, out);
            let sizes = self.circuit_sizes(&pairs);
            let made = counted(self.connections, "connection");
            let left = counted(sizes.len(), "circuit");
            out.line(format_args!("After {made}, counting any within a circuit: {left}."));
            let rows = sizes.chunk_by(|a, b| a == b).map(|same| [same[0], same.len()]);
            out.table(["size", "circuits"], rows, 10);
            let product = self.part_one()?;
            out.line(format_args!("{} = {product}", join(&sizes[..3], " × ")));
            Ok(())
        });
        out.part(Part::Two, |out| {
            let last = self.last_pair()?;
            let number = self.number_of(last);
            if number <= MAX_ROWS {
                self.table(&self.first_pairs(number)?, out);
            }
            let [a, b] = self.ends(last);
            out.line(format_args!("Pair {number}, from {a} to {b}, leaves one circuit."));
            out.line(format_args!("{} × {} = {}", a.x, b.x, self.part_two()?));
            Ok(())
        });
    }
}

impl Playground {
    fn table(&self, pairs: &[Pair], out: &mut Explanation) {
        let mut circuits = UnionFind::new(self.boxes.len());
        let rows = (1_usize..).zip(pairs).map(|(number, &pair)| {
            pair.connect(&mut circuits);
            let [a, b] = self.ends(pair).map(|end| end.to_string());
            [number.to_string(), a, b, pair.square.to_string(), circuits.count().to_string()]
        });
        out.table(["pair", "from", "to", "distance²", "circuits left"], rows, 12);
    }

    /// Where a pair comes in the order of connections, counting from 1.
    pub(crate) fn number_of(&self, pair: Pair) -> usize {
        match self.near_pairs().binary_search(&pair) {
            Ok(index) => index + 1,
            Err(_) => self.all_pairs().filter(|&other| other <= pair).count(),
        }
    }

    pub(crate) fn all_pairs(&self) -> impl Iterator<Item = Pair> {
        self.numbered().flat_map(|a| self.numbered().take(a.0.into()).map(move |b| Pair::new(a, b)))
    }
}

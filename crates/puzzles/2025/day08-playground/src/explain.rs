//! The working: the first connections, the circuits that they make, and the last connection.

use common::UnionFind;
use common::prelude::*;
use common::text::{counted, join};

use crate::Playground;

impl Explain for Playground {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!("Boxes: {}. Pairs are connected in this order:", self.boxes.len()));
        let count = self.wiring().map_or(self.connections, |wiring| wiring.pairs.len());
        if let Ok(pairs) = self.closest(count) {
            let mut circuits = UnionFind::new(self.boxes.len());
            let rows = (1_usize..).zip(pairs).map(|(number, pair)| {
                let [a, b] = pair.boxes();
                circuits.join(a, b);
                let (a, b, left) = (self.boxes[a], self.boxes[b], circuits.count());
                [
                    number.to_string(),
                    a.to_string(),
                    b.to_string(),
                    pair.square().to_string(),
                    left.to_string(),
                ]
            });
            out.table(["pair", "from", "to", "distance²", "circuits left"], rows, 15);
        }

        out.part(Part::One, |out| {
            let sizes = self.circuits_after(self.connections)?;
            let (made, left) =
                (counted(self.connections, "connection"), counted(sizes.len(), "circuit"));
            out.line(format_args!("After {made}, counting any within a circuit: {left}."));
            let rows = sizes.chunk_by(|a, b| a == b).map(|same| [same[0], same.len()]);
            out.table(["size", "circuits"], rows, 10);
            let product = self.part_one()?;
            out.line(format_args!("{} = {product}", join(&sizes[..3], " × ")));
            Ok(())
        });
        out.part(Part::Two, |out| {
            let [a, b] = self.last_pair()?;
            let pair = self.wiring().map_or("A pair".into(), |it| format!("Pair {}", it.needed));
            out.line(format_args!("{pair}, from {a} to {b}, leaves one circuit."));
            out.line(format_args!("{} × {} = {}", a.x, b.x, self.part_two()?));
            Ok(())
        });
    }
}

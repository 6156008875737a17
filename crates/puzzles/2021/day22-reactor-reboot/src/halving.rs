//! Counting any steps at all, by halving space.
//!
//! Within one piece of space, a step that covers the whole piece becomes its background, and all
//! earlier steps are forgotten. A step that covers it along two axes is a *slab*. A piece with
//! nothing but slabs is counted directly, and any other is cut at the middle face of the rest.
//!
//! Cuts go round the axes, and each halves the faces that matter on its axis. So there are at most
//! some seventy levels, and even cuboids that cross in a lattice take about quadratic time.

use std::collections::BTreeMap;

use common::prelude::*;

use crate::cuboid::{Cuboid, length};
use crate::{MAX_WORK, Step};

/// A step that knows its place in the order, so that lists of them can be rearranged freely.
#[derive(Clone, Copy)]
struct Layer {
    /// Counted from 1.
    order: u32,
    on: bool,
    cuboid: Cuboid,
}

/// The work charged for a piece, and for counting a slab, beside a look at each layer.
const PIECE_COST: usize = 12;
const SLAB_COST: usize = 6;

/// How many cubes are left on.
pub(crate) fn lit(steps: &[Step]) -> Result<u128> {
    let layer = |(&Step { on, cuboid }, order)| Layer { order, on, cuboid };
    let mut layers: Vec<Layer> = steps.iter().zip(1..).map(layer).collect();
    let mut tally = Tally::default();
    tally.piece(Cuboid { low: [i64::MIN; 3], high: [i64::MAX; 3] }, false, &mut layers, 0)?;
    Ok(tally.lit)
}

#[derive(Default)]
struct Tally {
    lit: u128,
    work: usize,
    /// Room for the faces that a cut is chosen from.
    faces: Vec<i64>,
}

impl Tally {
    /// Counts a piece that is all on or all off beneath the layers, which all meet it.
    fn piece(&mut self, piece: Cuboid, on: bool, layers: &mut [Layer], turn: usize) -> Result<()> {
        self.spend(PIECE_COST + layers.len())?;
        let covering = layers.iter().filter(|layer| layer.cuboid.contains(&piece));
        let (floor, on) = covering.map(|layer| (layer.order, layer.on)).max().unwrap_or((0, on));
        // Until a layer differs from the background, nothing changes.
        let changes = layers.iter().filter(|layer| layer.order > floor && layer.on != on);
        let first_change = changes.map(|layer| layer.order).min().unwrap_or(u32::MAX);
        let layers = bring_forward(layers, |layer| layer.order >= first_change);

        for axis in [turn % 3, (turn + 1) % 3, (turn + 2) % 3] {
            if let Some(cut) = self.middle_face(&piece, layers, axis) {
                let (mut below, mut above) = (piece, piece);
                (below.high[axis], above.low[axis]) = (cut - 1, cut);
                let lower = bring_forward(layers, |layer| layer.cuboid.low[axis] < cut);
                self.piece(below, on, lower, axis + 1)?;
                let upper = bring_forward(layers, |layer| layer.cuboid.high[axis] >= cut);
                return self.piece(above, on, upper, axis + 1);
            }
        }
        self.slabs(&piece, on, layers)
    }

    /// The median of the faces across one axis that lie within the piece, leaving slabs aside.
    fn middle_face(&mut self, piece: &Cuboid, layers: &[Layer], axis: usize) -> Option<i64> {
        self.faces.clear();
        for Layer { cuboid, .. } in layers {
            if !(cuboid.spans(piece, (axis + 1) % 3) & cuboid.spans(piece, (axis + 2) % 3)) {
                if cuboid.low[axis] > piece.low[axis] {
                    self.faces.push(cuboid.low[axis]);
                }
                if cuboid.high[axis] < piece.high[axis] {
                    self.faces.push(cuboid.high[axis] + 1);
                }
            }
        }
        let middle = self.faces.len() / 2;
        (!self.faces.is_empty()).then(|| *self.faces.select_nth_unstable(middle).1)
    }

    /// Counts a piece of slabs from the last one back. What they have not yet covered is always some
    /// stretches of x, times some of y, times some of z, so each axis can be followed by itself.
    fn slabs(&mut self, piece: &Cuboid, on: bool, slabs: &mut [Layer]) -> Result<()> {
        self.spend(SLAB_COST * slabs.len())?;
        slabs.sort_unstable_by_key(|slab| slab.order);
        let mut uncovered = piece.sides();
        let mut covered: [Stretches; 3] = Default::default();
        for Layer { cuboid, on, .. } in slabs.iter().rev() {
            let axis = (0..2).find(|&axis| !cuboid.spans(piece, axis)).unwrap_or(2);
            let low = cuboid.low[axis].max(piece.low[axis]);
            let high = cuboid.high[axis].min(piece.high[axis]);
            let mut showing = uncovered;
            showing[axis] = covered[axis].add(low, high);
            uncovered[axis] -= showing[axis];
            if *on {
                self.light(showing)?;
            }
        }
        if on { self.light(uncovered) } else { Ok(()) }
    }

    /// Nothing is ever taken away, so an overflow here is an overflow of the answer.
    fn light(&mut self, sides: [u128; 3]) -> Result<()> {
        if !sides.contains(&0) {
            let volume = sides.into_iter().try_fold(1, u128::checked_mul);
            self.lit = volume.and_then(|volume| volume.checked_add(self.lit)).ok_or(Overflow)?;
        }
        Ok(())
    }

    fn spend(&mut self, work: usize) -> Result<()> {
        self.work += work;
        ensure!(
            self.work <= MAX_WORK,
            "the cuboids cross too often to count within the limit of {MAX_WORK} steps of work"
        );
        Ok(())
    }
}

/// Moves the wanted layers to the front, and returns them.
fn bring_forward(layers: &mut [Layer], wanted: impl Fn(&Layer) -> bool) -> &mut [Layer] {
    let mut count = 0;
    for index in 0..layers.len() {
        let is_wanted = wanted(&layers[index]);
        layers.swap(count, index);
        count += usize::from(is_wanted);
    }
    &mut layers[..count]
}

/// Stretches of one axis that do not overlap, each from its key to its value.
#[derive(Default)]
struct Stretches(BTreeMap<i64, i64>);

impl Stretches {
    /// Adds a stretch, and returns how much of it is new.
    fn add(&mut self, mut low: i64, mut high: i64) -> u128 {
        let mut old = 0;
        while let Some((&start, &end)) = self.0.range(..=high).next_back()
            && end >= low
        {
            self.0.remove(&start);
            old += length(start, end);
            (low, high) = (low.min(start), high.max(end));
        }
        self.0.insert(low, high);
        length(low, high) - old
    }
}

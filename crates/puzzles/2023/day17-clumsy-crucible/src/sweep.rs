//! The least loss to every block, worked out a row at a time.

use common::prelude::*;
use common::simd::{dispatch, level};

use crate::{Crucible, NORMAL, ULTRA};

/// The loss of a state that has not been reached. Sums saturate, so nothing added to it gets lower.
const UNREACHED: u16 = u16::MAX;

/// The blocks that are handled together: three AVX2 registers, and a third of an official row.
const LANES: usize = 48;

/// The width of a border that no run can cross, which keeps every index in range. The border on the
/// left of a row also serves as the one on the right of the row above.
const BORDER: usize = 12;

/// The rows that are added to the sweeps each time that they settle.
const BAND: usize = 16;

/// The line that a straight run follows.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Axis {
    Horizontal,
    Vertical,
}

impl Axis {
    pub(crate) const BOTH: [Self; 2] = [Self::Horizontal, Self::Vertical];

    pub(crate) fn directions(self) -> [Direction; 2] {
        match self {
            Self::Horizontal => [Direction::Left, Direction::Right],
            Self::Vertical => [Direction::Up, Direction::Down],
        }
    }
}

/// For each axis, the least loss with which a run along it can start from each block.
pub(crate) struct Losses([Grid<u16>; 2]);

impl Losses {
    /// The losses for a crucible that may set off along these axes.
    pub(crate) fn find(blocks: &Grid<u8>, crucible: Crucible, first: &[Axis]) -> Result<Self> {
        let width = BORDER + blocks.width().next_multiple_of(LANES);
        let mut costs = Grid::new(width, blocks.height() + 2 * BORDER, UNREACHED);
        let mut losses = Self([costs.clone(), costs.clone()]);
        for (y, row) in (BORDER..).zip(blocks.rows()) {
            costs.row_mut(y)[BORDER..]
                .iter_mut()
                .zip(row)
                .for_each(|(to, &from)| *to = from.into());
        }
        for &axis in first {
            losses.0[axis as usize][Point::new(BORDER, BORDER)] = 0;
        }
        // The compiler unrolls the runs of a crucible that it knows.
        match crucible {
            NORMAL => dispatch!(level(), _ => losses.settle(&costs, NORMAL)),
            ULTRA => dispatch!(level(), _ => losses.settle(&costs, ULTRA)),
            _ => losses.settle(&costs, crucible),
        }?;
        Ok(losses)
    }

    /// The least loss with which a run along this axis can start from a block.
    pub(crate) fn get(&self, block: Point, axis: Axis) -> Option<u16> {
        let loss = self.0[axis as usize][Point::new(BORDER + block.x, BORDER + block.y)];
        (loss != UNREACHED).then_some(loss)
    }

    /// The least loss with which the crucible stops on a block.
    pub(crate) fn least(&self, block: Point) -> Result<u16> {
        let losses = Axis::BOTH.into_iter().filter_map(|axis| self.get(block, axis));
        losses.min().context("there is no route, or none that loses less than 65,535")
    }

    /// Sweeps down and up the rows until no loss falls, taking in one more band of them each time.
    #[inline(always)]
    fn settle(&mut self, costs: &Grid<u16>, crucible: Crucible) -> Result<()> {
        let mut budget =
            Budget::new(1_000_000_000, || anyhow!("the best routes turn back too often"));
        let Crucible { least, most } = crucible;
        self.try_runs(costs, crucible, BORDER, Direction::Right);
        // For sweeps down and up: whether a run into each row starts in one that has changed.
        let mut is_due = [(); 2].map(|()| vec![false; costs.height()]);
        is_due[0][BORDER + least..=BORDER + most].fill(true);
        for band in (BORDER..costs.height() - BORDER).step_by(BAND) {
            let bottom = (band + BAND).min(costs.height() - BORDER);
            while is_due.iter().any(|is_due| is_due[BORDER..bottom].contains(&true)) {
                budget.spend(bottom)?;
                let down = (BORDER..bottom).map(|y| (0, y, Direction::Down));
                let up = (BORDER..bottom).rev().map(|y| (1, y, Direction::Up));
                for (sweep, y, heading) in down.chain(up) {
                    if !std::mem::take(&mut is_due[sweep][y]) {
                        continue;
                    }
                    budget.spend(costs.width())?;
                    if self.try_runs(costs, crucible, y, heading) {
                        let left_fell = self.try_runs(costs, crucible, y, Direction::Left);
                        let right_fell = self.try_runs(costs, crucible, y, Direction::Right);
                        if left_fell || right_fell {
                            is_due[0][y + least..=y + most].fill(true);
                            is_due[1][y - most..=y - least].fill(true);
                        }
                    }
                }
            }
        }
        Ok(())
    }

    /// Tries the runs with this heading that end in row `y`, and says whether any loss fell.
    #[inline(always)]
    fn try_runs(
        &mut self,
        costs: &Grid<u16>,
        crucible: Crucible,
        y: usize,
        heading: Direction,
    ) -> bool {
        let [across, down] = self.0.each_mut().map(Grid::cells_mut);
        let (starts, ends) = if heading.is_vertical() { (down, across) } else { (across, down) };
        let step = costs.offsets()[heading.index()];
        let mut biggest_fall = 0;
        for x in (BORDER..costs.width()).step_by(LANES) {
            let end = costs.index_of(Point::new(x, y));
            // Within slices of a known length, fewer indices need checking.
            let reach = step.unsigned_abs() * crucible.most;
            let starts = &starts[end - reach..][..LANES + 2 * reach];
            let costs = &costs.cells()[end - reach..][..LANES + 2 * reach];
            // One walk serves runs of every length: a shorter one joins it where that is cheaper.
            let mut at = if step > 0 { 0 } else { 2 * reach };
            let mut offers = [UNREACHED; LANES];
            for gone in 0..crucible.most {
                if gone <= crucible.most - crucible.least {
                    combine(&mut offers, &starts[at..at + LANES], u16::min);
                }
                at = at.wrapping_add_signed(step);
                combine(&mut offers, &costs[at..at + LANES], u16::saturating_add);
            }
            for (loss, offer) in ends[end..end + LANES].iter_mut().zip(offers) {
                biggest_fall = loss.saturating_sub(offer).max(biggest_fall);
                *loss = offer.min(*loss);
            }
        }
        biggest_fall > 0
    }
}

/// A loop of fixed length, which the compiler turns into SIMD instructions.
#[inline(always)]
fn combine(lanes: &mut [u16; LANES], others: &[u16], operation: impl Fn(u16, u16) -> u16) {
    for (lane, &other) in lanes.iter_mut().zip(&others[..LANES]) {
        *lane = operation(*lane, other);
    }
}

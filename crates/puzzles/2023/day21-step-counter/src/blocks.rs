//! The distances in the four blocks round the start, in a garden with clear roads.

use common::prelude::*;

use crate::Garden;
use crate::window::Rings;

/// The distance of a rock, and of a plot to which no way is known.
const FAR: u32 = u32::MAX / 2;

/// How many plots of the four blocks lie at each distance. A block has the two roads at its far sides,
/// and the roads through the start belong to none.
pub(crate) fn rings(garden: &Garden) -> Result<Rings> {
    ensure!(garden.has_clear_roads(), "the garden has no clear roads");
    let mut rings = vec![0; 2 * garden.is_plot.width() + 2];
    for (left, up) in [(false, false), (false, true), (true, false), (true, true)] {
        add_plots(&block(garden, left, up), &mut rings)?;
    }
    Ok(rings)
}

/// A block with the four roads round it, mirrored so that it is entered at the top left.
fn block(garden: &Garden, left: bool, up: bool) -> Grid<bool> {
    let (Point { x, y }, side) = (garden.start, garden.is_plot.width());
    let mut block = Grid::new(side + 1, side + 1, true);
    for step in 0..=side {
        let from = garden.is_plot.row((y + if up { side - step } else { step }) % side);
        let row = block.row_mut(step);
        row[..side].copy_from_slice(from);
        row[..side].rotate_left(x);
        if left {
            row.reverse();
        }
    }
    block
}

/// Adds a block's plots to the rings, several times faster than a search would. Nearly every plot is
/// *direct*: it can be reached by going only right and down, and so is `x + y` away.
fn add_plots(block: &Grid<bool>, rings: &mut Rings) -> Result<()> {
    let width = block.width();
    let mut distances = Vec::with_capacity(width * width);
    let mut needs_detour = block.clone();
    let mut is_direct = vec![true; width];
    for y in 0..width {
        let mut from_left = true;
        for (direct, &is_plot) in is_direct.iter_mut().zip(block.row(y)) {
            *direct = is_plot & (*direct | from_left);
            from_left = *direct;
        }
        let row = is_direct.iter().enumerate();
        distances.extend(row.map(|(x, &direct)| if direct { (x + y) as u32 } else { FAR }));
        needs_detour.row_mut(y).iter_mut().zip(&is_direct).for_each(|(it, direct)| *it &= !direct);
        for (plots, &direct) in rings[y + 1..].iter_mut().zip(&is_direct[1..]) {
            *plots += u32::from(direct && y > 0);
        }
    }

    // Each of the rest is put one step beyond its nearest neighbour, until nothing changes.
    let detours: Vec<_> =
        needs_detour.points_where(|&it| it).map(|it| block.index_of(it)).collect();
    let mut budget = Budget::new(50_000_000, || anyhow!("the garden is too much of a maze"));
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        budget.spend(detours.len())?;
        for &plot in &detours {
            let around =
                [plot - 1, plot + 1, plot - width, plot + width].map(|it| distances[it] + 1);
            let best = around.into_iter().fold(FAR, u32::min);
            has_changed |= best < distances[plot];
            distances[plot] = best;
        }
    }
    for distance in detours.iter().map(|&plot| distances[plot]).filter(|&it| it < FAR) {
        rings.resize(rings.len().max(distance as usize + 1), 0);
        rings[distance as usize] += 1;
    }
    Ok(())
}

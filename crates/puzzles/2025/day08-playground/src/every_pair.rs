//! Both parts by measuring every pair, for boxes in any arrangement.

use common::prelude::*;

use crate::pairs::{Pair, square_between};

const MAX_BOXES: usize = 25_000;

/// This many of the closest pairs, in order, or all that there are.
pub(crate) fn closest(boxes: &[Vec3], count: usize) -> Result<Vec<Pair>> {
    let boxes = numbered(boxes)?;
    let mut kept = Vec::new();
    // The closest pair that has been dropped. Nothing further than it can be wanted.
    let mut cutoff = None;
    for (index, &here) in boxes.iter().enumerate() {
        let pairs = boxes[..index].iter().map(|&there| pair(here, there));
        kept.extend(pairs.filter(|&pair| cutoff.is_none_or(|cutoff| pair < cutoff)));
        if kept.len() > 2 * count {
            // Quickselect brings the closest to the front.
            cutoff = Some(*kept.select_nth_unstable(count).1);
            kept.truncate(count);
        }
    }
    kept.sort_unstable();
    kept.truncate(count);
    Ok(kept)
}

/// The longest edge of the minimum spanning tree, by Prim's algorithm. A single box has none.
pub(crate) fn longest_in_tree(boxes: &[Vec3]) -> Result<Option<Pair>> {
    let boxes = numbered(boxes)?;
    // The boxes outside the tree, each after its shortest link to a box inside.
    let mut outside: Vec<_> = boxes[1..].iter().map(|&it| (pair(it, boxes[0]), it)).collect();
    let mut longest = None;
    while let Some(nearest) = (0..outside.len()).min_by_key(|&index| outside[index].0) {
        let (link, newest) = outside.swap_remove(nearest);
        longest = longest.max(Some(link));
        for (link, other) in &mut outside {
            *link = pair(*other, newest).min(*link);
        }
    }
    Ok(longest)
}

/// Each box with its place in the file, if they are few enough.
fn numbered(boxes: &[Vec3]) -> Result<Vec<(u32, Vec3)>> {
    Budget::new(MAX_BOXES, || anyhow!("there are too many boxes to measure every pair"))
        .spend(boxes.len())?;
    Ok((0..).zip(boxes.iter().copied()).collect())
}

#[inline]
fn pair((a, here): (u32, Vec3), (b, there): (u32, Vec3)) -> Pair {
    Pair::new(square_between(here, there), a, b)
}

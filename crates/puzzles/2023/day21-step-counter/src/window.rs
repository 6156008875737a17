//! Breadth-first search, on the map or in a window on the endless garden.

use common::prelude::*;

use crate::Garden;

/// The distance of a place that cannot be reached. It is beyond any walk, and safe to add to.
pub(crate) const NEVER: u64 = 1 << 48;

const ROCK: u32 = u32::MAX;
const UNSEEN: u32 = u32::MAX - 1;

/// How many plots lie at each distance from the start.
pub(crate) type Rings = Vec<u32>;

/// How far a [`Cross`] reaches from the start, in whole maps.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reach {
    /// Along its arms.
    pub(crate) long: i64,
    /// To either side of them.
    pub(crate) short: i64,
}

/// A wide window and a tall one. Distances take longest to settle straight across and down from the
/// start, since a slow way that is near can beat a fast one that is not for dozens of maps.
pub(crate) struct Cross {
    pub(crate) reach: Reach,
    pub(crate) wide: Window,
    /// There is none if the wide one is as tall.
    tall: Option<Window>,
}

/// A rectangle of the endless garden with the start in its middle. Places are relative to the start.
pub(crate) struct Window {
    /// The fewest steps to each place without leaving the window, inside a border of rock.
    distances: Grid<u32>,
    /// How far it extends from the start, across and down.
    radius: Vec2,
    pub(crate) rings: Rings,
}

impl Cross {
    pub(crate) fn search(garden: &Garden, reach: Reach, budget: &mut Budget) -> Result<Self> {
        // A best way may stray beyond the maps in reach, so there is some room round them.
        let room = garden.size().map(|side| side * (2 + reach.short) / 4 + 2);
        let mut window =
            |x, y| Window::search(garden, garden.middle_of(Vec2::new(x, y)) + room, budget);
        let wide = window(reach.long, reach.short)?;
        let tall =
            (reach.long > reach.short).then(|| window(reach.short, reach.long)).transpose()?;
        Ok(Self { reach, wide, tall })
    }

    /// The window that holds the map this many across and down, if that is in reach.
    pub(crate) fn window(&self, tile: Vec2) -> &Window {
        self.tall.as_ref().filter(|_| tile.y.abs() > tile.x.abs()).unwrap_or(&self.wide)
    }
}

impl Window {
    pub(crate) fn search(garden: &Garden, radius: Vec2, budget: &mut Budget) -> Result<Self> {
        let width = usize::try_from(2 * radius.x + 3)?;
        let height = usize::try_from(2 * radius.y + 3)?;
        budget.spend(width.saturating_mul(height))?;

        let mut distances = Grid::new(width, height, ROCK);
        let corner = garden.on_map(Vec2::ZERO - radius);
        let mut map = unsearched(garden);
        (0..map.height()).for_each(|y| map.row_mut(y).rotate_left(corner.x));
        for (y, row) in (1..height - 1).zip(map.rows().cycle().skip(corner.y)) {
            for cells in distances.row_mut(y)[1..width - 1].chunks_mut(row.len()) {
                cells.copy_from_slice(&row[..cells.len()]);
            }
        }
        let rings = flood(&mut distances, Point::new(width / 2, height / 2), usize::MAX);
        Ok(Self { distances, radius, rings })
    }

    pub(crate) fn distance(&self, place: Vec2) -> u64 {
        match self.distances.at(place + self.radius + Vec2::new(1, 1)) {
            Some(&distance) if distance < UNSEEN => distance.into(),
            _ => NEVER,
        }
    }

    /// The steps to the nearest plot on the window's edge. No walk of that length can leave.
    pub(crate) fn steps_to_edge(&self) -> u64 {
        let edge = edge(Vec2::ZERO - self.radius, self.radius);
        edge.map(|place| self.distance(place)).fold(NEVER, u64::min)
    }
}

/// The rings of a walk that stays on the map.
pub(crate) fn rings_on_map(garden: &Garden, steps: usize) -> Rings {
    let mut distances = unsearched(garden).bordered(1, ROCK);
    flood(&mut distances, Point::new(garden.start.x + 1, garden.start.y + 1), steps)
}

/// The places along the sides of the rectangle with these corners. Some come twice.
pub(crate) fn edge(low: Vec2, high: Vec2) -> impl Iterator<Item = Vec2> {
    let level = (low.x..=high.x).flat_map(move |x| [Vec2::new(x, low.y), Vec2::new(x, high.y)]);
    let upright = (low.y..=high.y).flat_map(move |y| [Vec2::new(low.x, y), Vec2::new(high.x, y)]);
    level.chain(upright)
}

fn unsearched(garden: &Garden) -> Grid<u32> {
    garden.is_plot.map(|&is_plot| if is_plot { UNSEEN } else { ROCK })
}

/// Fills in the distances up to `steps`, one ring at a time.
fn flood(distances: &mut Grid<u32>, start: Point, steps: usize) -> Rings {
    let offsets = distances.offsets();
    let mut ring = vec![distances.index_of(start)];
    let mut outer = Vec::new();
    let mut rings = Rings::new();
    distances[start] = 0;
    let cells = distances.cells_mut();
    while !ring.is_empty() && rings.len() <= steps {
        rings.push(ring.len() as u32);
        for plot in ring.drain(..) {
            for next in offsets.map(|offset| plot.wrapping_add_signed(offset)) {
                if cells[next] == UNSEEN {
                    cells[next] = rings.len() as u32;
                    outer.push(next);
                }
            }
        }
        std::mem::swap(&mut ring, &mut outer);
    }
    rings
}

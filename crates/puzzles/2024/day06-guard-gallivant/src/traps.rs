//! Whether a new obstacle traps the guard, decided without walking.

use common::prelude::*;

use crate::ways::{Node, Ways};
use crate::{Cell, Guard, Lab};

/// The node for having left the map, which leads to itself.
const EXIT: Node = 0;

/// The guard's moves on the old map, as a graph of straight stretches.
pub(crate) struct Traps {
    stretches: Stretches,
    ways: Ways,
}

/// A cell and a direction. For each direction the map is turned so that it points right, and then
/// read row by row. So a step forward adds one, and a step to the right adds a row.
type Place = usize;

/// The stretches, numbered from 1 in the order of their places.
struct Stretches {
    width: usize,
    height: usize,
    /// A bit for each place at which one starts. Each word comes with the number of bits set before it.
    starts: Vec<(u64, Node)>,
}

impl Traps {
    #[inline(always)]
    pub(crate) fn new(lab: &Lab) -> Self {
        let (width, height) = (lab.cells.width(), lab.cells.height());
        let starts = vec![(0, 0); (4 * width * height).div_ceil(64)];
        let mut stretches = Stretches { width, height, starts };
        let obstacles = lab.cells.points_where(|&cell| cell == Cell::Obstacle);
        let obstacles: Vec<_> = obstacles.map(|point| stretches.places(point)).collect();
        let edges: Vec<_> = stretches.edges().collect();

        // A stretch starts at the edge, at an obstacle, or where she turns away from one on her left.
        for &edge in &edges {
            stretches.start_at(edge);
        }
        for places in &obstacles {
            for (facing, &place) in places.iter().enumerate() {
                stretches.start_at(place);
                stretches.start_at(place + stretches.row(facing));
            }
        }
        let mut count = 0;
        for (word, earlier) in &mut stretches.starts {
            *earlier = count;
            count += word.count_ones();
        }

        // Each leads to the next, unless that starts at the edge or at an obstacle.
        let mut successors: Vec<_> = (1..=count).chain([EXIT]).collect();
        for &edge in &edges {
            successors[stretches.at(edge) as usize - 1] = EXIT;
        }
        for places in &obstacles {
            for (facing, &place) in places.iter().enumerate() {
                successors[stretches.at(place - 1) as usize] = stretches.after_bump(places, facing);
            }
        }
        Self { stretches, ways: Ways::new(&successors) }
    }

    /// Whether the guard would loop if the cell that she has just entered had been an obstacle.
    #[inline(always)]
    pub(crate) fn is_trap(&self, Guard { at, facing }: Guard) -> bool {
        let Self { stretches, ways } = self;
        let places = stretches.places(Point::new(at % stretches.width, at / stretches.width));
        // The stretches that lead up to its four sides. Nothing leads to one that starts at a wall.
        let mut goals = [EXIT; 5];
        for side in 0..4 {
            goals[side] = stretches.at(places[side] - 1);
        }

        let (mut facing, mut has_bumped) = (facing.index(), [false; 4]);
        while !std::mem::replace(&mut has_bumped[facing], true) {
            match ways.first_reached(stretches.after_bump(&places, facing), goals) {
                None => return true,
                Some(side @ 0..4) => facing = side,
                Some(_) => return false,
            }
        }
        true
    }
}

impl Stretches {
    /// A cell's places, facing up, right, down and left.
    #[inline(always)]
    fn places(&self, Point { x, y }: Point) -> [Place; 4] {
        let area = self.width * self.height;
        let (up, right) = (x * self.height + self.height - 1 - y, y * self.width + x);
        [up, area + right, 3 * area - 1 - up, 4 * area - 1 - right]
    }

    /// The length of a row, when the map is turned for the direction with this index.
    #[inline(always)]
    fn row(&self, facing: usize) -> usize {
        [self.height, self.width][facing % 2]
    }

    /// The first place of every row.
    fn edges(&self) -> impl Iterator<Item = Place> {
        let area = self.width * self.height;
        (0..4)
            .flat_map(move |facing| (facing * area..(facing + 1) * area).step_by(self.row(facing)))
    }

    #[inline(always)]
    fn start_at(&mut self, place: Place) {
        self.starts[place / 64].0 |= 1 << (place % 64);
    }

    /// The stretch that a place is on: the number of starts up to there.
    #[inline(always)]
    fn at(&self, place: Place) -> Node {
        let (word, earlier) = self.starts[place / 64];
        earlier + (word << (63 - place % 64)).count_ones()
    }

    /// The stretch that she turns into, if she bumps into the cell that has these places.
    #[inline(always)]
    fn after_bump(&self, places: &[Place; 4], facing: usize) -> Node {
        let turned = (facing + 1) % 4;
        self.at(places[turned] + self.row(turned))
    }
}

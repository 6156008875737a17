//! The map folded into a cube.

use common::prelude::*;

use crate::{Notes, Pose, VOID};

/// Six faces whose outsides point six different ways.
pub(crate) struct Cube {
    faces: Vec<Face>,
    side: i64,
}

/// A square of the map, and the unit vectors that say how it lies in space.
#[derive(Clone, Copy)]
struct Face {
    /// Its top left tile.
    corner: Vec2,
    right: Vec3,
    down: Vec3,
    outside: Vec3,
}

/// The side of a face, if the map is six equal squares that line up.
pub(crate) fn face_side(map: &Grid<u8>) -> Option<usize> {
    let tiles = map.cells().iter().filter(|&&tile| tile != VOID).count();
    let side = (tiles / 6).isqrt().max(1);
    let is_face = |&Point { x, y }: &Point| {
        (0..side).all(|row| !map.row(y * side + row)[x * side..][..side].contains(&VOID))
    };
    let faces = Grid::new(map.width() / side, map.height() / side, ()).points().filter(is_face);
    (tiles == 6 * side * side && faces.count() == 6).then_some(side)
}

impl Cube {
    pub(crate) fn fold(notes: &Notes) -> Result<Self> {
        let why = "the map is not six equal squares; have spaces been lost at the start of a line?";
        let side = i64::try_from(face_side(&notes.map).context(why)?)?;
        let [right, down, outside] = [[1, 0, 0], [0, 1, 0], [0, 0, 1_i64]].map(Vec3::from);
        let corner = notes.start.map(|at| at - at % side);
        let mut faces = vec![Face { corner, right, down, outside }];
        for done in 0..6 {
            let face = *faces.get(done).context("the map is no net of a cube: it is in pieces")?;
            for next in Direction::ALL.map(|direction| face.neighbour(direction, side)) {
                let is_new = faces.iter().all(|it| it.corner != next.corner);
                if is_new && notes.tile(next.corner) != VOID {
                    let is_free = faces.iter().all(|it| it.outside != next.outside);
                    ensure!(is_free, "the map is no net of a cube: two faces fold onto each other");
                    faces.push(next);
                }
            }
        }
        Ok(Self { faces, side })
    }

    /// Where a step over the edge of a face leads.
    pub(crate) fn cross(&self, Pose { tile, facing }: Pose) -> Pose {
        let corner = tile.map(|at| at - at % self.side);
        let from = self.faces.iter().find(|it| it.corner == corner).expect("a tile is on a face");
        let heading = from.in_space(facing.step());
        let to = self.faces.iter().find(|it| it.outside == heading).expect("a cube has every face");

        // Measured in half tiles from the middle of the cube, the step goes one on and one inwards.
        let offset = (tile - corner).map(|at| 2 * at + 1 - self.side);
        let point = from.outside * (self.side - 1) + from.in_space(offset) + heading;
        let tile = to.corner + to.on_map(point).map(|at| (at + self.side - 1) / 2);
        let facing = Direction::ALL.into_iter().find(|way| way.step() == to.on_map(-from.outside));
        Pose { tile, facing: facing.expect("neighbouring faces are at right angles") }
    }
}

impl Face {
    /// The square beside this one, folded down over their shared edge.
    fn neighbour(self, direction: Direction, side: i64) -> Self {
        let Self { right, down, outside, .. } = self;
        let (right, down) = match direction {
            Direction::Right => (-outside, down),
            Direction::Left => (outside, down),
            Direction::Down => (right, -outside),
            Direction::Up => (right, outside),
        };
        let step = direction.step();
        Self { corner: self.corner + step * side, right, down, outside: self.in_space(step) }
    }

    fn in_space(self, step: Vec2) -> Vec3 {
        self.right * step.x + self.down * step.y
    }

    fn on_map(self, step: Vec3) -> Vec2 {
        Vec2::new(step.dot(self.right), step.dot(self.down))
    }
}

//! Drawings of grids that are too big for a terminal.

use crate::{Grid, Point};

/// One colour for each cell. The runner enlarges it and writes the PNG.
pub type Picture = Grid<Colour>;

/// Red, green and blue. The constants are the palette that all the pictures share.
///
/// ```
/// use common::Colour;
///
/// assert_eq!(Colour([0, 0, 0]).blend(Colour([200, 100, 0]), 1, 2), Colour([100, 50, 0]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    /// The background.
    pub const NIGHT: Self = Self([15, 18, 40]);
    /// Ordinary things.
    pub const SEA: Self = Self([52, 120, 190]);
    /// Bright things.
    pub const FOAM: Self = Self([226, 238, 245]);
    /// What the puzzle asks for.
    pub const GOLD: Self = Self([255, 205, 60]);
    /// Danger, or a second highlight.
    pub const CORAL: Self = Self([240, 90, 80]);
    /// A third highlight.
    pub const KELP: Self = Self([70, 190, 130]);

    /// The colour `step` of `steps` of the way to `other`.
    pub fn blend(self, other: Self, step: usize, steps: usize) -> Self {
        let share = (step as f64 / steps.max(1) as f64).min(1.0);
        Self(std::array::from_fn(|channel| {
            let [from, to] = [self, other].map(|colour| f64::from(colour.0[channel]));
            (from + (to - from) * share).round() as u8
        }))
    }
}

impl Picture {
    /// Copies `other` onto this picture with its top left at `corner`, dropping what sticks out.
    pub fn paste(&mut self, other: &Self, corner: Point) {
        for point in other.points() {
            if let Some(pixel) = self.get_mut(Point::new(corner.x + point.x, corner.y + point.y)) {
                *pixel = other[point];
            }
        }
    }
}

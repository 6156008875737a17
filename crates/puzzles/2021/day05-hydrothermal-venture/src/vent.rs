//! Lines of vents, and the rectangles that cut them.

use std::fmt;

use common::{Part, Vec2};

/// The way a line lies, whichever end it starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Heading {
    Horizontal,
    Vertical,
    /// Like `\`.
    Falling,
    /// Like `/`.
    Rising,
}

impl Heading {
    pub(crate) const ALL: [Self; 4] =
        [Self::Horizontal, Self::Vertical, Self::Falling, Self::Rising];

    /// The headings that a part looks at.
    pub(crate) fn of_part(part: Part) -> &'static [Self] {
        match part {
            Part::One => &Self::ALL[..2],
            Part::Two => &Self::ALL,
        }
    }
}

/// A line of vents: a first cell, and a number of equal steps from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Vent {
    pub(crate) start: Vec2,
    pub(crate) steps: u64,
    pub(crate) heading: Heading,
    /// The step across and the step down, each -1, 0 or 1.
    pub(crate) step: [i8; 2],
}

impl Vent {
    /// The line from `start` to `end`, unless it has none of the four headings.
    #[inline]
    pub(crate) fn between(start: Vec2, end: Vec2) -> Option<Self> {
        let (across, down) = (start.x.abs_diff(end.x), start.y.abs_diff(end.y));
        let step = [end.x.cmp(&start.x) as i8, end.y.cmp(&start.y) as i8];
        let heading = match step {
            [_, 0] => Heading::Horizontal,
            [0, _] => Heading::Vertical,
            _ if across != down => return None,
            [x, y] if x == y => Heading::Falling,
            _ => Heading::Rising,
        };
        Some(Self { start, steps: across.max(down), heading, step })
    }

    /// The cell this many steps along. It lies on the map, so any wrapping on the way cancels out.
    #[inline]
    pub(crate) fn at(self, steps: u64) -> Vec2 {
        let [x, y] = self.step.map(|step| i64::from(step).wrapping_mul(steps.cast_signed()));
        Vec2 { x: self.start.x.wrapping_add(x), y: self.start.y.wrapping_add(y) }
    }

    #[inline]
    pub(crate) fn end(self) -> Vec2 {
        self.at(self.steps)
    }

    /// The piece from step `first` to step `last`.
    pub(crate) fn piece(self, first: u64, last: u64) -> Self {
        Self { start: self.at(first), steps: last - first, ..self }
    }

    /// The piece that lies in the area, if any does.
    pub(crate) fn inside(self, area: Area) -> Option<Self> {
        self.steps_in(area).map(|(first, last)| self.piece(first, last))
    }

    /// The pieces, at most two, that lie outside the area.
    pub(crate) fn outside(self, area: Area) -> impl Iterator<Item = Self> {
        let pieces = self.steps_in(area).map_or([Some(self), None], |(first, last)| {
            let before = (first > 0).then(|| self.piece(0, first - 1));
            [before, (last < self.steps).then(|| self.piece(last + 1, self.steps))]
        });
        pieces.into_iter().flatten()
    }

    /// The first and the last step that land in the area.
    fn steps_in(self, Area { min, max }: Area) -> Option<(u64, u64)> {
        let (mut first, mut last) = (0, i128::from(self.steps));
        let axes = [[self.start.x, min.x, max.x], [self.start.y, min.y, max.y]];
        for (step, axis) in self.step.into_iter().zip(axes) {
            let [start, min, max] = axis.map(i128::from);
            let (enters, leaves) = match step {
                1 => (min - start, max - start),
                -1 => (start - max, start - min),
                _ if (min..=max).contains(&start) => continue,
                _ => return None,
            };
            (first, last) = (first.max(enters), last.min(leaves));
        }
        (first <= last).then_some((first as u64, last as u64))
    }
}

impl fmt::Display for Vent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} -> {}", self.start, self.end())
    }
}

/// A rectangle of cells, given by its top left and its bottom right one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Area {
    pub(crate) min: Vec2,
    pub(crate) max: Vec2,
}

impl Area {
    /// The smallest area that holds all the lines, of which there must be at least one.
    pub(crate) fn around(vents: &[Vent]) -> Self {
        Self::square(vents[0].start, 0).including(vents.iter().copied())
    }

    /// The smallest area that holds this one and the lines.
    pub(crate) fn including(self, vents: impl Iterator<Item = Vent>) -> Self {
        let Self { mut min, mut max } = self;
        for vent in vents {
            for Vec2 { x, y } in [vent.start, vent.end()] {
                min = Vec2 { x: min.x.min(x), y: min.y.min(y) };
                max = Vec2 { x: max.x.max(x), y: max.y.max(y) };
            }
        }
        Self { min, max }
    }

    /// The cells within `reach` of one on both axes, as far as coordinates go.
    pub(crate) fn square(Vec2 { x, y }: Vec2, reach: i64) -> Self {
        Self {
            min: Vec2 { x: x.saturating_sub(reach), y: y.saturating_sub(reach) },
            max: Vec2 { x: x.saturating_add(reach), y: y.saturating_add(reach) },
        }
    }

    /// How far right of the top left corner, and how far below it, a cell of the area is.
    #[inline]
    pub(crate) fn offset(self, cell: Vec2) -> [u64; 2] {
        [cell.x.wrapping_sub(self.min.x), cell.y.wrapping_sub(self.min.y)].map(i64::cast_unsigned)
    }

    pub(crate) fn longer_side(self) -> u128 {
        let [across, down] = self.offset(self.max);
        u128::from(across.max(down)) + 1
    }
}

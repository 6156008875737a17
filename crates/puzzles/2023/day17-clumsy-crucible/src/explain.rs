//! The working: a best route for each crucible, run by run.

use std::collections::VecDeque;

use common::prelude::*;
use common::text::counted;

use crate::sweep::{Axis, Losses};
use crate::{City, NORMAL, ULTRA};

/// A straight run of a route.
#[derive(Clone, Debug)]
struct Run {
    heading: Direction,
    /// The blocks that it enters, last first.
    blocks: Vec<Point>,
    /// The loss from the start to its end.
    loss: u16,
}

impl Explain for City {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] =
        ["The route is gold, and blocks that lose more heat are a lighter blue"; 2];

    fn working(&self, out: &mut Explanation) {
        let (width, height) = (self.blocks.width(), self.blocks.height());
        out.line(format_args!(
            "A city of {width}×{height}, with x and y counted from 0. Other routes may tie."
        ));
        for part in Part::BOTH {
            out.part(part, |out| {
                let runs = route(self, part)?;
                let arrows: FastMap<_, _> = runs
                    .iter()
                    .flat_map(|run| run.blocks.iter().map(|&at| (at, run.heading.arrow())))
                    .collect();
                out.drawing(width, height, |at| {
                    arrows.get(&at).copied().unwrap_or((b'0' + self.blocks[at]).into())
                });
                let row = |Run { heading, blocks, loss }: &Run| {
                    [format!("{heading} {}", blocks.len()), blocks[0].to_string(), loss.to_string()]
                };
                out.table(["run", "to x,y", "loss so far"], runs.iter().map(row), 8);
                let loss = runs.last().map_or(0, |run| run.loss);
                out.line(format_args!("least loss: {loss}, in {}", counted(runs.len(), "run")));
                Ok(())
            });
        }
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        let mut picture = self.blocks.map(|&loss| Colour::NIGHT.blend(Colour::SEA, loss.into(), 9));
        for block in route(self, part)?.into_iter().flat_map(|run| run.blocks) {
            picture[block] = Colour::GOLD;
        }
        Ok(Some(picture))
    }
}

impl Axis {
    fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// A best route. The search goes back from the factory, along runs whose blocks add up to exactly the
/// difference between the losses at their ends.
fn route(city: &City, part: Part) -> Result<Vec<Run>> {
    let crucible = [NORMAL, ULTRA][part.index()];
    let losses = Losses::find(&city.blocks, crucible, &Axis::BOTH)?;
    let factory = city.factory();
    let least = losses.least(factory)?;
    let ends =
        Axis::BOTH.into_iter().filter(|&axis| losses.get(factory, axis.other()) == Some(least));
    let mut queue: VecDeque<_> = ends.map(|axis| (factory, axis, least)).collect();
    // For each axis and block that the search has met: the heading and length of the run that leads on.
    let mut onward = Axis::BOTH.map(|_| city.blocks.map(|_| None::<(Direction, u8)>));

    while let Some((end, axis, loss)) = queue.pop_front() {
        if end == Point::new(0, 0) {
            return follow(city, &onward, axis);
        }
        for heading in axis.directions() {
            let (mut entered, mut before) = (end, loss);
            for length in 1..=crucible.most {
                let Some(start) = city.blocks.step(entered, heading.back()) else { break };
                let Some(less) = before.checked_sub(city.blocks[entered].into()) else { break };
                (entered, before) = (start, less);
                let run = &mut onward[axis.other() as usize][start];
                let fits = length >= crucible.least && losses.get(start, axis) == Some(before);
                if fits && run.is_none() {
                    *run = Some((heading, u8::try_from(length)?));
                    queue.push_back((start, axis.other(), before));
                }
            }
        }
    }
    bail!("the losses lead back to no start")
}

/// The runs that lead on from the top left, as if one along this axis had ended there.
fn follow(
    city: &City,
    onward: &[Grid<Option<(Direction, u8)>>; 2],
    mut axis: Axis,
) -> Result<Vec<Run>> {
    let (mut at, mut loss) = (Point::new(0, 0), 0);
    let mut runs = Vec::new();
    while at != city.factory() {
        let (heading, length) = onward[axis as usize][at].context("the route breaks off")?;
        let mut blocks = Vec::new();
        for _ in 0..length {
            at = city.blocks.step(at, heading).context("the route leaves the city")?;
            loss += u16::from(city.blocks[at]);
            blocks.insert(0, at);
        }
        runs.push(Run { heading, blocks, loss });
        axis = axis.other();
    }
    Ok(runs)
}

//! # Space Police
//!
//! An [Intcode program](intcode) steers a robot over a hull of black panels. It reads the colour under
//! the robot, and outputs a colour to paint and a way to turn; the robot then steps forward. Part one
//! counts the panels that get painted. Part two starts on a white panel, and reads the letters that
//! appear.
//!
//! There is nothing to do but run it. The robot is a [turmite], a relative of Langton's ant, and we
//! cannot tell how far it will wander. So the hull is a [hash map] from place to colour, which holds
//! only the panels that have been painted. Here `y` grows downwards, and the robot starts by facing up:
//!
//! ```text
//! place   sees    outputs   paints   then faces   panels painted
//!  0,0    black   1,0       white    left         1
//! -1,0    black   0,0       black    down         2
//! -1,1    black   1,0       white    right        3
//!  0,1    black   1,0       white    up           4
//!  0,0    white   0,1       black    right        4
//! ```
//!
//! Painting black on black counts, and painting a panel again does not. Nor does the panel on which the
//! robot ends, unless it was painted earlier.
//!
//! ## House rules
//!
//! The program answers each colour with two outputs, each 0 or 1, until it halts. It makes at least one
//! move, and at most a million. Part two is the capital letters if [all are known](common::letters), or
//! else the picture in `#` and `.`, cropped to its white panels, with at most 16 million cells. The
//! other limits are the [machine's](intcode).
//!
//! The example is our own. From a black panel it gives the outputs that are shown in
//! [the puzzle](https://adventofcode.com/2019/day/11), by Eric Wastl.
//!
//! [turmite]: https://en.wikipedia.org/wiki/Turmite
//! [hash map]: https://en.wikipedia.org/wiki/Hash_table

mod explain;
mod generate;
mod mistakes;
#[cfg(test)]
mod tests;

use common::letters;
use common::prelude::*;
use intcode::Program;

const MAX_MOVES: usize = 1_000_000;
const MAX_CELLS: usize = 16_000_000;

/// The program that steers the robot.
#[derive(Clone, Debug)]
pub struct Brain {
    program: Program,
    /// The robot after a start on black, and after a start on white.
    robots: [Shared<Robot>; 2],
}

/// A panel's colour. Its number is the one that the program uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Paint {
    Black = 0,
    White = 1,
}

/// A way to turn. Its number is the one that the program uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Turn {
    Left = 0,
    Right = 1,
}

#[derive(Clone, Debug)]
struct Robot {
    place: Vec2,
    facing: Direction,
    /// The panels that have been painted. The start is here from the outset, as the first move paints it.
    hull: FastMap<Vec2, Paint>,
    /// What the robot has been told to do so far.
    moves: Vec<(Paint, Turn)>,
}

impl Puzzle for Brain {
    const EVENT: Event = Event::Year(2019);
    const DAY: u8 = 11;
    const NAME: &str = "space-police";
    const TITLE: &str = "Space Police";
    const SUMMARY: &str = "Count the panels that an Intcode robot paints";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("6").part_two("HI").ours()];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { program: Program::parse(input)?, robots: Default::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.robot(Paint::Black)?.hull.len().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(read(&self.robot(Paint::White)?.picture()?))
    }

    fn read_drawing(dots: &str) -> Option<String> {
        letters::read_text(dots)
    }
}

impl Brain {
    /// The robot at the end of the program, if it starts on a panel of this colour.
    fn robot(&self, start: Paint) -> Result<&Robot> {
        self.robots[start as usize].get(|| self.run(start, Robot::obey, &mut intcode::budget()))
    }

    /// Runs the program, and hands each move to `obey`.
    fn run(
        &self,
        start: Paint,
        obey: fn(&mut Robot, Paint, Turn),
        budget: &mut Budget,
    ) -> Result<Robot> {
        let mut machine = self.program.boot(budget)?;
        let mut robot = Robot::new(start);
        let mut outputs = Vec::new();
        for moves in 0..=MAX_MOVES {
            machine.send(robot.camera() as i64);
            outputs.clear();
            machine.drain_into(&mut outputs, usize::MAX, budget)?;
            match outputs[..] {
                [] if moves > 0 && machine.has_halted() => return Ok(robot),
                [paint @ (0 | 1), turn @ (0 | 1)] => {
                    let paint = if paint == 0 { Paint::Black } else { Paint::White };
                    let turn = if turn == 0 { Turn::Left } else { Turn::Right };
                    obey(&mut robot, paint, turn);
                }
                _ => bail!("move {} is not two outputs that are each 0 or 1", moves + 1),
            }
        }
        bail!("the robot makes over {MAX_MOVES} moves, and may never stop")
    }
}

impl Robot {
    fn new(start: Paint) -> Self {
        let hull = FastMap::from_iter([(Vec2::ZERO, start)]);
        Self { place: Vec2::ZERO, facing: Direction::Up, hull, moves: Vec::new() }
    }

    fn camera(&self) -> Paint {
        self.hull.get(&self.place).copied().unwrap_or(Paint::Black)
    }

    fn obey(&mut self, paint: Paint, turn: Turn) {
        self.moves.push((paint, turn));
        self.hull.insert(self.place, paint);
        self.facing = match turn {
            Turn::Left => self.facing.left(),
            Turn::Right => self.facing.right(),
        };
        self.place += self.facing.step();
    }

    fn white_panels(&self) -> impl Iterator<Item = Vec2> {
        self.hull.iter().filter(|&(_, &paint)| paint == Paint::White).map(|(&place, _)| place)
    }

    /// The smallest rectangle round the white panels, and whether each of its panels is white.
    fn picture(&self) -> Result<Grid<bool>> {
        let corner = |pick: fn(i64, i64) -> i64| {
            self.white_panels().reduce(|a, b| a.zip(b, pick)).context("no panel is white")
        };
        let top_left = corner(i64::min)?;
        let size = corner(i64::max)? - top_left + Vec2::new(1, 1);
        ensure!(size.x * size.y <= MAX_CELLS as i64, "the picture has over {MAX_CELLS} cells");
        let mut picture = Grid::new(size.x as usize, size.y as usize, false);
        for place in self.white_panels() {
            picture[place - top_left] = true;
        }
        Ok(picture)
    }
}

/// The letters in a picture, or else the picture itself.
fn read(picture: &Grid<bool>) -> Answer {
    letters::read(picture).unwrap_or_else(|| picture.to_string().trim_end().to_owned()).into()
}

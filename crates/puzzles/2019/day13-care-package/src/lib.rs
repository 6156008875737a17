//! # Care Package
//!
//! The input is an [Intcode program](intcode) that plays [Breakout]. It draws by outputting three words
//! at a time: `x`, `y` and a tile. Part one counts the blocks on the screen. Part two pays for a game,
//! moves the joystick until every block is broken, and wants the score.
//!
//! The program draws the whole screen once, and after that only what changes. So we keep the screen,
//! and bring it up to date whenever the program stops to read the joystick.
//!
//! Winning needs no prediction. The ball moves one column in a turn, and so can the paddle. If the
//! paddle always moves towards the ball's column, then once it has caught up it is under the ball for
//! every bounce:
//!
//! ```text
//! turn      1   2   3   4   5   6
//! ball x    3   4   5   6   7   6
//! paddle x  5   4   4   5   6   7
//! joystick -1   0   1   1   1  -1     the sign of ball x - paddle x
//! ```
//!
//! ## House rules
//!
//! The first word of the program is the number of quarters. Many people save their input with that set
//! to 2, so part one changes a 2 there back to 1.
//!
//! The program outputs whole threes between inputs. Tiles have `x` and `y` from 0 to 999, and a later
//! one replaces an earlier one. The joystick stays in the middle until a ball and a paddle have been
//! drawn. Following the ball wins every official game. If it leaves a block, or if the game shows no
//! score, part two has no answer. The other limits are the [machine's](intcode).
//!
//! The example is our own, for [the puzzle](https://adventofcode.com/2019/day/13) by Eric Wastl.
//!
//! [Breakout]: https://en.wikipedia.org/wiki/Breakout_(video_game)

mod explain;
mod generate;
mod mistakes;
#[cfg(test)]
mod tests;

use common::prelude::*;
use common::text::counted;
use intcode::Program;

/// The address of the word that counts the quarters, and its two values.
const QUARTERS: usize = 0;
const UNPAID: i64 = 1;
const FREE_PLAY: i64 = 2;

const MAX_SIDE: i64 = 1000;

/// The game's program.
#[derive(Clone, Debug)]
pub struct Arcade {
    program: Program,
    unpaid_outputs: Shared<Vec<i64>>,
    last_screen: Shared<Screen>,
}

/// What a cell of the screen shows. Its number is the one that the program uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tile {
    Empty = 0,
    Wall = 1,
    Block = 2,
    Paddle = 3,
    Ball = 4,
}

/// All that the program has shown so far.
#[derive(Clone, Debug, Default)]
struct Screen {
    tiles: FastMap<Vec2, Tile>,
    /// Where each was last drawn.
    ball: Option<Vec2>,
    paddle: Option<Vec2>,
    score: Option<i64>,
}

impl Puzzle for Arcade {
    const EVENT: Event = Event::Year(2019);
    const DAY: u8 = 13;
    const NAME: &str = "care-package";
    const TITLE: &str = "Care Package";
    const SUMMARY: &str = "Count the blocks that an Intcode arcade game draws";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("4").part_two("190").ours()];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let program = Program::parse(input)?;
        Ok(Self { program, unpaid_outputs: Shared::default(), last_screen: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(Screen::new(self.unpaid_outputs()?)?.count(Tile::Block).into())
    }

    fn part_two(&self) -> Result<Answer> {
        let game = || self.play(&mut intcode::budget(), |screen, _| screen.follow_ball());
        let screen = self.last_screen.get(game)?;
        let blocks = screen.count(Tile::Block);
        ensure!(blocks == 0, "following the ball leaves {} unbroken", counted(blocks, "block"));
        Ok(screen.score.context("the game shows no score")?.into())
    }
}

impl Arcade {
    /// What the program outputs when no game has been paid for.
    fn unpaid_outputs(&self) -> Result<&Vec<i64>> {
        self.unpaid_outputs.get(|| {
            let budget = &mut intcode::budget();
            let mut machine = self.program.boot(budget)?;
            if machine.peek(QUARTERS) == FREE_PLAY {
                machine.poke(QUARTERS, UNPAID, budget)?;
            }
            let outputs = machine.drain(budget)?;
            ensure!(machine.has_halted(), "the program asks for input when it should only draw");
            ensure!(!outputs.is_empty(), "the program draws nothing");
            Ok(outputs)
        })
    }

    /// Plays a game, and returns its last screen. In each turn the `player` sees the screen and the
    /// outputs that have just changed it, and tilts the joystick.
    fn play(
        &self,
        budget: &mut Budget,
        mut player: impl FnMut(&Screen, &[i64]) -> i64,
    ) -> Result<Screen> {
        let mut machine = self.program.boot(budget)?;
        machine.poke(QUARTERS, FREE_PLAY, budget)?;
        let mut screen = Screen::default();
        let mut outputs = Vec::new();
        loop {
            outputs.clear();
            machine.drain_into(&mut outputs, usize::MAX, budget)?;
            // Drawing takes far longer than an instruction does, so it is paid for too.
            budget.spend(4 * outputs.len())?;
            screen.draw(&outputs)?;
            if machine.has_halted() {
                return Ok(screen);
            }
            machine.send(player(&screen, &outputs));
        }
    }
}

impl Screen {
    fn new(outputs: &[i64]) -> Result<Self> {
        let mut screen = Self::default();
        screen.draw(outputs)?;
        Ok(screen)
    }

    fn draw(&mut self, outputs: &[i64]) -> Result<()> {
        let (threes, rest) = outputs.as_chunks();
        ensure!(rest.is_empty(), "the program's outputs do not come in threes");
        for &three in threes {
            match three {
                [-1, 0, score] => self.score = Some(score),
                [x @ 0..MAX_SIDE, y @ 0..MAX_SIDE, id] => self.put(Vec2::new(x, y), Tile::of(id)?),
                [x, y, _] => bail!("the program draws at {x},{y}, which is off the screen"),
            }
        }
        Ok(())
    }

    fn put(&mut self, place: Vec2, tile: Tile) {
        self.tiles.insert(place, tile);
        match tile {
            Tile::Ball => self.ball = Some(place),
            Tile::Paddle => self.paddle = Some(place),
            Tile::Empty | Tile::Wall | Tile::Block => {}
        }
    }

    fn count(&self, tile: Tile) -> usize {
        self.tiles.values().filter(|&&it| it == tile).count()
    }

    /// The tilt that moves the paddle towards the ball: -1 for left, 0 for neither, or 1 for right.
    fn follow_ball(&self) -> i64 {
        self.ball.zip(self.paddle).map_or(0, |(ball, paddle)| (ball.x - paddle.x).signum())
    }
}

impl Tile {
    fn of(id: i64) -> Result<Self> {
        Ok(match id {
            0 => Self::Empty,
            1 => Self::Wall,
            2 => Self::Block,
            3 => Self::Paddle,
            4 => Self::Ball,
            _ => bail!("the program draws the unknown tile {id}"),
        })
    }
}

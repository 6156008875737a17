//! # Two-Factor Authentication
//!
//! A screen of 50×6 pixels starts dark. An operation lights a rectangle in the top left corner, or
//! rotates a row to the right, or rotates a column down. Part one counts the lit pixels at the end,
//! and part two reads the letters that they show.
//!
//! We keep the screen as a grid, and do what each operation says. A rotation is a [circular shift]:
//! what falls off one end comes back at the other. Here is a screen of 5×3:
//!
//! ```text
//! rect 3x2     rotate row y=0 by 3     rotate column x=0 by 2
//! ###..        #..##                   #..##
//! ###..        ###..                   .##..
//! .....        .....                   #....
//! ```
//!
//! Moving the pixels one by one would overwrite some that have yet to move. A row is a slice, which
//! the standard library can rotate for us. A column is not, so we copy it out, rotate the copy, and
//! write that back.
//!
//! ## House rules
//!
//! The settings are the `width` and the `height`. A rectangle, row or column that is not on the
//! screen is an error. A rotation may go round more than once, and its distance fits 32 bits.
//!
//! A screen that does not show [known letters](letters::ALPHABET) is itself the answer to part two,
//! in rows of `#` for lit and `.` for dark.
//!
//! The example is from [the puzzle](https://adventofcode.com/2016/day/8), by Eric Wastl.
//!
//! [circular shift]: https://en.wikipedia.org/wiki/Circular_shift

mod explain;
mod generate;
mod mistakes;

use common::letters;
use common::parse::{self, Parsed, alt, integer, integer_in, lines};
use common::prelude::*;

/// The operations on a swiped card, and the size of the screen that they draw on.
#[derive(Clone, Debug)]
pub struct Card {
    operations: Vec<Operation>,
    width: usize,
    height: usize,
}

/// The parser makes sure that each is on the screen.
#[derive(Clone, Copy, Debug)]
enum Operation {
    Rect { width: usize, height: usize },
    RotateRow { y: usize, by: usize },
    RotateColumn { x: usize, by: usize },
}

/// Which pixels are lit.
type Screen = Grid<bool>;

const WIDTH: Setting = Setting::new("width", 50, 1..=100, "the pixels in a row");
const HEIGHT: Setting = Setting::new("height", 6, 1..=100, "the pixels in a column");

impl Puzzle for Card {
    const EVENT: Event = Event::Year(2016);
    const DAY: u8 = 8;
    const NAME: &str = "two-factor-authentication";
    const TITLE: &str = "Two-Factor Authentication";
    const SUMMARY: &str = "Light rectangles on a little screen, and rotate its rows and columns";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt"))
        .part_one("6")
        .part_two(".#..#.#\n#.#....\n.#.....")
        .set(&[("width", 7), ("height", 3)])];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const SETTINGS: &[Setting] = &[WIDTH, HEIGHT];
    const EXTRAS: Extras<Self> = Extras::new().mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        let (width, height) = (settings.get(WIDTH)?, settings.get(HEIGHT)?);
        let operations = parse::all(input, lines(|input| operation(input, width, height)))?;
        Ok(Self { operations, width, height })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(count_lit(&self.screen()).into())
    }

    fn part_two(&self) -> Result<Answer> {
        let screen = self.screen();
        let dots = || screen.to_string().trim_end().to_owned();
        Ok(letters::read(&screen).unwrap_or_else(dots).into())
    }

    fn read_drawing(dots: &str) -> Option<String> {
        letters::read_text(dots)
    }
}

impl Card {
    /// The screen after all the operations.
    fn screen(&self) -> Screen {
        let mut screen = Screen::new(self.width, self.height, false);
        for operation in &self.operations {
            operation.apply(&mut screen);
        }
        screen
    }
}

impl Operation {
    fn apply(self, screen: &mut Screen) {
        match self {
            Self::Rect { width, height } => {
                for y in 0..height {
                    screen.row_mut(y)[..width].fill(true);
                }
            }
            Self::RotateRow { y, by } => rotate(screen.row_mut(y), by),
            Self::RotateColumn { x, by } => {
                let mut column: Vec<bool> = screen.rows().map(|row| row[x]).collect();
                rotate(&mut column, by);
                for (y, pixel) in column.into_iter().enumerate() {
                    screen[Point::new(x, y)] = pixel;
                }
            }
        }
    }
}

fn rotate(pixels: &mut [bool], by: usize) {
    pixels.rotate_right(by % pixels.len());
}

fn count_lit(screen: &Screen) -> usize {
    screen.cells().iter().filter(|&&is_lit| is_lit).count()
}

fn operation(input: &[u8], width: usize, height: usize) -> Parsed<'_, Operation> {
    let columns = integer_in(..=width, "this is wider than the screen");
    let rows = integer_in(..=height, "this is taller than the screen");
    let x = integer_in(..width, "the screen has no such column");
    let y = integer_in(..height, "the screen has no such row");
    let by = || integer::<u32>.map(|by| by as usize).after(" by ");
    alt((
        (columns.after("rect "), rows.after("x"))
            .map(|(width, height)| Operation::Rect { width, height }),
        (y.after("rotate row y="), by()).map(|(y, by)| Operation::RotateRow { y, by }),
        (x.after("rotate column x="), by()).map(|(x, by)| Operation::RotateColumn { x, by }),
    ))
    .parse(input)
}

//! # Scrambled Letters and Hash
//!
//! A list of operations swaps, rotates, reverses and moves the letters of a password. Part one
//! scrambles `abcdefgh`. Part two asks which password is scrambled into `fbgdceah`.
//!
//! Part one just follows the list. For part two, the [`plain`] solution scrambles each of the
//! 40,320 orders of the letters until one fits.
//!
//! It is far quicker to run the list backwards, with each operation replaced by its [inverse].
//! Swaps and reversals undo themselves, left undoes right, and a move is undone by moving back.
//!
//! That leaves the rotation by a letter, whose size depends on where the letter *was*. Can we tell
//! that from where it is now?
//!
//! ```text
//! index before               0  1  2  3  4  5  6  7
//! steps to the right         1  2  3  4  6  7  8  9
//! index after, 8 letters     1  3  5  7  2  4  6  0
//! index after, 5 letters     1  3  0  2  0
//! ```
//!
//! With eight letters every index turns up once, so the rotation is a [bijection], and we look for
//! the one index that leads to the present one. With the example's five letters, both 2 and 4 lead
//! to 0, and there is no telling which it was.
//!
//! ## House rules
//!
//! The setting `letters` is the length of part one's password, which is that much of the alphabet.
//! Part two needs it to be 8. Every position and letter must be in the password, and a reversal
//! names its lower position first. A rotation may be longer than the password.
//!
//! The example is from [the puzzle](https://adventofcode.com/2016/day/21), by Eric Wastl.
//!
//! [inverse]: https://en.wikipedia.org/wiki/Inverse_function
//! [bijection]: https://en.wikipedia.org/wiki/Bijection

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, Parsed, alt, byte, checked, integer, integer_in, lines, literal, opt};
use common::prelude::*;

/// The operations, and the password that part one starts from.
#[derive(Clone, Debug)]
pub struct Scrambler {
    operations: Vec<Operation>,
    password: &'static [u8],
}

/// Positions and letters are in the password, and steps are fewer than its length.
#[derive(Clone, Copy, Debug)]
enum Operation {
    SwapPositions(usize, usize),
    SwapLetters(u8, u8),
    RotateLeft(usize),
    RotateRight(usize),
    RotateByLetter(u8),
    Reverse(usize, usize),
    Move(usize, usize),
}

const LETTERS: Setting = Setting::new("letters", 8, 1..=26, "the length of the password");

const ALPHABET: &[u8] = b"abcdefghijklmnopqrstuvwxyz";

/// What part two unscrambles.
const SCRAMBLED: &[u8] = b"fbgdceah";

impl Puzzle for Scrambler {
    const EVENT: Event = Event::Year(2016);
    const DAY: u8 = 21;
    const NAME: &str = "scrambled-letters-and-hash";
    const TITLE: &str = "Scrambled Letters and Hash";
    const SUMMARY: &str = "Scramble a password by swapping, rotating and moving its letters";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).set(&[("letters", 5)]).part_one("decab")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const SETTINGS: &[Setting] = &[LETTERS];
    const EXTRAS: Extras<Self> = Extras::new().plain_with(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        let password = &ALPHABET[..settings.get(LETTERS)?];
        let operations = parse::all(input, lines(|line| operation(line, password)))?;
        Ok(Self { operations, password })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(text(&self.scramble(self.password)).into())
    }

    fn part_two(&self) -> Result<Answer> {
        let mut letters = self.scrambled()?.to_vec();
        for operation in self.operations.iter().rev() {
            operation.inverse(&letters).apply(&mut letters);
        }
        Ok(text(&letters).into())
    }
}

impl Scrambler {
    fn scramble(&self, password: &[u8]) -> Vec<u8> {
        let mut letters = password.to_vec();
        for operation in &self.operations {
            operation.apply(&mut letters);
        }
        letters
    }

    fn scrambled(&self) -> Result<&'static [u8]> {
        ensure!(
            self.password.len() == SCRAMBLED.len(),
            "only a password of 8 letters is unscrambled"
        );
        Ok(SCRAMBLED)
    }
}

impl Operation {
    fn apply(self, letters: &mut [u8]) {
        match self {
            Self::SwapPositions(x, y) => letters.swap(x, y),
            Self::SwapLetters(x, y) => letters.swap(index_of(x, letters), index_of(y, letters)),
            Self::RotateLeft(steps) => letters.rotate_left(steps),
            Self::RotateRight(steps) => letters.rotate_right(steps),
            Self::RotateByLetter(x) => {
                letters.rotate_right(steps_for(index_of(x, letters)) % letters.len());
            }
            Self::Reverse(first, last) => letters[first..=last].reverse(),
            Self::Move(from, to) if from < to => letters[from..=to].rotate_left(1),
            Self::Move(from, to) => letters[to..=from].rotate_right(1),
        }
    }

    /// The operation that undoes this one, given the eight letters that it led to.
    fn inverse(self, letters: &[u8]) -> Self {
        match self {
            Self::SwapPositions(..) | Self::SwapLetters(..) | Self::Reverse(..) => self,
            Self::RotateLeft(steps) => Self::RotateRight(steps),
            Self::RotateRight(steps) => Self::RotateLeft(steps),
            Self::RotateByLetter(x) => {
                let before = (0..8).find(|&index| letters[(index + steps_for(index)) % 8] == x);
                Self::RotateLeft(steps_for(before.expect("some index leads to each other")) % 8)
            }
            Self::Move(from, to) => Self::Move(to, from),
        }
    }
}

/// How far to the right a rotation by the letter at this index goes.
fn steps_for(index: usize) -> usize {
    if index < 4 { index + 1 } else { index + 2 }
}

fn index_of(letter: u8, letters: &[u8]) -> usize {
    letters.iter().position(|&other| other == letter).expect("the parser has checked the letter")
}

fn text(letters: &[u8]) -> String {
    letters.iter().copied().map(char::from).collect()
}

fn operation<'a>(input: &'a [u8], password: &[u8]) -> Parsed<'a, Operation> {
    let position = || integer_in(0..password.len(), "the password has no such position");
    let letter = || byte("a letter of the password", |letter| password.contains(&letter));
    let steps = || {
        let count = (integer::<u32>.before(" step"), opt(literal("s")));
        count.map(|(steps, _)| steps as usize % password.len())
    };
    let span = (position(), position().after(" through "));
    let span = checked(span, "the lower position comes first", |(first, last)| first <= last);
    alt((
        (position().after("swap position "), position().after(" with position "))
            .map(|(x, y)| Operation::SwapPositions(x, y)),
        (letter().after("swap letter "), letter().after(" with letter "))
            .map(|(x, y)| Operation::SwapLetters(x, y)),
        steps().after("rotate left ").map(Operation::RotateLeft),
        steps().after("rotate right ").map(Operation::RotateRight),
        letter().after("rotate based on position of letter ").map(Operation::RotateByLetter),
        span.after("reverse positions ").map(|(first, last)| Operation::Reverse(first, last)),
        (position().after("move position "), position().after(" to position "))
            .map(|(from, to)| Operation::Move(from, to)),
    ))
    .parse(input)
}

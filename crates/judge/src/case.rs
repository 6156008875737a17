//! The inputs that a program is tried on, each with our answers.

use std::fmt;
use std::rc::Rc;

use anyhow::{Result, ensure};
use common::text::{Spaces, tidy, unlines};
use common::{Answer, Entry, Part, Scale};

use crate::{Constants, Input, guard};

/// Where a case came from.
#[derive(Clone, Debug)]
pub enum Origin {
    /// A built-in example.
    Example {
        /// Its number from 1, if there are several.
        number: Option<usize>,
        /// Whether we wrote it, and not the puzzle's author.
        is_ours: bool,
    },
    /// The user's own input, by name.
    Own(String),
    /// Any other file, by name.
    Saved(String),
    /// The puzzle's generator.
    Generated {
        /// The generator's seed.
        seed: u64,
        /// The size, where 1 is official.
        scale: f64,
    },
    /// One of the puzzle's drills.
    Drill,
    /// Another input, which was cut down.
    Shrunk,
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Example { number: None, .. } => f.write_str("the built-in example"),
            Self::Example { number: Some(number), .. } => {
                write!(f, "the built-in example {number}")
            }
            Self::Own(name) | Self::Saved(name) => f.write_str(name),
            Self::Generated { seed, scale } => {
                write!(f, "a generated input (--seed {seed} --scale {scale})")
            }
            Self::Drill => f.write_str("a test of one rule"),
            Self::Shrunk => f.write_str("a small input that was cut from a larger one"),
        }
    }
}

/// An input, and what we know of it.
#[derive(Clone)]
pub struct Case {
    /// Where it came from.
    pub origin: Origin,
    /// The input as the site would serve it: LF endings, a final newline, and any padding.
    pub text: String,
    /// The input, read under the official settings.
    pub input: Rc<Input>,
    /// Our answer to each part that has one.
    pub answers: [Option<String>; 2],
    /// The first promise of official inputs that this one breaks.
    pub broken_promise: Option<String>,
    /// The bytes of the user's file, if this is one.
    pub as_saved: Option<Rc<[u8]>>,
}

impl Case {
    /// Reads and solves a file's text.
    pub fn read(entry: &Entry, origin: Origin, original: &str) -> Result<Self> {
        let input = Input::read(entry, original, Constants::default()).map_err(|it| it.error)?;
        ensure!(
            entry.example_for(input.text.as_str()).is_none_or(|it| it.settings().is_empty()),
            "it is an example that needs other constants than real inputs do"
        );
        Ok(Self::unsolved(origin, input).solved())
    }

    fn unsolved(origin: Origin, input: Input) -> Self {
        Self {
            origin,
            text: as_served(&input.entry, input.text.as_str()),
            broken_promise: input.broken_promise(),
            input: Rc::new(input),
            answers: [None, None],
            as_saved: None,
        }
    }

    fn solved(mut self) -> Self {
        self.answers = Part::BOTH.map(|part| self.input.answer(part));
        self
    }

    /// A made-up input, if it parses as it is and keeps the promises.
    fn made(entry: &Entry, origin: Origin, text: &str) -> Option<Self> {
        let input = Input::unrepaired(entry, text, Constants::default()).ok()?;
        let case = Self::unsolved(origin, input);
        case.broken_promise.is_none().then(|| case.solved())
    }

    /// The built-in examples that use the official constants and columns, which other programs have
    /// built in. Each has answers only for the parts that it is meant for.
    pub fn examples(entry: &Entry) -> Vec<Self> {
        let is_laid_out = |text: &str| aligned_width(entry).is_none() || is_indented(text);
        let usable = (1..)
            .zip(entry.examples)
            .filter(|(_, it)| it.settings().is_empty() && is_laid_out(it.input));
        let cases = usable.filter_map(|(number, example)| {
            let number = (entry.examples.len() > 1).then_some(number);
            let origin = Origin::Example { number, is_ours: example.is_ours() };
            let input = Input::unrepaired(entry, example.input, Constants::default()).ok()?;
            let mut case = Self::unsolved(origin, input);
            // An example whose constants are hidden in its day's code gets other answers here.
            case.answers = Part::BOTH.map(|part| {
                let solve = || case.input.answer(part);
                match example.answer(part) {
                    Some(known) => solve().filter(|answer| answer == known),
                    None if entry.examples.iter().any(|it| it.answer(part).is_some()) => None,
                    // Only a day with nothing else to offer risks an example on such a part.
                    None => (!entry.has_generator()).then(solve)?,
                }
            });
            Some(case)
        });
        cases.collect()
    }

    /// A generated input; `None` if there is no generator, or it failed to keep the promises.
    pub fn generated(entry: &Entry, seed: u64, scale: f64) -> Option<Self> {
        let text = guard(|| Ok(entry.generate(seed, Scale::new(scale)?))).ok()??;
        Self::made(entry, Origin::Generated { seed, scale }, &text)
    }

    /// A candidate from shrinking this case, if it keeps the promises and the same parts have answers.
    pub(crate) fn shrunk_to(&self, text: &str) -> Option<Self> {
        let case = Self::made(&self.input.entry, self.origin.clone(), text)?;
        let mut pairs = self.answers.iter().zip(&case.answers);
        pairs.all(|(before, after)| before.is_none() || after.is_some()).then_some(case)
    }

    /// Whether a classic mistake, by its place in the day's list, gives a wrong answer here.
    pub(crate) fn shows_mistake(&self, part: Part, index: usize) -> bool {
        let mistaken = guard(|| self.input.solver.mistaken(index)).ok().and_then(Answer::text);
        mistaken.zip(self.answers[part.index()].as_ref()).is_some_and(|(it, right)| it != *right)
    }

    /// How many lines it has.
    pub fn lines(&self) -> usize {
        self.text.lines().count()
    }

    /// Whether somebody could work through it by hand.
    pub fn is_small(&self) -> bool {
        self.lines() <= 25 && self.text.len() <= 1000
    }

    pub(crate) fn is_example(&self) -> bool {
        matches!(self.origin, Origin::Example { .. })
    }

    /// Whether it is the user's own input.
    pub fn is_own(&self) -> bool {
        matches!(self.origin, Origin::Own(_))
    }
}

/// A tidy text with the spaces that the site puts round its lines.
pub fn as_served(entry: &Entry, tidy: &str) -> String {
    if is_padded(entry) {
        padded(tidy)
    } else if let Some(width) = aligned_width(entry) {
        unlines(tidy.lines().map(|line| format!("{line:>width$}")))
    } else {
        format!("{tidy}\n")
    }
}

/// The width of the day's lines if they are aligned on the right, going by an example in which all
/// are indented. Our parsers never see that indent, but other programs may count columns.
fn aligned_width(entry: &Entry) -> Option<usize> {
    let example = entry.examples.iter().find(|example| is_indented(example.input))?;
    example.input.lines().next().map(str::len).filter(|_| entry.spaces == Spaces::Trimmed)
}

fn is_indented(text: &str) -> bool {
    text.lines().all(|line| line.starts_with(' '))
}

/// Whether the day's inputs open with a block whose lines are filled out with spaces, going by its
/// examples. Our parsers never see those spaces, but other programs may index into them.
fn is_padded(entry: &Entry) -> bool {
    entry.examples.iter().any(|example| {
        let tidy = tidy(example.input, entry.spaces);
        let original = || example.input.lines();
        !original().eq(tidy.as_str().lines()) && original().eq(padded(tidy.as_str()).lines())
    })
}

/// The text with its lines brought to one width, as far as the first blank one.
fn padded(text: &str) -> String {
    let block: Vec<_> = text.lines().take_while(|line| !line.is_empty()).collect();
    let width = block.iter().map(|line| line.chars().count()).max().unwrap_or(0);
    let filled =
        block.iter().map(|line| (*line).to_owned() + &" ".repeat(width - line.chars().count()));
    unlines(filled.chain(text.lines().skip(block.len()).map(str::to_owned)))
}

/// The answers that are kept from the user.
#[derive(Clone, Debug, Default)]
pub struct Secrets(Vec<String>);

impl Secrets {
    /// The answers of one case.
    pub fn of(case: &Case) -> Self {
        let mut secrets = Self::default();
        secrets.add(case);
        secrets
    }

    /// Keeps back this case's answers too.
    pub fn add(&mut self, case: &Case) {
        self.0.extend(case.answers.iter().flatten().cloned());
    }

    /// Whether showing this case's answers would give one away. An example's are public.
    pub fn spoiled_by(&self, case: &Case) -> bool {
        let is_public = case.is_example();
        !is_public && case.answers.iter().flatten().any(|answer| self.0.contains(answer))
    }

    /// The text with every secret that stands as a whole word blanked out.
    pub fn redact(&self, text: &str) -> String {
        // Blanking every "7" would only point at the answer.
        self.0.iter().filter(|secret| secret.len() > 2).fold(text.to_owned(), |mut text, secret| {
            for start in whole_words(&text, secret).collect::<Vec<_>>().into_iter().rev() {
                text.replace_range(start..start + secret.len(), "(hidden)");
            }
            text
        })
    }
}

/// Where `word` stands in `text` with no letter or digit on either side.
pub fn whole_words<'a>(text: &'a str, word: &'a str) -> impl Iterator<Item = usize> + 'a {
    let is_inside = |c: char| c.is_ascii_alphanumeric();
    text.match_indices(word).map(|(start, _)| start).filter(move |&start| {
        !text[..start].ends_with(is_inside) && !text[start + word.len()..].starts_with(is_inside)
    })
}

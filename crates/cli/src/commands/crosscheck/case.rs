//! The inputs that a program is tried on, each with our answers.

use std::fmt;
use std::path::Path;
use std::rc::Rc;

use anyhow::Result;
use common::{Entry, Part, Scale};
use store::{Inputs, OWN_INPUT, SAMPLE_INPUT};

use crate::input::Source;
use crate::solve::{Outcome, Parsed, guard};
use crate::terminal;

/// Where a case came from.
#[derive(Clone, Debug)]
pub enum Origin {
    Example(Source),
    /// `input.txt`, or the file given with `--input`.
    Own(Source),
    /// Any other saved input.
    Saved(Source),
    Generated {
        seed: u64,
        scale: f64,
    },
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Example(source) => write!(f, "the {source}"),
            Self::Own(source) | Self::Saved(source) => source.fmt(f),
            Self::Generated { seed, scale } => {
                write!(f, "a generated input (--seed {seed} --scale {scale})")
            }
        }
    }
}

/// An input, and what we know of it.
#[derive(Clone)]
pub struct Case {
    pub origin: Origin,
    /// The input as the site would serve it: LF endings, and a final newline.
    pub text: String,
    pub parsed: Rc<Parsed>,
    pub answers: [Option<String>; 2],
    /// The first promise of official inputs that this one breaks.
    pub broken_promise: Option<String>,
}

impl Case {
    /// Reads an input. `None` if it does not parse, or if `strict` and it breaks a promise.
    fn new(entry: &Entry, origin: Origin, text: &str, strict: bool) -> Option<Self> {
        let source = match &origin {
            Origin::Example(source) => source,
            _ => &Source::Stdin,
        };
        let parsed = Parsed::attempt(entry, source, text).ok()?;
        let broken_promise = guard(|| parsed.solver.keeps_promises()).err();
        (!strict || broken_promise.is_none())
            .then(|| Self::solved(entry, origin, parsed, broken_promise))
    }

    fn solved(
        entry: &Entry,
        origin: Origin,
        parsed: Parsed,
        broken: Option<anyhow::Error>,
    ) -> Self {
        let answers = Part::BOTH.map(|part| match (&origin, parsed.solve(part, None).outcome) {
            (Origin::Example(source), _) if !source.suits(entry, part) => None,
            (_, Outcome::Answer(answer)) => Some(answer),
            _ => None,
        });
        Self {
            origin,
            text: format!("{}\n", parsed.text.as_str()),
            parsed: Rc::new(parsed),
            answers,
            broken_promise: broken.map(|error| format!("{error:#}")),
        }
    }

    /// The built-in examples.
    pub fn examples(entry: &Entry) -> impl Iterator<Item = Self> {
        Source::examples(entry).filter_map(|source| {
            let text = source.read().ok()?;
            Self::new(entry, Origin::Example(source), &text, false)
        })
    }

    /// The `--input` file, or else the saved inputs with the user's own first.
    pub fn own(entry: &Entry, flag: Option<&Path>, inputs: Option<&Inputs>) -> Result<Vec<Self>> {
        let load = |source: Source, origin: fn(Source) -> Origin| {
            let parsed = Parsed::load(entry, &source).map_err(|bad| bad.into_error(&source))?;
            let broken = guard(|| parsed.solver.keeps_promises()).err();
            anyhow::Ok(Self::solved(entry, origin(source), parsed, broken))
        };
        if let Some(path) = flag {
            return Ok(vec![load(Source::from_flag(path), Origin::Own)?]);
        }
        let files = inputs.map(|all| all.files(entry.event, entry.day)).transpose()?;
        let mut cases = Vec::new();
        // The sample is only one more generated input.
        for file in files.into_iter().flatten().filter(|file| !file.ends_with(SAMPLE_INPUT)) {
            if file.ends_with(OWN_INPUT) {
                cases.insert(0, load(Source::File(file), Origin::Own)?);
            } else {
                match load(Source::File(file), Origin::Saved) {
                    Ok(case) => cases.push(case),
                    Err(error) => terminal::remark(format_args!("skipping an input: {error}")),
                }
            }
        }
        Ok(cases)
    }

    /// A generated input; `None` if there is no generator, or it failed to keep the promises.
    pub fn generated(entry: &Entry, seed: u64, scale: f64) -> Option<Self> {
        let text = guard(|| Ok(entry.generate(seed, Scale::new(scale)?))).ok()??;
        Self::new(entry, Origin::Generated { seed, scale }, &text, true)
    }

    /// A candidate from shrinking this case, if it keeps the promises and the same parts have answers.
    pub fn shrunk_to(&self, entry: &Entry, text: &str) -> Option<Self> {
        let case = Self::new(entry, self.origin.clone(), text, true)?;
        let mut pairs = self.answers.iter().zip(&case.answers);
        pairs.all(|(before, after)| before.is_none() || after.is_some()).then_some(case)
    }

    pub fn lines(&self) -> usize {
        self.text.lines().count()
    }

    /// Whether somebody could work through it by hand.
    pub fn is_small(&self) -> bool {
        self.lines() <= 25 && self.text.len() <= 1000
    }
}

/// The answers that `--no-spoilers` keeps from the user.
#[derive(Debug, Default)]
pub struct Secrets(Vec<String>);

impl Secrets {
    /// The answers to the user's inputs, and to their `input.txt` even when it is not being tried.
    pub fn of(entry: &Entry, own: &[Case], inputs: Option<&Inputs>) -> Self {
        let file = inputs.map(|all| all.day_folder(entry.event, entry.day).join(OWN_INPUT));
        let usual = file.and_then(|file| Case::own(entry, Some(&file), None).ok());
        let cases = own.iter().chain(usual.iter().flatten());
        Self(cases.flat_map(|case| case.answers.iter().flatten().cloned()).collect())
    }

    /// Whether showing this case's answers would give one away. An example's are public.
    pub fn spoiled_by(&self, case: &Case) -> bool {
        !matches!(case.origin, Origin::Example(_))
            && case.answers.iter().flatten().any(|answer| self.0.contains(answer))
    }

    /// The text with every secret that stands as a whole word blanked out.
    pub fn redact(&self, text: &str) -> String {
        let words = text.split_inclusive(|c: char| !c.is_ascii_alphanumeric()).map(|piece| {
            let word = piece.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
            // Blanking every "7" would only point at the answer.
            if word.len() > 2 && self.0.iter().any(|secret| secret == word) {
                piece.replacen(word, "(hidden)", 1)
            } else {
                piece.to_owned()
            }
        });
        words.collect()
    }
}

//! What a finished day has besides its solver, each piece in a module of its own.

use crate::{Answer, Explanation, Mistake, Part, Picture, Result, Rng, Scale, Settings};

/// Makes inputs like the official ones. It lives in a day's `generate.rs`.
pub trait Generate {
    /// An input that keeps the [promises](Self::promises), ending in a newline.
    fn input(rng: &mut Rng, scale: Scale) -> String;

    /// Checks what official inputs promise beyond the rules, which other people's solutions may
    /// rely on. The error names the first promise that this input breaks.
    fn promises(&self) -> Result<()>;

    /// Simpler inputs than `input`, the text that `self` was parsed from, boldest cut first.
    /// [`shrink::text`](crate::shrink::text) suits most inputs.
    ///
    /// Candidates are laid out like official inputs, but need not be valid: the caller drops those
    /// that do not parse, break a promise, or are not [simpler](crate::shrink::is_simpler).
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        crate::shrink::text(input)
    }

    /// Tiny inputs that tell which rule a wrong program breaks. The first is the control, which
    /// tests nothing. Each of the others adds one rule to what those before it need. They need not
    /// keep the promises, since they count only against a program that is right on the control.
    fn drills() -> Vec<Drill> {
        Vec::new()
    }
}

/// One of a puzzle's [drills](Generate::drills).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    /// What it tests, to follow "This input tests".
    pub rule: String,
    /// The input, ending in a newline.
    pub input: String,
}

impl From<(&str, &str)> for Drill {
    /// A rule and its input.
    fn from((rule, input): (&str, &str)) -> Self {
        Self { rule: rule.to_owned(), input: input.to_owned() }
    }
}

/// Shows how the answers come about. It lives in a day's `explain.rs`.
pub trait Explain {
    /// The text of the day's `hints.txt`: the headings `# Part 1` and `# Part 2`, and under each two
    /// to four paragraphs, each a hint that gives away more than the last.
    const HINTS: &'static str = "";
    /// The text of the day's `lib.rs`, whose opening comment is the essay.
    const ESSAY: &'static str = "";
    /// What the colours of each part's [drawing](Self::drawing) mean; empty if a part has none.
    const LEGENDS: [&'static str; 2] = [""; 2];

    /// Writes down the intermediate values that someone would compare with their own program's.
    /// The answer is added at the end of each [part](Explanation::part). Whatever gives away part
    /// two belongs inside that part.
    fn working(&self, out: &mut Explanation);

    /// Draws a solved part. Part one's picture shows nothing of part two. `None` means that there
    /// is nothing to draw.
    fn drawing(&self, _part: Part) -> Result<Option<Picture>> {
        Ok(None)
    }
}

/// The obvious method, from the text of an input.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Plain {
    Fixed(fn(&str, Part) -> Result<Answer>),
    WithSettings(fn(&str, Part, &Settings) -> Result<Answer>),
}

type Candidates<'a> = Box<dyn Iterator<Item = String> + 'a>;

/// Connects a puzzle to its other modules, as [`Puzzle::EXTRAS`](crate::Puzzle::EXTRAS):
///
/// ```text
/// const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);
/// ```
#[derive(Debug)]
pub struct Extras<P> {
    pub(crate) input: fn(&mut Rng, Scale) -> Option<String>,
    pub(crate) promises: fn(&P) -> Result<()>,
    pub(crate) simpler: for<'a> fn(&'a P, &'a str) -> Candidates<'a>,
    pub(crate) drills: fn() -> Vec<Drill>,
    pub(crate) working: fn(&P, &mut Explanation),
    pub(crate) drawing: fn(&P, Part) -> Result<Option<Picture>>,
    pub(crate) legends: [&'static str; 2],
    pub(crate) hints: &'static str,
    pub(crate) essay: &'static str,
    pub(crate) plain: Option<Plain>,
    pub(crate) mistakes: fn() -> Vec<Mistake<P>>,
}

impl<P> Extras<P> {
    /// A day with a solver and nothing else.
    pub const NONE: Self = Self {
        input: |_, _| None,
        promises: |_| Ok(()),
        simpler: |_, input| Box::new(crate::shrink::text(input)),
        drills: Vec::new,
        working: |_, _| {},
        drawing: |_, _| Ok(None),
        legends: [""; 2],
        hints: "",
        essay: "",
        plain: None,
        mistakes: Vec::new,
    };

    /// The puzzle's generator and its explanation.
    #[allow(clippy::new_without_default, reason = "it is only ever made in a constant")]
    pub const fn new() -> Self
    where
        P: Generate + Explain,
    {
        Self::NONE.generator().explanation()
    }

    /// Adds the generator, for a day that has no explanation: `Extras::NONE.generator()`.
    pub const fn generator(self) -> Self
    where
        P: Generate,
    {
        Self {
            input: |rng, scale| Some(P::input(rng, scale)),
            promises: P::promises,
            simpler: |puzzle, input| Box::new(puzzle.simpler(input)),
            drills: P::drills,
            ..self
        }
    }

    /// Adds the explanation, for a day that has no generator: `Extras::NONE.explanation()`.
    pub const fn explanation(self) -> Self
    where
        P: Explain,
    {
        Self {
            working: P::working,
            drawing: P::drawing,
            legends: P::LEGENDS,
            hints: P::HINTS,
            essay: P::ESSAY,
            ..self
        }
    }

    /// Adds the plain solution: the obvious method, from text that the puzzle's parser has accepted.
    /// Where that would take too long, it fails with [`TooSlow`](crate::TooSlow).
    pub const fn plain(self, solve: fn(&str, Part) -> Result<Answer>) -> Self {
        Self { plain: Some(Plain::Fixed(solve)), ..self }
    }

    /// Like [`plain`](Self::plain), for a puzzle with settings.
    pub const fn plain_with(self, solve: fn(&str, Part, &Settings) -> Result<Answer>) -> Self {
        Self { plain: Some(Plain::WithSettings(solve)), ..self }
    }

    /// Adds the classic mistakes.
    pub const fn mistakes(self, mistakes: fn() -> Vec<Mistake<P>>) -> Self {
        Self { mistakes, ..self }
    }
}

//! What the puzzles' tests share: the checks that every day must pass, and help for a day's own tests.

mod days;
pub mod hosts;

use std::path::Path;

use common::text::tidy;
use common::{Answer, Budget, Entry, Generate, Part, Puzzle, Rng, Scale, Settings, TooSlow, simd};
pub use days::check_days;

/// The most that a plain solution may spend of its budget in a test.
const PLAIN_STEPS: usize = 2_000_000;

/// The answers to both parts, as text. `None` stands for a part with no answer.
pub type Answers = [Option<String>; 2];

/// [`Answers`] from a plain solution's results.
pub fn answers(one: Option<impl ToString>, two: Option<impl ToString>) -> Answers {
    [one.map(|answer| answer.to_string()), two.map(|answer| answer.to_string())]
}

/// Parses an input that must be valid.
pub fn parsed<P: Puzzle>(input: &str) -> P {
    P::parse(tidy(input, P::SPACES).as_str()).unwrap_or_else(|error| panic!("{error:#}\n{input}"))
}

/// Solves a valid input with every instruction set that this CPU has; they must all agree.
pub fn solve<P: Puzzle>(input: &str) -> Answers {
    let mut results = simd::levels().into_iter().map(|level| {
        let answers = simd::with_level(level, || {
            let puzzle = parsed::<P>(input);
            [puzzle.part_one(), puzzle.part_two()].map(|part| part.ok().and_then(Answer::text))
        });
        (level, answers)
    });
    let (_, baseline) = results.next().expect("every CPU has a baseline");
    for (level, answers) in results {
        assert_eq!(answers, baseline, "{level:?} differs from the baseline on\n{input}");
    }
    baseline
}

/// A seeded property test: the solver and the plain solution agree on this many inputs from `make`,
/// on every instruction set. It is for shapes that official inputs never have.
pub fn agrees_with_plain<P: Puzzle + 'static>(cases: u64, make: fn(&mut Rng) -> String) {
    agree(&Entry::of::<P>(), &[], cases, make);
}

/// Like [`agrees_with_plain`], under these settings.
pub fn agrees_with_plain_under<P: Puzzle + 'static>(
    settings: &[(&str, i64)],
    cases: u64,
    make: fn(&mut Rng) -> String,
) {
    agree(&Entry::of::<P>(), settings, cases, make);
}

fn agree(entry: &Entry, settings: &[(&str, i64)], cases: u64, make: fn(&mut Rng) -> String) {
    let settings = Settings::of(entry.settings, settings).expect("known settings");
    let plain = entry.plain().expect("the puzzle has a plain solution");
    let mut answered = 0;
    for seed in 0..cases {
        let input = make(&mut Rng::new(seed));
        let parse = |entry: &Entry| entry.read(&input, &settings).solver.expect(&input);
        for part in Part::BOTH {
            let expected = Budget::capped(PLAIN_STEPS, || parse(&plain).solve(part));
            if expected.as_ref().is_err_and(common::anyhow::Error::is::<TooSlow>) {
                continue;
            }
            let expected = expected.ok().and_then(Answer::text);
            for level in simd::levels() {
                let result = simd::with_level(level, || parse(entry).solve(part));
                let actual = result.as_ref().ok().and_then(|answer| answer.clone().text());
                assert_eq!(actual, expected, "part {part} on {level:?} is {result:?}:\n{input}");
            }
            answered += u64::from(expected.is_some());
        }
    }
    assert!(answered >= cases / 4, "only {answered} answers were compared");
}

/// Why a part of a valid input has no answer, when no [`Budget`] has more than `steps`.
pub fn refusal<P: Puzzle>(input: &str, part: Part, steps: usize) -> String {
    let puzzle = parsed::<P>(input);
    let solve = || if part == Part::One { puzzle.part_one() } else { puzzle.part_two() };
    format!("{:#}", Budget::capped(steps, solve).expect_err("the part should be refused"))
}

/// The error, with its position, for an input that must not parse.
pub fn error<P: Puzzle>(input: &str) -> String {
    match P::parse(tidy(input, P::SPACES).as_str()) {
        Ok(_) => panic!("this should not parse:\n{input}"),
        Err(error) => format!("{error:#}"),
    }
}

/// The generator's input for a seed and a scale.
pub fn generate<P: Generate>(seed: u64, scale: f64) -> String {
    let scale = Scale::new(scale).expect("a valid scale");
    P::input(&mut Rng::new(seed), scale)
}

/// The puzzle's committed `sample.txt`.
pub fn sample<P: Puzzle>() -> String {
    let file = format!("../../inputs/{}/day{:02}/sample.txt", P::EVENT, P::DAY);
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(&file))
        .unwrap_or_else(|error| panic!("{file}: {error}"))
}

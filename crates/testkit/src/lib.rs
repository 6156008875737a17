//! What the puzzles' tests share: seeded property tests, and solving on every instruction set.

pub mod minesweeper;

use std::path::Path;

use common::text::tidy;
use common::{Answer, Puzzle, Rng, Scale, simd};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The answers to both parts, as text. `None` stands for a part with no answer.
pub type Answers = [Option<String>; 2];

/// [`Answers`] from a plain solution's results.
pub fn answers(one: Option<impl ToString>, two: Option<impl ToString>) -> Answers {
    [one.map(|answer| answer.to_string()), two.map(|answer| answer.to_string())]
}

/// Settings for a property test that tries the same `cases` on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2021),
        failure_persistence: None,
        max_shrink_iters: 500,
        ..ProptestConfig::default()
    }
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

/// The error, with its position, for an input that must not parse.
pub fn error<P: Puzzle>(input: &str) -> String {
    match P::parse(tidy(input, P::SPACES).as_str()) {
        Ok(_) => panic!("this should not parse:\n{input}"),
        Err(error) => format!("{error:#}"),
    }
}

/// The generator's input for a seed and a scale.
pub fn generate<P: Puzzle>(seed: u64, scale: f64) -> String {
    let scale = Scale::new(scale).expect("a valid scale");
    P::generate(&mut Rng::new(seed), scale).expect("the puzzle has a generator")
}

/// Generated inputs, from the smallest up to `largest_scale`.
pub fn generated<P: Puzzle>(largest_scale: f64) -> impl Strategy<Value = String> {
    (any::<u64>(), 1..=100_u32).prop_map(move |(seed, step)| {
        generate::<P>(seed, largest_scale * f64::from(step * step) / 10_000.0)
    })
}

/// The puzzle's committed `sample.txt`.
pub fn sample<P: Puzzle>() -> String {
    let file = format!("../../inputs/{}/day{:02}/sample.txt", P::EVENT, P::DAY);
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(&file))
        .unwrap_or_else(|error| panic!("{file}: {error}"))
}

//! Generated and shrunken inputs are like official ones.

use common::shrink::is_simpler;
use common::text::tidy;
use common::{Answer, Part};

use crate::{complete, generate, parse, sample};

/// The committed bytes hold every platform, and every later version, to the same sequence.
#[test]
fn each_sample_is_seed_one_at_official_size() {
    for entry in complete() {
        assert!(generate(entry, 1, 1.0) == sample(entry), "{}", entry.id());
    }
}

#[test]
fn generated_inputs_keep_the_promises_and_have_answers() {
    for entry in complete() {
        let scales = [0.0001, 0.01, 0.05].repeat(6).into_iter().chain([0.3, 0.6, 1.0]);
        for (seed, scale) in (2..).zip(scales) {
            let label = format!("{} --seed {seed} --scale {scale}", entry.id());
            let input = generate(entry, seed, scale);
            assert!(input.ends_with('\n') && !input.ends_with("\n\n"), "{label}");
            let solver = parse(entry, &input).expect(&label);
            solver.keeps_promises().expect(&label);
            for part in Part::BOTH {
                assert_ne!(solver.solve(part).expect(&label), Answer::Unsolved, "{label}");
            }
        }
    }
}

#[test]
fn long_samples_shrink_to_shorter_inputs_that_keep_the_promises() {
    // Every official day 24 is the same 14 blocks.
    let can_shrink = complete().filter(|entry| entry.id() != "2021/day24");
    for entry in can_shrink.filter(|entry| sample(entry).len() > 500) {
        let input = sample(entry);
        let text = tidy(&input, entry.spaces);
        let solver = entry.parse(text.as_str()).unwrap();
        let shrinks = solver.shrink(text.as_str()).take(200).any(|candidate| {
            is_simpler(&candidate, &input)
                && candidate.ends_with('\n')
                && parse(entry, &candidate).is_ok_and(|solver| solver.keeps_promises().is_ok())
        });
        assert!(shrinks, "{}", entry.id());
    }
}

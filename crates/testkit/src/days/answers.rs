//! Known inputs give their known answers, by every method.

use std::path::PathBuf;

use common::text::tidy;
use common::{Answer, Budget, Entry, Event, Part, TooSlow, simd, threads};
use store::Saved;

use super::{Case, Check, Conditional, crate_folder, sample_path, solve, workspace};
use crate::Answers;

pub const CHECKS: &[Check] = &[
    ("is described", is_described),
    ("has a ladder of hints for each part", has_hints),
    ("keeps part two out of part one", hides_part_two),
    ("has its own tests run", runs_its_own_tests),
    ("solves its examples", solves_examples),
    ("solves its edge cases", solves_edge_cases),
    ("solves its sample on any processor", solves_sample),
    ("explains itself in about a screen", explains_itself),
    ("explains more than its answers", explains_more_than_answers),
];

pub const CONDITIONAL: &[Conditional] = &[
    (("agrees with its plain solution", agrees_with_plain), |entry| entry.plain().is_some()),
    (("is right or refuses on a small budget", is_right_or_refuses), spends_a_budget),
];

/// Checks that take millions of rounds, and so are ignored unless they are asked for.
pub const SLOW: &[Conditional] = &[(("solves its slow inputs", solves_slow_inputs), |entry| {
    slow_inputs(entry).next().is_some()
})];

fn is_described(entry: &Entry) {
    assert!((1..=entry.event.days()).contains(&entry.day));
    assert!(!entry.title.is_empty() && !entry.summary.is_empty() && !entry.examples.is_empty());
    if let Event::Year(..=2020) = entry.event {
        assert_eq!(entry.max_mib, 4, "the size limit of these years");
    }
    let folder = crate_folder(entry);
    let source = std::fs::read_to_string(folder.join("src/lib.rs")).expect("a folder of its name");
    assert!(entry.essay().starts_with(&format!("# {}", entry.title)), "the essay comes first");
    assert_eq!(folder.join("src/plain.rs").exists(), entry.plain().is_some());
    assert_eq!(source.contains("[`plain`]"), entry.plain().is_some(), "the essay links to it");
}

fn has_hints(entry: &Entry) {
    let solver = Case::sample(entry).parse(entry);
    for part in Part::BOTH {
        let exists = !solver.solve(part).is_ok_and(|answer| answer == Answer::NoSuchPart);
        let hints = entry.hints(part);
        let count = if exists { 2..=4 } else { 0..=0 };
        assert!(count.contains(&hints.len()), "part {part} has {hints:?}");
        for hint in hints {
            assert!(hint.chars().count() <= 320, "this is more than a sentence or two: {hint}");
            assert!(hint.ends_with(['.', '?']), "this is not a sentence: {hint}");
        }
    }
}

/// Only a reader can tell what gives part two away, but a mention of it certainly does.
fn hides_part_two(entry: &Entry) {
    let solver = Case::sample(entry).parse(entry);
    let mut texts = entry.hints(Part::One);
    texts.extend([entry.summary.into(), entry.legends[0].into(), solver.explain(&[Part::One])]);
    let mistakes = solver.mistakes().into_iter().filter(|&(part, _)| part == Part::One);
    texts.extend(mistakes.map(|(_, when)| when.to_owned()));
    texts.extend(solver.wrong_choices(Part::One).into_iter().map(|(when, _)| when.to_owned()));
    for text in texts {
        let mentions = ["part two", "part 2", "second part", "both parts"];
        assert!(!mentions.iter().any(|it| text.to_lowercase().contains(it)), "{text}");
    }
}

/// A day's `tests.rs` is a module of its year's `own` test. One that needs private items is in `src`.
fn runs_its_own_tests(entry: &Entry) {
    let folder = crate_folder(entry);
    let read = |file: PathBuf| {
        std::fs::read_to_string(&file).unwrap_or_else(|_| panic!("{} is missing", file.display()))
    };
    let has_unit_tests = folder.join("src/tests.rs").exists();
    let manifest = read(folder.join("Cargo.toml"));
    assert_eq!(manifest.contains(" test = false"), !has_unit_tests, "`test` in its manifest");
    let source = read(folder.join("src/lib.rs"));
    assert_eq!(source.contains("mod tests;"), has_unit_tests, "`mod tests` in its lib.rs");
    let modules = read(workspace().join(format!("crates/years/{}/tests/own.rs", entry.event)));
    let is_listed = modules.contains(&format!("{}-{}/tests.rs", entry.id(), entry.name));
    assert_eq!(is_listed, folder.join("tests.rs").exists(), "its line in the year's tests/own.rs");
}

fn check(entry: &Entry, case: &Case) {
    assert_ne!(case.expected, [None, None], "{} has no answers", case.label);
    let solver = case.parse(entry);
    for part in case.parts() {
        let result = solver.solve(part);
        let actual = result.as_ref().ok().and_then(|answer| answer.clone().text());
        let (actual, label) = (actual.map_or(Saved::NoAnswer, Saved::Answer), &case.label);
        assert_eq!(Some(actual), case.expected[part.index()], "{label}, part {part}: {result:?}");
    }
}

fn solves_examples(entry: &Entry) {
    for (case, example) in Case::exact_examples(entry).zip(entry.examples) {
        if !case.is_slow(entry) {
            check(entry, &case);
        }
        let found = entry.example_for(tidy(example.input, entry.spaces).as_str());
        assert_eq!(found, Some(example), "no two examples have one text");
    }
}

fn solves_edge_cases(entry: &Entry) {
    let quick = Case::edges(entry).filter(|case| !case.is_slow(entry));
    assert!(quick.inspect(|case| check(entry, case)).count() > 0, "it has none that is quick");
}

/// The inputs with known answers that the other checks leave out.
fn slow_inputs(entry: &Entry) -> impl Iterator<Item = Case> {
    let all = Case::exact_examples(entry).chain(Case::edges(entry));
    all.chain([Case::load(entry, &sample_path(entry))]).filter(|case| case.is_slow(entry))
}

fn solves_slow_inputs(entry: &Entry) {
    slow_inputs(entry).for_each(|case| check(entry, &case));
}

fn solves_sample(entry: &Entry) {
    let mut sample = Case::sample(entry);
    if Case::load(entry, &sample_path(entry)).is_slow(entry) {
        sample.expected = solve(&*sample.parse(entry)).map(|it| it.map(Saved::Answer));
    }
    for (level, cores) in simd::levels().into_iter().zip([1, 3].into_iter().cycle()) {
        simd::with_level(level, || threads::with_cores(cores, || check(entry, &sample)));
    }
}

fn agrees_with_plain(entry: &Entry) {
    let plain = entry.plain().expect("a plain solution");
    let generated = (2..).zip([0.0001, 0.005, 0.02].repeat(3));
    let generated = generated.map(|(seed, scale)| Case::generated(entry, seed, scale));
    let mut compared = [0, 0];
    for case in Case::examples(entry).chain(Case::edges(entry)).chain(generated) {
        let (ours, theirs) = (case.parse(entry), case.parse(&plain));
        for part in case.parts() {
            let expected = Budget::capped(crate::PLAIN_STEPS, || theirs.solve(part));
            if !expected.as_ref().is_err_and(common::anyhow::Error::is::<TooSlow>) {
                let [ours, theirs] = [ours.solve(part), expected].map(|it| it.ok()?.text());
                assert_eq!(ours, theirs, "{}, part {part}; the plain one is second", case.label);
                compared[part.index()] += 1;
            }
        }
    }
    assert!(!compared.contains(&0), "the plain solution is always too slow for a part");
}

/// The inputs on which a budget is cut short.
fn hurried_cases(entry: &Entry) -> impl Iterator<Item = Case> {
    Case::examples(entry).chain([Case::generated(entry, 2, 0.05)])
}

/// The answers when no budget has more than `steps`.
fn answers_within(entry: &Entry, case: &Case, steps: usize) -> Answers {
    Budget::capped(steps, || {
        let solver = entry.read(&case.text, &case.settings).solver;
        let is_meant = |part| case.parts().contains(&part);
        Part::BOTH
            .map(|part| solver.as_ref().ok().filter(|_| is_meant(part))?.solve(part).ok()?.text())
    })
}

/// Whether anything changes when there are no steps to spend.
fn spends_a_budget(entry: &Entry) -> bool {
    hurried_cases(entry)
        .any(|case| answers_within(entry, &case, 0) != answers_within(entry, &case, usize::MAX))
}

/// Raises the budget until it is enough, so that the work is cut short at every stage.
fn is_right_or_refuses(entry: &Entry) {
    for case in hurried_cases(entry) {
        let expected = answers_within(entry, &case, usize::MAX);
        let mut steps = 0;
        loop {
            let hurried = answers_within(entry, &case, steps);
            if hurried == expected {
                break;
            }
            for (hurried, expected) in hurried.iter().zip(&expected) {
                assert!(
                    hurried.is_none() || hurried == expected,
                    "{}: {hurried:?} after {steps} steps",
                    case.label
                );
            }
            steps = 8 * steps + 1;
        }
    }
}

/// Each part's section has a line that is not just the answer with some words round it.
fn explains_more_than_answers(entry: &Entry) {
    let solver = Case::sample(entry).parse(entry);
    for part in Part::BOTH {
        let Some(answer) = solver.solve(part).expect("the sample has answers").text() else {
            continue;
        };
        let working = solver.explain(&[part]);
        let (_, section) = working.split_once(&format!("Part {part}\n")).expect(&working);
        let (section, _) = section.rsplit_once("  Answer:").expect(&working);
        let says_more = |line: &str| match line.split_once(&answer) {
            Some((before, after)) => [before, after].concat().contains(char::is_numeric),
            None => !line.is_empty(),
        };
        assert!(section.lines().any(says_more), "part {part} gives only its answer:\n{working}");
    }
}

fn explains_itself(entry: &Entry) {
    for case in Case::examples(entry).chain([Case::sample(entry)]) {
        let (solver, parts) = (case.parse(entry), case.parts());
        let working = solver.explain(&parts);
        assert!((3..=64).contains(&working.lines().count()), "{}:\n{working}", case.label);
        let answers =
            parts.iter().filter_map(|&part| solver.solve(part).ok().and_then(Answer::text));
        for answer in answers.filter(|answer| answer.len() < 40) {
            let is_shown = answer.lines().all(|line| working.contains(line.trim()));
            assert!(is_shown, "{} does not reach {answer}:\n{working}", case.label);
        }
        if case.label.starts_with("example") {
            let all = solver.explain_all(&parts);
            assert!(all.len() + 100 >= working.len() && !all.contains("… and "), "{all}");
        } else {
            for (part, legend) in Part::BOTH.into_iter().zip(entry.legends) {
                let picture = solver.picture(part).expect(&case.label);
                assert_eq!(picture.is_some(), !legend.is_empty(), "part {part}'s legend");
            }
        }
    }
}

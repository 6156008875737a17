//! The `scaling` group: a few puzzles on inputs far larger than official ones.

use common::{Entry, Part, Scale};
use criterion::{Criterion, SamplingMode};
use judge::Constants;

use crate::filter::Filter;
use crate::{Case, is_ours};

/// Large inputs: a label, the puzzle, how to make the input, and the parts to run after the parse.
type Large = (&'static str, &'static str, fn(&Entry) -> String, &'static [Part]);

const LARGE: [Large; 5] = [
    ("bingo-100", "giant-squid", |entry| generated(entry, 1.0), &Part::BOTH),
    ("bingo-10000", "giant-squid", |entry| generated(entry, 100.0), &Part::BOTH),
    ("minesweeper-4096", "minesweeper", |_| board(['x', '*'], " "), &[Part::One]),
    ("tight-minesweeper-4096", "minesweeper", |_| board(['x', '*'], ""), &[Part::One]),
    ("bare-minesweeper-4096", "framed-minesweeper", |_| board(['*', ' '], ""), &[Part::One]),
];

fn generated(entry: &Entry, scale: f64) -> String {
    entry.generate(1, Scale::new(scale).expect("a valid scale")).expect("a generator")
}

/// A 4096×4096 board on which one cell in five is a mine.
fn board([mine, safe]: [char; 2], gap: &str) -> String {
    let mut rng = common::Rng::new(1);
    let mut text = String::new();
    for cell in 1..=4096 * 4096 {
        text.push(if rng.percent(20) { mine } else { safe });
        text.push_str(if cell % 4096 == 0 { "\n" } else { gap });
    }
    text
}

/// Times the large inputs of those puzzles that are among `entries`.
pub fn run(criterion: &mut Criterion, entries: &[&'static Entry], filter: &Filter) {
    let mut group = criterion.benchmark_group("scaling");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for (label, name, make, parts) in LARGE {
        let entry = entries.iter().find(|entry| is_ours(entry) && entry.name == name);
        if let Some(entry) = entry.filter(|_| filter.admits(&format!("scaling/{label}"))) {
            let case = Case::read(entry, &make(entry), Constants::default()).expect(label);
            let case = case.checked(parts.iter().map(|&part| (part, None))).expect(label);
            group.throughput(case.throughput());
            group.bench_function(label, |bencher| bencher.iter(|| case.run()));
        }
    }
    group.finish();
}

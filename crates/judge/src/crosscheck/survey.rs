//! A few runs before any is judged, to see whether the program heeds its input and where it prints its
//! answers.

use super::judge::Judge;
use super::run::{Ending, Finished};
use crate::case::Case;
use crate::output::is_distinctive;

/// The sizes of the generated inputs, which follow the first example and the user's own.
const SCALES: [f64; 5] = [0.05, 0.1, 1.0, 0.2, 1.0];

/// What the survey found.
pub enum Habit {
    IgnoresInput,
    /// The program is worth a search, which has these cases to judge as well.
    Ordinary {
        generated: Vec<Case>,
    },
}

/// A run that ended well.
struct Sample {
    case: Case,
    run: Finished,
    values: Vec<String>,
}

/// Runs the program until its habits are clear. The judge keeps the runs.
pub async fn survey(judge: &mut Judge, own: &[Case]) -> Habit {
    judge.observer.progress("finding out which parts the program solves");
    let deadline = judge.now().await + judge.request.patience();
    let mut first = judge
        .examples()
        .into_iter()
        .take(1)
        .chain(own.first().cloned())
        .collect::<Vec<_>>()
        .into_iter();
    let mut scales = SCALES.into_iter();
    let (mut samples, mut generated, mut tried) = (Vec::new(), Vec::new(), Vec::new());
    while samples.len() < 2 || (judge.now().await < deadline && !is_clear(judge, &samples)) {
        let Some(case) = first.next().or_else(|| {
            let case = scales.by_ref().find_map(|scale| judge.generate(scale))?;
            generated.push(case.clone());
            Some(case)
        }) else {
            break;
        };
        if tried.contains(&case.text) {
            continue;
        }
        tried.push(case.text.clone());
        // A program that solves one part looks imperfect here, and would have every run repeated.
        let is_going_well = tried.len() > 2 && !samples.is_empty();
        let run =
            if is_going_well { judge.execute(&case).await } else { judge.accommodate(&case).await };
        judge.remember(&case, run.clone());
        if run.ended_well() {
            judge.learn(&case, &run);
            samples.push(Sample { values: judge.values(&case, &run), case, run });
        } else if !matches!(run.ending, Ending::Exited(_)) {
            if !case.is_own() {
                break;
            }
            scales = [0.01, 0.02, 0.03, 0.04, 0.05].into_iter();
        }
        if ignores_input(judge, &samples) {
            judge.tally.cases = tried.len();
            return Habit::IgnoresInput;
        }
    }
    Habit::Ordinary { generated }
}

/// Whether more runs would change nothing: it has twice been right on every part.
fn is_clear(judge: &Judge, samples: &[Sample]) -> bool {
    let is_telling = |it: &&Sample| it.case.answers[0] != it.case.answers[1];
    samples.iter().filter(is_telling).filter(|it| judge.is_flawless(&it.case, &it.run)).count() >= 2
}

/// Whether the output stays the same while the right answers change.
fn ignores_input(judge: &Judge, samples: &[Sample]) -> bool {
    let [first, rest @ ..] = samples else { return false };
    let differs = |it: &&Sample| {
        (0..2).all(|i| it.case.answers[i].is_none() || it.case.answers[i] != first.case.answers[i])
    };
    let others = rest.iter().filter(differs).count();
    let right = samples.iter().filter(|it| judge.merit(&it.case, &it.run).0 > 0).count();
    if first.values.is_empty() {
        return false;
    }
    let is_constant = rest.iter().all(|it| it.values == first.values);
    if judge.reads_input() {
        // It reads the input, so only an answer that belongs to one of them shows that it is unused.
        let is_real = |it: &Sample| it.case.is_example() || it.case.is_own();
        return is_constant
            && others >= 3
            && samples.iter().any(|it| is_real(it) && judge.merit(&it.case, &it.run).0 > 0);
    }
    // Times may vary while the answers do not.
    let recurs =
        |value: &String| is_distinctive(value) && rest.iter().all(|it| it.values.contains(value));
    (is_constant && others >= 1) || (others >= 3 && right <= 1 && first.values.iter().any(recurs))
}

//! Telling a bug from a program that insists on its own answer, or only works at the official size.

use std::time::Duration;

use common::FastSet;

use super::finding::Finding;
use super::judge::Judge;
use super::trial::{Fault, Trial};
use crate::case::{Case, Origin};

/// Reduced sizes that are tried. A bug comes and goes on the larger ones much as it does at the
/// official size, while a size that is written into the program fails on them all.
const REDUCED: [f64; 8] = [0.01, 0.03, 0.06, 0.2, 0.4, 0.5, 0.6, 0.7];
/// How many of those come before the first inputs of official size.
const TINY: usize = 3;
const OFFICIAL_PROBES: usize = 3;

/// What the trials say about the program's habits.
#[derive(Debug, Default)]
pub struct Triage {
    /// See [`Judge::official_size`].
    official_size: Option<usize>,
    /// How many generated inputs of reduced size the program got right.
    reduced_right: usize,
    /// Whether it gave answers, right or wrong, on any of them.
    reduced_answered: bool,
    /// The different answers that it has given.
    given: FastSet<[Option<String>; 2]>,
    /// The answers to the user's own input, if it got them right.
    own_answers: Vec<String>,
    /// Whether any run has ended with all its answers found.
    readable: bool,
}

impl Triage {
    pub fn new(official_size: Option<usize>) -> Self {
        Self { official_size, ..Self::default() }
    }

    /// Whether a case is clearly smaller than official inputs, which vary a little themselves.
    pub fn is_reduced(&self, case: &Case) -> bool {
        self.official_size.is_some_and(|official| match case.origin {
            Origin::Generated { scale, .. } => scale < 1.0 && 10 * case.text.len() < 9 * official,
            _ => 2 * case.text.len() < official,
        })
    }

    pub fn observe(&mut self, trial: &Trial) {
        if trial.answered() {
            // One value would pass for both parts if their answers happened to be the same.
            self.readable |= trial.case.answers[0] != trial.case.answers[1];
            if self.given.len() < 2 {
                self.given.insert(trial.got.clone());
            }
        }
        if trial.agrees() && trial.case.is_own() {
            self.own_answers.extend(trial.got.iter().flatten().cloned());
        }
        if matches!(trial.case.origin, Origin::Generated { .. }) && self.is_reduced(&trial.case) {
            self.reduced_right += usize::from(trial.agrees());
            self.reduced_answered |= trial.answered();
        }
    }

    /// Whether the program has shown that it reads its input, and at more than one size.
    fn is_ordinary(&self) -> bool {
        self.given.len() > 1 && (self.reduced_right > 1 || self.official_size.is_none())
    }
}

/// Probes the program after a fault, and says what to make of it. `None` means: search on.
pub async fn decide(judge: &mut Judge, triage: &mut Triage, trial: Trial) -> Option<Finding> {
    let is_stuck = matches!(trial.fault, Some(Fault::TimedOut | Fault::Flooded));
    if judge.tally.official_size_only || (is_stuck && !triage.is_reduced(&trial.case)) {
        return Some(Finding::fault(trial));
    }
    let mut probes =
        Probes { deadline: judge.now().await + judge.request.patience(), judge, triage };
    if is_stuck {
        // Each such probe may take the whole time-out, so one has to settle it.
        let settled = probes.triage.reduced_right > 0 || probes.triage.official_size.is_none();
        if settled || !probes.run(&[1.0]).await.iter().any(Trial::agrees) {
            return Some(Finding::fault(trial));
        }
        return official_size_only(judge, triage, trial, Vec::new());
    }

    probes.run(&REDUCED[..TINY]).await;
    let official = probes.run(&[1.0; OFFICIAL_PROBES]).await;
    let suits_official = official.iter().any(Trial::agrees)
        || (official.iter().any(Trial::answered) && !probes.triage.reduced_answered);
    let larger = if suits_official { probes.run(&REDUCED[TINY..]).await } else { Vec::new() };
    let out_of_time = probes.judge.now().await > probes.deadline;

    // The probes may have shown where the answers stand.
    let trial = judge.assess(&trial.case, trial.run);
    match trial.fault {
        None => return None,
        Some(Fault::Missing(_)) if !triage.readable => {
            return Some(Finding::Unreadable(Box::new(trial)));
        }
        Some(_) => {}
    }
    if judge.tally.agreed == 1
        && (trial.run.failed_an_assertion() || trial.run.gave_up() && trial.run.stderr.is_empty())
        && triage.own_answers.iter().any(|answer| judge.source_mentions(answer))
    {
        judge.remark(
            "the program asserts the answer to its own input, so no other could be checked; take \
             the assertion out for a full check",
        );
        return Some(Finding::Agrees);
    }
    let has_reduced = larger.iter().any(|probe| triage.is_reduced(&probe.case))
        || (out_of_time && !triage.reduced_answered);
    // One lucky answer on a reduced input is allowed for, if the official ones are all right.
    let luck = usize::from(official.iter().all(Trial::agrees));
    if suits_official
        && has_reduced
        && triage.official_size.is_some()
        && triage.reduced_right <= luck
        && !is_merely_unlucky(judge, triage, &trial).await
    {
        return official_size_only(judge, triage, trial, official);
    }
    Some(Finding::fault(trial))
}

/// Whether a program that is wrong at the official size gets that part of a small example right. Its
/// bug then shows on only some inputs, and the reduced ones happened to be among them.
async fn is_merely_unlucky(judge: &mut Judge, triage: &Triage, trial: &Trial) -> bool {
    let Some(Fault::Wrong { part, .. }) = trial.fault else { return false };
    let is_telling = |it: &Case| triage.is_reduced(it) && it.answers[part.index()].is_some();
    match judge.examples().into_iter().find(is_telling) {
        Some(example) if !triage.is_reduced(&trial.case) => judge.try_case(&example).await.agrees(),
        _ => false,
    }
}

/// Keeps the search to the official size, unless a fault has shown there already.
fn official_size_only(
    judge: &mut Judge,
    triage: &Triage,
    trial: Trial,
    official: Vec<Trial>,
) -> Option<Finding> {
    judge.tally.official_size_only = true;
    judge.remark(
        "the program seems to work only at the official size, so it is checked at that size. \
         If it took its sizes from the input, a fault could be shown on a small one",
    );
    let mut trials = [trial].into_iter().chain(official);
    trials.find(|it| !it.agrees() && !triage.is_reduced(&it.case)).map(Finding::fault)
}

struct Probes<'a> {
    judge: &'a mut Judge,
    triage: &'a mut Triage,
    deadline: Duration,
}

impl Probes<'_> {
    /// Tries a generated input at each scale, for as long as there is time and room for doubt.
    async fn run(&mut self, scales: &[f64]) -> Vec<Trial> {
        let mut trials = Vec::new();
        for &scale in scales {
            if self.triage.is_ordinary() || self.judge.now().await > self.deadline {
                break;
            }
            if let Some(case) = self.judge.generate(scale) {
                let trial = self.judge.try_case(&case).await;
                self.triage.observe(&trial);
                trials.push(trial);
            }
        }
        trials
    }
}

//! Finding inputs that are worth a person's time: small, new, and likely to show a mistake.

use std::cmp::Reverse;
use std::time::Duration;

use common::shrink::is_simpler;
use common::{Entry, FastSet, Part, Rng};

use crate::{Case, Origin, Secrets};

/// The most examples that are asked.
const MAX_EXAMPLES: usize = 2;
/// The scales of the inputs from which one question is chosen.
const SCALES: [f64; 6] = [0.001, 0.01, 0.02, 0.03, 0.05, 0.1];
/// How many such inputs are looked at, while there is a mistake to show.
const POOL: usize = 60;
/// How long choosing an input may take, and then shrinking it.
const PATIENCE: Duration = Duration::from_secs(1);
/// A question that aims at no mistake has about this many bytes, if it can.
const HANDY_BYTES: usize = 200;
/// And at most this many lines.
const HANDY_LINES: usize = 15;

/// Chooses the questions about one part.
pub struct Chooser {
    pub entry: &'static Entry,
    pub part: Part,
    pub secrets: Secrets,
    seeds: Rng,
    clock: Box<dyn Fn() -> Duration>,
    /// The examples that are yet to be asked, the next one last.
    examples: Vec<Case>,
    asked: FastSet<String>,
    /// The classic mistakes that a right answer has ruled out, by their place in the day's list.
    ruled_out: FastSet<usize>,
}

impl Chooser {
    pub fn new(
        entry: &'static Entry,
        part: Part,
        secrets: Secrets,
        seed: u64,
        clock: Box<dyn Fn() -> Duration>,
    ) -> Self {
        let mut examples = Case::examples(entry);
        // A method may fairly rely on the promises, unless the puzzle's own example breaks them.
        examples.retain(|case| {
            let is_ours = matches!(case.origin, Origin::Example { is_ours: true, .. });
            can_be_typed(case, part) && (case.broken_promise.is_none() || !is_ours)
        });
        examples.truncate(MAX_EXAMPLES);
        examples.reverse();
        Self {
            entry,
            part,
            secrets,
            seeds: Rng::new(seed),
            clock,
            examples,
            asked: FastSet::default(),
            ruled_out: FastSet::default(),
        }
    }

    /// Takes note that a case was answered rightly.
    pub fn rule_out_mistakes(&mut self, case: &Case) {
        self.ruled_out.extend(self.suspects_shown_by(case));
    }

    /// The next example, or else a generated input.
    pub fn fresh(&mut self) -> Option<Case> {
        let case = self.examples.pop().or_else(|| self.generated())?;
        self.asked.insert(case.text.clone());
        Some(case)
    }

    /// An input that is cut from one on which the method is wrong: the smallest on which its classic
    /// mistake shows, or with none, one of about half the size.
    pub fn smaller(&mut self, wrong: &Case, mistake: Option<usize>) -> Option<Case> {
        let is_half = |it: &Case| it.text.len() <= wrong.text.len() / 2;
        let case = match mistake {
            Some(index) => self.shrink(wrong, |it| it.shows_mistake(self.part, index), |_| false),
            None => self.shrink(wrong, |it| self.is_telling(it), is_half),
        }?;
        self.asked.insert(case.text.clone());
        Some(case)
    }

    /// The generated input that shows the most mistakes, made as small as it can be without losing
    /// one. If none shows any, it is an ordinary input of a handy size.
    fn generated(&mut self) -> Option<Case> {
        let (shown, case) = self.pool().into_iter().min_by_key(|(shown, case)| {
            let distance = case.text.len().abs_diff(HANDY_BYTES);
            (Reverse(shown.len()), !self.is_telling(case), distance)
        })?;
        let small = if shown.is_empty() {
            let is_handy = |it: &Case| it.text.len() <= HANDY_BYTES && it.lines() <= HANDY_LINES;
            self.shrink(&case, |it| self.is_telling(it), is_handy)
        } else {
            let shows_all = |it: &Case| shown.iter().all(|&one| it.shows_mistake(self.part, one));
            self.shrink(&case, shows_all, |_| false)
        };
        Some(small.unwrap_or(case))
    }

    /// Some generated inputs, each after the mistakes that it shows.
    fn pool(&mut self) -> Vec<(Vec<usize>, Case)> {
        let deadline = (self.clock)() + PATIENCE;
        let mut pool = Vec::new();
        for scale in SCALES.into_iter().cycle().take(POOL) {
            let case = Case::generated(self.entry, self.seeds.range(0..=999_999), scale);
            if let Some(case) = case.filter(|case| self.may_ask(case)) {
                pool.push((self.suspects_shown_by(&case), case));
            }
            let has_suspects = pool.first().is_some_and(|(_, it)| !self.suspects(it).is_empty());
            let is_enough = pool.len() >= SCALES.len() && !has_suspects;
            if is_enough || (!pool.is_empty() && (self.clock)() > deadline) {
                break;
            }
        }
        pool
    }

    /// Takes the first simpler input that `is_wanted`, again and again, until one `is_enough`.
    /// The result is `None` if there was no such input.
    fn shrink(
        &self,
        from: &Case,
        is_wanted: impl Fn(&Case) -> bool,
        is_enough: impl Fn(&Case) -> bool,
    ) -> Option<Case> {
        let deadline = (self.clock)() + PATIENCE;
        let mut tried = FastSet::default();
        let mut best = from.clone();
        while !is_enough(&best) {
            let simpler = (best.input.solver.shrink(best.input.text.as_str()))
                .take_while(|_| (self.clock)() < deadline)
                .filter(|text| is_simpler(text, &best.text) && tried.insert(text.clone()))
                .filter_map(|text| best.shrunk_to(&text))
                // What is cut from an example is not public, as the example is.
                .map(|case| Case { origin: Origin::Shrunk, ..case })
                .find(|case| self.may_ask(case) && is_wanted(case));
            let Some(simpler) = simpler else { break };
            best = simpler;
        }
        (best.text != from.text).then_some(best)
    }

    fn may_ask(&self, case: &Case) -> bool {
        can_be_typed(case, self.part)
            && !self.asked.contains(&case.text)
            && !self.secrets.spoiled_by(case)
    }

    /// Whether the answer is more than the 0 that a wrong method may well give too.
    fn is_telling(&self, case: &Case) -> bool {
        case.answers[self.part.index()].as_deref() != Some("0")
    }

    /// The part's classic mistakes that are not ruled out.
    fn suspects(&self, case: &Case) -> Vec<usize> {
        let mistakes = case.input.solver.mistakes().into_iter().enumerate();
        let of_part = mistakes.filter(|(_, (part, _))| *part == self.part);
        of_part.map(|(index, _)| index).filter(|it| !self.ruled_out.contains(it)).collect()
    }

    fn suspects_shown_by(&self, case: &Case) -> Vec<usize> {
        let mut suspects = self.suspects(case);
        suspects.retain(|&index| case.shows_mistake(self.part, index));
        suspects
    }
}

/// Whether a case has an answer to a part, with no blank line in it, since that ends a typed one.
fn can_be_typed(case: &Case, part: Part) -> bool {
    let answer = case.answers[part.index()].as_ref();
    answer.is_some_and(|answer| answer.split('\n').all(|line| !line.trim().is_empty()))
}

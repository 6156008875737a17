//! What several runs together say about one place in the output.

use common::Part;

use super::printout::{Place, Printout, Scope};
use super::spelling::{distance, is_distinctive, is_near};
use super::values::Tier;

/// With no more values than this, of one form or in all, a right one is not there by chance.
const FEW: usize = 6;
/// How many of the values that equal the answer are tried as its place, from each end.
const TRIED: usize = 2;

/// Where a part's answer stands. The places lead to the same value in every run so far.
#[derive(Clone, Debug)]
pub struct Spot(Vec<Place>);

impl Spot {
    /// The values that the places lead to in a run, the likeliest first.
    pub fn all_in<'a>(&'a self, run: &'a Printout) -> impl Iterator<Item = usize> + 'a {
        self.0.iter().filter_map(|place| run.at(place))
    }

    /// The likeliest of those.
    pub fn index_in(&self, run: &Printout) -> Option<usize> {
        self.all_in(run).next()
    }

    /// The same, unless another place leads to another value of its form.
    pub fn surely_in(&self, run: &Printout) -> Option<usize> {
        let index = self.index_in(run)?;
        let is_rival =
            |other: usize| other != index && run.values[other].form == run.values[index].form;
        (!self.all_in(run).any(is_rival)).then_some(index)
    }

    pub fn scope(&self) -> Scope {
        self.0[0].scope
    }

    pub fn is_labelled(&self) -> bool {
        self.scope() != Scope::All
    }
}

/// The runs of one program, of which there is at least one.
#[derive(Clone, Copy)]
pub struct Evidence<'a>(pub &'a [Printout]);

impl<'a> Evidence<'a> {
    /// The run by which values are picked out: the one with the longest input, as chance plays the
    /// least part there.
    pub fn model(self) -> &'a Printout {
        let size = |run: &&Printout| (!run.values.is_empty(), run.sizes[0] * run.sizes[1]);
        self.0.iter().max_by_key(size).expect("there is a run")
    }

    /// Whether something holds in more than half of the runs.
    pub fn mostly(self, test: impl Fn(&Printout) -> bool) -> bool {
        2 * self.0.iter().filter(|run| test(run)).count() > self.0.len()
    }

    /// Whether something mostly holds of the value at a spot.
    pub fn mostly_at(self, spot: &Spot, test: impl Fn(&Printout, usize) -> bool) -> bool {
        self.mostly(|run| spot.index_in(run).is_some_and(|index| test(run, index)))
    }

    /// The spot of a value in the [model](Self::model).
    pub fn spot(self, scope: Scope, index: usize) -> Spot {
        self.agreeing(self.model().places(scope, index))
    }

    /// The first of these places, and those that have always led to the same value.
    fn agreeing(self, mut places: Vec<Place>) -> Spot {
        let first = places[0].clone();
        places.retain(|place| self.0.iter().all(|run| run.at(place) == run.at(&first)));
        Spot(places)
    }

    /// The runs that can tell a part's answer from the other's, or else all in which it is due.
    fn witnesses(self, part: Part) -> Vec<&'a Printout> {
        let due = || self.0.iter().filter(move |run| run.due(part).is_some());
        let telling: Vec<_> = due().filter(|run| run.expected[0] != run.expected[1]).collect();
        if telling.is_empty() { due().collect() } else { telling }
    }

    /// In how many runs a spot holds the right answer to a part.
    pub fn score(self, spot: &Spot, part: Part) -> usize {
        let is_right =
            |run: &&Printout| spot.index_in(run).is_some_and(|it| run.is_right(it, part));
        self.witnesses(part).into_iter().filter(is_right).count()
    }

    /// The spot in a scope that holds a part's answer most often, if that is more than chance.
    pub fn proven(self, scope: Scope, part: Part) -> Option<Spot> {
        let witnesses = self.witnesses(part);
        let mut places = Vec::new();
        for run in &witnesses {
            let mut hits = run.among(scope, None);
            hits.retain(|&index| run.is_right(index, part));
            for &index in hits.iter().rev().take(TRIED).chain(hits.iter().take(TRIED)) {
                let fresh = run.places(scope, index).into_iter().filter(|it| !places.contains(it));
                places.extend(fresh.collect::<Vec<_>>());
            }
        }
        // Among equals the latest wins, since working comes before the answer.
        let rank = |it: &Place| (self.score(&Spot(vec![it.clone()]), part), self.model().at(it));
        places.sort_by_cached_key(|place| std::cmp::Reverse(rank(place)));
        let spot = (!places.is_empty()).then(|| self.agreeing(places))?;

        let is_telling = |run: &&Printout| {
            let (Some(index), Some(answer)) = (spot.index_in(run), run.due(part)) else {
                return false;
            };
            let stands_out = run.fellows(index).len() <= FEW || index + 1 == run.values.len();
            let is_rare = answer.len() > 4 || (is_distinctive(answer) && run.values.len() <= FEW);
            run.is_right(index, part) && stands_out && is_rare
        };
        let is_usual = 2 * self.score(&spot, part) > witnesses.len();
        (is_usual || witnesses.iter().any(is_telling)).then_some(spot)
    }

    /// The value at a spot, if it has stayed the same while a part's answer changed.
    pub fn constant(self, spot: &Spot, part: Part) -> Option<&'a str> {
        let text = |run: &'a Printout| Some(run.values[spot.index_in(run)?].text.as_str());
        let mut answers = self.0.iter().filter_map(|run| run.due(part));
        let first = answers.next()?;
        let value = text(self.model())?;
        let is_constant = self.0.iter().all(|run| text(run) == Some(value));
        (is_constant && answers.any(|answer| answer != first)).then_some(value)
    }

    /// Whether the value at a spot is mostly [near](is_near) a part's answer.
    pub fn is_near(self, spot: &Spot, part: Part) -> bool {
        self.mostly_at(spot, |run, index| {
            run.due(part).is_some_and(|answer| is_near(&run.values[index].text, answer))
        })
    }

    /// How many doublings lie between the values at a spot and a part's answers, in all.
    pub fn error(self, spot: &Spot, part: Part) -> f64 {
        let gap = |run: &Printout| distance(&run.values[spot.index_in(run)?].text, run.due(part)?);
        self.0.iter().map(|run| gap(run).unwrap_or(10.0)).sum()
    }

    /// Whether a spot's form is printed equally often in every run, as progress is not.
    pub fn is_steady(self, spot: &Spot) -> bool {
        let count = |run: &Printout| spot.index_in(run).map(|index| run.fellows(index).len());
        let usual = count(self.model());
        usual.is_some_and(|it| it <= FEW) && self.0.iter().all(|run| count(run) == usual)
    }

    /// Whether labels such as `p1` and `2:` are mere debugging: they are not followed by the right
    /// answers, and a later value is one.
    pub fn has_false_labels(self) -> bool {
        self.mostly(|run| {
            let is_answer = |index: usize| Part::BOTH.iter().any(|&part| run.is_right(index, part));
            let is_weak = |index: &usize| {
                let value = &run.values[*index];
                value.tie.is_some_and(|tie| tie.is_weak) && value.form.starts_with("part")
            };
            let weak: Vec<_> = (0..run.values.len()).filter(is_weak).collect();
            let is_meant = |&index: &usize| {
                is_answer(index) && run.values[index].tier != Tier::Inside && weak.len() <= FEW
            };
            weak.last().is_some_and(|last| (last + 1..run.values.len()).any(is_answer))
                && !weak.iter().any(is_meant)
        })
    }
}

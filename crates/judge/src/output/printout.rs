//! One run's output taken apart, and the places in it where an answer can stand.

use common::{Entry, Part};
use regex::Regex;

use super::spelling::{is_distinctive, spelled_like, stands_in};
use super::tokens::Wanted;
use super::values::{Tie, Tier, Value, values};
use super::{Answers, drawings};
use crate::case::whole_words;

/// What a program printed for one input, beside the right answers.
#[derive(Clone, Debug)]
pub struct Printout {
    pub expected: Answers,
    /// The answers that it gave as a board or a picture.
    pub drawn: Answers,
    pub values: Vec<Value>,
    /// Whether each right answer is anywhere in it, and hardly by chance.
    pub mentions: [bool; 2],
    /// The input's number of lines and the length of its first, which programs like to print.
    pub sizes: [usize; 2],
}

/// The values that a [`Place`] counts among.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Those that a part's label gives outright.
    Stated(Part),
    /// Those beside or below a part's label.
    Labelled(Part),
    All,
}

/// Where a value stands, in a way that carries over to other runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub scope: Scope,
    /// Only the values of this [form](Value::form) are counted, if there is one.
    form: Option<String>,
    is_from_end: bool,
    nth: usize,
}

impl Scope {
    pub fn holds(self, value: &Value) -> bool {
        match self {
            Self::Stated(part) => value.tie.is_some_and(|it| it.part == part && it.is_stated),
            Self::Labelled(part) => value.tie.is_some_and(|it| it.part == part),
            Self::All => true,
        }
    }
}

impl Printout {
    /// Takes an output apart with no help.
    pub fn of(entry: &Entry, input: &str, output: &str, expected: &Answers) -> Self {
        let mut lines: Vec<&str> = output.lines().collect();
        let drawn = Part::BOTH.map(|part| {
            drawings::take(entry, &mut lines, expected[part.index()].as_deref()?, part)
        });
        let open = expected.iter().zip(&drawn).filter(|(_, drawn)| drawn.is_none());
        let open: Vec<_> = open.filter_map(|(answer, _)| answer.as_deref()).collect();
        let is_mentioned = |answer: &str| {
            is_distinctive(answer)
                && expected[0] != expected[1]
                && stands_in(output, answer)
                && whole_words(input, answer).next().is_none()
        };
        Self {
            expected: expected.clone(),
            drawn,
            values: values(&lines, &Wanted::like(&open)),
            mentions: expected.each_ref().map(|it| it.as_deref().is_some_and(is_mentioned)),
            sizes: [input.lines().count(), input.lines().next().map_or(0, str::len)],
        }
    }

    /// Takes what `--regex` finds: its named groups, or else its last two groups or matches.
    pub fn by_regex(entry: &Entry, regex: &Regex, output: &str, expected: &Answers) -> Self {
        let mut named = [None; 2];
        let mut matches = Vec::new();
        for captures in regex.captures_iter(output) {
            named = [0, 1].map(|i| captures.name(["part1", "part2"][i]).or(named[i]));
            matches.extend(captures.iter().skip(usize::from(captures.len() > 1)).flatten());
        }
        let found = match (named, &matches[..]) {
            ([None, None], &[.., last]) if expected[1].is_none() => vec![(Some(Part::One), last)],
            ([None, None], &[only]) => vec![(None, only)],
            ([None, None], &[.., one, two]) => vec![(Some(Part::One), one), (Some(Part::Two), two)],
            _ => Part::BOTH.iter().filter_map(|&it| Some((Some(it), named[it.index()]?))).collect(),
        };
        let drawn = Part::BOTH.map(|part| {
            let (_, text) = found.iter().find(|(whose, _)| whose.is_none_or(|it| it == part))?;
            let mut lines = text.as_str().lines().collect();
            drawings::take(entry, &mut lines, expected[part.index()].as_deref()?, part)
        });
        let values = found.iter().enumerate().map(|(line, (part, text))| Value {
            text: text.as_str().trim().to_owned(),
            form: "_".to_owned(),
            line,
            tier: Tier::Bare,
            tie: part.map(|part| Tie { part, is_weak: false, is_stated: true }),
        });
        let values = values.collect();
        Self { expected: expected.clone(), drawn, values, mentions: [false; 2], sizes: [0; 2] }
    }

    /// The right answer to a part, if that has to be found among the values.
    pub fn due(&self, part: Part) -> Option<&str> {
        self.expected[part.index()].as_deref().filter(|_| self.drawn[part.index()].is_none())
    }

    /// Whether a value is the right answer to a part.
    pub fn is_right(&self, index: usize, part: Part) -> bool {
        self.due(part).is_some_and(|it| spelled_like(&self.values[index].text, it) == it)
    }

    /// Whether a value is the input's height or width, give or take one.
    pub fn is_size(&self, index: usize) -> bool {
        let number = self.values[index].text.parse::<usize>();
        number.is_ok_and(|number| self.sizes.iter().any(|size| size.abs_diff(number) <= 1))
    }

    /// The indices of the values in a scope that have this form, or any.
    pub fn among(&self, scope: Scope, form: Option<&str>) -> Vec<usize> {
        let fits = |value: &Value| scope.holds(value) && form.is_none_or(|it| value.form == it);
        (0..self.values.len()).filter(|&index| fits(&self.values[index])).collect()
    }

    /// The indices of the values with the same form as this one, itself included.
    pub fn fellows(&self, index: usize) -> Vec<usize> {
        self.among(Scope::All, Some(&self.values[index].form))
    }

    /// The index of the value at a place, if there is one.
    pub fn at(&self, place: &Place) -> Option<usize> {
        let among = self.among(place.scope, place.form.as_deref());
        if place.is_from_end { among.iter().rev().nth(place.nth) } else { among.get(place.nth) }
            .copied()
    }

    /// The ways to say where a value of this scope stands, the most likely to last first.
    pub fn places(&self, scope: Scope, index: usize) -> Vec<Place> {
        let mut places = Vec::new();
        for form in [Some(self.values[index].form.clone()), None] {
            let among = self.among(scope, form.as_deref());
            let before = among.partition_point(|&other| other < index);
            for (is_from_end, nth) in [(true, among.len() - 1 - before), (false, before)] {
                places.push(Place { scope, form: form.clone(), is_from_end, nth });
            }
        }
        places
    }

    /// The two values that read as one answer to each part: the only bare ones, or else the only
    /// ones, if they have the same form.
    pub fn pair(&self) -> Option<[usize; 2]> {
        let alike = || (self.values.len() == 2).then(|| self.fellows(0).try_into().ok()).flatten();
        self.among(Scope::All, Some("_")).try_into().ok().or_else(alike)
    }

    /// Forgets the labels that debugging output may have too.
    pub fn drop_weak_labels(&mut self) {
        for value in &mut self.values {
            value.tie = value.tie.filter(|tie| !tie.is_weak);
        }
    }
}

//! Working out where a program puts each part's answer, from several of its runs.
//!
//! A label settles it. Without one, an answer's place is the one that most often holds the right
//! value, and a part that is never right is looked for beside the other. Where that leaves a doubt,
//! the part is [unclear](Whereabouts::Unclear), which is neither right nor wrong.

use common::Part;

use super::evidence::{Evidence, Spot};
use super::other_part;
use super::printout::{Printout, Scope};
use super::values::Tier;

/// How many values next to an answer are examined.
const NEIGHBOURS: usize = 3;
/// An output with more values than this is mostly working.
const CHATTY: usize = 20;

/// What is known of one part's answer.
#[derive(Clone, Debug)]
pub enum Whereabouts {
    /// It has been drawn each time, or no input has had one.
    NotSought,
    /// Nothing that the program prints could be it.
    Absent,
    /// Something could be it, but need not be.
    Unclear,
    At(Spot),
    /// This constant stands where the answer will go.
    Placeholder(Spot, String),
}

use Whereabouts::{Absent, At, NotSought, Placeholder, Unclear};

/// Where each part's answer is. `only` is the part that the user says the program solves.
pub fn infer(runs: Evidence<'_>, only: Option<Part>) -> [Whereabouts; 2] {
    let is_sought = |part: Part| runs.0.iter().any(|run| run.due(part).is_some());
    let mut layout = match Part::BOTH.map(is_sought) {
        [true, true] => both(runs, only),
        sought => Part::BOTH.map(|part| {
            if sought[part.index()] {
                found(runs, part).or_else(|| last_value(runs, part)).map_or(Absent, At)
            } else {
                NotSought
            }
        }),
    };
    for part in Part::BOTH {
        let other = &layout[other_part(part).index()];
        layout[part.index()] = match &layout[part.index()] {
            At(spot) => match runs.constant(spot, part) {
                Some(value) if is_placeholder(runs, spot, part, value) => {
                    Placeholder(spot.clone(), value.to_owned())
                }
                _ if has_rival(runs, spot, part, other) => Unclear,
                _ => continue,
            },
            Absent if is_buried(runs, part, other) => Unclear,
            _ => continue,
        };
    }
    layout
}

fn both(runs: Evidence<'_>, only: Option<Part>) -> [Whereabouts; 2] {
    let [mut one, mut two] = Part::BOTH.map(|part| found(runs, part));
    // One value that is now one part's answer and now the other's is for the part that it suits more.
    if let (Some(first), Some(second)) = (&one, &two)
        && !first.is_labelled()
        && runs.mostly_at(first, |run, index| {
            run.expected[0] != run.expected[1] && second.index_in(run) == Some(index)
        })
    {
        let is_first = runs.score(first, Part::One) > runs.score(second, Part::Two);
        *(if is_first && !second.is_labelled() { &mut two } else { &mut one }) = None;
    }
    if let Some(layout) = as_pair(runs, [one.as_ref(), two.as_ref()], only) {
        return layout;
    }
    let mut layout = match (one, two) {
        (Some(one), Some(two)) => [At(one), At(two)],
        (Some(one), None) => [At(one.clone()), after_part_one(runs, &one)],
        (None, Some(two)) => [before_part_two(runs, &two), At(two)],
        (None, None) => never_right(runs),
    };
    if let Some(part) = only
        && let Absent = layout[part.index()]
        && let Some(spot) = last_value(runs, part)
    {
        layout[part.index()] = At(spot);
    }
    layout
}

/// The spot that a part's label gives, or else the one that has proved right.
fn found(runs: Evidence<'_>, part: Part) -> Option<Spot> {
    let is_used = |scope: &Scope| runs.0.iter().any(|run| !run.among(*scope, None).is_empty());
    let Some(scope) = [Scope::Stated(part), Scope::Labelled(part)].into_iter().find(is_used) else {
        return runs.proven(Scope::All, part);
    };
    runs.proven(scope, part).or_else(|| {
        // Some runs may have no answer under this label.
        let run = runs.0.iter().rfind(|run| !run.among(scope, None).is_empty())?;
        let alone = Evidence(std::slice::from_ref(run));
        let last = run.among(scope, None).into_iter().rev().take(NEIGHBOURS);
        last.map(|index| alone.spot(scope, index))
            .min_by_key(|spot| (runs.constant(spot, part).is_some(), !runs.is_near(spot, part)))
    })
}

/// Two values that stand alone are two answers, in order, unless the right ones are elsewhere.
fn as_pair(
    runs: Evidence<'_>,
    found: [Option<&Spot>; 2],
    only: Option<Part>,
) -> Option<[Whereabouts; 2]> {
    if found.iter().flatten().any(|it| it.is_labelled()) || !runs.mostly(|it| it.pair().is_some()) {
        return None;
    }
    let run = runs.0.iter().find(|run| run.pair().is_some())?;
    let pair = run.pair()?.map(|it| Evidence(std::slice::from_ref(run)).spot(Scope::All, it));
    let stands_at = |part: Part, nth: usize| {
        found[part.index()].map(|spot| runs.score(&pair[nth], part) >= runs.score(spot, part))
    };
    if Part::BOTH.iter().all(|&part| stands_at(part, part.index()).unwrap_or(true)) {
        return Some(pair.map(At));
    }
    // They are, or may be, the wrong way round.
    let varies = runs.constant(&pair[1], Part::One).is_none();
    let is_two_first = stands_at(Part::Two, 0) == Some(true) && varies;
    let is_one_last = stands_at(Part::One, 1) == Some(true) && runs.is_near(&pair[0], Part::Two);
    match found {
        [_, Some(two)] if only.is_none() && is_two_first => Some([Unclear, At(two.clone())]),
        [Some(one), None] if is_one_last => Some([At(one.clone()), Unclear]),
        _ => None,
    }
}

/// Whether a value is of no use as a part's answer: a constant, a size, or the other part's again.
fn is_aside(runs: Evidence<'_>, spot: &Spot, part: Part) -> bool {
    runs.constant(spot, part).is_some()
        || runs.mostly_at(spot, |run, it| run.is_size(it) || run.is_right(it, other_part(part)))
}

/// A wrong answer to part two is the last thing printed.
fn after_part_one(runs: Evidence<'_>, one: &Spot) -> Whereabouts {
    let model = runs.model();
    let Some(start) = one.index_in(model) else { return Absent };
    for index in (start + 1..model.values.len()).rev().take(NEIGHBOURS) {
        let (value, spot) = (&model.values[index], runs.spot(Scope::All, index));
        if !runs.mostly_at(&spot, |run, it| one.index_in(run).is_some_and(|one| one < it)) {
            continue;
        }
        if one.is_labelled() && value.line == model.values[start].line {
            break;
        }
        let is_last = index + 1 == model.values.len();
        if is_last && value.form == model.values[start].form {
            return At(spot);
        } else if is_aside(runs, &spot, Part::Two) {
            continue;
        }
        let is_apart = value.line > model.values[start].line && !one.is_labelled();
        match (runs.is_near(&spot, Part::Two), is_apart) {
            (true, true) => return At(spot),
            (true, false) => return Unclear,
            (false, true) if value.tier != Tier::Inside => return Unclear,
            (false, _) => {}
        }
    }
    Absent
}

/// A wrong answer to part one comes just before part two's, where working also does.
fn before_part_two(runs: Evidence<'_>, two: &Spot) -> Whereabouts {
    let model = runs.model();
    let is_all = model.values.len() == 2 && !two.is_labelled();
    for index in (0..two.index_in(model).unwrap_or(0)).rev().take(NEIGHBOURS) {
        let spot = runs.spot(Scope::All, index);
        if !runs.is_steady(&spot) || is_aside(runs, &spot, Part::One) {
            continue;
        }
        match (runs.is_near(&spot, Part::One), is_all) {
            (true, true) => return At(spot),
            (true, false) => return Unclear,
            (false, true) if model.values[index].tier != Tier::Inside => return Unclear,
            (false, _) => {}
        }
    }
    Absent
}

/// With no label and no right answer to go by, only the sizes of the last values tell.
fn never_right(runs: Evidence<'_>) -> [Whereabouts; 2] {
    if let Some(index) = runs.model().values.len().checked_sub(2) {
        let pair = [index, index + 1].map(|it| runs.spot(Scope::All, it));
        let suits = |(spot, part): (&Spot, Part)| {
            runs.is_steady(spot) && runs.is_near(spot, part) && !is_aside(runs, spot, part)
        };
        if pair.iter().zip(Part::BOTH).all(suits) {
            return pair.map(At);
        }
    }
    match Part::BOTH.map(|part| last_value(runs, part)) {
        [Some(one), Some(two)] if runs.error(&one, Part::One) > runs.error(&two, Part::Two) => {
            [Absent, At(two)]
        }
        [Some(one), _] => [At(one), Absent],
        [None, two] => [Absent, two.map_or(Absent, At)],
    }
}

/// The spot of a lone answer that is never right: the only bare value, or a last one that is near.
fn last_value(runs: Evidence<'_>, part: Part) -> Option<Spot> {
    let model = runs.model();
    let last = runs.spot(Scope::All, model.values.len().checked_sub(1)?);
    if runs.is_near(&last, part) && !runs.mostly_at(&last, Printout::is_size) {
        return Some(last);
    }
    let bare = |run: &Printout| <[usize; 1]>::try_from(run.among(Scope::All, Some("_"))).ok();
    let [index] = bare(model).filter(|_| runs.mostly(|run| bare(run).is_some()))?;
    Some(runs.spot(Scope::All, index))
}

/// Whether a constant is what people write for a part that they have not begun. The answer to some
/// other input is not, and nor is what a failed calculation gives.
fn is_placeholder(runs: Evidence<'_>, spot: &Spot, part: Part, value: &str) -> bool {
    let is_short = value.parse::<f64>().map_or(!value.contains(','), |it| it.abs() < 1000.0);
    value == "0" || (is_short && runs.score(spot, part) == 0)
}

/// Whether another value has as good a claim to be the answer as the one at this spot: a near one in
/// the same list, or one that follows it and is near or stands out more.
fn has_rival(runs: Evidence<'_>, spot: &Spot, part: Part, other: &Whereabouts) -> bool {
    let model = runs.model();
    let Some(own) = spot.index_in(model) else { return false };
    let others = match other {
        At(spot) | Placeholder(spot, _) => spot.index_in(model),
        _ => None,
    };
    let end = others.filter(|&it| it > own).unwrap_or(model.values.len());
    let nearby = (own.saturating_sub(1)..end).take(1 + 1 + NEIGHBOURS).chain([end - 1]);
    let answer = &model.values[own];
    nearby.filter(|&index| index != own && Some(index) != others).any(|index| {
        let value = &model.values[index];
        let is_alike = value.form == answer.form;
        if !spot.scope().holds(value) || (index < own && !(is_alike && value.line == answer.line)) {
            return false;
        }
        let rival = runs.spot(Scope::All, index);
        let differs = |run: &Printout| {
            let text = |spot: &Spot| spot.index_in(run).map(|it| run.values[it].text.clone());
            text(&rival).is_some() && text(&rival) != text(spot)
        };
        if !runs.0.iter().any(differs) || is_aside(runs, &rival, part) {
            return false;
        }
        let names_it = |form: &str| ["answer", "result"].iter().any(|word| form.contains(word));
        let stands_out = (value.tier == Tier::Bare && answer.tier != Tier::Bare)
            || (names_it(&value.form) && !names_it(&answer.form))
            || matches!(spot.scope(), Scope::Stated(_));
        let is_close = runs.error(&rival, part) < 0.15 * runs.0.len() as f64;
        (is_alike && runs.is_near(&rival, part))
            || (runs.is_steady(&rival) && value.line > answer.line && (stands_out || is_close))
    })
}

/// Whether a part's right answer is mostly there, but in no fixed place. Part one's often turns up in
/// the working for part two.
fn is_buried(runs: Evidence<'_>, part: Part, other: &Whereabouts) -> bool {
    let is_working = matches!(other, At(two) if part == Part::One
        && (two.is_labelled() || runs.model().values.len() > CHATTY));
    let mentions = runs.0.iter().filter(|run| run.mentions[part.index()]).count();
    !is_working && 2 * mentions >= runs.0.len()
}

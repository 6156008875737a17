//! The examples for a user's program: the files beside their input, and then ours.

use anyhow::{Context, Result};
use catalogue::has_same_words;
use common::{Entry, Example, Part, Settings};
use store::{Saved, SavedAnswers};

use super::Script;
use crate::input::example_name;
use crate::terminal::shown;

/// Each example with its name. A file that holds one of ours gets any answer of ours that it lacks.
pub fn gather(script: &Script, entry: &Entry) -> Result<Vec<(String, Example)>> {
    let ours = script.facts.map_or(&[][..], |it| it.examples);
    let may_show = |part| part == Part::One || !script.is_locked;
    let mut all = Vec::new();
    for file in store::examples(&script.day_folder) {
        let failed = || format!("cannot read {}", shown(&file));
        let text: &str = store::read_file(&file).with_context(failed)?.leak();
        if text.trim().is_empty() {
            continue;
        }
        let saved = SavedAnswers::load(&file)?;
        let settings = Settings::of(entry.settings, saved.settings()).with_context(failed)?;
        let twin = ours.iter().find(|it| {
            has_same_words(it.input, text)
                && (saved.settings().is_empty() || it.settings() == settings.changed())
        });
        let answer = |part| match saved.get(part) {
            Some(Saved::Answer(answer)) => Some(&*answer.clone().leak()),
            Some(Saved::NoAnswer) => None,
            None => twin.filter(|_| may_show(part))?.answer(part),
        };
        let settings = twin.map_or_else(|| &*settings.changed().to_vec().leak(), Example::settings);
        let bare = Example::new(text).set(settings);
        all.push((shown(&file), with_answers(bare, twin, answer)));
    }

    let stored = all.len();
    for (index, example) in ours.iter().enumerate() {
        let is_twin = |it: &Example| {
            has_same_words(it.input, example.input) && it.settings() == example.settings()
        };
        let is_secret = !may_show(Part::Two) && example.answer(Part::One).is_none();
        if !is_secret && !all[..stored].iter().any(|(_, it)| is_twin(it)) {
            let bare = Example::new(example.input).set(example.settings());
            let answer = |part| example.answer(part).filter(|_| may_show(part));
            all.push((example_name(ours, index), with_answers(bare, Some(example), answer)));
        }
    }
    Ok(all)
}

/// An example with these answers, marked as ours if its twin is.
fn with_answers(
    bare: Example,
    twin: Option<&Example>,
    answer: impl Fn(Part) -> Option<&'static str>,
) -> Example {
    let example = if twin.is_some_and(Example::is_ours) { bare.ours() } else { bare };
    let example = answer(Part::One).into_iter().fold(example, Example::part_one);
    answer(Part::Two).into_iter().fold(example, Example::part_two)
}

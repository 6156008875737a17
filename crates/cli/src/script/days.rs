//! Which days the user's program is a solution of.

use std::rc::Rc;
use std::sync::OnceLock;

use anyhow::{Context, Result, bail, ensure};
use common::{Event, Part};
use store::OWN_INPUT;

use super::{PROGRAM, Recipe, Script};
use crate::Options;
use crate::commands::{DayFolder, DayId, day_of_folder, inputs};
use crate::select::Usage;
use crate::terminal::safe;

impl Options {
    /// Adds the user's program, if they name one, to the solutions of `day` or else of all its days.
    pub fn add_program(&mut self, day: Option<&str>) -> Result<()> {
        let Some(recipe) = Recipe::find(self.run.as_deref())? else { return Ok(()) };
        let is_chosen = self.solution.as_ref().is_none_or(|it| it.eq_ignore_ascii_case(PROGRAM));
        ensure!(
            self.set.is_empty() || !is_chosen,
            Usage("--set cannot change your program's constants; add --solution builtin".into())
        );
        let days = match day {
            Some(day) => {
                self.check_year(day)?;
                vec![DayId::find(day, self)?]
            }
            None if is_chosen => {
                // Our answers to the other days would be noise at best, and spoilers at worst.
                self.solution = Some(PROGRAM.to_owned());
                self.days_of(recipe)?
            }
            None => Vec::new(),
        };
        let scripts: Vec<_> = days.into_iter().map(|id| self.script(recipe, id)).collect();
        let solutions = Rc::get_mut(&mut self.solutions).context("the solutions are in use")?;
        solutions.add_scripts(scripts);
        Ok(())
    }

    /// The user's program for a day, if they name one.
    pub fn program_for(&self, id: DayId) -> Result<Option<Script>> {
        Ok(Recipe::find(self.run.as_deref())?.map(|recipe| self.script(recipe, id)))
    }

    fn script(&self, recipe: &'static Recipe, id: DayId) -> Script {
        let words = recipe.words(id);
        let facts = self.solutions.facts(id.event, id.day);
        let on_page = || DayFolder::of(id, self).ok()?.title();
        let title = facts.map(|it| it.title.to_owned()).or_else(on_page);
        Script {
            id,
            recipe,
            line: safe(&words.join(" ")),
            words,
            day_folder: inputs(self).day_folder(id.event, id.day),
            facts,
            title: safe(title.as_deref().unwrap_or("Untitled")),
            is_on_part_two: self.has_solved_part_one(id.event, id.day),
            is_locked: self.is_locked(id.event, id.day, Part::Two),
            loaded: OnceLock::new(),
        }
    }

    /// The days whose source is there. If the command shows none, those that the user has an input for.
    fn days_of(&self, recipe: &Recipe) -> Result<Vec<DayId>> {
        let stored = inputs(self).survey().days.into_iter();
        let own = stored.filter(|it| it.files.iter().any(|file| file.ends_with(OWN_INPUT)));
        let mut with_input: Vec<_> = own.map(|it| DayId { event: it.event, day: it.day }).collect();
        let events = self.events_of(recipe, &with_input)?;
        if !recipe.tells_days_apart() {
            let day = day_of_folder().ok_or_else(|| {
                let text = safe(&recipe.text);
                Usage(format!(
                    "`{text}` has no {{day}} in it, so it is for one day only; name that"
                ))
            })?;
            return Ok(events.into_iter().map(|event| DayId { event, day }).collect());
        }

        let all = events
            .iter()
            .flat_map(|&event| (1..=event.days()).map(move |day| DayId { event, day }));
        let with_source: Vec<_> =
            all.filter(|&id| recipe.source(id).is_some_and(|it| it.exists())).collect();
        with_input.retain(|id| events.contains(&id.event));
        let days = if with_source.is_empty() { with_input } else { with_source };
        ensure!(
            !days.is_empty(),
            Usage(format!("no day has a file for `{}`, or an input", safe(&recipe.text)))
        );
        Ok(days)
    }

    /// The events that the program is for, when no day is named.
    fn events_of(&self, recipe: &Recipe, with_input: &[DayId]) -> Result<Vec<Event>> {
        let mut events: Vec<_> = with_input.iter().map(|id| id.event).collect();
        if self.event.is_none() && recipe.tells_years_apart() && recipe.tells_days_apart() {
            events.extend(self.solutions.all().iter().map(|it| it.event));
        } else if let Some(event) = self.named_event()? {
            return Ok(vec![event]);
        } else if events.is_empty() || events.iter().any(|event| *event != events[0]) {
            let text = safe(&recipe.text);
            bail!(Usage(format!(
                "which year is `{text}` for? Add --year, or put it in advent.toml"
            )));
        }
        events.sort_unstable();
        events.dedup();
        Ok(events)
    }
}

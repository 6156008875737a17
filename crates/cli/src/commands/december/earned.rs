//! What the site has told the user about a day.

use anyhow::Result;
use common::Part;
use store::{History, Verdict};

use super::folder::DayFolder;

impl DayFolder {
    /// The answer that the site has accepted for a part, going by the page or the guesses.
    pub fn accepted(&self, part: Part) -> Result<Option<String>> {
        let history = History::load(&self.path)?;
        let right =
            history.guesses().iter().rfind(|it| (it.part, it.verdict) == (part, Verdict::Right));
        let on_page = self.cached_page().and_then(|page| page.answer(part).map(str::to_owned));
        Ok(on_page.or(right.map(|guess| guess.answer.clone())))
    }

    /// The puzzle's title, if it is built in, or else if its page has been fetched.
    pub fn title(&self) -> Option<String> {
        let facts = self.solutions.facts(self.id.event, self.id.day);
        let on_page = || self.cached_page()?.title().map(str::to_owned);
        facts.map(|it| it.title.to_owned()).or_else(on_page)
    }

    /// The year, the day and any title.
    pub fn heading(&self) -> String {
        self.title().map_or(self.id.to_string(), |title| format!("{}: {title}", self.id))
    }
}

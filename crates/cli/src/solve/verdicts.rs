//! What the site has said of answers to the user's own input.

use std::fmt;
use std::path::PathBuf;

use anyhow::Result;
use common::{Entry, Part};
use site::Page;
use store::{Guess, History, Inputs, PAGE_CACHE};

use crate::terminal::{abridge, safe};

/// The site's verdicts that bear on one input.
#[derive(Debug, Default)]
pub struct Verdicts {
    guesses: Vec<Guess>,
    page: PathBuf,
}

/// The guess that shows an answer to be wrong: the same answer, or a bound that it is beyond.
#[derive(Clone, Debug)]
pub struct Rejection(pub Guess);

impl Verdicts {
    /// The day's verdicts if the text is the user's own input, wherever it was read from.
    pub fn on(entry: &Entry, text: &str, inputs: Option<&Inputs>) -> Result<Self> {
        let Some(inputs) = inputs else {
            return Ok(Self::default());
        };
        let folder = inputs.day_folder(entry.event, entry.day);
        let history = History::load(&folder);
        let is_empty = history.as_ref().is_ok_and(|it| it.guesses().is_empty());
        if is_empty || !inputs.is_own_input(entry.event, entry.day, text) {
            return Ok(Self::default());
        }
        Ok(Self { guesses: history?.guesses().to_vec(), page: folder.join(PAGE_CACHE) })
    }

    /// Why this answer is known to be wrong, if it is.
    pub fn against(&self, part: Part, answer: &str) -> Option<Rejection> {
        let guess = store::rejection(&self.guesses, part, answer.trim())?;
        // It may have been sent with the wrong account's token, and then earned in the browser.
        let page = store::read_stored(&self.page).ok().and_then(|html| Page::parse(&html));
        let is_earned = page.is_some_and(|page| page.answer(part) == Some(answer));
        (!is_earned).then(|| Rejection(guess.clone()))
    }
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = self.0.verdict.meaning();
        write!(f, "rejected by the site: {} was {verdict}", abridge(&safe(&self.0.answer), 60))
    }
}

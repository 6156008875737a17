//! The words that depend on where the user is, because only a terminal has flags.

use common::Part;

use crate::case::Origin;

/// Where the user reads what is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Front {
    /// In a terminal, having run `advent crosscheck`.
    Terminal,
    /// On the page, which has controls for the part and the time.
    Page,
}

impl Front {
    /// What to call an input.
    pub fn name(self, origin: &Origin) -> String {
        match (self, origin) {
            (Self::Page, Origin::Generated { .. }) => "a generated input".to_owned(),
            _ => origin.to_string(),
        }
    }

    /// What to call the user's own input, which has this name.
    pub(super) fn own_input(self, name: &str) -> String {
        match self {
            Self::Terminal => format!("{name}, your own input"),
            Self::Page => name.to_owned(),
        }
    }

    /// What follows a verdict, so that the search can be repeated.
    pub(super) fn seed(self, seed: u64) -> String {
        match self {
            Self::Terminal => format!(" (--seed {seed})"),
            Self::Page => String::new(),
        }
    }

    /// How to have one part checked alone.
    pub(super) fn choose(self, part: Part) -> String {
        match self {
            Self::Terminal => format!("add --part {part}"),
            Self::Page => format!("choose part {part}"),
        }
    }

    /// What gives the search more time.
    pub(super) fn seconds(self) -> &'static str {
        self.either("--seconds", "a longer time limit")
    }

    /// What gives each run more time.
    pub(super) fn timeout(self) -> &'static str {
        self.either("--timeout", "a longer time limit")
    }

    /// The words for a terminal, or those for the page.
    pub(super) fn either(self, terminal: &'static str, page: &'static str) -> &'static str {
        match self {
            Self::Terminal => terminal,
            Self::Page => page,
        }
    }
}

//! `--no-spoilers`: what is kept from a user who wants to earn their stars.

use std::env;

use anyhow::{Context, Result, ensure};
use common::{Entry, Event, Part};
use store::{Inputs, OWN_INPUT, Saved, SavedAnswers};

use crate::commands::DayId;
use crate::input::Source;
use crate::select::{self, Usage};
use crate::{Options, config};

/// What stands in the place of an answer that is kept back.
pub const HIDDEN: &str = "(hidden)";

/// What may not be shown of one part's result.
#[derive(Clone, Copy, Debug, Default)]
pub struct Secrecy {
    /// The solution's own answer.
    pub answer: bool,
    /// The answer that was saved for the input.
    pub expected: bool,
    /// Why there is no answer.
    pub reason: bool,
}

impl Options {
    /// Sets `no_spoilers` by the flags, or else by `$ADVENT_NO_SPOILERS`, or else by `advent.toml`.
    pub fn settle_spoilers(&mut self) -> Result<()> {
        if self.spoilers || self.no_spoilers {
            self.no_spoilers = !self.spoilers;
            return Ok(());
        }
        let variable = env::var_os("ADVENT_NO_SPOILERS").unwrap_or_default();
        self.no_spoilers = match variable.to_string_lossy().trim().to_lowercase().as_str() {
            "" => config::get("no-spoilers", |it| it.as_bool().context("it is true or false"))?
                .unwrap_or_default(),
            "0" | "false" | "no" | "off" => false,
            _ => true,
        };
        Ok(())
    }

    /// The flag that gives another command the same setting.
    pub fn spoiler_flag(&self) -> Option<&'static str> {
        self.spoilers.then_some("--spoilers").or(self.no_spoilers.then_some("--no-spoilers"))
    }

    /// Whether nothing of a part may be shown, because the user has yet to reach it.
    pub fn is_locked(&self, event: Event, day: u8, part: Part) -> bool {
        self.no_spoilers && part == Part::Two && !self.has_solved_part_one(event, day)
    }

    /// Fails if a part [is locked](Self::is_locked). `what` is the thing that was asked for.
    pub fn ensure_unlocked(&self, entry: &Entry, part: Part, what: &str) -> Result<()> {
        let check = DayId::of(entry).command("check", "1 ANSWER");
        ensure!(
            !self.is_locked(entry.event, entry.day, part),
            Usage(format!(
                "{what} would give away part 2, and part 1 is not known to be solved. `{check}` \
                 settles that, and --spoilers goes ahead"
            ))
        );
        Ok(())
    }

    /// What to keep back when a solution is run on an input.
    pub fn secrecy(&self, entry: &Entry, source: &Source, part: Part) -> Secrecy {
        let is_ours = !select::is_users(entry);
        let is_locked = is_ours && self.is_locked(entry.event, entry.day, part);
        let is_secret = is_locked || (self.no_spoilers && source.is_personal());
        Secrecy { answer: is_ours && is_secret, expected: is_secret, reason: is_locked }
    }

    /// Whether the site has accepted an answer to part one, or one is saved for the user's input.
    pub fn has_solved_part_one(&self, event: Event, day: u8) -> bool {
        let Some(inputs) = Inputs::locate(self.inputs.as_deref()) else { return false };
        let folder = inputs.day_folder(event, day);
        let saved = SavedAnswers::load(&folder.join(OWN_INPUT)).unwrap_or_default();
        matches!(saved.get(Part::One), Some(Saved::Answer(_)))
            || crate::commands::stars(&folder) > 0
    }
}

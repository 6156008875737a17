//! The copy of the user's folder in which their program runs.
//!
//! Making one takes a moment, and a compiled program is built in it, so it lasts for as long as the
//! same day is run. An entry lives until the process ends, and so cannot be the one that removes it.

use std::cell::{Cell, RefCell};
use std::ptr;

use anyhow::Result;
use program::{Launch, Session, interrupt};

use super::Script;
use crate::{terminal, tokens};

thread_local! {
    static CURRENT: RefCell<Option<(&'static Script, Session)>> = const { RefCell::new(None) };
    static SHOWING: Cell<Option<Showing>> = const { Cell::new(None) };
}

/// Which of a program's runs have their output passed on. Without this, only a fault's end is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    Every,
    /// All but those on examples that it need not solve, which would repeat on every save.
    Judged,
}

/// Has output passed on from now on. The first command to ask decides.
pub fn show_output(showing: Showing) {
    SHOWING.set(SHOWING.get().or(Some(showing)));
}

pub fn showing() -> Option<Showing> {
    SHOWING.get()
}

/// Does some work in a script's copy. After Ctrl-C, this does not return.
pub fn with<T>(script: &'static Script, work: impl FnOnce(&mut Session) -> Result<T>) -> Result<T> {
    let kept = CURRENT.take().filter(|(owner, _)| ptr::eq(*owner, script));
    let mut session = kept.map_or_else(|| open(script), |(_, session)| Ok(session))?;
    let result = work(&mut session);
    session.remarks.drain(..).for_each(|it| terminal::remark(terminal::safe(&it)));
    CURRENT.set(Some((script, session)));
    if interrupt::has_come() {
        finish();
    }
    result
}

fn open(script: &'static Script) -> Result<Session> {
    let launch = Launch {
        command: script.words.clone(),
        folder: script.recipe.folder(script.id),
        file: None,
        tokens: tokens::find(),
    };
    Session::open(launch, &script.loaded().entry, script.official_size())
}

/// Removes the copy, if there is one. If Ctrl-C was put off for that, the process now ends.
pub fn finish() {
    let had_copy = CURRENT.take().is_some();
    if had_copy && interrupt::has_come() {
        terminal::end_progress();
        std::process::exit(130);
    }
}

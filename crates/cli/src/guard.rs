//! Keeping a panic in a puzzle's code quiet, so that it can be reported in its proper place.

use std::cell::Cell;
use std::{env, panic};

use anyhow::{Error, Result};
use judge::Panic;

thread_local! {
    static HUSHED: Cell<bool> = const { Cell::new(false) };
    static LAST_PLACE: Cell<Option<String>> = const { Cell::new(None) };
}

/// Sets the hook that [`hushed`] and [`located`] need.
pub fn catch_solver_panics() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        LAST_PLACE.set(info.location().map(ToString::to_string));
        if !HUSHED.get() || env::var_os("RUST_BACKTRACE").is_some_and(|wanted| wanted == "full") {
            usual(info);
        }
    }));
}

/// Prints nothing of the panics in some work that catches them itself.
pub fn hushed<T>(work: impl FnOnce() -> T) -> T {
    LAST_PLACE.set(None);
    let outer = HUSHED.replace(true);
    let result = work();
    HUSHED.set(outer);
    result
}

/// Adds its file and line to an error that comes of the last panic.
pub fn located(mut error: Error) -> Error {
    if let Some(Panic { place: place @ None, .. }) = error.downcast_mut() {
        *place = LAST_PLACE.take();
    }
    error
}

/// [`judge::guard`], with the panic [`hushed`] and [`located`].
pub fn guard<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    hushed(|| judge::guard(work)).map_err(located)
}

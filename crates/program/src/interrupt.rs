//! Ctrl-C and its kin, turned into a flag so that there is time to stop children and clean up.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result, ensure};
use signal_hook::consts::TERM_SIGNALS;

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on, a signal to stop only sets the flag.
pub fn catch() -> Result<()> {
    #[cfg(unix)]
    let hang_up = (!ignores_hang_up()).then_some(signal_hook::consts::SIGHUP);
    #[cfg(not(unix))]
    let hang_up = None;
    for signal in TERM_SIGNALS.iter().copied().chain(hang_up) {
        signal_hook::flag::register(signal, Arc::clone(&INTERRUPTED))
            .context("cannot catch Ctrl-C")?;
    }
    Ok(())
}

/// Whether SIGHUP is ignored, as under `nohup`. Safe code cannot ask, but a child inherits the setting.
#[cfg(unix)]
fn ignores_hang_up() -> bool {
    let child = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    child.is_ok_and(|it| it.status.success())
}

/// Whether such a signal has come.
pub fn has_come() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// Fails if one has.
pub(crate) fn check() -> Result<()> {
    ensure!(!has_come(), "interrupted");
    Ok(())
}

//! Ctrl-C and its kin, turned into a flag so that there is time to stop children and clean up.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result, ensure};
use signal_hook::consts::TERM_SIGNALS;
use signal_hook::flag;

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
/// Whether a signal has its usual effect again.
static IS_RELEASED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on, a signal to stop only sets the flag.
pub fn catch() -> Result<()> {
    static IS_REGISTERED: AtomicBool = AtomicBool::new(false);

    IS_RELEASED.store(false, Ordering::SeqCst);
    if IS_REGISTERED.swap(true, Ordering::SeqCst) {
        return Ok(());
    }
    #[cfg(unix)]
    let hang_up = (!ignores_hang_up()).then_some(signal_hook::consts::SIGHUP);
    #[cfg(not(unix))]
    let hang_up = None;
    for signal in TERM_SIGNALS.iter().copied().chain(hang_up) {
        flag::register_conditional_default(signal, Arc::clone(&IS_RELEASED))
            .and_then(|_| flag::register(signal, Arc::clone(&INTERRUPTED)))
            .context("cannot catch Ctrl-C")?;
    }
    Ok(())
}

/// Undoes [`catch`].
pub(crate) fn release() {
    IS_RELEASED.store(true, Ordering::SeqCst);
}

/// Sets the flag, as a signal would.
pub fn raise() {
    INTERRUPTED.store(true, Ordering::Relaxed);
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

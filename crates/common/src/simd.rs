//! Vector instructions, chosen at run time, through [`fearless_simd`].
//!
//! [`dispatch!`] compiles an expression once for each instruction set and runs the one that
//! [`level`] names. Only code inlined into that expression benefits, so mark its functions
//! `#[inline(always)]`. Plain loops are often enough: the compiler widens them.
//!
//! ```
//! use common::simd::{dispatch, level};
//!
//! #[inline(always)]
//! fn total(numbers: &[u32]) -> u32 {
//!     numbers.iter().sum()
//! }
//!
//! assert_eq!(dispatch!(level(), _ => total(&[1, 2, 3])), 6);
//! ```

use std::cell::Cell;

pub use fearless_simd::*;

thread_local! {
    static FORCED: Cell<Option<Level>> = const { Cell::new(None) };
}

/// The best instruction set that this CPU has, unless [`with_level`] says otherwise.
#[inline]
pub fn level() -> Level {
    FORCED.get().unwrap_or_else(Level::new)
}

/// Every instruction set that this CPU can run, from the one that all its kind have upwards.
pub fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let beyond = [
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
        best.as_avx512().map(Level::Avx512),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let beyond = [Some(best)];
    std::iter::once(Level::baseline()).chain(beyond.into_iter().flatten()).collect()
}

/// Runs `work` with [`level`] fixed on this thread, to test or time what an older CPU would run.
pub fn with_level<T>(level: Level, work: impl FnOnce() -> T) -> T {
    let before = FORCED.replace(Some(level));
    let result = work();
    FORCED.set(before);
    result
}

//! Measures peak heap use on request. Linking this crate sets the program's global allocator.
//!
//! Counting updates shared atomics at every call, which would slow the very solvers that are being
//! timed. So while nothing is measured, the allocator tests one flag and does no more.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicIsize};

static IS_COUNTING: AtomicBool = AtomicBool::new(false);
/// The bytes that have been gained since counting began.
static LIVE: AtomicIsize = AtomicIsize::new(0);
static PEAK: AtomicIsize = AtomicIsize::new(0);

/// The most bytes of heap that were held at once while `work` ran, by all threads, beyond what was
/// held before. Only one measurement may be under way at a time.
pub fn peak_during(work: impl FnOnce()) -> usize {
    LIVE.store(0, Relaxed);
    PEAK.store(0, Relaxed);
    IS_COUNTING.store(true, Relaxed);
    work();
    IS_COUNTING.store(false, Relaxed);
    PEAK.load(Relaxed).unsigned_abs()
}

struct Counter;

#[global_allocator]
static ALLOCATOR: Counter = Counter;

/// No block is larger than `isize::MAX`, so the sizes keep their values.
#[inline]
fn count(old_size: usize, new_size: usize) {
    if IS_COUNTING.load(Relaxed) {
        let change = new_size.cast_signed() - old_size.cast_signed();
        PEAK.fetch_max(LIVE.fetch_add(change, Relaxed).wrapping_add(change), Relaxed);
    }
}

// SAFETY: every call goes to the system's allocator unchanged, and counting allocates nothing.
unsafe impl GlobalAlloc for Counter {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(0, layout.size());
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(0, layout.size());
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        count(layout.size(), new_size);
        unsafe { System.realloc(block, layout, new_size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(layout.size(), 0);
        unsafe { System.dealloc(block, layout) }
    }
}

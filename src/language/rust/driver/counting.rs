//! Counts the heap and the stack that a call uses. Only a build for `compare` has this allocator.

use std::alloc::{GlobalAlloc, Layout, System};
use std::hint::black_box;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

static IS_ON: AtomicBool = AtomicBool::new(false);
static LIVE: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);
/// So much untouched stack in a row is taken for its end.
const GAP: usize = 128 * 1024;
const OWN_FRAME: usize = 256;

/// A byte before each block says whether it is counted. So freeing the input earns nothing.
pub struct Counting;

fn padded(layout: Layout, size: usize) -> Layout {
    Layout::from_size_align(size + layout.align(), layout.align()).expect("the size is sane")
}

fn count(freed: usize, taken: usize) {
    LIVE.fetch_sub(freed, Relaxed);
    PEAK.fetch_max(LIVE.fetch_add(taken, Relaxed) + taken, Relaxed);
}

// SAFETY: every block is the system's, one alignment further on, and is given back as it came.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let start = System.alloc(padded(layout, layout.size()));
        if start.is_null() {
            return start;
        }
        *start = IS_ON.load(Relaxed).into();
        count(0, usize::from(*start) * layout.size());
        start.add(layout.align())
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        let start = block.sub(layout.align());
        count(usize::from(*start) * layout.size(), 0);
        System.dealloc(start, padded(layout, layout.size()));
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        let old = padded(layout, layout.size());
        let start = System.realloc(block.sub(layout.align()), old, padded(layout, size).size());
        if start.is_null() {
            return start;
        }
        let counted = usize::from(*start);
        count(counted * layout.size(), counted * size);
        start.add(layout.align())
    }
}

/// The most that was held at once, less what is freed with the answer.
pub(crate) fn heap_of(step: &mut dyn FnMut(bool)) -> usize {
    IS_ON.store(true, Relaxed);
    step(true);
    IS_ON.store(false, Relaxed);
    let with_answer = LIVE.load(Relaxed);
    step(false);
    PEAK.load(Relaxed) - (with_answer - LIVE.load(Relaxed))
}

/// Wipes the stack below this frame, and afterwards looks for the deepest mark on it.
#[inline(never)]
pub(crate) fn stack_of(call: &mut dyn FnMut()) -> usize {
    let mut here = 0_u64;
    let top = black_box(&mut here) as *mut u64 as usize - OWN_FRAME;
    let (mut deepest, mut at) = (top, top);
    // SAFETY: nothing lives down there, and the system extends a stack that is touched.
    unsafe {
        while top - at < 2 * GAP {
            at -= 8;
            (at as *mut u64).write_volatile(0);
        }
        call();
        at = top;
        while deepest - at < GAP {
            at -= 8;
            if (at as *const u64).read_volatile() != 0 {
                deepest = at;
            }
        }
    }
    top - deepest
}

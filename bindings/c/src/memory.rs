//! Blocks of memory that the caller owns. Each has its size before it, so that a pointer alone
//! frees it.

use std::alloc::{Layout, alloc, dealloc, handle_alloc_error};
use std::ffi::c_char;

/// The bytes before a block. They also align it for any of our values.
const HEADER: usize = 8;

fn layout(length: usize) -> Layout {
    Layout::from_size_align(length.saturating_add(HEADER), HEADER).expect("the block is too large")
}

/// A block of `length` bytes, not yet written.
pub(crate) fn allocate(length: usize) -> *mut u8 {
    let layout = layout(length);
    // SAFETY: the header keeps the size above zero.
    let start = unsafe { alloc(layout) };
    if start.is_null() {
        handle_alloc_error(layout);
    }
    // SAFETY: the header lies within the allocation, and is large and aligned enough for a `usize`.
    unsafe {
        start.cast::<usize>().write(length);
        start.add(HEADER)
    }
}

/// A block with a copy of `bytes`, and a NUL after them.
pub(crate) fn give(bytes: &[u8]) -> *mut u8 {
    let block = allocate(bytes.len() + 1);
    // SAFETY: the block is new, and has room for both.
    unsafe {
        block.copy_from_nonoverlapping(bytes.as_ptr(), bytes.len());
        block.add(bytes.len()).write(0);
    }
    block
}

pub(crate) fn give_text(text: &str) -> *mut c_char {
    give(text.as_bytes()).cast()
}

/// # Safety
///
/// `block` came from this module, and has not been freed.
pub(crate) unsafe fn free(block: *mut u8) {
    // SAFETY: `allocate` wrote the length there, and used this layout.
    unsafe {
        let start = block.sub(HEADER);
        dealloc(start, layout(start.cast::<usize>().read()));
    }
}

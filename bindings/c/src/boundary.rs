//! Turns the caller's pointers into Rust's values, and failures into the caller's.
//!
//! The types here have the layout of the pointers that they hold. Only C makes one, under the
//! header's rule that a pointer is NULL or valid for the call, so their methods are safe.

use std::ffi::{CStr, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};

use parlour_bindings::{Error, Kind, find};

use crate::memory::give_text;

/// UTF-8 that ends with a NUL. It is read only during the call.
#[repr(transparent)]
pub struct ParlourText(*const c_char);

impl ParlourText {
    pub(crate) fn read(&self, what: &str) -> Result<&str, Error> {
        if self.0.is_null() {
            return Err(format!("the {what} is NULL").into());
        }
        // SAFETY: it is not NULL, so by the header's rule it is a string that outlives the call.
        let text = unsafe { CStr::from_ptr(self.0) }.to_str();
        text.map_err(|_| format!("the {what} is not UTF-8").into())
    }

    pub(crate) fn kind(&self) -> Result<&'static dyn Kind, Error> {
        find(self.read("game's name")?)
    }
}

/// NULL, or a place that gets NULL on success, and on failure a message for you to free.
#[repr(transparent)]
pub struct ParlourError(*mut *mut c_char);

impl ParlourError {
    /// The result of `call`, or `None` once its error or its panic has been handed over.
    pub(crate) fn guard<T>(self, call: impl FnOnce() -> Result<T, Error>) -> Option<T> {
        let result = catch_unwind(AssertUnwindSafe(call))
            .unwrap_or_else(|_| Err("Parlour has a bug, and this call was abandoned".into()));
        self.report(result.as_ref().err());
        result.ok()
    }

    fn report(self, error: Option<&Error>) {
        if !self.0.is_null() {
            let message = error.map(|error| give_text(&error.0));
            // SAFETY: it is not NULL, so by the header's rule it may be written.
            unsafe { self.0.write(message.unwrap_or_default()) };
        }
    }
}

/// # Safety
///
/// `first` is NULL, or points to `count` values that last for `'a`.
pub(crate) unsafe fn slice<'a, T>(
    what: &str,
    first: *const T,
    count: usize,
) -> Result<&'a [T], Error> {
    if first.is_null() {
        return Err(format!("the pointer to the {what} is NULL").into());
    }
    // SAFETY: the caller vouches for it.
    Ok(unsafe { std::slice::from_raw_parts(first, count) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_error() {
        let mut message = std::ptr::null_mut();
        assert_eq!(
            ParlourError(&raw mut message).guard::<()>(|| panic!()),
            None
        );
        assert!(
            ParlourText(message)
                .read("message")
                .unwrap()
                .contains("bug")
        );
    }
}

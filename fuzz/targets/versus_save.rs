//! Loads a saved match of falling blocks, or its view.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    conformance::check_save::<tetromino_core::versus::Match>(bytes, |_| true);
});

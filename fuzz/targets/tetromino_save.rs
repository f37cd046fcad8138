//! Loads a saved game or a view of falling blocks.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    conformance::check_save::<tetromino_core::Game>(bytes, |_| true);
});

//! Loads a saved game or a view of a word search.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    conformance::check_save::<replay::WordSearch>(bytes, |_| true);
});

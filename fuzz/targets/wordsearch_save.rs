//! Loads a saved game or a view of a word search.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    conformance::check_save::<wordsearch_core::Game>(bytes, |_| true);
});

//! Loads a saved game or a view of the word-guessing game.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    conformance::check_save::<wordguess_core::Game>(bytes, |_| true);
});

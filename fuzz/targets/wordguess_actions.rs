//! Plays any actions in the word-guessing game.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    conformance::check_actions::<wordguess_core::Game>(bytes, |config| config);
});

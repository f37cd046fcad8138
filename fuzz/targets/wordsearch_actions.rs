//! Plays any actions in a word search.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    conformance::check_actions::<wordsearch_core::Game>(bytes, |config| {
        let effort = config.effort.min(200_000);
        config.effort(effort)
    });
});

//! Plays any actions in a match of falling blocks.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    conformance::check_actions::<tetromino_core::versus::Match>(bytes, |config| config);
});

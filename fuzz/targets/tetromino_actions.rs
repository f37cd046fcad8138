//! Plays any actions in falling blocks.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    conformance::check_actions::<tetromino_core::Game>(bytes, |config| config);
});

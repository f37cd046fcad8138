//! Plays any actions in the shell game.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    conformance::check_actions::<shell_core::Game>(bytes, |config| config);
});

//! Loads a saved game or a view of the shell game.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    conformance::check_save::<shell_core::Game>(bytes, |_| true);
});

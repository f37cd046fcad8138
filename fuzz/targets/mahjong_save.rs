//! Loads a saved game or a view of Mahjong solitaire.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    conformance::check_save::<mahjong_core::Game>(bytes, |game| {
        game.config().effort <= mahjong_core::DEFAULT_EFFORT
    });
});

//! Loads a saved game or a view of Mahjong solitaire.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    conformance::check_save::<replay::Mahjong>(bytes, |game| {
        game.config().effort <= mahjong_core::DEFAULT_EFFORT
    });
});

//! Plays any actions in Mahjong solitaire.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    conformance::check_actions::<mahjong_core::Game>(bytes, |config| {
        let effort = config.effort.min(200_000);
        config.effort(effort)
    });
});

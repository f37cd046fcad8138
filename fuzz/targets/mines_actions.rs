//! Plays any actions in Minesweeper.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    conformance::check_actions::<mines_core::Game>(bytes, |config| {
        let (width, height) = (config.width % 80, config.height % 80);
        config
            .width(width)
            .height(height)
            .effort(config.effort.min(200_000))
    });
});

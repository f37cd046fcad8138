//! Loads a saved game or a view of Minesweeper.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    conformance::check_save::<mines_core::Game>(bytes, |game| {
        game.board().is_some() || game.config().logic.is_none() || game.config().level().is_some()
    });
});

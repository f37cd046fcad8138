//! Reads a layout file in any of the five formats, writes it back, and deals it.
#![no_main]

use mahjong_core::{Action, Config, Deal, Game, Layout, Status};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for layout in Layout::read(text, "name").into_iter().flatten().take(3) {
        if let Ok(written) = layout.to_kmahjongg() {
            assert_eq!(
                Layout::read(&written, "").unwrap()[0].slots(),
                layout.slots()
            );
        }
        let config = Config::custom(layout).effort(200_000);
        if let Ok(deal) = Deal::generate(&config, 1) {
            let mut game = Game::new(config, 1).unwrap();
            for &pair in deal.solution() {
                game.apply(Action::Remove(pair)).unwrap();
            }
            assert_eq!(game.status(), Status::Won);
        }
    }
});

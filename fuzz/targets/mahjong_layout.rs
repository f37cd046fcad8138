//! Reads a layout file in any of the five formats, writes it back, and deals it.
#![no_main]

use mahjong_core::{Action, Config, Deal, DesktopEntry, Game, Layout, Status};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(entry) = DesktopEntry::read(text) {
        let again = DesktopEntry::read(&entry.to_string()).expect("what is written reads back");
        assert_eq!(
            again.name.trim(),
            entry.name.replace(char::is_control, " ").trim()
        );
    }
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

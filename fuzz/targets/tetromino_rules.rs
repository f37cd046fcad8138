//! Reads rules as a user writes them, and lets the bot play under them. No piece misses its target.
#![no_main]

use tetromino_core::{Action, Bot, Config, Event, Game, Pilot, Slot};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(config) = serde_json::from_str::<Config>(text) else {
        return;
    };
    let stored = postcard::to_allocvec(&config).unwrap();
    assert_eq!(postcard::from_bytes(&stored), Ok(config));
    let Ok(mut game) = Game::new(config, text.len() as u64) else {
        return;
    };
    let mut pilot = Pilot::new(Bot::default().effort(100), [Slot::default(); 4]);
    for _ in 0..200 {
        let Ok(events) = game.apply(Action::Frame(pilot.buttons(&game))) else {
            break;
        };
        for event in events {
            if let (Event::Locked(at), Some(target)) = (event, pilot.target()) {
                assert_eq!(at.cells(), target.cells());
            }
        }
    }
});

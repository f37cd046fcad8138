//! Speaks to the protocol bot. A refused line changes nothing, and it accepts its own suggestions.
#![no_main]

use parlour_cli::parse::{Reply, Session, Thinker};
use serde_json::json;
use tetromino_core::Bot;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut session = Session::new(Thinker::new(Bot::default().effort(0)));
    for line in text.lines() {
        let before = format!("{session:?}");
        match session.hear(line) {
            Err(_) => assert_eq!(format!("{session:?}"), before),
            Ok(Reply::Send(message)) => {
                if let Some(best) = json!(message)["moves"].get(0) {
                    let play = json!({"type": "play", "move": best});
                    session.hear(&play.to_string()).unwrap();
                }
            }
            Ok(_) => {}
        }
    }
});

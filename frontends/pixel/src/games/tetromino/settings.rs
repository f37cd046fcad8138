//! The player's keys and handling.

use serde::{Deserialize, Serialize};
use tetromino_core::versus::Handling;
use tetromino_core::{Buttons, Config, Movement};

use crate::Key::{self, Char};

/// Each button, with its name and its usual keys.
pub const BUTTONS: [(Buttons, &str, &[Key]); 8] = [
    (Buttons::LEFT, "Move left", &[Key::Left, Char('a')]),
    (Buttons::RIGHT, "Move right", &[Key::Right, Char('d')]),
    (Buttons::SOFT_DROP, "Soft drop", &[Key::Down, Char('s')]),
    (Buttons::HARD_DROP, "Hard drop", &[Key::Space]),
    (
        Buttons::CLOCKWISE,
        "Turn clockwise",
        &[Key::Up, Char('w'), Char('x')],
    ),
    (Buttons::ANTICLOCKWISE, "Turn anticlockwise", &[Char('z')]),
    (Buttons::HALF_TURN, "Half turn", &[Char('e')]),
    (Buttons::HOLD, "Hold", &[Char('c'), Key::Shift]),
];

/// What is saved with a game.
#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The bot's level in versus.
    pub level: u8,
    /// A copy of those in the records, which both modes and all windows share.
    #[serde(skip)]
    pub controls: Controls,
}

/// How falling blocks answer the keyboard.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Controls {
    pub(super) keys: Vec<(Key, Buttons)>,
    pub(super) handling: Handling,
    pub(super) half_turns: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            level: 3,
            controls: Controls::default(),
        }
    }
}

impl Default for Controls {
    fn default() -> Self {
        let pairs =
            |(button, _, keys): (_, _, &'static [Key])| keys.iter().map(move |&key| (key, button));
        Self {
            keys: BUTTONS.into_iter().flat_map(pairs).collect(),
            handling: Handling::default(),
            half_turns: false,
        }
    }
}

impl Controls {
    pub(super) fn button(&self, key: Key) -> Option<Buttons> {
        Some(self.keys.iter().find(|it| it.0 == key)?.1)
    }

    /// Makes `key` the one key of `button`, and tells whether it may be. The letters that are
    /// refused are the screen's commands.
    pub(super) fn bind(&mut self, button: Buttons, key: Key) -> bool {
        let is_free = match key {
            Char(letter) => !letter.is_ascii_digit() && !"bhopv".contains(letter),
            Key::Control(_) | Key::Item(_) | Key::F(_) | Key::Enter | Key::Escape => false,
            _ => true,
        };
        if is_free {
            self.keys.retain(|it| it.0 != key && it.1 != button);
            self.keys.push((key, button));
        }
        is_free
    }

    /// The handling, if the player has changed it to one that a game can have.
    pub(super) fn own_handling(&self) -> Option<Handling> {
        let is_valid = self
            .handling
            .applied_to(Config::guideline())
            .check()
            .is_ok();
        (is_valid && self.handling != Handling::default()).then_some(self.handling)
    }

    /// `rules` with finesse faults counted, and with half turns if they are wanted in SRS.
    pub(super) fn rules(&self, rules: Config) -> Config {
        match rules.movement {
            Movement::Srs if self.half_turns => rules.movement(Movement::Srs180),
            _ => rules,
        }
        .finesse(true)
    }
}

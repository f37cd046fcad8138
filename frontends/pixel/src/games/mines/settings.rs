//! The player's choices: the three switches, and the size of the board.

use std::ffi::OsStr;
use std::str::FromStr;

use mines_core::{Config, Level};
use serde::{Deserialize, Serialize};

use super::id;
use crate::ui::{Dialog, Field, Id};

/// Each level with its button and its name.
pub(super) const LEVELS: [(Level, Id, &str); 3] = [
    (Level::Beginner, id::BEGINNER, "Beginner"),
    (Level::Intermediate, id::INTERMEDIATE, "Intermediate"),
    (Level::Expert, id::EXPERT, "Expert"),
];

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Switches {
    pub no_guess: bool,
    pub question_marks: bool,
    pub timer: bool,
}

impl Default for Switches {
    fn default() -> Self {
        Self {
            no_guess: true,
            question_marks: false,
            timer: true,
        }
    }
}

impl Switches {
    /// The config with the size and mines of `board`, and these switches.
    pub fn config(self, board: Config) -> Config {
        let config = Config::custom(board.width, board.height, board.mines)
            .question_marks(self.question_marks);
        if self.no_guess {
            config.no_guess()
        } else {
            config
        }
    }
}

pub(super) fn parse_level(name: &OsStr) -> Option<Level> {
    Level::ALL
        .into_iter()
        .find(|level| *name == *level.to_string())
}

pub(super) fn custom_dialog(current: Config) -> Dialog {
    Dialog::new(id::CUSTOM, "Custom board")
        .text("A board too large for the window scrolls. Tab moves to the next field.")
        .field(Field::new("Width", current.width, 4))
        .field(Field::new("Height", current.height, 4))
        .field(Field::new("Mines", current.mines, 7))
        .accept("Play")
}

pub(super) fn parse_custom(width: &str, height: &str, mines: &str) -> Result<Config, String> {
    Ok(Config::custom(
        number("Width", width)?,
        number("Height", height)?,
        number("Mines", mines)?,
    ))
}

fn number<T: FromStr>(label: &str, text: &str) -> Result<T, String> {
    text.parse()
        .map_err(|_| format!("{label} must be a whole number, not “{text}”."))
}

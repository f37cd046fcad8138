//! The player's choices.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use wordsearch_core::{Config, Directions, Game, WordList, Words};

use super::id;
use crate::ui::Id;

/// Each level with its button and its name.
pub(super) const LEVELS: [(Directions, Id, &str); 3] = [
    (Directions::EASY, id::EASY, "Easy"),
    (Directions::MEDIUM, id::MEDIUM, "Medium"),
    (Directions::HARD, id::HARD, "Hard"),
];

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Settings {
    pub directions: Directions,
    pub common: bool,
    /// The file of `--font`, which a resumed game needs again.
    pub font: Option<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            directions: Directions::HARD,
            common: false,
            font: None,
        }
    }
}

impl Settings {
    /// The config for these words, or for the dictionary.
    pub fn config(&self, words: Option<WordList>) -> Config {
        let config = match words {
            Some(words) => Config::custom(words),
            None if self.common => Config::common(),
            None => Config::default(),
        };
        config.directions(self.directions)
    }

    /// The name under which a best time with the dictionary is kept.
    pub fn record_name(&self) -> String {
        let level = LEVELS.iter().find(|(ways, ..)| *ways == self.directions);
        let words = if self.common { "common" } else { "all" };
        format!("{}-{words}", level.map_or("custom", |(_, name, _)| name))
    }
}

/// The player's own list, if the game is of one.
pub(super) fn own_words(game: &Game) -> Option<&WordList> {
    match &game.config()?.words {
        Words::Given(words) => Some(words),
        _ => None,
    }
}

//! The word-guessing game.

mod art;
mod controls;
mod draw;
mod motion;

use wordguess_core::{Statistics, View};

use crate::{Driver, Entry};

/// The word-guessing game's line in the list of games.
pub const ENTRY: Entry = Entry {
    name: "wordguess",
    title: "Word guess",
    blurb: "Five letters, six tries.",
    rules: "Find the five-letter word in six tries. After each guess, a green square is the right \
            letter in the right place, a yellow circle is in the word but elsewhere, and a grey \
            letter is not in it. In hard mode each guess must use what you have found. Giving up a \
            word ends your streak.",
    controls: "Letters, Backspace: Type a guess, or click the keys on screen
        Enter: Make the guess
        1, 2: Today's word, a random word
        3: Switch hard mode
        Space: A hint
        4, 5: Copy the result or review it, once the game is over",
    options: &[],
    command: "wordguess hint crane=-y--g",
    picture: art::picture,
    open: Driver::<WordGuess>::open,
};

/// What the screen remembers.
#[derive(Default)]
struct WordGuess {
    typed: String,
    /// Why the last guess was refused.
    refusal: Option<String>,
    motion: Option<motion::Motion>,
    /// The view and the statistics as of the last flip that has ended, so that neither the keys nor
    /// the figures give away a tile.
    revealed: Option<(View, Statistics)>,
}

impl WordGuess {
    fn is_revealing(&self) -> bool {
        self.motion.is_some_and(motion::Motion::is_revealing)
    }
}

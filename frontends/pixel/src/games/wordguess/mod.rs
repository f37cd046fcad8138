//! The word-guessing game.

mod art;
mod controls;
mod draw;
mod list;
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
        1, 2, 6: Today's word, a random word, leave your own list
        3: Switch hard mode
        Space: A hint
        4, 5: Copy the result or review it, once the game is over",
    options: &[
        ("words", &[], ""),
        ("answers", &[], "Word guess: the same as --words"),
        (
            "guesses",
            &[],
            "Word guess: further words that may be guessed",
        ),
    ],
    command: "wordguess hint crane=-y--g",
    picture: art::picture,
    open: Driver::<WordGuess>::open,
    modes: &[],
};

/// What the screen remembers.
#[derive(Default)]
struct WordGuess {
    typed: String,
    /// The letters of the player's own list that are not a to z.
    more_keys: Vec<String>,
    /// Whether the list has no letter from a to z, and so needs no keys for them.
    is_other_script: bool,
    /// Whether the key that comes next has just typed such a letter, and so means nothing else.
    is_key_spent: bool,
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

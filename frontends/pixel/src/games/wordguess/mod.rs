//! The word-guessing game.

mod art;
mod draw;
mod motion;
mod play;

use crate::Entry;

/// The word-guessing game's line in the list of games.
pub const ENTRY: Entry = Entry {
    name: "wordguess",
    title: "Word guess",
    blurb: "Five letters, six tries.",
    rules: "Find the five-letter word in six tries. After each guess, a green square is the right \
            letter in the right place, a yellow circle is in the word but elsewhere, and a grey \
            letter is not in it. In hard mode each guess must use what you have found. A game \
            with a hint or a retry is left out of the statistics.",
    controls: &[
        (
            "Letters, Backspace",
            "Type a guess, or click the keys on screen",
        ),
        ("Enter", "Make the guess"),
        ("1, 2", "Today's word, a random word"),
        ("3", "Switch hard mode"),
        ("Space", "A hint"),
        ("4", "Write the result to share, once the game is over"),
    ],
    options: &[],
    command: "wordguess hint crane=-y--g",
    picture: art::picture,
    open: play::open,
};

/// The names of the controls. A letter's key is named by its letter.
mod id {
    use crate::ui::Id;

    pub const DAILY: Id = "daily";
    pub const RANDOM: Id = "random";
    pub const HARD: Id = "hard";
    pub const HINT: Id = "hint";
    pub const SHARE: Id = "share";
    pub const ENTER: Id = "enter";
    pub const ERASE: Id = "erase";
}

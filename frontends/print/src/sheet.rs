//! What is printed for one puzzle, and its form as plain text.

use std::fmt;

use wordsearch_core::{Puzzle, Word};

/// The title for a puzzle that has none of its own.
pub const DEFAULT_TITLE: &str = "Word search";

/// A puzzle to print. It is displayed as plain text, with no final line end.
#[derive(Clone, Copy, Debug)]
pub struct Sheet<'a> {
    /// The grid and the words.
    pub puzzle: &'a Puzzle,
    /// The heading.
    pub title: &'a str,
    /// The seed, if the puzzle came from one.
    pub seed: Option<u64>,
    /// Whether the answers follow.
    pub key: bool,
}

impl Sheet<'_> {
    /// What the player is told beside the list.
    pub(crate) fn notes(&self) -> Vec<String> {
        let secrets = match self.puzzle.secret_words().len() {
            0 => None,
            1 => Some("One more word is hidden, but not listed.".to_owned()),
            count => Some(format!("{count} more words are hidden, but not listed.")),
        };
        let letters = self.puzzle.message_cells().len();
        let message = (letters > 0)
            .then(|| format!("The first {letters} left-over letters spell a message."));
        secrets.into_iter().chain(message).collect()
    }
}

impl fmt::Display for Sheet<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let puzzle = self.puzzle;
        f.write_str(self.title)?;
        if let Some(seed) = self.seed {
            write!(f, "  seed {seed}")?;
        }
        write!(f, "\n\n{}", puzzle.grid())?;
        for Word { text, .. } in puzzle.words() {
            write!(f, "\n{text}")?;
        }
        for note in self.notes() {
            write!(f, "\n\n{note}")?;
        }
        if !self.key {
            return Ok(());
        }
        f.write_str("\n\nAnswers, as column,row from 0 at the top left\n")?;
        for (words, kind) in [(puzzle.words(), ""), (puzzle.secret_words(), " (secret)")] {
            for Word { text, span, .. } in words {
                write!(f, "\n{text}{kind}: {} to {}", span.start, span.end)?;
            }
        }
        puzzle
            .message()
            .map_or(Ok(()), |message| write!(f, "\nMessage: {message}"))
    }
}

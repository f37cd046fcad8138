//! What the player may know.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::{Action, Grid, Pos, Span, Word};

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Status {
    /// A listed word is still to be found.
    Playing,
    /// Every listed word is found.
    Won,
}

impl Status {
    /// Whether the game is won.
    pub const fn is_over(self) -> bool {
        !matches!(self, Self::Playing)
    }
}

/// A line of the list.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Clue {
    /// The word as it was written. It is empty while its clue stands [instead](crate::Clues::Instead).
    pub text: String,
    /// The clue that the list has for it.
    #[cfg_attr(feature = "serde", serde(default))]
    pub clue: Option<String>,
    /// The number of its cells.
    #[cfg_attr(feature = "serde", serde(default))]
    pub length: u16,
    /// Where the player found it, from its first letter to its last.
    pub found: Option<Span>,
}

impl fmt::Display for Clue {
    /// Writes the word, `word: clue`, or a clue that stands instead with the word's length.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.clue {
            None => f.write_str(&self.text),
            Some(clue) if self.text.is_empty() => write!(f, "{clue} ({})", self.length),
            Some(clue) => write!(f, "{}: {clue}", self.text),
        }
    }
}

/// Where a word can be found. Show the start first, and the rest if that is not enough. It
/// converts into the [`Action`] that follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Hint {
    /// Its index in [`View::words`].
    pub word: usize,
    /// From its first letter to its last. Selecting it finds the word, or else one that is listed too
    /// and has the same letters, either way round.
    pub span: Span,
}

impl From<Hint> for Action {
    fn from(hint: Hint) -> Self {
        Self::Select(hint.span)
    }
}

/// All that the player may know of a game, and nothing more: no answer, no secret word, no seed.
///
/// [`Game::view`](crate::Game::view) lends it at no cost. Clone it to keep it, or serialize it for
/// a client, which loads it as a `View` again. It is displayed as the grid, and then the list.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub(crate) grid: Grid,
    pub(crate) words: Vec<Clue>,
    pub(crate) secret_words: Vec<Word>,
    pub(crate) message: Option<String>,
    pub(crate) message_cells: Vec<Pos>,
    pub(crate) elapsed_millis: u64,
    pub(crate) helped: bool,
}

impl View {
    /// The letters.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The list.
    pub fn words(&self) -> &[Clue] {
        &self.words
    }

    /// The number of listed words that are still to be found.
    pub fn words_left(&self) -> usize {
        self.words.iter().filter(|it| it.found.is_none()).count()
    }

    /// The secret words that have been found, in that order.
    pub fn secret_words(&self) -> &[Word] {
        &self.secret_words
    }

    /// The hidden message, once the game is won.
    pub fn message(&self) -> Option<&str> {
        self.message.as_deref()
    }

    /// The cells that spell the hidden message, once the game is won.
    pub fn message_cells(&self) -> &[Pos] {
        &self.message_cells
    }

    /// How the game stands.
    pub fn status(&self) -> Status {
        match self.words_left() {
            0 => Status::Won,
            _ => Status::Playing,
        }
    }

    /// The sum of the [ticks](crate::Action::Tick) before the win.
    pub fn elapsed_millis(&self) -> u64 {
        self.elapsed_millis
    }

    /// Whether [help](crate::Action::MarkHelped) was recorded.
    pub fn is_helped(&self) -> bool {
        self.helped
    }

    /// A hint for the first word that is still to be found, or `None` if the game is won.
    ///
    /// A view does not know a word whose clue stands instead: ask [`Game::hint`](crate::Game::hint).
    pub fn hint(&self) -> Option<Hint> {
        (0..self.words.len()).find_map(|word| self.hint_for(word))
    }

    /// A hint for this one of the [`words`](Self::words), or `None` if it is found or not shown.
    pub fn hint_for(&self, word: usize) -> Option<Hint> {
        self.locate(word, &self.words.get(word)?.text)
    }

    /// A hint for a word that has this text, unless it is found.
    pub(crate) fn locate(&self, word: usize, text: &str) -> Option<Hint> {
        self.words.get(word).filter(|it| it.found.is_none())?;
        let mut spans = self.grid.find(text).into_iter();
        let span = spans.find(|&span| !self.is_claimed(span))?;
        Some(Hint { word, span })
    }

    /// The places of the words that have been found: the secret ones, and then the listed ones.
    pub(crate) fn claims(&self) -> impl Iterator<Item = Span> {
        let secret = self.secret_words.iter().map(|word| word.span);
        secret.chain(self.words.iter().filter_map(|clue| clue.found))
    }

    pub(crate) fn is_claimed(&self, span: Span) -> bool {
        self.claims().any(|claim| claim.coincides(span))
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.grid)?;
        self.words.iter().try_for_each(|clue| {
            let tick = if clue.found.is_some() { 'x' } else { ' ' };
            writeln!(f, "[{tick}] {clue}")
        })
    }
}

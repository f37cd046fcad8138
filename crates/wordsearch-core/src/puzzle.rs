//! A grid with its answers.

use alloc::string::String;
use alloc::vec::Vec;

use crate::board::{Board, Spot};
use crate::letters::{BLANK, Spelled};
use crate::scan::Scanner;
use crate::words::excerpt;
use crate::{Grid, MAX_WORDS, Pos, Span};

/// A word and its place.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Word {
    /// The word as it was written, with its spaces and signs.
    pub text: String,
    /// From its first letter to its last.
    pub span: Span,
}

/// A grid with its answers: [generated](Self::generate), or [your own](Self::new).
///
/// Each word can be read in its own place, and elsewhere only wholly inside another word. Two words
/// on one line share no cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub(crate) grid: Grid,
    pub(crate) words: Vec<Word>,
    pub(crate) secret: Vec<Word>,
    pub(crate) message: Option<String>,
    pub(crate) dropped: Vec<String>,
}

/// Why a grid and some words make no [`Puzzle`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum PuzzleError {
    /// There is no word, or there are more than [`MAX_WORDS`].
    #[error("a puzzle has 1 to {MAX_WORDS} words, and not {0}")]
    Count(usize),
    /// The grid does not have this word where it is said to be.
    #[error("{0:?} is not where it is said to be")]
    Misplaced(String),
    /// This word shares a cell with another on the same line.
    #[error("{0:?} shares a cell with another word on its line")]
    Overlap(String),
    /// This word is there twice, in the list or in the grid.
    #[error("{0:?} can be read in more than one place")]
    Ambiguous(String),
    /// The cells that are in no word do not begin with the message.
    #[error("the left-over cells do not spell the message")]
    Message,
}

impl Word {
    /// `text`, lying along `span`.
    pub fn new(text: impl Into<String>, span: Span) -> Self {
        let text = text.into();
        Self { text, span }
    }
}

impl Puzzle {
    /// A puzzle of your own. [`Grid::find`] gives the words' places.
    ///
    /// # Errors
    ///
    /// If a word is not in its place or is in another too, or shares a cell with one on its line.
    pub fn new(grid: Grid, words: Vec<Word>) -> Result<Self, PuzzleError> {
        let puzzle = Self {
            grid,
            words,
            secret: Vec::new(),
            message: None,
            dropped: Vec::new(),
        };
        puzzle.check().map(|()| puzzle)
    }

    /// The letters.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The listed words.
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// The words that are in the grid but not listed.
    pub fn secret_words(&self) -> &[Word] {
        &self.secret
    }

    /// The hidden message, as it was written.
    pub fn message(&self) -> Option<&str> {
        self.message.as_deref()
    }

    /// The cells that spell the message: the first that are in no word, in reading order.
    pub fn message_cells(&self) -> Vec<Pos> {
        let Some(letters) = self.message().and_then(|text| self.grid.read(text)) else {
            return Vec::new();
        };
        let (size, mut rest) = (self.grid.size, self.grid.cells.clone());
        let taken = self.all_words().flat_map(|word| word.span.cells());
        taken
            .filter_map(|pos| size.index(pos))
            .for_each(|at| rest[at] = BLANK);
        let free = size
            .positions()
            .zip(rest)
            .filter(|&(_, letter)| letter != BLANK);
        free.map(|(pos, _)| pos).take(letters.len()).collect()
    }

    /// The words that were left out, as [`Config::drop_words`](crate::Config#structfield.drop_words)
    /// allows.
    pub fn dropped(&self) -> &[String] {
        &self.dropped
    }

    /// The listed words, and then the secret ones.
    pub(crate) fn all_words(&self) -> impl Iterator<Item = &Word> {
        self.words.iter().chain(&self.secret)
    }

    pub(crate) fn check(&self) -> Result<(), PuzzleError> {
        let count = self.words.len() + self.secret.len();
        if self.words.is_empty() || count > MAX_WORDS {
            return Err(PuzzleError::Count(if count > MAX_WORDS {
                count
            } else {
                0
            }));
        }
        let (mut board, mut words) = (Board::new(self.grid.size), Spelled::default());
        board.cells.clone_from(&self.grid.cells);
        for (index, Word { text, span }) in self.all_words().enumerate() {
            let letters = self
                .grid
                .read(text)
                .filter(|it| self.grid.spells(*span, it));
            let letters = letters.ok_or_else(|| PuzzleError::Misplaced(excerpt(text)))?;
            if words.iter().any(|earlier| earlier == letters) {
                return Err(PuzzleError::Ambiguous(excerpt(text)));
            }
            let run = board.run(Spot::of(*span), letters.len());
            for cell in run.cells() {
                if board.owner(cell, run.axis).is_some() {
                    return Err(PuzzleError::Overlap(excerpt(text)));
                }
                board.set_owner(cell, run.axis, Some(index));
            }
            words.push(&letters);
        }

        let (mut strays, blocked) = (Vec::new(), Spelled::default());
        board.mark_all_dirty();
        Scanner::new(&words, self.words.len(), &blocked, false).read(&mut board, &mut strays, 1);
        if let Some(word) = strays.first().and_then(|it| self.all_words().nth(it.word?)) {
            return Err(PuzzleError::Ambiguous(excerpt(&word.text)));
        }

        let spelled = self
            .message_cells()
            .into_iter()
            .map(|pos| self.grid.at(pos));
        match self.message().map(|text| self.grid.read(text)) {
            Some(letters) if letters != Some(spelled.collect()) => Err(PuzzleError::Message),
            _ => Ok(()),
        }
    }
}

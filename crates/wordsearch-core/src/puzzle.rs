//! A grid with its answers.

use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;

use parlour_letters::Script;

use crate::board::{Board, Spot};
use crate::letters::{BLANK, Spelled};
use crate::scan::{Blocked, Scanner};
use crate::words::{check_clue, excerpt};
use crate::{Clues, Grid, Language, MAX_WORDS, Pos, Span};

/// A word and its place.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Word {
    /// The word as it was written, with its spaces and signs.
    pub text: String,
    /// From its first letter to its last.
    pub span: Span,
    /// The clue that the list has for it.
    #[cfg_attr(feature = "serde", serde(default))]
    pub clue: Option<String>,
}

/// A grid with its answers: [generated](Self::generate), or [your own](Self::new).
///
/// Each word can be read in its own place, and elsewhere only wholly inside another word. Two words
/// on one line share no cell. Words with the same letters, as "were" and "we're", each have a place.
///
/// ```
/// use wordsearch_core::{Config, Puzzle};
///
/// let puzzle = Puzzle::generate(&Config::custom("otter, heron".parse()?), 7)?;
/// println!("{}", puzzle.grid());
/// assert_eq!(puzzle.grid().find("otter"), [puzzle.words()[0].span]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub(crate) grid: Grid,
    pub(crate) words: Vec<Word>,
    pub(crate) secret: Vec<Word>,
    pub(crate) message: Option<String>,
    pub(crate) dropped: Vec<String>,
    pub(crate) clues: Clues,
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
    /// This word's clue is empty, too long or not on one line.
    #[error("the clue for {0:?} is empty, too long or not on one line")]
    Clue(String),
}

impl Word {
    /// `text`, lying along `span`.
    pub fn new(text: impl Into<String>, span: Span) -> Self {
        let text = text.into();
        Self {
            text,
            span,
            clue: None,
        }
    }

    /// The same, with a clue.
    #[must_use]
    pub fn clue(self, clue: impl Into<String>) -> Self {
        let clue = Some(clue.into());
        Self { clue, ..self }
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
            clues: Clues::default(),
        };
        puzzle.check().map(|()| puzzle)
    }

    /// The letters.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The language: the config's, or else the one that was inferred.
    pub fn language(&self) -> &Language {
        self.grid.language()
    }

    /// Whether clues stand beside their words, or instead of them.
    pub fn clues(&self) -> Clues {
        self.clues
    }

    /// The same puzzle, with its clues shown this way.
    #[must_use]
    pub fn with_clues(self, clues: Clues) -> Self {
        Self { clues, ..self }
    }

    /// The Latin letters that kept their accents although accents were folded, because the language
    /// is not known and in some they are letters of their own. Tell the user: a language settles it.
    pub fn doubtful_letters(&self) -> Vec<&str> {
        if !self.grid.spelling.fold_accents || self.language().is_known() {
            return Vec::new();
        }
        let letters: BTreeSet<_> = self.grid.letters().map(|(_, letter)| letter).collect();
        let is_kept = |&it: &&str| {
            Script::of(it) == Some(Script::Latin) && Language::ENGLISH.without_accents(it) != it
        };
        letters.into_iter().filter(is_kept).collect()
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

    /// The cells that spell the message: the first that are in no word, in the language's order of
    /// reading.
    pub fn message_cells(&self) -> Vec<Pos> {
        let Some(letters) = self.message().and_then(|text| self.grid.read(text)) else {
            return Vec::new();
        };
        let (size, mut rest) = (self.grid.size, self.grid.cells.clone());
        let taken = self.all_words().flat_map(|word| word.span.cells());
        taken
            .filter_map(|pos| size.index(pos))
            .for_each(|at| rest[at] = BLANK);
        let mut free: Vec<_> = (0..rest.len()).filter(|&at| rest[at] != BLANK).collect();
        if self.grid.is_right_to_left() {
            size.sort_leftward(&mut free);
        }
        let width = usize::from(size.width);
        let pos = |at| Pos::new((at % width) as u16, (at / width) as u16);
        free.into_iter().map(pos).take(letters.len()).collect()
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
        for (index, Word { text, span, clue }) in self.all_words().enumerate() {
            if clue
                .as_deref()
                .is_some_and(|it| it.is_empty() || check_clue(it).is_err())
            {
                return Err(PuzzleError::Clue(excerpt(text)));
            }
            let letters = self
                .grid
                .read(text)
                .filter(|it| self.grid.spells(*span, it));
            let letters = letters.ok_or_else(|| PuzzleError::Misplaced(excerpt(text)))?;
            if self.all_words().take(index).any(|it| it.text == *text) {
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

        let (mut strays, blocked) = (Vec::new(), Blocked::default());
        board.mark_all_dirty();
        Scanner::new(&words, self.words.len(), &blocked).read(&mut board, &mut strays, 1);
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

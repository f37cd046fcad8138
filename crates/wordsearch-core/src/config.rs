//! What kind of puzzle to make.

use alloc::string::String;

use crate::words::{check_entry, excerpt};
use crate::{
    Blocklist, Casing, Dictionary, Directions, EntryError, Language, MAX_LETTERS, Shape, Size,
    WordList,
};

/// The most rows or columns in a grid.
pub const MAX_SIDE: u16 = 100;
/// The most words in a puzzle, secret ones included.
pub const MAX_WORDS: usize = 1000;
/// The effort of a default [`Config`], which runs out in two or three seconds.
pub const DEFAULT_EFFORT: u32 = 400_000_000;

/// The words to list. A [`WordList`] and a [`Dictionary`] each convert into it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Words {
    /// All of these, in their order.
    Given(WordList),
    /// [`Config::count`] different ones of these, listed in the order of their letters.
    Drawn(Dictionary),
}

/// What the player is shown of a word that has a clue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Clues {
    /// The word, and its clue beside it.
    #[default]
    Beside,
    /// The clue instead of the word, until that is found.
    Instead,
}

/// The words, the grid and the promises. The default draws 25 everyday words from
/// [`Dictionary::common_english_1`] for a 15x15 grid.
///
/// Each field has a chained setter of the same name.
///
/// ```
/// use wordsearch_core::{Config, Directions, Puzzle};
///
/// let config = Config::default().count(8).size(10, 10).directions(Directions::EASY);
/// assert_eq!(Puzzle::generate(&config, 7)?.words().len(), 8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Config {
    /// The words to list.
    pub words: Words,
    /// How many words to draw from a dictionary: 25.
    pub count: u16,
    /// The fewest letters in a drawn word: 4.
    pub min_letters: u16,
    /// The most letters in a drawn word: 9. None is drawn that is longer than the grid.
    pub max_letters: u16,
    /// The grid's size. With `None`, a square in which the words fit is chosen.
    pub size: Option<Size>,
    /// Which cells have letters.
    pub shape: Shape,
    /// The ways in which words may run: all eight. [`Directions::EASY`] and `MEDIUM` follow the
    /// direction of reading.
    pub directions: Directions,
    /// Whether a cell that is in no word must part two words on one line. If not, they may touch.
    pub spaced: bool,
    /// Whether É goes into the grid as E, ß as SS, and so on. The list keeps its accents, and so
    /// does a letter of its own, such as Spanish Ñ: see [`Puzzle::doubtful_letters`](crate::Puzzle::doubtful_letters).
    pub fold_accents: bool,
    /// How `i` becomes a capital.
    pub casing: Casing,
    /// What a letter is, and which way words are read. With `None`, it is
    /// [inferred](Language::infer) from the words.
    pub language: Option<Language>,
    /// Whether clues stand beside their words, or instead of them.
    pub clues: Clues,
    /// Words that are placed but not listed. No listed word may lie inside one.
    pub secret: Option<WordList>,
    /// What the cells that are in no word spell, in reading order. Filler follows its last letter.
    pub message: Option<String>,
    /// What no grid may spell by accident: [`Blocklist::standard`].
    pub blocklist: Blocklist,
    /// Whether words that find no place are left out, and reported in
    /// [`Puzzle::dropped`](crate::Puzzle::dropped). If not, they are an error.
    pub drop_words: bool,
    /// How long to search, in steps of a few nanoseconds. More never changes a puzzle; it can only
    /// find one where less found none. Words are dropped after a fixed amount of searching, which may
    /// take up to four times this.
    pub effort: u32,
}

/// Why no puzzle can have this [`Config`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum ConfigError {
    /// A side is 0, or over [`MAX_SIDE`].
    #[error("a grid is from 1x1 to {MAX_SIDE}x{MAX_SIDE}, and not {0}")]
    Size(Size),
    /// There is no word to list, or there are more than [`MAX_WORDS`] in all.
    #[error("a puzzle has 1 to {MAX_WORDS} words, and not {0}")]
    Count(usize),
    /// No word can have these lengths.
    #[error("words have 1 to {MAX_LETTERS} letters, and cannot have from {min} to {max}")]
    Lengths {
        /// The fewest letters that were asked for.
        min: u16,
        /// The most.
        max: u16,
    },
    /// The set of directions is empty.
    #[error("words need at least one direction to run in")]
    NoDirections,
    /// The hidden message cannot be spelled.
    #[error("the message {message:?} {cause}")]
    Message {
        /// The message, cut short if it is long.
        message: String,
        /// What is wrong with it.
        cause: EntryError,
    },
}

/// Defines the setters that take a field's own type.
macro_rules! setters {
    ($($field:ident: $type:ty),+ $(,)?) => {$(
        #[doc = concat!("Sets [`", stringify!($field), "`](#structfield.", stringify!($field), ").")]
        #[must_use]
        pub fn $field(self, $field: $type) -> Self {
            Self { $field, ..self }
        }
    )+};
}

impl Config {
    /// All of these words, in a grid of a size that fits. Words on one line may touch.
    pub const fn custom(words: WordList) -> Self {
        Self::of(Words::Given(words), None, false)
    }

    /// 25 words of 4 to 9 letters from this dictionary, spaced, in a 15x15 grid.
    pub const fn drawn(dictionary: Dictionary) -> Self {
        Self::of(Words::Drawn(dictionary), Some(Size::new(15, 15)), true)
    }

    /// The default: the everyday words of [`Dictionary::common_english_1`].
    #[cfg(feature = "english")]
    pub const fn common() -> Self {
        Self::drawn(Dictionary::common_english_1())
    }

    /// The default, but with the whole of [`Dictionary::english_1`], rare words too.
    #[cfg(feature = "english")]
    pub const fn full() -> Self {
        Self::drawn(Dictionary::english_1())
    }

    const fn of(words: Words, size: Option<Size>, spaced: bool) -> Self {
        Self {
            words,
            count: 25,
            min_letters: 4,
            max_letters: 9,
            size,
            shape: Shape::Rectangle,
            directions: Directions::HARD,
            spaced,
            fold_accents: false,
            casing: Casing::Detect,
            language: None,
            clues: Clues::Beside,
            secret: None,
            message: None,
            blocklist: Blocklist::standard(),
            drop_words: false,
            effort: DEFAULT_EFFORT,
        }
    }

    setters! {
        count: u16,
        min_letters: u16,
        max_letters: u16,
        shape: Shape,
        directions: Directions,
        spaced: bool,
        fold_accents: bool,
        casing: Casing,
        clues: Clues,
        blocklist: Blocklist,
        drop_words: bool,
        effort: u32,
    }

    /// Sets the words: a [`WordList`] to place whole, or a [`Dictionary`] to draw from.
    #[must_use]
    pub fn words(self, words: impl Into<Words>) -> Self {
        let words = words.into();
        Self { words, ..self }
    }

    /// Sets the language.
    #[must_use]
    pub fn language(self, language: Language) -> Self {
        let language = Some(language);
        Self { language, ..self }
    }

    /// Sets the grid's size.
    #[must_use]
    pub fn size(self, width: u16, height: u16) -> Self {
        let size = Some(Size::new(width, height));
        Self { size, ..self }
    }

    /// Lets the generator choose a size that fits.
    #[must_use]
    pub fn any_size(self) -> Self {
        Self { size: None, ..self }
    }

    /// Sets the words that are placed but not listed.
    #[must_use]
    pub fn secret(self, words: WordList) -> Self {
        let secret = Some(words);
        Self { secret, ..self }
    }

    /// Sets the hidden message.
    #[must_use]
    pub fn message(self, message: impl Into<String>) -> Self {
        let message = Some(message.into());
        Self { message, ..self }
    }

    /// Checks all that can be told without placing a word.
    ///
    /// # Errors
    ///
    /// If a value is past its limit, there is no direction, or the message has no letters.
    pub fn check(&self) -> Result<(), ConfigError> {
        let is_side = |side| (1..=MAX_SIDE).contains(&side);
        if let Some(size) = self
            .size
            .filter(|it| !is_side(it.width) || !is_side(it.height))
        {
            return Err(ConfigError::Size(size));
        }
        let listed = self.listed();
        let total = listed + self.secret.as_ref().map_or(0, |list| list.iter().len());
        if listed == 0 || total > MAX_WORDS {
            return Err(ConfigError::Count(if listed == 0 { 0 } else { total }));
        }
        let (min, max) = (self.min_letters, self.max_letters);
        if min == 0 || min > max || usize::from(max) > MAX_LETTERS {
            return Err(ConfigError::Lengths { min, max });
        }
        if self.directions.iter().next().is_none() {
            return Err(ConfigError::NoDirections);
        }
        self.message.as_deref().map_or(Ok(()), |message| {
            check_entry(message).map_err(|cause| {
                let message = excerpt(message);
                ConfigError::Message { message, cause }
            })
        })
    }

    /// The number of words to list.
    pub(crate) fn listed(&self) -> usize {
        match &self.words {
            Words::Given(list) => list.iter().len(),
            Words::Drawn(_) => self.count.into(),
        }
    }
}

#[cfg(feature = "english")]
impl Default for Config {
    fn default() -> Self {
        Self::common()
    }
}

impl From<WordList> for Words {
    fn from(list: WordList) -> Self {
        Self::Given(list)
    }
}

impl From<Dictionary> for Words {
    fn from(dictionary: Dictionary) -> Self {
        Self::Drawn(dictionary)
    }
}

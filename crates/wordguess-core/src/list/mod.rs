//! The words that may be the answer, and those that may be guessed.

mod build;

use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use parlour_letters::Language;

use crate::sorted::Sorted;
use crate::word::Spelling;
use crate::{Date, Word, WordError};

/// The most words in a [`WordList`], answers included.
pub const MAX_ENTRIES: usize = 250_000;
/// The most days from which answers are [added](WordList::extended) to one list.
pub const MAX_ADDITIONS: usize = 100;

/// The words that may be the answer, and the further words that may be guessed. All have one length.
///
/// Their order and any repeats do not matter: the same words give the same games. Spellings that the
/// language does not tell apart, as Spanish "papa" and "papá", are one word to the solver.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct WordList {
    /// What a save calls an embedded list.
    pub(crate) name: Option<&'static str>,
    length: usize,
    language: Language,
    /// One spelling of each answer and of each further guess, in the order of their letters.
    answers: Sorted,
    others: Sorted,
    /// Their other spellings, in the order of their texts.
    variants: Sorted,
    /// Every spelling of every answer, in the order in which a seed picks one.
    pub(crate) drawn: Sorted,
    /// The answers that are daily words only from some day on, by that day.
    pub(crate) additions: Vec<(Date, Sorted)>,
}

/// Why some words make no [`WordList`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum ListError {
    /// There is no answer.
    #[error("the list of answers is empty")]
    Empty,
    /// An entry is no word.
    #[error("{entry:?}: {cause}")]
    Entry {
        /// The entry, cut short if it is long.
        entry: String,
        /// What is wrong with it.
        cause: WordError,
    },
    /// A word has another length than the first answer.
    #[error("\"{word}\" has {found} letters, but the first answer has {expected}")]
    Length {
        /// The word.
        word: Word,
        /// Its letters.
        found: usize,
        /// The letters that every word must have.
        expected: usize,
    },
    /// There are more than [`MAX_ENTRIES`].
    #[error("a list has at most {MAX_ENTRIES} words")]
    TooLarge,
    /// Answers are added from more than [`MAX_ADDITIONS`] days.
    #[error("answers can be added to a list from at most {MAX_ADDITIONS} days")]
    TooManyAdditions,
}

impl WordList {
    /// Five-letter English from SCOWL: common, family-safe answers, and many more guesses. These
    /// words never change; another list would get another name. It allocates nothing.
    #[cfg(feature = "english")]
    pub const fn english_1() -> Self {
        Self::english("english_1", include_str!("../../data/english-1/others.txt"))
    }

    /// The default: the answers of [`english_1`](Self::english_1), and so the same for each seed and
    /// day, with more guesses, such as "soare".
    #[cfg(feature = "english")]
    pub const fn english_2() -> Self {
        Self::english("english_2", include_str!("../../data/english-2/others.txt"))
    }

    #[cfg(feature = "english")]
    const fn english(name: &'static str, others: &'static str) -> Self {
        const LENGTH: usize = 5;
        const ANSWERS: &str = include_str!("../../data/english-1/answers.txt");
        Self {
            name: Some(name),
            length: LENGTH,
            language: Language::ENGLISH,
            answers: Sorted::embedded(ANSWERS, LENGTH),
            others: Sorted::embedded(others, LENGTH),
            variants: Sorted::EMPTY,
            drawn: Sorted::embedded(ANSWERS, LENGTH),
            additions: Vec::new(),
        }
    }

    /// A list of your own, in the language that its words [make certain](Language::infer). Every
    /// answer may be guessed, whether or not `guesses` has it.
    ///
    /// # Errors
    ///
    /// If there is no answer, an entry is not a word, the lengths differ, or there are too many.
    pub fn new(
        answers: impl IntoIterator<Item = impl AsRef<str>>,
        guesses: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, ListError> {
        let (answers, guesses) = (build::collect(answers)?, build::collect(guesses)?);
        let all = answers.iter().map(AsRef::as_ref);
        let language = Language::infer(all.chain(guesses.iter().map(AsRef::as_ref)));
        build::fit(&answers, &guesses, &language)
    }

    /// A list of your own, in a language of your choice.
    ///
    /// If the words have one length only when an apostrophe or a digraph is counted otherwise than
    /// the language does, then the list counts it so.
    ///
    /// # Errors
    ///
    /// Those of [`WordList::new`].
    pub fn in_language(
        answers: impl IntoIterator<Item = impl AsRef<str>>,
        guesses: impl IntoIterator<Item = impl AsRef<str>>,
        language: &Language,
    ) -> Result<Self, ListError> {
        build::fit(
            &build::collect(answers)?,
            &build::collect(guesses)?,
            language,
        )
    }

    /// The same words in another language.
    ///
    /// # Errors
    ///
    /// If they are not all words of one length in it.
    pub fn with_language(&self, language: &Language) -> Result<Self, ListError> {
        if self.language == *language {
            return Ok(self.clone());
        }
        let list = Self::in_language(self.drawn.iter(), self.further_spellings(), language)?;
        let additions = self.additions.clone();
        Ok(Self { additions, ..list })
    }

    /// The list with more answers, which are [daily](Word::daily) words from a day on. Every day
    /// before that keeps its word.
    ///
    /// ```
    /// use wordguess_core::{Config, Date, Word, WordList};
    ///
    /// let first = WordList::new(["cat", "dog", "hen"], ["ant"])?;
    /// let longer = first.extended(["fox", "owl"], Date::new(2027, 3, 1)?)?;
    /// let past = Date::new(2027, 2, 28)?;
    /// assert_eq!(Word::daily(&Config::custom(first), past), Word::daily(&Config::custom(longer), past));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If an entry is not a word of the list's length, or there are too many words or days.
    pub fn extended(
        &self,
        answers: impl IntoIterator<Item = impl AsRef<str>>,
        from: Date,
    ) -> Result<Self, ListError> {
        let answers = build::collect(answers)?;
        self.clone()
            .with_additions([(from, &answers[..])].into_iter())
    }

    pub(crate) fn with_additions<'a>(
        mut self,
        additions: impl ExactSizeIterator<Item = (Date, &'a [impl AsRef<str> + 'a])>,
    ) -> Result<Self, ListError> {
        if additions.len() == 0 {
            return Ok(self);
        } else if self.additions.len() + additions.len() > MAX_ADDITIONS {
            return Err(ListError::TooManyAdditions);
        }
        let mut answers: BTreeSet<String> = self.drawn.iter().map(String::from).collect();
        for (from, entries) in additions {
            let mut words = build::read(entries, self.spelling(), &mut Some(self.length))?;
            words.retain(|word| answers.insert(word.0.clone()));
            let words = Sorted::new(words.iter().map(Word::as_str));
            self.additions.push((from, words));
        }
        self.additions.sort_by_key(|&(from, _)| from);
        let guesses: Vec<_> = self.further_spellings().collect();
        let list = build::build(&Vec::from_iter(answers), &guesses, &self.language)?;
        let additions = self.additions;
        Ok(Self { additions, ..list })
    }

    /// What a letter is in these words.
    pub fn language(&self) -> &Language {
        &self.language
    }

    /// The different letters of the words, in lower case and in the order of their codes: the keys
    /// that a keyboard needs.
    pub fn letters(&self) -> Vec<String> {
        let (spelling, mut letters) = (self.spelling(), BTreeSet::new());
        for word in self.guesses() {
            letters.extend(spelling.letters(word));
        }
        letters.into_iter().map(String::from).collect()
    }

    /// The number of letters in each word.
    pub fn length(&self) -> usize {
        self.length
    }

    /// The words that may be the answer, in order.
    pub fn answers(&self) -> impl ExactSizeIterator<Item = &str> {
        self.answers.iter()
    }

    /// The words that may be guessed: the answers, and then the others.
    pub fn guesses(&self) -> impl Iterator<Item = &str> {
        self.answers.iter().chain(self.others.iter())
    }

    /// Whether `word`, in any spelling, may be guessed.
    pub fn contains(&self, word: &Word) -> bool {
        self.index_of(word).is_some()
    }

    /// The place of a word in [`Self::guesses`].
    pub(crate) fn index_of(&self, word: &Word) -> Option<usize> {
        let spelling = self.spelling();
        let key = spelling.key(&word.0);
        let order = |other: &str| spelling.key(other).cmp(&key);
        let other = || Some(self.answers.len() + self.others.position(order)?);
        self.answers.position(order).or_else(other)
    }

    /// The word as the list spells it, if it has the word.
    pub fn spelled(&self, word: Word) -> Option<Word> {
        if self.variants.contains(&word.0) {
            return Some(word);
        }
        let listed = self.word(self.index_of(&word)?);
        let [found, expected] = [&word, &listed].map(|it| self.spelling().letters(&it.0).len());
        (found == expected).then_some(listed)
    }

    pub(crate) fn spelling(&self) -> Spelling<'_> {
        Spelling::new(&self.language)
    }

    /// Every spelling that may be guessed, but for some of the answers'.
    pub(crate) fn further_spellings(&self) -> impl Iterator<Item = &str> {
        self.others.iter().chain(self.variants.iter())
    }

    /// The day from which an answer is a daily word, if it was added later.
    pub(crate) fn added_on(&self, answer: &str) -> Option<Date> {
        let mut additions = self.additions.iter();
        additions.find(|it| it.1.contains(answer)).map(|it| it.0)
    }

    pub(crate) fn word(&self, index: usize) -> Word {
        Word(match index.checked_sub(self.answers.len()) {
            None => self.answers.get(index).into(),
            Some(index) => self.others.get(index).into(),
        })
    }
}

impl fmt::Debug for WordList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WordList")
            .field("name", &self.name)
            .field("language", &self.language)
            .field("answers", &self.answers.len())
            .field("others", &self.others.len())
            .finish()
    }
}

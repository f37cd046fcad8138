//! The words of one puzzle: drawn if need be, spelled and checked.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use parlour_seed::Stream;

use super::blocked::blocked;
use super::sample::{Sample, lies_inside};
use super::{GenerateError, sizes};
use crate::letters::{Alphabet, BLANK, Letter, MAX_ALPHABET, Spelled, Spelling, latin};
use crate::scan::Blocked;
use crate::{Config, Dictionary, Directions, Language, MAX_SIDE, Shape, WordList, Words};

pub(super) struct Task<'a> {
    pub config: &'a Config,
    pub spelling: Spelling,
    /// The config's, turned to the direction of reading.
    pub directions: Directions,
    pub alphabet: Alphabet,
    /// The listed words and then the secret ones, as written and as spelled.
    pub texts: Vec<&'a str>,
    pub words: Spelled,
    pub clues: Vec<Option<&'a str>>,
    pub listed: usize,
    /// Words left out because they are spelled like an earlier one.
    pub dropped: Vec<String>,
    pub message: Vec<Letter>,
    /// Letters of the same script that are in no word, for when those that are will not do as filler.
    pub spares: Vec<Letter>,
    pub blocked: Blocked,
    /// Whether a third of the words must be diagonal, however long the search.
    pub promises_diagonals: bool,
}

impl<'a> Task<'a> {
    pub fn new(config: &'a Config, stream: &mut Stream) -> Result<Self, GenerateError> {
        let language = config.casing.apply(language(config));
        let mut task = Self {
            config,
            directions: if language.is_right_to_left() {
                config.directions.leftward()
            } else {
                config.directions
            },
            spelling: Spelling::new(language, config.fold_accents),
            clues: Vec::with_capacity(config.listed()),
            alphabet: Alphabet::default(),
            texts: Vec::with_capacity(config.listed()),
            words: Spelled::with_capacity(config.listed()),
            listed: 0,
            dropped: Vec::new(),
            message: Vec::new(),
            spares: Vec::new(),
            blocked: Blocked::default(),
            promises_diagonals: is_like_default(config),
        };
        let secret = config.secret.iter().flat_map(WordList::iter);
        let secret = secret.map(|text| Ok((text, task.spell(text)?)));
        let secret: Vec<_> = secret.collect::<Result<_, GenerateError>>()?;
        match &config.words {
            Words::Given(list) => task.add_all(list)?,
            Words::Drawn(dictionary) => task.draw(dictionary, &secret, stream)?,
        }
        task.listed = task.words.len();
        for (text, word) in task.texts.iter().zip(task.words.iter()) {
            if let Some(&(secret, _)) = secret.iter().find(|(_, it)| lies_inside(word, it)) {
                let (word, secret) = ((*text).into(), secret.into());
                return Err(GenerateError::InsideSecret { word, secret });
            }
        }
        if let Some(list) = &config.secret {
            task.add_all(list)?;
        }
        task.message = task.spell(config.message.as_deref().unwrap_or_default())?;
        let used = task.words.letters();
        task.spares = task.alphabet.add_spares(&task.spelling, used[0], used);
        task.blocked = blocked(config, &task.spelling, &task.alphabet);
        Ok(task)
    }

    fn spell(&mut self, text: &str) -> Result<Vec<Letter>, GenerateError> {
        let mut letters = Vec::with_capacity(text.len());
        self.spell_into(text, &mut letters)?;
        Ok(letters)
    }

    fn spell_into(&mut self, text: &str, letters: &mut Vec<Letter>) -> Result<(), GenerateError> {
        letters.clear();
        if self.spelling.is_plain(text) {
            letters.extend(text.bytes().map(|byte| latin(byte).unwrap_or(BLANK)));
            if !letters.contains(&BLANK) {
                return Ok(());
            }
            letters.clear();
        }
        self.spelling
            .spell(text, |letter| letters.push(self.alphabet.add(letter)));
        if self.alphabet.len() > MAX_ALPHABET {
            return Err(GenerateError::TooManyLetters);
        }
        Ok(())
    }

    fn add_all(&mut self, list: &'a WordList) -> Result<(), GenerateError> {
        // Two words may share their letters, but not because their accents were folded away.
        let unfolded = |text| {
            let mut letters = String::new();
            Spelling::GENERAL.spell(text, |letter| letters.push_str(letter));
            letters
        };
        let (mut seen, mut letters) = (BTreeMap::new(), Vec::with_capacity(16));
        for (text, clue) in list.entries() {
            self.spell_into(text, &mut letters)?;
            let first = if self.spelling.fold_accents {
                *seen.entry(letters.clone()).or_insert(text)
            } else {
                text
            };
            if core::ptr::eq(first, text) || unfolded(first) == unfolded(text) {
                self.texts.push(text);
                self.clues.push(clue);
                self.words.push(&letters);
            } else if self.config.drop_words {
                self.dropped.push(text.into());
            } else {
                let (first, second) = (first.into(), text.into());
                return Err(GenerateError::SameLetters { first, second });
            }
        }
        Ok(())
    }

    /// Draws at random, and goes through the rest of the dictionary in order if that takes too long.
    fn draw(
        &mut self,
        dictionary: &'a Dictionary,
        secret: &[(&str, Vec<Letter>)],
        stream: &mut Stream,
    ) -> Result<(), GenerateError> {
        let (config, total) = (self.config, dictionary.len());
        let wanted = usize::from(config.count);
        let (min, max) = drawn_lengths(config);
        let start = stream.below(total as u32) as usize;
        let random = (0..64 * wanted).map(|_| stream.below(total as u32) as usize);
        let (mut drawn, mut letters) = (Sample::new(wanted), Vec::with_capacity(16));
        for index in random.chain((start..total).chain(0..start)) {
            let text = dictionary.get(index);
            self.spell_into(text, &mut letters)?;
            if (min..=max).contains(&letters.len())
                && !secret
                    .iter()
                    .any(|(_, secret)| lies_inside(&letters, secret))
            {
                drawn.offer(&letters, index);
                if drawn.len() == wanted {
                    break;
                }
            }
        }
        if drawn.len() < wanted {
            let found = drawn.len();
            return Err(GenerateError::TooFewWords {
                wanted,
                found,
                min,
                max,
            });
        }
        for (letters, index) in drawn.in_order(&self.alphabet, dictionary) {
            self.texts.push(dictionary.get(index));
            self.clues
                .push(dictionary.custom().and_then(|it| it.clue(index)));
            self.words.push(letters);
        }
        Ok(())
    }
}

/// The fewest and the most letters in a drawn word.
pub(super) fn drawn_lengths(config: &Config) -> (usize, usize) {
    let longest = sizes::fixed(config).map_or(MAX_SIDE.into(), |size| {
        sizes::longest_line(config, size, &config.shape.cells(size))
    });
    (
        config.min_letters.into(),
        longest.min(config.max_letters.into()),
    )
}

/// The config's language, or else the one that its words make certain.
pub(super) fn language(config: &Config) -> Language {
    let list = match &config.words {
        Words::Given(list) => Some(list),
        Words::Drawn(dictionary) => dictionary.custom(),
    };
    let language = config.language.as_ref().or(list.map(WordList::language));
    language.cloned().unwrap_or_default()
}

/// Whether the words are drawn, and have at least the room that they have by default.
fn is_like_default(config: &Config) -> bool {
    matches!(config.words, Words::Drawn(_))
        && config.count <= 25
        && config.min_letters > 1
        && config.max_letters <= 9
        && config.shape == Shape::Rectangle
        && config.secret.is_none()
        && config.message.is_none()
        && config
            .size
            .is_some_and(|size| size.width.min(size.height) >= 15)
}

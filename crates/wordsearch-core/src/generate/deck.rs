//! Deals a dictionary's words out to a series of puzzles, like cards.

use alloc::collections::{BTreeSet, VecDeque};
use alloc::string::String;
use alloc::vec::Vec;

use parlour_seed::Stream;

use super::sample::lies_inside;
use super::task::{drawn_lengths, language};
use crate::letters::{Alphabet, Letter, MAX_ALPHABET, Spelling};
use crate::{Config, GenerateError, WordList, Words};

/// The configs for a series of puzzles, such as a book's, in which no word is drawn again until all
/// the others have been. It never ends. A config of given words is only repeated.
///
/// ```
/// use wordsearch_core::{Config, Deck, Puzzle, WordList};
///
/// let words: WordList = "pear, plum, lime, kiwi".parse()?;
/// let deck = Deck::new(&Config::drawn(words.into()).count(2), 7)?;
/// let mut drawn = Vec::new();
/// for (config, seed) in deck.zip(7..9) {
///     let puzzle = Puzzle::generate(&config, seed)?;
///     drawn.extend(puzzle.words().iter().map(|word| word.text.clone()));
/// }
/// drawn.sort();
/// assert_eq!(drawn, ["kiwi", "lime", "pear", "plum"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Deck {
    /// The config, without its dictionary.
    config: Config,
    /// In the order of their letters.
    cards: Vec<Card>,
    /// The indexes of the cards that have not been dealt since the last shuffle.
    stock: VecDeque<usize>,
    stream: Stream,
}

#[derive(Clone, Debug)]
struct Card {
    text: String,
    clue: Option<String>,
    letters: Vec<Letter>,
}

impl Deck {
    /// The words that `config` can draw, shuffled by `seed`.
    ///
    /// # Errors
    ///
    /// If the config is not valid, or its dictionary has too few words for one puzzle.
    pub fn new(config: &Config, seed: u64) -> Result<Self, GenerateError> {
        config.check()?;
        let mut deck = Self {
            config: config.clone(),
            cards: cards(config)?,
            stock: VecDeque::new(),
            stream: Stream::lane(seed, 2),
        };
        if !deck.cards.is_empty() {
            // A hand may be too small to show its language.
            deck.config = deck.config.language(language(config));
            deck.config.words = deck.list(&[0]).into();
        }
        Ok(deck)
    }

    fn list(&self, hand: &[usize]) -> WordList {
        let cards = hand.iter().map(|&card| &self.cards[card]);
        WordList::with_clues(cards.map(|card| (&card.text, card.clue.as_ref())))
            .expect("some entries of a list are a list")
    }

    /// Adds cards from the stock until the hand is full or the stock is empty. A word that holds
    /// another of the hand, or lies inside one, waits while there is a choice.
    fn draw(&mut self, hand: &mut Vec<usize>) {
        let (wanted, mut waiting) = (usize::from(self.config.count), Vec::new());
        while hand.len() < wanted
            && let Some(card) = self.stock.pop_front()
        {
            let word = &self.cards[card].letters;
            let mut others = hand.iter().map(|&other| &self.cards[other].letters);
            match others.any(|other| lies_inside(word, other) || lies_inside(other, word)) {
                true => waiting.push(card),
                false => hand.push(card),
            }
        }
        hand.extend(waiting.drain(..waiting.len().min(wanted - hand.len())));
        self.stock.extend(waiting);
    }
}

impl Iterator for Deck {
    type Item = Config;

    fn next(&mut self) -> Option<Config> {
        if self.cards.is_empty() {
            return Some(self.config.clone());
        }
        let mut hand = Vec::new();
        self.draw(&mut hand);
        if hand.len() < self.config.count.into() {
            let last = hand.clone();
            let mut others = Vec::from_iter((0..self.cards.len()).filter(|it| !last.contains(it)));
            self.stream.shuffle(&mut others);
            self.stock = others.into();
            self.draw(&mut hand);
            self.stock.extend(last);
        }
        hand.sort_unstable();
        Some(self.config.clone().words(self.list(&hand)))
    }
}

/// The dictionary's words that suit the config, each spelled differently; none if there is no dictionary.
fn cards(config: &Config) -> Result<Vec<Card>, GenerateError> {
    let Words::Drawn(dictionary) = &config.words else {
        return Ok(Vec::new());
    };
    let spelling = Spelling::new(config.casing.apply(language(config)), config.fold_accents);
    let mut alphabet = Alphabet::default();
    let mut spell = |text: &str| {
        let mut letters = Vec::new();
        spelling.spell(text, |letter| letters.push(alphabet.add(letter)));
        (alphabet.len() <= MAX_ALPHABET)
            .then_some(letters)
            .ok_or(GenerateError::TooManyLetters)
    };
    let secret = config
        .secret
        .iter()
        .flat_map(WordList::iter)
        .map(&mut spell);
    let secret: Vec<_> = secret.collect::<Result<_, _>>()?;

    let (min, max) = drawn_lengths(config);
    let (mut cards, mut seen) = (Vec::new(), BTreeSet::new());
    for (index, text) in dictionary.iter().enumerate() {
        let letters = spell(text)?;
        if (min..=max).contains(&letters.len())
            && !secret.iter().any(|secret| lies_inside(&letters, secret))
            && seen.insert(letters.clone())
        {
            let clue = dictionary
                .custom()
                .and_then(|it| it.clue(index))
                .map(String::from);
            cards.push(Card {
                text: text.into(),
                clue,
                letters,
            });
        }
    }
    let (wanted, found) = (config.count.into(), cards.len());
    if found < wanted {
        return Err(GenerateError::TooFewWords {
            wanted,
            found,
            min,
            max,
        });
    }
    cards.sort_by_cached_key(|card| {
        Vec::from_iter(card.letters.iter().map(|&it| alphabet.text(it)))
    });
    Ok(cards)
}

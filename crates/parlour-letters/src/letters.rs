//! Where one letter ends and the next begins, and when two are the same.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use crate::Language;
use crate::rules::pairs;

/// One letter of a guessed word.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tile<'a> {
    /// As the word spells it.
    pub text: Cow<'a, str>,
    /// The letter that it counts as: see [`Language::key`].
    pub key: Cow<'a, str>,
}

/// Whether a letter can begin with this. Digits count; apostrophes and the Arabic stretch do not.
pub fn begins_letter(c: char) -> bool {
    c.is_alphanumeric() && !is_combining_mark(c) && !matches!(c, 'ʼ' | 'ʻ' | 'ـ')
}

impl Language {
    /// The letters of a composed text, without its spaces and signs. Each is a grapheme, a digraph
    /// or a conjunct.
    pub fn letters<'a>(&self, text: &'a str) -> impl Iterator<Item = &'a str> {
        self.split(text).filter(|it| it.starts_with(begins_letter))
    }

    /// A composed text in pieces: its letters, and each space and sign between them.
    pub fn split<'a>(&self, mut text: &'a str) -> impl Iterator<Item = &'a str> {
        core::iter::from_fn(move || {
            let piece;
            (piece, text) = text.split_at(self.first_length(text)?);
            Some(piece)
        })
    }

    /// The letters of a word in lower case, as a guess has them. If accents do not count, a letter
    /// that stands for two takes two tiles, as the `œ` of French does.
    ///
    /// # Errors
    ///
    /// The first character that is no letter, nor a sign that follows one.
    pub fn tiles<'a>(&self, word: &'a str) -> Result<Vec<Tile<'a>>, char> {
        let rules = self.rules();
        let mut tiles = Vec::with_capacity(word.len());
        for piece in self.split(word) {
            let first = piece.chars().next().unwrap_or_default();
            if !first.is_ascii() && rules.ignored.contains(first) {
                continue;
            }
            let is_sign = !begins_letter(first) && !rules.sign_letters.contains(first);
            if is_sign && rules.signs.contains(first) {
                if tiles.is_empty() {
                    return Err(first);
                }
            } else if is_sign && !first.is_alphanumeric() {
                return Err(first);
            } else {
                let (text, key) = (piece.into(), self.key(piece));
                if rules.accent_blind && self.first_length(&key) < Some(key.len()) {
                    tiles.extend(self.split(&key).map(|part| Tile {
                        text: Cow::Owned(part.into()),
                        key: Cow::Owned(part.into()),
                    }));
                } else {
                    tiles.push(Tile { text, key });
                }
            }
        }
        Ok(tiles)
    }

    /// The letter that a lower-case one counts as in a guess: the usual form of a final one, and
    /// without its accent if the language is blind to that.
    pub fn key<'a>(&self, letter: &'a str) -> Cow<'a, str> {
        let rules = self.rules();
        let mut key = Cow::Borrowed(letter);
        if !letter.is_ascii() {
            key = self.without_ignored(letter).into();
            if rules.accent_blind {
                key = self.without_accents(&key).into();
            }
        }
        // A final form may have a point after it.
        let variant = pairs(rules.same_letters).find(|(from, _)| key.starts_with(from));
        match variant {
            Some((from, to)) => [to, &key[from.len()..]].concat().into(),
            None => key,
        }
    }

    pub(crate) fn ends_in_virama(&self, text: &str) -> bool {
        let mut viramas = self.rules().conjuncts.split_whitespace();
        !text.is_ascii() && viramas.any(|virama| text.ends_with(virama))
    }

    /// The bytes of the first letter or sign.
    fn first_length(&self, text: &str) -> Option<usize> {
        let mut graphemes = text.graphemes(true);
        let mut length = graphemes.next()?.len();
        let digraphs = self.rules().digraphs.split_whitespace();
        let longest = digraphs.filter_map(|it| digraph_length(text, it)).max();
        if let Some(longest) = longest.filter(|&it| it > length) {
            return Some(longest);
        }
        while self.ends_in_virama(&text[..length])
            && let Some(next) = graphemes.next()
            && is_in_block_of(next, text)
        {
            length += next.len();
        }
        Some(length)
    }
}

/// The bytes with which a text in either case begins with a digraph, if it does.
fn digraph_length(text: &str, digraph: &str) -> Option<usize> {
    let mut rest = text.chars();
    let is_next = |wanted| rest.next().is_some_and(|c| c.to_lowercase().eq([wanted]));
    let is_there = digraph.chars().all(is_next) && !rest.as_str().starts_with(is_combining_mark);
    is_there.then_some(text.len() - rest.as_str().len())
}

/// Whether `letter` is one, of the script that `text` begins in. Each Indic one has 128 codes.
fn is_in_block_of(letter: &str, text: &str) -> bool {
    let block = |text: &str| text.chars().next().map(|c| u32::from(c) >> 7);
    letter.starts_with(char::is_alphabetic) && block(letter) == block(text)
}

//! A language as data.

use alloc::string::String;

use crate::built_in::GENERAL;
use crate::{LanguageError, begins_letter};

/// The most bytes in a field of [`Rules`].
pub const MAX_RULE_BYTES: usize = 1024;
/// The most characters in a digraph, or on one side of a pair.
const MAX_ENTRY_CHARS: usize = 4;

/// What a letter is in one language. Entries of a list are parted by spaces, and a pair is written
/// `from=to`. The default is the rules of [`Language::UNKNOWN`](crate::Language::UNKNOWN).
///
/// ```
/// use parlour_letters::{Language, Rules};
///
/// let basque = Language::new(Rules { tag: "eu", digraphs: "ts tx tz", ..Rules::default() })?;
/// assert!(basque.letters("etxe").eq(["e", "tx", "e"]));
/// # Ok::<(), parlour_letters::LanguageError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(
        default,
        deny_unknown_fields,
        bound(deserialize = "T: serde::Deserialize<'de> + From<&'static str>")
    )
)]
pub struct Rules<T = String> {
    /// The BCP 47 tag.
    pub tag: T,
    /// Whether it is read from right to left.
    pub right_to_left: bool,
    /// Whether the capital of `i` is `İ`, and that of `ı` is `I`.
    pub dotless_i: bool,
    /// Whether Greek capitals carry no accent.
    pub bare_greek_capitals: bool,
    /// The capitals that keep their accents, being letters of their own.
    pub own_letters: T,
    /// Pairs: what a capital becomes without accents, if not its base letter.
    pub folds: T,
    /// Whether the vowel points of Hebrew, Arabic and Syriac count as accents.
    pub points_are_accents: bool,
    /// Whether a guess need not have its accents.
    pub accent_blind: bool,
    /// Pairs in lower case: a final form or a variant, and the letter that it is.
    pub same_letters: T,
    /// Runs in lower case that are one letter.
    pub digraphs: T,
    /// Viramas that join the next consonant to their own, beyond those that do so in a grapheme.
    pub conjuncts: T,
    /// What may stand inside a guessed word, and is no letter.
    pub signs: T,
    /// Signs that take a tile of a guessed word.
    pub sign_letters: T,
    /// What changes only how a word looks.
    pub ignored: T,
}

impl<T: From<&'static str>> Default for Rules<T> {
    fn default() -> Self {
        GENERAL.map(|&text| text.into())
    }
}

impl<T> Rules<T> {
    /// The same rules, with their texts held otherwise.
    pub(crate) fn map<'a, U>(&'a self, mut convert: impl FnMut(&'a T) -> U) -> Rules<U> {
        Rules {
            tag: convert(&self.tag),
            right_to_left: self.right_to_left,
            dotless_i: self.dotless_i,
            bare_greek_capitals: self.bare_greek_capitals,
            own_letters: convert(&self.own_letters),
            folds: convert(&self.folds),
            points_are_accents: self.points_are_accents,
            accent_blind: self.accent_blind,
            same_letters: convert(&self.same_letters),
            digraphs: convert(&self.digraphs),
            conjuncts: convert(&self.conjuncts),
            signs: convert(&self.signs),
            sign_letters: convert(&self.sign_letters),
            ignored: convert(&self.ignored),
        }
    }
}

impl Rules<&str> {
    /// Checks that no rule can take a word's letters away, or make it grow without bound.
    pub(crate) fn check(&self) -> Result<(), LanguageError> {
        let mut longest = 0;
        self.map(|text| longest = longest.max(text.len()));
        if longest > MAX_RULE_BYTES {
            return Err(LanguageError::TooLong);
        }
        let is_short = |text: &str| (1..=MAX_ENTRY_CHARS).contains(&text.chars().count());
        let is_letters = |text: &str| is_short(text) && text.chars().all(begins_letter);
        let are_pairs = |list: &str, is_side: &dyn Fn(&str) -> bool| {
            let mut pairs = list.split_whitespace().map(|pair| pair.split_once('='));
            pairs.all(|pair| pair.is_some_and(|(from, to)| is_side(from) && is_side(to)))
        };
        let is_tag = |c: char| c.is_ascii_alphanumeric() || c == '-';
        let is_sign = |c: char| !begins_letter(c) && !c.is_control();
        let checks = [
            (
                !self.tag.is_empty() && self.tag.chars().all(is_tag),
                "tag must be a BCP 47 tag, such as es",
            ),
            (
                are_pairs(self.folds, &is_letters),
                "folds must be pairs of 1 to 4 letters, such as Ä=AE",
            ),
            (
                are_pairs(self.same_letters, &is_short),
                "same_letters must be pairs of 1 to 4 characters, such as ς=σ",
            ),
            (
                self.digraphs.split_whitespace().all(is_letters),
                "digraphs must be runs of up to 4 letters, parted by spaces",
            ),
            (
                [self.signs, self.sign_letters, self.ignored]
                    .iter()
                    .all(|list| list.chars().all(is_sign)),
                "signs, sign_letters and ignored must have no letter, digit or control character",
            ),
        ];
        match checks.into_iter().find(|&(holds, _)| !holds) {
            Some((_, demand)) => Err(LanguageError::Rule(demand)),
            None => Ok(()),
        }
    }
}

/// The pairs of a list.
pub(crate) fn pairs(list: &str) -> impl Iterator<Item = (&str, &str)> {
    list.split_whitespace()
        .filter_map(|pair| pair.split_once('='))
}

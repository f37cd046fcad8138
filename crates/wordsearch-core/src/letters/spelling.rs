//! How text becomes the letters of a grid.

use alloc::string::String;

use parlour_letters::{Language, Rules};

use super::{LATIN, latin};

/// How `i` becomes a capital.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Casing {
    /// As the language has it.
    #[default]
    Detect,
    /// `i` becomes `I`.
    Plain,
    /// `i` becomes `İ`, and `ı` becomes `I`.
    Turkish,
}

impl Casing {
    /// The language, with this casing.
    pub(crate) fn apply(self, language: Language) -> Language {
        let (rules, dotless_i) = (language.rules(), self == Self::Turkish);
        let cased = match self {
            Self::Detect => None,
            Self::Turkish if language == Language::UNKNOWN => "tr".parse().ok(),
            _ => Language::new(Rules { dotless_i, ..rules }).ok(),
        };
        cased.unwrap_or(language)
    }
}

/// The rules by which text becomes letters.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Spelling {
    language: Language,
    pub fold_accents: bool,
    /// Whether each ASCII letter is a cell, with its usual capital.
    ascii_is_plain: bool,
}

impl Spelling {
    pub const GENERAL: Self = Self {
        language: Language::UNKNOWN,
        fold_accents: false,
        ascii_is_plain: true,
    };

    pub fn new(language: Language, fold_accents: bool) -> Self {
        let rules = language.rules();
        Self {
            ascii_is_plain: !rules.dotless_i && rules.digraphs.is_empty(),
            language,
            fold_accents,
        }
    }

    pub fn language(&self) -> &Language {
        &self.language
    }

    /// Calls `each` with every letter, as a composed capital. Spaces and signs are left out.
    pub fn spell(&self, text: &str, mut each: impl FnMut(&str)) {
        if self.is_plain(text) {
            for (at, byte) in text.bytes().enumerate() {
                match latin(byte) {
                    Some(letter) => each(&LATIN[usize::from(letter) - 1..][..1]),
                    None if byte.is_ascii_digit() => each(&text[at..=at]),
                    None => {}
                }
            }
        } else {
            self.language.letters(&self.capitals(text)).for_each(each);
        }
    }

    /// Whether each byte of the text can be taken alone.
    #[inline]
    pub fn is_plain(&self, text: &str) -> bool {
        self.ascii_is_plain && text.is_ascii()
    }

    pub(super) fn capitals(&self, text: &str) -> String {
        let capitals = self.language.capitals(text);
        if self.fold_accents {
            self.language.without_accents(&capitals)
        } else {
            capitals
        }
    }
}

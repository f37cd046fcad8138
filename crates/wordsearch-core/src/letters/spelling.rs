//! How text becomes the letters of a grid.

use alloc::string::String;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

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
    /// As in Turkish if the words have a letter that marks it (ı, İ, ğ or ş), and otherwise plain.
    #[default]
    Detect,
    /// `i` becomes `I`.
    Plain,
    /// `i` becomes `İ`, and `ı` becomes `I`.
    Turkish,
}

/// Whether the text has a letter that marks Turkish. Older Romanian has `ş` too, beside `ă` and `ţ`.
pub(crate) fn looks_turkish(text: &str) -> bool {
    let has = |letters: &str| text.nfc().any(|c| letters.contains(c));
    !text.is_ascii() && (has("ıİğĞ") || has("şŞ") && !has("ăĂţŢ"))
}

/// The rules by which text becomes letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Spelling {
    pub fold_accents: bool,
    pub turkish: bool,
}

impl Spelling {
    /// Calls `each` with every letter: a composed capital grapheme. Spaces and signs are left out.
    pub fn spell(self, text: &str, mut each: impl FnMut(&str)) {
        if self.is_plain(text) {
            for (at, byte) in text.bytes().enumerate() {
                match latin(byte) {
                    Some(letter) => each(&LATIN[usize::from(letter) - 1..][..1]),
                    None if byte.is_ascii_digit() => each(&text[at..=at]),
                    None => {}
                }
            }
        } else {
            let capitals = self.capitals(text);
            let letters = capitals.graphemes(true);
            letters.filter(|it| it.starts_with(is_base)).for_each(each);
        }
    }

    /// Whether each byte of the text can be taken alone.
    pub fn is_plain(self, text: &str) -> bool {
        text.is_ascii() && !self.turkish
    }

    pub(super) fn capitals(self, text: &str) -> String {
        let mut capitals = String::with_capacity(text.len());
        for c in text.nfc() {
            match c {
                'i' if self.turkish => capitals.push('İ'),
                'ß' => capitals.push('ẞ'),
                // Joiners and variation selectors change only how a letter looks.
                '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}' => {}
                // Georgian is not written in its capitals.
                '\u{10d0}'..='\u{10ff}' => capitals.push(c),
                _ => capitals.extend(c.to_uppercase()),
            }
        }
        if self.fold_accents {
            capitals = without_accents(&capitals);
        }
        capitals.nfc().collect()
    }
}

/// Whether a letter can begin with this. Apostrophes and the Arabic stretch count as signs.
pub(super) fn is_base(c: char) -> bool {
    c.is_alphanumeric() && !is_combining_mark(c) && !matches!(c, 'ʼ' | 'ʻ' | 'ـ')
}

/// Takes the accents off Latin, Greek and Cyrillic capitals. The vowel signs of other scripts stay.
fn without_accents(capitals: &str) -> String {
    let mut bare = String::with_capacity(capitals.len());
    for c in capitals.chars() {
        match c {
            'ẞ' => bare.push_str("SS"),
            'Æ' => bare.push_str("AE"),
            'Œ' => bare.push_str("OE"),
            'Ø' => bare.push('O'),
            'Ł' => bare.push('L'),
            'Đ' => bare.push('D'),
            'Ħ' => bare.push('H'),
            // Letters in their own right, which no reader takes for accented ones.
            'Й' | 'Ї' | 'Ў' => bare.push(c),
            _ => bare.extend(c.nfd().filter(|c| !('\u{300}'..='\u{36f}').contains(c))),
        }
    }
    bare
}

//! How text becomes the letters of a grid, and how those are numbered.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

/// The most different letters in the words of one puzzle.
pub const MAX_ALPHABET: usize = 10_000;
/// No script needs more for one letter.
pub(crate) const MAX_LETTER_BYTES: usize = 48;

/// A letter's number in an [`Alphabet`]. A to Z are always 1 to 26.
pub(crate) type Letter = u16;
/// In place of a letter: an empty cell, or one outside the shape.
pub(crate) const BLANK: Letter = 0;
const LATIN: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
pub(crate) const LAST_LATIN: Letter = LATIN.len() as Letter;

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
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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

    fn capitals(self, text: &str) -> String {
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
fn is_base(c: char) -> bool {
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

/// The number of an ASCII letter in either case.
pub(crate) const fn latin(byte: u8) -> Option<Letter> {
    if byte.is_ascii_alphabetic() {
        Some((byte & 31) as Letter)
    } else {
        None
    }
}

/// Numbers for letters: A to Z, and then the others as they come.
#[derive(Clone, Debug, Default)]
pub(crate) struct Alphabet {
    others: Vec<String>,
    numbers: BTreeMap<String, Letter>,
}

impl Alphabet {
    /// One more than the highest number.
    pub fn len(&self) -> usize {
        1 + LATIN.len() + self.others.len()
    }

    pub fn text(&self, letter: Letter) -> Option<&str> {
        let index = usize::from(letter).checked_sub(1)?;
        match index.checked_sub(LATIN.len()) {
            None => LATIN.get(index..=index),
            Some(index) => self.others.get(index).map(String::as_str),
        }
    }

    #[inline]
    pub fn number(&self, letter: &str) -> Option<Letter> {
        match *letter.as_bytes() {
            [byte @ b'A'..=b'Z'] => latin(byte),
            _ => self.numbers.get(letter).copied(),
        }
    }

    /// The letter's number, which is new if need be. The caller minds [`MAX_ALPHABET`].
    #[inline]
    pub fn add(&mut self, letter: &str) -> Letter {
        self.number(letter).unwrap_or_else(|| {
            let number = self.len() as Letter;
            self.others.push(letter.into());
            self.numbers.insert(letter.into(), number);
            number
        })
    }

    /// The numbers of the letters of `text`, if it has any and all are known.
    pub fn read(&self, spelling: Spelling, text: &str) -> Option<Vec<Letter>> {
        let mut letters = Vec::new();
        spelling.spell(text, |it| letters.push(self.number(it).unwrap_or(BLANK)));
        (!letters.is_empty() && !letters.contains(&BLANK)).then_some(letters)
    }

    /// Adds a few letters of the same script as `like`, which are not among `used`.
    pub fn add_spares(&mut self, like: Letter, used: &[Letter]) -> Vec<Letter> {
        const WANTED: usize = 8;
        let base = self.text(like).and_then(|text| text.nfd().next());
        let Some(base) = base.filter(|c| !c.is_ascii()).map(u32::from) else {
            let seen = used
                .iter()
                .fold(0_u32, |seen, &letter| seen | 1 << letter.min(31));
            return (1..=26).filter(|letter| seen >> letter & 1 == 0).collect();
        };
        let near = (1..64).flat_map(|away| [base + away, base.saturating_sub(away)]);
        let same_script = near.filter(|code| code >> 7 == base >> 7);
        let candidates = same_script.chain(u32::from('A')..=u32::from('Z'));
        let mut spares = Vec::new();
        for c in candidates.filter_map(char::from_u32) {
            let text = String::from(c);
            let is_capital = Spelling::default().capitals(&text) == text;
            if spares.len() < WANTED && c.is_alphabetic() && is_base(c) && is_capital {
                let letter = self.add(&text);
                spares.extend((!used.contains(&letter)).then_some(letter));
            }
        }
        spares
    }
}

/// Words as the numbers of their letters, end to end.
#[derive(Clone, Debug, Default)]
pub(crate) struct Spelled {
    letters: Vec<Letter>,
    ends: Vec<usize>,
}

impl Spelled {
    pub fn with_capacity(words: usize) -> Self {
        Self {
            letters: Vec::with_capacity(10 * words),
            ends: Vec::with_capacity(words),
        }
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    #[inline]
    pub fn get(&self, word: usize) -> &[Letter] {
        let start = word.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.letters[start..self.ends[word]]
    }

    pub fn iter(&self) -> impl Iterator<Item = &[Letter]> {
        (0..self.len()).map(|word| self.get(word))
    }

    /// The letters of all the words.
    pub fn letters(&self) -> &[Letter] {
        &self.letters
    }

    pub fn push(&mut self, word: &[Letter]) {
        self.letters.extend_from_slice(word);
        self.ends.push(self.letters.len());
    }
}

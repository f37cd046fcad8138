//! Numbers for the letters of one grid.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use parlour_letters::begins_letter;
use unicode_normalization::char::decompose_canonical;

use super::{BLANK, LATIN, Letter, Spelling, latin};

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

    /// The letter's number, which is new if need be. The caller minds [`MAX_ALPHABET`](super::MAX_ALPHABET).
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
    pub fn read(&self, spelling: &Spelling, text: &str) -> Option<Vec<Letter>> {
        let mut letters = Vec::new();
        spelling.spell(text, |it| letters.push(self.number(it).unwrap_or(BLANK)));
        (!letters.is_empty() && !letters.contains(&BLANK)).then_some(letters)
    }

    /// Adds a few letters of the same script as `like`, which are not among `used`.
    pub fn add_spares(
        &mut self,
        spelling: &Spelling,
        like: Letter,
        used: &[Letter],
    ) -> Vec<Letter> {
        const WANTED: usize = 8;
        let mut base = None;
        if let Some(first) = self.text(like).and_then(|text| text.chars().next()) {
            decompose_canonical(first, |part| base = base.or(Some(part)));
        }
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
            let is_capital = spelling.capitals(&text) == text;
            if spares.len() < WANTED && c.is_alphabetic() && begins_letter(c) && is_capital {
                let letter = self.add(&text);
                spares.extend((!used.contains(&letter)).then_some(letter));
            }
        }
        spares
    }
}

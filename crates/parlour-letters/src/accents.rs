//! Taking accents off.

use alloc::string::String;

use unicode_normalization::char::{compose, decompose_canonical, is_combining_mark};

use crate::Language;
use crate::normalize::composed;
use crate::rules::pairs;

impl Language {
    /// The text without its accents, in the case that it has. Letters of their own stay whole, and
    /// so do the vowel signs of Indic scripts and the voicing marks of kana.
    pub fn without_accents(&self, text: &str) -> String {
        let rules = self.rules();
        let is_own = |c: char| rules.own_letters.contains(capital(c));
        let mut bare = String::with_capacity(text.len());
        for c in composed(text).chars() {
            if c.is_ascii() || is_own(c) {
                bare.push(c);
            } else if let Some((_, to)) =
                pairs(rules.folds).find(|it| it.0.chars().eq([capital(c)]))
            {
                if c == capital(c) {
                    bare.push_str(to);
                } else {
                    bare.push_str(&self.lower_case(to));
                }
            } else {
                // Of two accents, one may belong to the letter: Vietnamese Ế is Ê with a tone.
                decompose_canonical(c, |part| {
                    let joined = bare.chars().next_back().and_then(|it| compose(it, part));
                    let is_accent =
                        is_diacritic(part) || rules.points_are_accents && is_point(part);
                    if !is_accent || joined.is_some_and(is_own) {
                        bare.push(part);
                    }
                });
            }
        }
        composed(&bare)
    }
}

/// The capital that is one character, or else the character itself.
fn capital(c: char) -> char {
    let mut capitals = c.to_uppercase();
    match (capitals.next(), capitals.next()) {
        _ if c == 'ß' => 'ẞ',
        (Some(capital), None) => capital,
        _ => c,
    }
}

/// Whether it is an accent of Latin, Greek or Cyrillic.
fn is_diacritic(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}')
}

/// Whether it is a vowel point or a mark of recitation. Hamza and madda are parts of letters.
fn is_point(c: char) -> bool {
    is_combining_mark(c) && matches!(c, '\u{591}'..='\u{652}' | '\u{656}'..='\u{74a}' | '\u{fb1e}')
}

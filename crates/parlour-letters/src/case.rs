//! Capitals and lower case.

use alloc::string::String;

use unicode_normalization::char::is_combining_mark;

use crate::normalize::{composed, decomposed};
use crate::{Language, Script};

const DIAERESIS: char = '\u{308}';

impl Language {
    /// The text in composed capitals, as a grid has them: `ß` stays one letter, as `ẞ`.
    pub fn capitals(&self, text: &str) -> String {
        let rules = self.rules();
        let mut capitals = String::with_capacity(text.len());
        for c in composed(&self.without_ignored(text)).chars() {
            match c {
                'i' if rules.dotless_i => capitals.push('İ'),
                'ß' => capitals.push('ẞ'),
                // Georgian is not written in its capitals.
                '\u{10d0}'..='\u{10ff}' => capitals.push(c),
                _ => capitals.extend(c.to_uppercase()),
            }
        }
        let mut is_greek = false;
        let is_kept = |&c: &char| {
            if is_combining_mark(c) {
                return !is_greek || c == DIAERESIS;
            }
            let script = Script::of(c.encode_utf8(&mut [0; 4]));
            is_greek = rules.bare_greek_capitals && script == Some(Script::Greek);
            true
        };
        composed(&String::from_iter(
            decomposed(&capitals).into_iter().filter(is_kept),
        ))
    }

    /// The text in composed lower case. A `Σ` that ends a word becomes `ς`.
    pub fn lower_case(&self, text: &str) -> String {
        let dotless_i = self.rules().dotless_i;
        if text.is_ascii() && !dotless_i {
            return text.to_ascii_lowercase();
        }
        let text = composed(text);
        let undotted = text.chars().map(|c| match c {
            'I' if dotless_i => 'ı',
            'İ' if dotless_i => 'i',
            _ => c,
        });
        composed(&undotted.collect::<String>().to_lowercase())
    }

    /// The text without what changes only its look, unless that makes a conjunct.
    pub(crate) fn without_ignored(&self, text: &str) -> String {
        let rules = self.rules();
        let mut kept = String::with_capacity(text.len());
        for c in text.chars() {
            kept.push(c);
            if !c.is_ascii() && rules.ignored.contains(c) && !self.ends_in_virama(&kept) {
                kept.pop();
            }
        }
        kept
    }
}

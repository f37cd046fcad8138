//! What a list of words makes certain about its language.

use alloc::collections::BTreeMap;

use crate::normalize::composed;
use crate::{Language, Script};

impl Language {
    /// What these words make certain: the script that most of them are in, and Turkish or
    /// Azerbaijani if the whole list is written so. Otherwise it is [`UNKNOWN`](Self::UNKNOWN).
    pub fn infer(words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let (mut scripts, mut turkic) = (BTreeMap::<_, usize>::new(), Turkic::default());
        for word in words {
            if let Some(script) = Script::of(word.as_ref()) {
                *scripts.entry(script).or_default() += 1;
                turkic.count(word.as_ref());
            }
        }
        let most = scripts.iter().find(|&(_, count)| 2 * count > turkic.words);
        let tag = match most.map(|(script, _)| script) {
            Some(Script::Latin) => turkic.tag(),
            Some(Script::Greek) => "el",
            Some(Script::Cyrillic) => "und-Cyrl",
            Some(Script::Hebrew) => "he",
            Some(Script::Arabic) => "und-Arab",
            Some(Script::Syriac) => "syr",
            Some(Script::Thaana) => "dv",
            Some(Script::Nko) => "nqo",
            Some(Script::Adlam) => "ff-Adlm",
            Some(Script::Thai) => "th",
            Some(Script::Hangul) => "ko",
            _ => "und",
        };
        Self::tagged(tag).unwrap_or_default()
    }
}

/// Counts of the words that speak for or against a dotless i.
#[derive(Default)]
struct Turkic {
    words: usize,
    /// With a letter of the Turkish alphabet beyond a to z.
    accented: usize,
    /// With a letter that only Turkic alphabets have, other than the İ that begins a name.
    marked: usize,
    /// Marked, and not written as a name is, which any language may borrow.
    common: usize,
    /// With ə, which is Azerbaijani.
    schwa: usize,
    /// With q or x, which Azerbaijani has and Turkish lacks.
    q_or_x: usize,
    /// With a letter that both lack.
    foreign: usize,
}

impl Turkic {
    fn count(&mut self, word: &str) {
        const ACCENTED: &str = "çğıöşüəâîûÇĞİÖŞÜƏÂÎÛ";
        self.words += 1;
        self.q_or_x += usize::from(word.contains(['q', 'Q', 'x', 'X']));
        let has_w = word.contains(['w', 'W']);
        if word.is_ascii() {
            self.foreign += usize::from(has_w);
            return;
        }
        let word = composed(word.trim());
        let has = |letters: &str| word.contains(|c| letters.contains(c));
        let is_foreign = |c: char| !c.is_ascii() && c.is_alphabetic() && !ACCENTED.contains(c);
        let is_name = word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase);
        let is_marked = has("ığĞəƏ") || !is_name && has("İ");
        self.accented += usize::from(has(ACCENTED));
        self.marked += usize::from(is_marked);
        self.common += usize::from(is_marked && !is_name);
        self.schwa += usize::from(has("əƏ"));
        self.foreign += usize::from(has_w || word.contains(is_foreign));
    }

    /// About half of all Turkish words are accented, and a dictionary has a few foreign ones.
    fn tag(&self) -> &'static str {
        let (tag, foreign) = match self.schwa {
            0 => ("tr", self.foreign + self.q_or_x),
            _ => ("az", self.foreign),
        };
        let is_throughout = self.common > 0 && 4 * self.accented >= self.words
            || self.marked > 0 && 2 * self.accented > self.words;
        if is_throughout && 50 * foreign <= self.words {
            tag
        } else {
            "und"
        }
    }
}

//! Words to draw from.

use crate::WordList;

/// Words for a puzzle to draw from: an embedded list, or your own through `From<WordList>`.
///
/// The words of an embedded list never change; another list would get another name. Making one
/// costs nothing, and a save holds only its name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Dictionary(pub(crate) DictionaryKind);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum DictionaryKind {
    #[cfg(feature = "english")]
    English1,
    #[cfg(feature = "english")]
    CommonEnglish1,
    Custom(WordList),
}

impl Dictionary {
    /// Family-safe English words of 4 to 9 letters, from SCOWL.
    #[cfg(feature = "english")]
    pub const fn english_1() -> Self {
        Self(DictionaryKind::English1)
    }

    /// The everyday words among [`english_1`](Self::english_1).
    #[cfg(feature = "english")]
    pub const fn common_english_1() -> Self {
        Self(DictionaryKind::CommonEnglish1)
    }

    /// The words.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..self.len()).map(|index| self.get(index))
    }

    pub(crate) fn len(&self) -> usize {
        match &self.0 {
            #[cfg(feature = "english")]
            DictionaryKind::English1 => english::COMMON.len() + english::OTHERS.len(),
            #[cfg(feature = "english")]
            DictionaryKind::CommonEnglish1 => english::COMMON.len(),
            DictionaryKind::Custom(list) => list.iter().len(),
        }
    }

    pub(crate) fn get(&self, index: usize) -> &str {
        match &self.0 {
            DictionaryKind::Custom(list) => list.get(index),
            #[cfg(feature = "english")]
            _ => match index.checked_sub(english::COMMON.len()) {
                None => english::COMMON.get(index),
                Some(index) => english::OTHERS.get(index),
            },
        }
    }

    /// The caller's list, unless this is an embedded one.
    pub(crate) fn custom(&self) -> Option<&WordList> {
        match &self.0 {
            DictionaryKind::Custom(list) => Some(list),
            #[cfg(feature = "english")]
            _ => None,
        }
    }

    pub(crate) fn is_embedded(&self) -> bool {
        self.custom().is_none()
    }
}

impl From<WordList> for Dictionary {
    fn from(list: WordList) -> Self {
        Self(DictionaryKind::Custom(list))
    }
}

#[cfg(feature = "english")]
mod english {
    const SHORTEST: usize = 4;
    const LENGTHS: usize = 6;

    pub static COMMON: ByLength = ByLength::new(include_str!("../../data/english-1/common.txt"));
    pub static OTHERS: ByLength = ByLength::new(include_str!("../../data/english-1/others.txt"));

    /// One word a line, the shorter ones first, so that a word is found without an index.
    pub struct ByLength {
        text: &'static str,
        counts: [usize; LENGTHS],
    }

    impl ByLength {
        const fn new(text: &'static str) -> Self {
            let (bytes, mut counts) = (text.as_bytes(), [0; LENGTHS]);
            let (mut at, mut length) = (0, SHORTEST);
            while at < bytes.len() {
                if bytes[at + length] == b'\n' {
                    counts[length - SHORTEST] += 1;
                    at += length + 1;
                } else {
                    length += 1;
                }
            }
            Self { text, counts }
        }

        pub fn len(&self) -> usize {
            self.counts.iter().sum()
        }

        pub fn get(&self, mut index: usize) -> &'static str {
            let (mut start, mut length) = (0, SHORTEST);
            while index >= self.counts[length - SHORTEST] {
                let count = self.counts[length - SHORTEST];
                (index, start) = (index - count, start + count * (length + 1));
                length += 1;
            }
            &self.text[start + index * (length + 1)..][..length]
        }
    }
}

//! Many words in little room.

use alloc::borrow::Cow;
use alloc::string::String;
use core::cmp::Ordering;

/// Words in some order, each padded with newlines to one width, so that none needs an index.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Sorted {
    text: Cow<'static, str>,
    width: usize,
}

impl Sorted {
    #[cfg(feature = "english")]
    pub const EMPTY: Self = Self::embedded("", 0);

    /// Words of `length` bytes, one a line.
    #[cfg(feature = "english")]
    pub const fn embedded(text: &'static str, length: usize) -> Self {
        Self {
            text: Cow::Borrowed(text),
            width: length + 1,
        }
    }

    pub fn new<'a>(words: impl Iterator<Item = &'a str> + Clone) -> Self {
        let width = words.clone().map(str::len).max().unwrap_or(0) + 1;
        let mut text = String::with_capacity(width * words.size_hint().0);
        for word in words {
            text.push_str(word);
            text.extend(core::iter::repeat_n('\n', width - word.len()));
        }
        Self {
            text: text.into(),
            width,
        }
    }

    pub fn len(&self) -> usize {
        self.text.len() / self.width
    }

    pub fn get(&self, index: usize) -> &str {
        self.text[index * self.width..][..self.width].trim_ascii_end()
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        (0..self.len()).map(|index| self.get(index))
    }

    /// A binary search, in which `order` compares a word with the one that is sought.
    pub fn position(&self, order: impl Fn(&str) -> Ordering) -> Option<usize> {
        let (mut low, mut high) = (0, self.len());
        while low < high {
            let middle = low.midpoint(high);
            match order(self.get(middle)) {
                Ordering::Less => low = middle + 1,
                Ordering::Equal => return Some(middle),
                Ordering::Greater => high = middle,
            }
        }
        None
    }

    /// Whether it has this very text, if it is in the order of its texts.
    pub fn contains(&self, word: &str) -> bool {
        self.position(|other| other.cmp(word)).is_some()
    }
}

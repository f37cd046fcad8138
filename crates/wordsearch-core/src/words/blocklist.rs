//! Words that no grid may spell by accident.

use crate::WordList;

/// Words that no grid may spell by accident: the embedded list, none, or your own through
/// `From<WordList>`.
///
/// One that lies wholly inside a word of the puzzle, or in its message, is no accident.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Blocklist(pub(crate) BlocklistKind);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum BlocklistKind {
    None,
    English1,
    Custom(WordList),
}

impl Blocklist {
    /// The words of [`english_1`](Self::english_1): 3 to 12 letters each, one a line, in order.
    pub(crate) const ENGLISH_1: &str = include_str!("../../data/english-1/blocked.txt");

    /// English slurs and obscenities. These words never change; another list would get another
    /// name. It is there with any features, since grids depend on it.
    pub const fn english_1() -> Self {
        Self(BlocklistKind::English1)
    }

    /// Lets a grid spell anything.
    pub const fn none() -> Self {
        Self(BlocklistKind::None)
    }

    /// The words, from which a longer list can be made.
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        let (embedded, custom) = match &self.0 {
            BlocklistKind::None => ("", None),
            BlocklistKind::English1 => (Self::ENGLISH_1, None),
            BlocklistKind::Custom(list) => ("", Some(list.iter())),
        };
        embedded.lines().chain(custom.into_iter().flatten())
    }
}

impl From<WordList> for Blocklist {
    fn from(list: WordList) -> Self {
        Self(BlocklistKind::Custom(list))
    }
}

//! Words that no grid may spell by accident.

use parlour_letters::Script;

use crate::WordList;

/// Words that no grid may spell by accident: the embedded lists, none, or your own through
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
    Standard,
}

/// The obscenities of a script's languages, one a line, with no case, accents or final forms. The
/// Latin ones are there both ways round.
pub(crate) const fn obscenities(script: Script) -> &'static str {
    match script {
        Script::Latin => include_str!("../../data/blocked-1/latin.txt"),
        Script::Greek => include_str!("../../data/blocked-1/greek.txt"),
        Script::Cyrillic => include_str!("../../data/blocked-1/cyrillic.txt"),
        Script::Hebrew => include_str!("../../data/blocked-1/hebrew.txt"),
        Script::Arabic => include_str!("../../data/blocked-1/arabic.txt"),
        Script::Devanagari => include_str!("../../data/blocked-1/devanagari.txt"),
        Script::Thai => include_str!("../../data/blocked-1/thai.txt"),
        Script::Hangul => include_str!("../../data/blocked-1/hangul.txt"),
        Script::Han => include_str!("../../data/blocked-1/han.txt"),
        _ => "",
    }
}

impl Blocklist {
    /// The words of [`english_1`](Self::english_1): 3 to 12 letters each, one a line, in order.
    pub(crate) const ENGLISH_1: &str = include_str!("../../data/english-1/blocked.txt");

    /// The default. Every grid is kept clear of [`english_1`](Self::english_1). With words of your own,
    /// unless their language is given as English, it is also kept clear of the obscenities of every
    /// language of their scripts that has a list, with or without accents.
    pub const fn standard() -> Self {
        Self(BlocklistKind::Standard)
    }

    /// English slurs and obscenities. These words never change; another list would get another
    /// name. It is there with any features, since grids depend on it.
    pub const fn english_1() -> Self {
        Self(BlocklistKind::English1)
    }

    /// Lets a grid spell anything.
    pub const fn none() -> Self {
        Self(BlocklistKind::None)
    }

    /// The words, from which a longer list can be made. Of the [standard](Self::standard) list, they
    /// are the English ones, which hold for every puzzle.
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        let (embedded, custom) = match &self.0 {
            BlocklistKind::None => ("", None),
            BlocklistKind::English1 | BlocklistKind::Standard => (Self::ENGLISH_1, None),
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

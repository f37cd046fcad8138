//! Where words come from.

mod blocklist;
mod dictionary;
mod file;
mod list;

pub use blocklist::Blocklist;
pub(crate) use blocklist::{BlocklistKind, obscenities};
pub use dictionary::Dictionary;
#[cfg(feature = "serde")]
pub(crate) use dictionary::DictionaryKind;
pub use list::{
    EntryError, ListError, MAX_CLUE_BYTES, MAX_ENTRIES, MAX_LETTERS, MAX_LIST_BYTES, WordList,
};
pub(crate) use list::{check_clue, check_entry, excerpt};
